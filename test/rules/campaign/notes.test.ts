import { expect, test } from "vitest";
import { given, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const gregorian = (today) => ({ calendar: "gregorian", today });
const { player, viewer } = links;

test("a note is dated today, secret from a GM and open from a player", () => {
  const campaign = given([{ type: "note.add", title: "ZEBRA" }]);
  campaign.send({ type: "note.add", title: "Fog" }, player);
  expect(campaign.view().notes).toMatchObject([
    { title: "Fog", date: "112-1-1", secret: false },
    { title: "ZEBRA", date: "112-1-1", secret: true },
  ]);
  for (const link of [player, viewer]) {
    expect(JSON.stringify([campaign.view(link), campaign.history(link)])).not.toContain("ZEBRA");
  }
});

test("a note revealed by mistake leaves the players' chronicle when that is undone", () => {
  const campaign = given([{ type: "note.add", title: "ZEBRA" }]);
  campaign.send({ type: "note.edit", id: "ZEBRA", secret: false });
  expect(said(campaign.history(player)[0])).toBe("Revealed the note “ZEBRA”.");
  campaign.send({ type: "undo" });
  expect(campaign.history(player)).toEqual([]);
});

test("a yearly note on a leap day falls in leap years only", () => {
  const note = { type: "note.add", title: "Leap", date: "2004-2-29", repeat: "yearly" };
  const campaign = given([note], gregorian("2004-3-1"));
  expect(said(campaign.send({ type: "clock.advance", by: "3 years" }))).not.toContain("Leap");
  expect(said(campaign.send({ type: "clock.advance", by: "9 years" }))).toContain("Leap (3 times)");
});

test("a yearly note from year 1 falls once in 4200", () => {
  const note = { type: "note.add", title: "Founding", date: "1-5-5", repeat: "yearly" };
  const { lines } = given([note], gregorian("4200-1-1")).send({
    type: "clock.advance",
    by: "1 year",
  });
  expect(lines.slice(1)).toMatchObject([{ text: "Founding", date: "5 May 4200" }]);
});

test("a month is renamed while a note is added, and both stand", () => {
  const campaign = given();
  const { calendar } = campaign.view();
  campaign.send({ type: "note.add", title: "Fog", date: "20 Meaq 112" }, player);
  const months = calendar.months.with(2, { ...calendar.months[2], name: "Mist" });
  campaign.send({ type: "calendar.set", calendar: { ...calendar, months }, was: { calendar } });
  expect(campaign.view().calendar.months[2].name).toBe("Mist");
  expect(campaign.view().notes).toMatchObject([{ date: "112-3-20" }]);
});

test("edits conflict only over the same field", () => {
  const campaign = given([{ type: "note.add", title: "Fog" }]);
  const edit = (changes, was) => campaign.send({ type: "note.edit", id: "Fog", ...changes, was });
  edit({ text: "Thick" }, { text: null });
  edit({ days: 2 }, { days: 1 });
  expect(refusalOf(() => edit({ text: "Thin" }, { text: null })).code).toBe("conflict");
  expect(refusalOf(() => edit({ days: 3 }, { dais: 2 })).fix).toBe('Did you mean "days"?');
});

test("a date with no year is in this one, as each link believes it", () => {
  const campaign = given(
    [
      { type: "character.add", name: "Ana" },
      { type: "journey.depart", world: "muspel", characters: "Ana" },
    ],
    gregorian("1925-3-1"),
  );
  const { lines } = campaign.send({ type: "journey.return", homeTime: "2 years" });
  expect(lines[0].text).toMatch(/^Home from Muspel/);
  for (const date of ["12 March", "March 13th"])
    campaign.send({ type: "note.add", title: "Rite", date, secret: false });
  const dates = (link) => campaign.view(link).notes.map(({ date }) => date);
  expect(dates(links.gm)).toEqual(["1927-3-12", "1927-3-13"]);
  expect(dates(player)).toEqual(["1925-3-12", "1925-3-13"]);
  const short = { type: "note.add", title: "Rite", date: "March 1927" };
  expect(refusalOf(() => campaign.send(short)).reason).toBe("The day of March is missing.");
});

test("a note is found by its present title", () => {
  const campaign = given([{ type: "note.add", title: "Fog" }]);
  const rename = (id, title) => ({ type: "note.edit", id, title });
  campaign.send([rename("fog", "Mist"), rename("MIST", "Haze")]);
  expect(refusalOf(() => campaign.send(rename("Fog", "Rain"))).code).toBe("missing");
  campaign.send({ type: "undo" });
  campaign.send(rename("Fog", "Rain"));
  expect(campaign.view().notes).toMatchObject([{ title: "Rain" }]);
});

test("a faction's plans shift together, and what has happened stays", () => {
  const plan = (title, date) => ({ type: "note.add", title, date, faction: "Choir" });
  const campaign = given([plan("a", "tomorrow"), plan("b", "in 5 days"), plan("c", "in 9 days")]);
  campaign.send([
    { type: "clock.advance", by: "2 days" },
    { type: "faction.shift", id: "choir", by: "1 week" },
  ]);
  expect(campaign.view().notes.map(({ date }) => date)).toEqual([
    "112-1-2",
    "112-1-13",
    "112-1-17",
  ]);
});

test("an advance stops at 1,000 events, and can be resumed", () => {
  const rows = Array.from({ length: 1500 }, (_, at) => ({
    title: `${at}`,
    date: `in ${at + 1} days`,
  }));
  const campaign = given([{ type: "rows.add", command: "note.add", rows }]);
  const start = campaign.view().today.dayNumber;
  expect(campaign.send({ type: "clock.advance", by: "2000 days" }).stopped).toBe("limit");
  expect(campaign.view().today.dayNumber - start).toBe(1000);
  expect(campaign.send({ type: "clock.advance", until: "resume" }).stopped).toBeUndefined();
  expect(campaign.view().today.dayNumber - start).toBe(2000);
});

test("a refusal names the command, the row and the field, and nothing is kept", () => {
  const campaign = given();
  const rows = [{ title: "Fog" }, { title: "Rain", dat: "112-1-2" }];
  const batch = [
    { type: "note.add", title: "Sun" },
    { type: "rows.add", command: "note.add", rows },
  ];
  expect(refusalOf(() => campaign.send(batch))).toMatchObject({
    field: "1.rows.1.dat",
    fix: 'Did you mean "date"?',
  });
  expect(named(campaign.view().notes, "Sun")).toBeUndefined();
});

test("undo is refused after a later change to the same thing, and to another link's player", () => {
  const campaign = given();
  const { change: of } = campaign.send({ type: "note.add", title: "Fog", secret: false });
  campaign.send({ type: "note.edit", id: "Fog", text: "Thick" });
  expect(refusalOf(() => campaign.send({ type: "undo", of })).code).toBe("conflict");
  expect(refusalOf(() => campaign.send({ type: "undo", of }, player)).code).toBe("forbidden");
  expect(refusalOf(() => campaign.send({ type: "undo" }, viewer)).code).toBe("forbidden");
});
