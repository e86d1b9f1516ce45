import { expect, test } from "vitest";
import { exportState, readState } from "../../../rules/campaign/index.ts";
import { asJson, given, linkFor, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { player } = links;
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const advance = (by, more) => ({ type: "clock.advance", by, ...more });
const resume = { type: "clock.advance", until: "resume" };
const notes = (rows) => ({ type: "rows.add", command: "note.add", rows });

/** A reader whose first session ends after one day, on a language roll against 50. */
const reading = (name) => [
  { type: "character.add", name, investigator: { languages: "Latin 50" } },
  { type: "tome.add", title: name, language: "Latin", length: 12, mythos: 2 },
  { type: "reading.queue", character: name, tome: name },
];
const toss = (character, face) => ({ type: "roll.throw", character, face });

test("a note stops the clock even when a die is thrown at the same moment", () => {
  const rite = { type: "note.add", title: "Rite", date: "tomorrow", stops: true };
  const campaign = given([...reading("Ana"), rite]);
  expect(campaign.send(advance("9 days", { ask: "players" })).stopped).toBe("throw");
  campaign.send(toss("Ana", 7), player);
  expect(campaign.view().clock).toMatchObject({ text: "2 Meqasay 112", goal: "10 Meqasay 112" });
});

test("a thrown face never goes to another character's roll", () => {
  const campaign = given([...reading("Ana"), ...reading("Bo"), advance(24, { ask: "players" })]);
  const [{ id }] = named(campaign.view().characters, "Ana").activities;
  campaign.send({ type: "activity.remove", character: "Ana", id }, player);
  expect(said(campaign.send(toss("Ana", 99), player))).toContain("Waiting for Bo's d100");
});

test("a face that the die lacks is refused, and the die still waits", () => {
  const campaign = given([...reading("Ana"), advance(24, { ask: "players" })]);
  expect(refusalOf(() => campaign.send(toss("Ana", 101), player)).field).toBe("face");
  expect(said(campaign.send(toss("Ana", 0), player))).toContain("rolled 100");
});

test("the clock stops before a day whose notes would pass 1,000 events", () => {
  const rows = many(1800, (at) => ({ title: `${at}`, date: `in ${(at % 3) + 1} days` }));
  const campaign = given([notes(rows)]);
  const told = [advance("5 days"), resume, resume].map((each) => campaign.send(each));
  expect(told.map(({ stopped }) => stopped)).toEqual(["limit", "limit", undefined]);
  expect(told.map(({ lines }) => lines.filter(({ date }) => date).length)).toEqual([600, 600, 600]);
});

test("the limit holds for events at one moment, and no command runs early behind it", () => {
  const campaign = given();
  for (const name of many(12, String)) {
    const errand = { type: "activity.add", character: name, text: "Blink", takes: 0 };
    campaign.send([{ type: "character.add", name }, ...many(100, () => errand)]);
  }
  const batch = [advance(0), { type: "note.add", title: "After" }];
  expect(refusalOf(() => campaign.send(batch))).toMatchObject({ code: "too-large", field: "1" });
  expect(campaign.send(advance(0)).stopped).toBe("limit");
  expect(campaign.send(resume).lines).toHaveLength(200);
});

test("a crowd of slow readers pauses the clock early, and comes to the same end", () => {
  const names = many(120, String);
  const investigator = { languages: "Latin 5" };
  const tome = (title, at) => ({ title, language: "Latin", length: 6 + at, mythos: 2 });
  const crowd = () =>
    given([
      {
        type: "rows.add",
        command: "character.add",
        rows: names.map((name) => ({ name, investigator })),
      },
      { type: "rows.add", command: "tome.add", rows: names.map(tome) },
      ...names.map((name) => ({ type: "reading.queue", character: name, tome: name })),
    ]);
  const [whole, split] = [crowd(), crowd()];
  const { stopped, lines } = whole.send(advance("30 days"));
  expect([stopped, lines.length < 1000]).toEqual(["limit", true]);
  while (whole.send(resume).stopped);
  for (const days of many(10, () => "3 days")) split.send(advance(days));
  expect(whole.view().readings).toEqual(split.view().readings);
}, 60_000);

test("a change with too much work in it is refused", () => {
  const rows = many(20_000, String).map((title) => ({
    title,
    length: 1,
    spells: "a;".repeat(100),
  }));
  const refusal = refusalOf(() => given([{ type: "rows.add", command: "tome.add", rows }]));
  expect(refusal).toMatchObject({ code: "too-large", fix: "Send it in smaller parts." });
}, 60_000);

test("repeats are told rightly through edits, undos and previews", () => {
  const campaign = given([{ type: "note.add", title: "Market", repeat: "every 3 days" }]);
  const tell = (by) => said(campaign.send(advance(by)));
  expect(tell("7 days")).toContain("Market (2 times)");
  campaign.preview([advance("1 year"), advance("1 year")]);
  expect(tell("1 day")).not.toContain("Market");
  campaign.send({ type: "note.edit", id: "Market", repeat: "daily" });
  expect(tell("3 days")).toContain("Market (3 times)");
  for (const _ of many(4, String)) campaign.send({ type: "undo" });
  expect(tell("9 days")).toContain("Market (3 times)");
});

test("a note given to a faction later shifts with its plans, and its status tells players nothing", () => {
  const campaign = given([{ type: "note.add", title: "Fair", date: "in 3 days", secret: false }]);
  const before = campaign.view(player);
  campaign.send({ type: "note.edit", id: "Fair", faction: "Choir" });
  expect(campaign.view(player)).toEqual(before);
  campaign.send({ type: "faction.shift", id: "Choir", by: 2 });
  expect(campaign.view().notes).toMatchObject([{ date: "112-1-6", status: "planned" }]);
});

test("each link has its own date after two trips, and the table's tells of neither", () => {
  const trip = (characters, homeTime) => [
    { type: "journey.depart", world: "muspel", characters },
    advance("2 days", { journey: "muspel" }),
    { type: "journey.return", homeTime },
  ];
  const people = ["Ana", "Bo", "Cyr"].map((name) => ({ type: "character.add", name }));
  const campaign = given([...people, ...trip("Ana", "10 days"), ...trip("Bo", "20 days")]);
  const viewers = [player, ...people.map(({ name }) => linkFor(campaign, name))];
  const days = viewers.map((viewer) => campaign.view(viewer).today.day);
  expect(days).toEqual([5, 23, 13, 31]);
});

test("a campaign at its limits of strikes and subjects still imports", () => {
  const scores = many(200, (at) => ({ subject: `Lore ${at}`, score: 1 }));
  const campaign = given([
    { type: "character.add", name: "Ana", adventurer: {}, magus: { scores } },
    { type: "town.add", name: "Ur", strikes: 1_000_000 },
    { type: "book.add", title: "Vim", subject: "Vim", levels: "0/5" },
    { type: "search.queue", character: "Ana", town: "Ur", text: "rope", halvings: 9 },
    advance("1 day"),
  ]);
  const plan = { type: "season.plan", character: "Ana", books: "Vim" };
  expect(refusalOf(() => campaign.send(plan)).reason).toContain("200 subjects");
  expect(readState(asJson(exportState(campaign.state))).all("towns")).toHaveLength(1);
});
