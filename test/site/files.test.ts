import { expect, test } from "vitest";
import { calendarOf } from "../../rules/calendar/calendar.ts";
import { createCampaign, LocalCampaign } from "../../rules/campaign/index.ts";
import { tableNames } from "../../rules/files/contents.ts";
import { readFile } from "../../rules/files/read.ts";
import { sampleCampaign } from "../../rules/sample-campaign.ts";
import { campaignTable } from "../../site/files/campaign-tables.ts";
import { commandsFor } from "../../site/files/commands.ts";
import { withSecrecy } from "../../site/files/secrecy.ts";
import { dholesHouse, donjon, fenland, hasSamples, sample } from "../rules/files/exports.ts";
import { cleanTables, csvOf } from "../rules/files/tables.ts";

const PLAYER = { role: "player", link: "table" };
/** Truths name their owners. */
const ORDER = ["characters", ...tableNames.filter((name) => name !== "characters")];

const fresh = () => new LocalCampaign(createCampaign({ name: "Tuesdays" }, "seed"));

async function bring(campaign, content, settle = (found) => found) {
  const found = settle(await readFile(content, ["calendar", ...tableNames]));
  // As it travels.
  campaign.send(JSON.parse(JSON.stringify(commandsFor(found, campaign.view()))));
  return found;
}

test("every table goes into a campaign, and its export makes the same campaign again", async () => {
  const [first, second] = [fresh(), fresh()];
  for (const name of ORDER) await bring(first, csvOf(cleanTables[name]));
  for (const name of ORDER) {
    const csv = campaignTable(first.view(), name);
    const found = await bring(second, csv);
    expect(found[name]).toHaveLength(cleanTables[name].length - 1);
    expect(found.skipped).toEqual([]);
    expect(campaignTable(second.view(), name)).toBe(csv);
  }
  expect(campaignTable(second.view(), "tomes")).toContain("Call the Tide (1d6); Ebb [session 1]");
  expect(campaignTable(second.view(), "notes")).toContain("The Drowned");
});

test("the sample campaign's tables rebuild themselves in an empty one", async () => {
  const [full, empty] = ["a", "b"].map(
    (seed) => new LocalCampaign(createCampaign(sampleCampaign.creation, seed)),
  );
  full.send(sampleCampaign.commands);
  const calendar = calendarOf(full.view().calendar);
  for (const name of ORDER) {
    const csv = campaignTable(full.view(), name);
    const commands = commandsFor(await readFile(csv, [name], { calendar }), empty.view());
    if (commands.length > 0) empty.send(commands);
    expect(campaignTable(empty.view(), name).split("\r\n").sort()).toEqual(
      csv.split("\r\n").sort(),
    );
  }
});

test("a calendar sets the date, keeps its secrets, and is undone in one step", async () => {
  const campaign = fresh();
  const before = campaign.view();
  await bring(campaign, JSON.stringify(fenland));
  expect(campaign.view().today.date).toBe("5-1-1");
  expect(JSON.stringify(campaign.view())).toContain("ZEBRA");
  const seen = JSON.stringify([campaign.view(PLAYER), campaign.history(PLAYER)]);
  expect(seen).toContain("Eel fair");
  expect(seen + campaignTable(campaign.view(PLAYER), "notes")).not.toContain("ZEBRA");
  campaign.send({ type: "undo" });
  expect(campaign.view()).toEqual(before);
});

test("unmarked notes are secret until the GM opens them, which opens no marked one", async () => {
  const [closed, opened] = [fresh(), fresh()];
  await bring(closed, JSON.stringify(donjon()));
  expect(closed.view(PLAYER).notes).toEqual([]);
  await bring(opened, "title,date,secret\nFair,112-1-1,\nZEBRA,112-1-1,yes\n", (found) =>
    withSecrecy(found, false),
  );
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
