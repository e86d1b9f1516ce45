import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { planImport } from "../../../rules/files/importing.ts";
import { readFile } from "../../../rules/files/read.ts";
import { tableNames } from "../../../rules/files/systems.ts";
import { campaignTable } from "../../../rules/files/tables/write.ts";
import { asJson, given as fresh, givenSample, named, play, said } from "../../support/campaign.ts";
import { anyMoves } from "../../support/campaign-commands.ts";
import { dholesHouse, donjon, fenland, hasSamples, sample } from "./exports.ts";
import { cleanTables, csvOf } from "./tables.ts";

const PLAYER = { role: "player", link: "table" };

async function bring(campaign, content, choices = {}) {
  const calendar = calendarOf(campaign.view().calendar);
  const found = await readFile(content, ["calendar", ...tableNames], { calendar });
  const plan = planImport(found, campaign.view(), choices);
  const result = plan.commands.length > 0 && campaign.send(asJson(plan.commands));
  return { ...found, ...plan, result };
}

const linesOf = (view) => tableNames.map((name) => campaignTable(view, name).split("\r\n").sort());

async function copyOf(campaign, order = tableNames) {
  const view = campaign.view();
  const copy = fresh([], { calendar: view.calendar, today: view.today.date });
  for (const name of order)
    expect((await bring(copy, campaignTable(view, name), { open: true })).skipped).toEqual([]);
  return copy;
}

test("every table goes into a campaign, and its export makes the same campaign again", async () => {
  const first = fresh();
  for (const name of tableNames) await bring(first, csvOf(cleanTables[name]));
  const view = (await copyOf(first)).view();
  expect(linesOf(view)).toEqual(linesOf(first.view()));
  expect(campaignTable(view, "tomes")).toContain("Call the Tide (1d6); Ebb [session 1]");
  expect(campaignTable(view, "notes")).toContain("The Drowned");
});

test("after any play, the tables come back the same in any order, and only once", async () => {
  const orders = fc.shuffledSubarray([...tableNames], { minLength: tableNames.length });
  const check = async (moves, order) => {
    const campaign = play(givenSample(), moves);
    const copy = await copyOf(campaign, order);
    const view = campaign.view();
    const characters = view.characters.map(({ believes, ...character }) => character);
    expect(linesOf(copy.view())).toEqual(linesOf({ ...view, characters }));
    for (const name of order) {
      const again = await bring(campaign, campaignTable(campaign.view(), name), { update: true });
      expect(again).toMatchObject({ commands: [], known: again[name].length, differs: false });
    }
  };
  await fc.assert(fc.asyncProperty(anyMoves, orders, check), { numRuns: 60 });
}, 60_000);

test.each([[tableNames], [tableNames.toReversed()]])(
  "what the tables hold arrives: %s",
  async (order) => {
    const campaign = fresh([
      { type: "character.add", name: "Odo", secret: true, magus: { scores: "Vim 30" } },
      { type: "character.add", name: "Ada", age: 30, investigator: { spells: ["Bind, Dismiss"] } },
      { type: "scribing.begin", character: "Odo", title: "Knots", subject: "Vim", levels: "1/9" },
      { type: "book.edit", id: "Knots", secret: false },
      { type: "book.add", title: "Wells", subject: "Aquam", levels: "0/4", glossers: "Odo; Ada" },
      { type: "grant.give", character: "Ada", amount: 4 },
      { type: "truth.add", text: "The Bell", secret: false },
      { type: "truth.add", text: "I heard it", owner: "Odo", about: "The Bell" },
      { type: "faction.add", name: "Guild", note: "Broke", secret: false },
      { type: "note.add", title: "Toll", faction: "Guild", secret: false },
      {
        type: "tome.add",
        title: "Chants",
        apparentTitle: "Hymnal",
        length: 1,
        secret: false,
        spells: [{ name: "Ebb, Flow" }],
      },
      { type: "reading.set", character: "Ada", tome: "Chants", finished: true },
    ]);
    const copy = await copyOf(campaign, order);
    const view = copy.view();
    const [ada, odo] = view.characters;
    expect(ada).toMatchObject({
      age: 30,
      grant: 4,
      spellsKnown: ["Bind, Dismiss"],
      tomesRead: ["Hymnal"],
    });
    expect(odo).toMatchObject({ secret: true, magus: { scores: [{ subject: "Vim", score: 30 }] } });
    expect(view.books).toMatchObject([
      { levels: "1/1", unwritten: 8, writer: odo.id, writerLevels: 30 },
      { glossers: [odo.id, ada.id] },
    ]);
    expect(view.truths[0]).toMatchObject({
      owner: odo.id,
      about: named(view.truths, "The Bell").id,
    });
    expect(view.factions).toMatchObject([{ name: "Guild", note: "Broke", secret: false }]);
    expect(view.spells).toMatchObject([{ name: "Ebb, Flow" }]);
    expect(JSON.stringify([copy.view(PLAYER), copy.history(PLAYER)])).not.toMatch(/Odo|Chants/);
  },
);

test("spells in a cell are divided at commas, unless it has a semicolon", async () => {
  const { tomes } = await readFile(
    'title,length,spells\nA,1,"Ebb, Flow (1d4)"\nB,1,"Ebb, Flow;"\n',
    ["tomes"],
  );
  expect(tomes.map(({ spells }) => spells.map(({ name }) => name))).toEqual([
    ["Ebb", "Flow"],
    ["Ebb, Flow"],
  ]);
});

test("the same calendar again doubles no note, and moves the clock only when asked", async () => {
  const campaign = fresh();
  const file = JSON.stringify(fenland);
  const { notes } = await bring(campaign, file);
  campaign.send({ type: "clock.advance", by: "9 days" });
  for (const update of [false, true]) {
    const again = await bring(campaign, file, { update });
    expect(again).toMatchObject({ commands: [], known: notes.length + 3, setsDate: false });
  }
  await bring(campaign, file, { setDate: true });
  expect(campaign.view().today.date).toBe("5-1-1");
  expect(campaign.view().notes).toHaveLength(notes.length);
});

test("another calendar leaves a running campaign its written date", async () => {
  const campaign = fresh();
  campaign.send({ type: "clock.set", to: "412-1-3" });
  campaign.send({ type: "note.add", title: "Fair" });
  expect(await bring(campaign, JSON.stringify(fenland))).toMatchObject({ setsDate: false });
  expect(campaign.view().today.date).toBe("412-1-3");
});

test("a calendar that has been edited since is replaced only on request, with its lost dates listed", async () => {
  const campaign = fresh();
  const calendar = (days) =>
    JSON.stringify({ name: "Mine", months: [{ name: "Ash", days }], weekdays: ["A"] });
  await bring(campaign, calendar(30));
  campaign.send({ type: "note.add", title: "Fair", date: "1-1-30" });
  expect(await bring(campaign, calendar(20))).toMatchObject({ commands: [], differs: true });
  const { result } = await bring(campaign, calendar(20), { update: true });
  expect(said(result)).toMatch(/There is no longer a 30 Ash 1, so “Fair” moves/);
});

test("the same investigator again is left alone, or updated on request", async () => {
  const campaign = fresh();
  const file = JSON.stringify(dholesHouse());
  const [{ name, age, investigator }] = (await bring(campaign, file)).characters;
  campaign.send([
    { type: "character.edit", id: name, investigator: { sanity: 3 }, note: "Kept" },
    { type: "clock.advance", by: "2 years" },
  ]);
  expect(await bring(campaign, file)).toMatchObject({ commands: [], known: 1, differs: true });
  await bring(campaign, file, { update: true });
  expect(campaign.view().characters).toMatchObject([{ investigator, note: "Kept" }]);
  expect(campaign.view().characters[0].ageNow).toBeCloseTo(age);
});

test("an update changes only what the file says, and nothing else reveals a thing", async () => {
  const campaign = fresh([
    { type: "character.add", name: "Ada", secret: true },
    { type: "tome.add", title: "Chants", length: 1, look: "Cold", spells: "Ebb" },
    { type: "note.add", title: "Toll", date: "112-1-1", faction: "Guild" },
  ]);
  const files = [
    "name,pow,secret\nAda,12,no\n",
    'title,length,spells\nchants,2,"Ebb (1d4); Flow"\n',
    "title,date,faction,faction secret\nToll,112-1-1,Guild,no\nRaid,112-1-2,Guild,no\n",
  ];
  for (const file of files) await bring(campaign, file, { open: true });
  expect(campaign.view().characters).toMatchObject([{ secret: true, investigator: { pow: 12 } }]);
  expect(campaign.view(PLAYER)).toMatchObject({
    tomes: [],
    factions: [],
    notes: [{ title: "Raid" }],
  });
  for (const file of files) await bring(campaign, file, { update: true, open: true });
  expect(campaign.view()).toMatchObject({
    characters: [{ secret: false }],
    factions: [{ secret: false }],
    tomes: [{ length: 2, look: "Cold", secret: true }],
    spells: [{ name: "Ebb", sanity: "1d4" }, { name: "Flow" }],
  });
});

test("an update leaves alone what its file has no column for", async () => {
  const campaign = fresh([
    { type: "character.add", name: "Ada", studyHours: 2, investigator: { pow: 9, sanity: 3 } },
    { type: "character.add", name: "Odo", magus: { int: 2, scores: "Vim 6" } },
    { type: "tome.add", title: "Chants", length: 1, mythos: 5, sanity: "1d6" },
    { type: "note.add", title: "Siege", date: "112-1-1", days: 9 },
  ]);
  const files = [
    "name,pow,com\nAda,12,\nOdo,,3\n",
    "title,length\nChants,2\n",
    "title,date,text\nSiege,112-1-1,Long\n",
  ];
  for (const file of files) await bring(campaign, file, { update: true });
  expect(campaign.view()).toMatchObject({
    characters: [
      { studyHours: 2, investigator: { pow: 12, sanity: 3 } },
      { magus: { int: 2, com: 3, scores: [{ score: 6 }] } },
    ],
    tomes: [{ length: 2, mythos: 5, sanity: "1d6" }],
    notes: [{ text: "Long", days: 9 }],
  });
});

test("twins in one file are both added, and each is recognised once", async () => {
  const campaign = fresh();
  await bring(campaign, "title,date,text\nFair,112-1-1,b\n");
  await bring(campaign, "title,date,text\nFair,112-1-1,a\nFair,112-1-1,b\n");
  expect(
    campaign
      .view()
      .notes.map(({ text }) => text)
      .sort(),
  ).toEqual(["a", "b"]);
});

test("a calendar sets the date, keeps its secrets, and is undone in one step", async () => {
  const campaign = fresh();
  const before = campaign.view();
  await bring(campaign, JSON.stringify(fenland));
  expect(campaign.view().today.date).toBe("5-1-1");
  expect(campaign.view().clock.time % 86_400).toBe(8 * 3600 + 48 * 60);
  expect(JSON.stringify(campaign.view())).toContain("ZEBRA");
  const seen = JSON.stringify([campaign.view(PLAYER), campaign.history(PLAYER)]);
  expect(seen).toContain("Eel fair");
  expect(seen + campaignTable(campaign.view(PLAYER), "notes")).not.toContain("ZEBRA");
  campaign.send({ type: "undo" });
  expect(campaign.view()).toEqual(before);
});

test("places arrive once, with the party at the first, and an update puts them back", async () => {
  const campaign = fresh();
  const file = JSON.stringify(fenland);
  const { places } = await bring(campaign, file);
  const fen = () => campaign.view().places.find(({ name }) => name === "Fen");
  expect(campaign.view().place).toBe(fen().id);
  campaign.send({ type: "place.edit", id: fen().id, climate: "desert" });
  await bring(campaign, file);
  expect([campaign.view().places.length, fen().climate]).toEqual([2, "desert"]);
  await bring(campaign, file, { update: true });
  expect(campaign.view().places).toMatchObject(places);
});

test("a campaign with the almanac off takes the rest, and counts the places", async () => {
  const campaign = fresh();
  campaign.send({ type: "campaign.edit", systems: ["calendar"] });
  const found = await bring(campaign, JSON.stringify(fenland));
  expect(campaign.view().notes).toHaveLength(4);
  expect(planImport(found, campaign.view())).toMatchObject({ commands: [], placesLeft: 2 });
});

test("unmarked notes are secret until the GM opens them, which opens no marked one", async () => {
  const [closed, opened] = [fresh(), fresh()];
  await bring(closed, JSON.stringify(donjon()));
  expect(closed.view(PLAYER).notes).toEqual([]);
  await bring(opened, "title,date,secret\nFair,112-1-1,\nZEBRA,112-1-1,yes\n", { open: true });
  expect(opened.view(PLAYER).notes.map(({ title }) => title)).toEqual(["Fair"]);
});

test("rumours join those that are there, and an investigator arrives whole", async () => {
  const campaign = fresh();
  await bring(campaign, "rumour\nOne\nTwo\n");
  await bring(campaign, "rumour\nTwo\nThree\n");
  expect(campaign.view().tables.rumours.slice(-3)).toEqual(["One", "Two", "Three"]);
  const { characters } = await bring(campaign, JSON.stringify(dholesHouse()));
  expect(campaign.view().characters).toMatchObject(characters);
});

test
  .skipIf(!hasSamples)
  .each([
    "calendarium/golarion-user-data-1.3",
    "fantasy-calendar/gregorian-export",
    "fantasy-calendar/harptos-custom-export",
    "fantasy-calendar/imperial-export",
    "calendaria/gregorian",
    "calendaria/harptos",
    "calendaria/renescara",
    "seasons-and-stars/gregorian",
    "seasons-and-stars/roshar",
    "seasons-and-stars/warhammer",
    "simple-calendar/harptos",
    "simple-calendar/darksun",
  ])("a campaign takes %s", async (name) => {
  const campaign = fresh();
  const { today, notes } = await bring(campaign, sample(`${name}.json`));
  expect(campaign.view().today.date).toBe(today);
  expect(campaign.view().notes).toHaveLength(notes.length);
});

test.each([
  ["Title,True title,Length\nHymnal,Chants,4", { title: "Chants", apparentTitle: "Hymnal" }],
  ["Title,True title,Length\nHymnal,,4", { title: "Hymnal" }],
  ["True title,Length\nChants,4", { title: "Chants" }],
])("a true title is the title, and a plain one beside it the apparent one", async (csv, tome) => {
  expect(await readFile(csv, ["tomes"])).toMatchObject({ tomes: [tome], skipped: [] });
});

test("an age is exported to two decimals", () => {
  const campaign = fresh();
  campaign.send([
    { type: "character.add", name: "Ada", age: 42 },
    { type: "clock.advance", by: "63 days" },
  ]);
  expect(campaignTable(campaign.view(), "characters")).toMatch(/\nAda,42\.1\d,/);
});

test("birthdays go in and out of the characters' table, and an edited age keeps to them", async () => {
  const campaign = fresh([], { calendar: "gregorian", today: "1925-1-15" });
  await bring(campaign, "name,age,date of birth\nAda,,3 March 1890\nBo,40,29 February\n");
  const facts = (each) =>
    each.view().characters.map(({ birthday, ageNow }) => `${birthday}: ${Math.floor(ageNow)}`);
  campaign.send({ type: "clock.advance", by: "100 days" });
  expect(facts(await copyOf(campaign)).sort()).toEqual(["29 February: 41", "3 March 1890: 35"]);
  const edited = campaignTable(campaign.view(), "characters").replace(/Bo,41/, "Bo,50");
  await bring(campaign, edited, { update: true });
  expect(facts(campaign).sort()).toEqual(["29 February: 50", "3 March 1890: 35"]);
});
