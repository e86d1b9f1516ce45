import { expect, test } from "vitest";
import { readingGrid } from "../../../rules/tomes/campaign/advice.ts";
import { given, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { player } = links;
const reader = (name, investigator = {}) => ({ type: "character.add", name, investigator });
const tome = (more) => ({ type: "tome.add", title: "Ostia", length: 30, secret: false, ...more });
const queue = (character, more) => ({ type: "reading.queue", character, tome: "Ostia", ...more });
const log = (character, hours) => ({ type: "reading.log", character, tome: "Ostia", hours });
const sheetOf = (campaign, name, link) => named(campaign.view(link).characters, name);

test("the grid has the copy that the clock gives each reader", () => {
  const campaign = given([
    reader("Zoe"),
    reader("Harvey"),
    tome(),
    { type: "copy.add", tome: "Ostia", name: "Ruined", condition: 100, secret: false },
    queue("Zoe"),
  ]);
  const hours = () => readingGrid(campaign.view()).rows[0].cells.map((cell) => cell.personalHours);
  expect(hours()).toEqual([60, 30]);
  campaign.send([queue("Harvey"), { type: "clock.advance", by: "1 day" }]);
  expect(hours()).toEqual([60, 30]);
  expect(
    campaign
      .view()
      .readings.map(({ hoursLeft }) => hoursLeft)
      .sort(),
  ).toEqual([24, 54]);
});

test("a chosen Latin copy has its language roll in everyone's grid", () => {
  const campaign = given([
    reader("Zoe", { languages: "English, Latin 40" }),
    tome({ language: "English" }),
    { type: "edition.add", tome: "Ostia", name: "Latin", language: "Latin", length: 30 },
    { type: "copy.add", tome: "Ostia", edition: "Latin", name: "Old", secret: false },
    queue("Zoe", { copy: "Old" }),
  ]);
  for (const link of [links.gm, player])
    expect(readingGrid(campaign.view(link)).rows[0].cells[0].chance).toBe(0.4);
});

test.each([
  ["after queueing", [queue("Zoe"), log("Zoe", 12), queue("Harvey")]],
  ["before queueing", [log("Zoe", 12), queue("Harvey"), queue("Zoe")]],
])("hours logged %s count as begun", (_, commands) => {
  const campaign = given([reader("Zoe"), reader("Harvey"), tome(), ...commands]);
  expect(sheetOf(campaign, "Harvey").activities[0].waiting).toBe("Zoe has “Ostia”.");
  expect(sheetOf(campaign, "Zoe").activities[0].waiting).toBeUndefined();
});

test("a reader who has put a book down does not take it from the next", () => {
  const errand = {
    type: "activity.add",
    character: "Ana",
    text: "Nets",
    takes: "1 day",
    as: "nets",
  };
  const campaign = given([
    reader("Ana"),
    reader("Bo"),
    tome(),
    queue("Ana"),
    queue("Bo"),
    { type: "clock.advance", by: "1 day" },
  ]);
  campaign.send([
    errand,
    { type: "activity.move", character: "Ana", id: "@nets" },
    { type: "clock.advance", by: "2 days" },
  ]);
  expect(sheetOf(campaign, "Ana").activities[0].waiting).toBe("Bo has “Ostia”.");
});

test("sessions passed by hand cost no Sanity", () => {
  const campaign = given([reader("Ana"), tome({ mythos: 6, sanity: "12" })]);
  campaign.send({ type: "reading.set", character: "Ana", tome: "Ostia", passed: 4 });
  expect(said(campaign.send(log("Ana", 5)))).toContain("+1 Mythos, −2 Sanity");
  expect(said(campaign.send(log("Ana", 5)))).toContain("−2 Sanity");
});

test("sessions that the GM takes back are not paid for twice", () => {
  const campaign = given([reader("Ana"), tome({ mythos: 6, sanity: "12" }), log("Ana", 20)]);
  campaign.send([
    { type: "reading.set", character: "Ana", tome: "Ostia", passed: 1 },
    log("Ana", 99),
  ]);
  expect(sheetOf(campaign, "Ana").investigator).toMatchObject({ sanity: 38, mythos: 6 });
});

test("the chronicle has the hours that were banked, and a reading the Sanity that it took", () => {
  const campaign = given([
    reader("Ana", { sanity: 99 }),
    tome({ length: 8, mythos: 5, sanity: "1" }),
  ]);
  expect(campaign.send(log("Ana", 100)).lines[0].text).toBe("Ana spends 8 h reading “Ostia”.");
  expect(campaign.view().readings[0].sanityLost).toBe(
    99 - sheetOf(campaign, "Ana").investigator.sanity,
  );
  expect(campaign.view().readings[0].sanityLost).toBeGreaterThanOrEqual(5);
});

test("a 7th edition investigator starts with POW as Sanity", () => {
  const campaign = given([reader("Ana", { pow: 63 }), reader("Bo", { pow: 13 })]);
  expect(campaign.view().characters.map((each) => each.investigator.sanity)).toEqual([63, 65]);
});

const withSpell = () =>
  given([
    reader("Ana"),
    reader("Bo"),
    tome({ mythos: 2, spells: [{ name: "Ward", session: 1 }, { name: "Bind" }] }),
    log("Ana", 15),
  ]);
const learn = (character) => ({ type: "spell.queue", character, spell: "Ward" });

test("a spell is learned only by one who has passed its session, or by the GM's hand", () => {
  const campaign = withSpell();
  const learnable = () => campaign.view(player).characters.map((each) => each.learnable.length);
  expect(learnable()).toEqual([1, 0]);
  expect(refusalOf(() => campaign.send(learn("Bo"), player)).reason).toBe(
    "Bo has yet to find “Ward” in a tome.",
  );
  campaign.send(learn("Ana"), player);
  campaign.send(learn("Bo"));
  expect(said(campaign.send(log("Bo", 15)))).toContain("Bo finds the spell “Ward”.");
  expect(learnable()).toEqual([1, 1]);
});

test("what was learned from a tome outlasts it", () => {
  const campaign = withSpell();
  campaign.send([log("Ana", 15), { type: "spell.set", character: "Ana", spell: "Ward" }]);
  const learned = { spellsKnown: ["Ward"], tomesRead: ["Ostia"] };
  expect(sheetOf(campaign, "Ana", player)).toMatchObject(learned);
  campaign.send({ type: "tome.remove", id: "Ostia" });
  expect(sheetOf(campaign, "Ana", player)).toMatchObject(learned);
  expect(campaign.view().spells.map(({ name }) => name)).toEqual(["Ward"]);
  expect(sheetOf(campaign, "Bo", player).learnable).toEqual([]);
});
