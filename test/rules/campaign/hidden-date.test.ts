import { expect, test } from "vitest";
import { deltaOf } from "../../../rules/campaign/index.ts";
import { given, givenSample, linkFor, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

/** Ana is home from a day away, and does not know how long it has been. Bo stayed. */
function homeAfter(homeTime, before = []) {
  const campaign = given(
    [
      ...["Ana", "Bo"].map((name) => ({ type: "character.add", name, magus: {} })),
      ...before,
      { type: "journey.depart", world: "muspel", characters: "Ana" },
      { type: "clock.advance", journey: "muspel", by: "1 day" },
      { type: "journey.return", homeTime },
    ],
    { calendar: "gregorian", today: "1925-1-1" },
  );
  return { campaign, ana: linkFor(campaign, "Ana"), bo: linkFor(campaign, "Bo") };
}

const dates = (campaign, link) => campaign.view(link).notes.map(({ date }) => date);

test("a note with no date is on each link's own today", () => {
  const { campaign, ana, bo } = homeAfter("7 years");
  campaign.send({ type: "note.add", title: "Fog" }, bo);
  expect([dates(campaign, bo), dates(campaign, ana)]).toEqual([["1932-1-1"], ["1925-1-2"]]);
});

test.each(["gm", "bo"])(
  "a full date from %s keeps the note from travellers until the reveal",
  (by) => {
    const { campaign, ana, bo } = homeAfter("7 years");
    const before = JSON.stringify([campaign.view(ana), campaign.history(ana)]);
    campaign.send(
      { type: "note.add", title: "Fog", date: "1932-1-1", secret: false },
      by === "bo" ? bo : links.gm,
    );
    expect(JSON.stringify([campaign.view(ana), campaign.history(ana)])).toBe(before);
    expect(dates(campaign, bo)).toEqual(["1932-1-1"]);
    campaign.send({ type: "journey.reveal" });
    expect(dates(campaign, ana)).toEqual(["1932-1-1"]);
  },
);

test("a traveller's tomorrow is everyone's, and stays so", () => {
  const { campaign, ana } = homeAfter("81 days");
  campaign.send({ type: "note.add", title: "Fog", date: "tomorrow" }, ana);
  expect([dates(campaign), dates(campaign, ana)]).toEqual([["1925-3-24"], ["1925-1-3"]]);
  campaign.send({ type: "journey.reveal" });
  expect(dates(campaign, ana)).toEqual(["1925-3-24"]);
});

test.each([
  { type: "clock.advance", to: "1926-1-1" },
  { type: "clock.advance", season: "Summer" },
  { type: "clock.advance", until: "season" },
  { type: "clock.advance", until: "next" },
  { type: "clock.advance", by: "1 year" },
  { type: "season.commit" },
])("%o would give the date away, and waits for the reveal", (advance) => {
  const fair = { type: "note.add", title: "Fair", date: "1925-5-1", stops: true, secret: false };
  const { campaign } = homeAfter("81 days", [fair]);
  expect(refusalOf(() => campaign.send(advance)).fix).toMatch(/^Reveal the date first/);
  campaign.send({ type: "journey.reveal" });
  expect(said(campaign.send(advance))).toContain("Time passes");
});

test("a clock stopped by a secret note reads as any shorter advance does", () => {
  const seen = [[{ type: "note.add", title: "Rite", date: "1925-3-26", stops: true }], []].map(
    (notes) => {
      const { campaign, ana } = homeAfter("81 days", notes);
      const { change } = campaign.preview(
        { type: "clock.advance", by: notes.length ? "9 days" : "3 days" },
        links.gm,
        "same",
      );
      campaign.commit(change);
      return [campaign.view(ana).clock, campaign.history(ana)[0]];
    },
  );
  expect(seen[0]).toEqual(seen[1]);
});

test("a month is as long as the travellers' own", () => {
  const { campaign, ana } = homeAfter("31 days");
  campaign.send({ type: "clock.advance", by: "1 month" });
  expect(campaign.view(ana).today.date).toBe("1925-2-2");
});

test("a traveller's season ends when they believe it does", () => {
  const { campaign, ana } = homeAfter("200 days");
  campaign.send({ type: "season.plan", character: "Ana", kind: "season" }, ana);
  expect(named(campaign.view(ana).characters, "Ana").activities[0].untilText).toBe("1 March 1925");
  campaign.send({ type: "clock.advance", by: "57 days" });
  expect(said(campaign.send({ type: "clock.advance", by: "1 day" }))).toContain(
    "Ana ends a free season",
  );
});

test("the digest lists a siege that began before they left", () => {
  const { campaign } = homeAfter("20 days", [
    { type: "note.add", title: "Siege", date: "3 days ago", days: 10 },
    { type: "note.add", title: "Over", date: "3 days ago", days: 4 },
    { type: "note.add", title: "Lent", date: "1924-12-30", days: 5, repeat: "yearly" },
  ]);
  expect(campaign.view().journeys[0].digest).toMatchObject({
    missed: [{ title: "Siege" }],
    repeats: [{ title: "Lent", count: 1 }],
  });
});

/** The sample campaign, with Tamsin Reed home from a trip and yet to learn the date. */
function givenReturn(homeTime, before = []) {
  const campaign = givenSample();
  campaign.send([
    { type: "note.remove", id: "The rite at the sluice" },
    ...before,
    { type: "journey.depart", world: "muspel", characters: "Tamsin Reed" },
    { type: "journey.return", homeTime },
  ]);
  return campaign;
}

test("an advance that stops for a die at a season's end, or takes a second party to one, waits for the reveal", () => {
  const campaign = givenReturn("100 days", [{ type: "tome.remove", id: "The Tide Ledger" }]);
  const tells = /would tell the travellers the date/;
  expect(() => campaign.send({ type: "clock.advance", by: "1 year", ask: "all" })).toThrow(tells);
  campaign.send({ type: "journey.depart", world: "faerie", characters: "Brother Odo" });
  for (const command of [{ type: "season.commit" }, { type: "clock.advance", until: "season" }])
    expect(() => campaign.send({ ...command, journey: "faerie" })).toThrow(tells);
  campaign.send({ type: "clock.advance", by: "3 days", journey: "faerie" });
});

test.each([
  { type: "character.edit", id: "Ilse Varnhem", adventurer: { level: 2 } },
  { type: "tome.remove", id: "On Doors That Open Downward" },
])("$type shows travellers the same, however long they were gone", (command) => {
  const plan = { type: "spell.queue", character: "Brother Odo", spell: "Bar the Sluice" };
  const [short, long] = ["0 s", "200 days"].map((homeTime) => {
    const campaign = givenReturn(homeTime, [plan]);
    campaign.send(command);
    return campaign.view(links.viewer);
  });
  expect(short).toEqual(long);
});

test("an undo that moves a discovery into the travellers' absence takes it from their view", () => {
  const campaign = givenSample();
  campaign.send({ type: "note.remove", id: "The rite at the sluice" });
  const { change: of } = campaign.send({ type: "clock.advance", by: "14 days" });
  campaign.send({ type: "journey.depart", world: "muspel", characters: "Brother Odo" });
  campaign.send({ type: "journey.return", homeTime: "70 days" });
  campaign.send({ type: "spell.edit", id: "Still the Water", session: 1 });
  const { change } = campaign.preview({ type: "undo", of });
  const [found] = campaign.view(links.viewer).spells;
  expect(deltaOf(campaign.state, links.viewer, change).lists.spells.drop).toEqual([found.id]);
});

test.each([{ type: "character.remove" }, { type: "character.edit", secret: true }])(
  "$type of the last traveller waits for the reveal",
  (command) => {
    const { campaign } = homeAfter("7 years");
    expect(() => campaign.send({ ...command, id: "Ana" })).toThrow(/would learn the date/);
    campaign.send([
      { ...command, id: "Bo" },
      { type: "journey.reveal" },
      { ...command, id: "Ana" },
    ]);
    expect(campaign.view(links.viewer).characters).toEqual([]);
  },
);

test("a thrown die does not carry the clock on to a stop that travellers know the day of", () => {
  const { campaign, ana } = homeAfter("7 years", [
    { type: "note.add", title: "Fair", date: "1932-6-1", stops: true, secret: false },
    { type: "character.edit", id: "Ana", investigator: { languages: "Latin 50" } },
    {
      type: "tome.add",
      title: "Leaves",
      language: "Latin",
      length: "2 h",
      sanity: "1d6",
      secret: false,
    },
  ]);
  campaign.send({ type: "reading.queue", character: "Ana", tome: "Leaves" });
  campaign.send({ type: "clock.advance", by: "1 year", ask: "players" });
  expect(campaign.view().throws).toHaveLength(1);
  campaign.send({ type: "roll.throw", character: "Ana", face: 1 }, ana);
  expect(campaign.view(ana).today.month).toBe(1);
  expect(() => campaign.send({ type: "clock.advance", until: "resume" })).toThrow(/would tell/);
});
