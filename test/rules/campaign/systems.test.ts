import { expect, test } from "vitest";
import { adviseOn, seasonGrid } from "../../../rules/study/campaign/advice.ts";
import { given, givenSample, linkFor, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const DAY = 86_400;
const reader = (name, investigator = {}) => ({ type: "character.add", name, investigator });
const tome = { type: "tome.add", title: "Ostia", length: 10, condition: 100, mythos: 2 };
const log = (hours) => ({ type: "reading.log", character: "Ana", tome: "Ostia", hours });

test("a better copy keeps finished sessions and the fraction of the current one", () => {
  const campaign = given([
    reader("Ana"),
    tome,
    log(15),
    { type: "copy.add", tome: "Ostia", name: "Fair" },
  ]);
  campaign.send({ ...log(1), copy: "Fair" });
  expect(campaign.view().readings).toMatchObject([{ passed: 1, hours: 16, hoursLeft: 1.5 }]);
});

test("a work pays its Mythos once, and Sanity never passes 99 − Mythos", () => {
  const campaign = given([reader("Ana", { sanity: 89, mythos: 10 }), tome, log(100)]);
  expect(campaign.view().characters[0].investigator).toMatchObject({ mythos: 12, sanity: 87 });
  expect(refusalOf(() => campaign.send(log(1))).code).toBe("against-rules");
});

test("one copy serves one reader at a time", () => {
  const queue = (character) => ({ type: "reading.queue", character, tome: "Ostia" });
  const campaign = given([reader("Ana"), reader("Bo"), tome, queue("Ana"), queue("Bo")]);
  campaign.send({ type: "clock.advance", by: "4 days" });
  const { characters, readings } = campaign.view();
  const hours = characters.map(({ id }) => readings.find((each) => each.character === id).hours);
  expect(hours).toEqual([20, 4]);
});

test("a failed spell is tried again after a fifth of its hours", () => {
  const campaign = given([reader("Ana"), { type: "spell.add", name: "Ward", sanity: "2" }]);
  campaign.send({ type: "spell.log", character: "Ana", spell: "Ward", hours: 99, faces: [90, 5] });
  expect(campaign.view().learnings).toMatchObject([{ hours: 48, attempts: 2, finished: true }]);
});

test("an author moves either end after a roll, and glosses the book only with a higher score", () => {
  const plan = { type: "season.plan", character: "Cyr", books: "Embers" };
  const campaign = given([
    { type: "character.add", name: "Cyr", magus: { com: 1, scores: "Ignem 24" } },
    { type: "scribing.begin", character: "Cyr", title: "Embers", subject: "Ignem", levels: "8/12" },
    { ...plan, kind: "scribe" },
    { type: "season.commit", faces: [9] },
  ]);
  expect(campaign.view().books[0].levels).toBe("8/13");
  campaign.send({ type: "scribing.adjust", id: "Embers", adjust: "comprehension" }, links.player);
  expect(campaign.view().books[0].levels).toBe("7/12");
  const gloss = [{ ...plan, kind: "gloss" }, { type: "season.commit" }];
  expect(said(campaign.send(gloss))).toContain("comes to nothing");
  campaign.send([{ type: "character.edit", id: "Cyr", magus: { scores: "Ignem 25" } }, ...gloss]);
  expect(refusalOf(() => campaign.send(gloss)).reason).toContain("already glossed");
});

test("a Knowledge is counted by the sheet, and refused if the sheet has it as an Art", () => {
  const study = (score, kind) =>
    given([
      { type: "character.add", name: "Cyr", magus: { scores: [score] } },
      { type: "book.add", title: "Cord", subject: "Lore", levels: "3/20", kind },
      { type: "season.plan", character: "Cyr", books: "Cord" },
      { type: "season.commit" },
    ]);
  expect(refusalOf(() => study("Lore 3", "knowledge")).reason).toContain("the sheet as an Art");
  const campaign = study({ subject: "Lore", score: 3, kind: "knowledge" });
  expect(campaign.view().characters[0].magus.scores).toMatchObject([{ score: 3, xp: 3 }]);
  expect(said(campaign.history()[0])).toContain("9 levels");
});

test("advice passes over a book that another magus has down, and the grid shows a clash", () => {
  const campaign = givenSample();
  const vim = () => {
    const view = campaign.view(links.player);
    return adviseOn(view, named(view.characters, "Brother Odo")).find(
      ({ subject }) => subject === "Vim",
    );
  };
  expect(vim()).toMatchObject({
    gain: 0,
    better: { gain: 2, books: [{ title: "The Knotted Cord" }] },
  });
  campaign.send({
    type: "season.plan",
    character: "Brother Odo",
    season: 1,
    books: "The Knotted Cord",
  });
  expect(seasonGrid(campaign.view()).rows[0].cells[0].clashes).toMatchObject([
    { rival: { name: "Ilse Varnhem" } },
  ]);
});

test("a hurried search that fails earns a strike", () => {
  const campaign = givenSample();
  campaign.send([
    {
      type: "search.queue",
      character: "Kesh the Ferryman",
      town: "Heron Landing",
      text: "oil",
      halvings: 2,
      as: "oil",
    },
    { type: "activity.move", character: "Kesh the Ferryman", id: "@oil" },
    { type: "clock.advance", until: "next", faces: [6] },
  ]);
  expect(campaign.view().towns[0].strikes).toBe(1);
});

test("a party that home has outrun arrives now, and only its own links keep the wrong date", () => {
  const campaign = givenSample();
  const start = campaign.view().clock.time;
  campaign.send([
    { type: "journey.depart", world: "faerie", characters: "Tamsin Reed" },
    { type: "clock.advance", journey: "faerie", by: "1 day" },
    { type: "clock.advance", by: "3 days" },
  ]);
  expect(said(campaign.send({ type: "journey.return", faces: [50] }))).toContain("arrive now");
  const daysFor = (link) => (campaign.view(link).clock.time - start) / DAY;
  const own = ["Tamsin Reed", "Brother Odo"].map((name) => linkFor(campaign, name));
  expect([...own, links.player, links.viewer].map(daysFor)).toEqual([1, 3, 1, 1]);
});

test("a grant is spent before motes, and a character writes one new truth a scene", () => {
  const campaign = givenSample();
  const id = "I have heard the Bell";
  campaign.send({ type: "grant.give", character: "Tamsin Reed", amount: 3 });
  campaign.send({ type: "truth.upgrade", id, text: "Rank 1", cost: 4 }, links.player);
  expect(named(campaign.view().truths, id).motes).toBe(1);
  const write = () =>
    campaign.send({ type: "truth.add", owner: "Tamsin Reed", text: "Wet" }, links.player);
  write();
  expect(refusalOf(write).code).toBe("against-rules");
  expect(refusalOf(() => campaign.send({ type: "truth.feature", id: "Wet" })).code).toBe(
    "against-rules",
  );
  expect(
    refusalOf(() => campaign.send({ type: "truth.feature", id }, linkFor(campaign, "Brother Odo")))
      .code,
  ).toBe("forbidden");
});
