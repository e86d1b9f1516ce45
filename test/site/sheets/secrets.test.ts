import { expect, test } from "vitest";
import rule from "../../../rules/calendar/import.ts";
import { understand } from "../../../rules/core/rule.ts";
import { readFile } from "../../../rules/files/read.ts";
import { campaignTable } from "../../../site/files/campaign-tables.ts";
import { commandsFor } from "../../../site/files/commands.ts";
import { withSecrecy } from "../../../site/files/secrecy.ts";
import { readSource } from "../../../site/sheets/sources/read.ts";
import { visibleRows } from "../../../site/sheets/sources/visible-rows.ts";
import { donjon } from "../../rules/files/exports.ts";
import { campaignWith, jobOf, linesIn, pagesOf } from "../../support/sheets.ts";

async function wordsOn(sheet, from, options = {}) {
  const pages = await pagesOf(await jobOf(sheet, from, options));
  return pages.flatMap(({ marks }) => linesIn(marks).map(({ text }) => text)).join(" ");
}

const TABLES = [
  [
    "truth-cards",
    "truths",
    "text",
    "truth,owner,secret\nOwned,Ada,\nBlank,,\nOpen,,no\nShut,Ada,yes",
  ],
  [
    "book-cards",
    "books",
    "title",
    "title,subject,levels,secret\nBlank,Vim,0/5,\nOpen,Vim,0/5,no\nShut,Vim,0/5,yes",
  ],
  [
    "calendar",
    "notes",
    "title",
    "title,date,secret\nBlank,1925-1-1,\nOpen,1925-1-1,no\nShut,1925-1-1,yes",
  ],
  ["party-grid", "tomes", "title", "title,length,secret\nBlank,4,\nOpen,4,no\nShut,4,yes"],
];

test.each(TABLES)(
  "%s shows what a campaign would, with or without the box",
  async (sheet, list, key, content) => {
    const { source } = await readSource(sheet, [{ name: "table", content }]);
    for (const showUnmarked of [false, true]) {
      const found = withSecrecy(await readFile(content, [list]), !showUnmarked);
      const campaign = campaignWith([
        { type: "character.add", name: "Ada" },
        ...commandsFor(found),
      ]);
      const seen = campaign.view({ role: "viewer" })[list].map((row) => row[key]);
      const { rows, ...counts } = visibleRows(sheet, source, { showUnmarked });
      expect(rows[list].map((row) => row[key]).sort()).toEqual(seen.sort());
      expect(seen.includes("Blank")).toBe(showUnmarked);
      expect(counts).toEqual({ unmarked: 1, withheld: showUnmarked ? 1 : 2 });
    }
  },
);

test("a bare list of tomes gives players' cards", async () => {
  expect(await wordsOn("tome-cards", ["title,length\nHymnal,4"])).toContain("Hymnal");
});

test("the exported truths of a secret character are not on players' cards", async () => {
  const campaign = campaignWith([
    { type: "character.add", name: "Ada" },
    { type: "character.add", name: "Zebra", secret: true },
    { type: "truth.add", text: "Plain", owner: "Ada" },
    { type: "truth.add", text: "Zebras", owner: "Zebra" },
  ]);
  const csv = campaignTable(campaign.view(), "truths");
  const words = await wordsOn("truth-cards", [csv], { showUnmarked: true });
  expect(words).toContain("Plain");
  expect(words).not.toContain("Zebra");
  const copy = campaignWith([
    ...commandsFor(await readFile(campaignTable(campaign.view(), "characters"), ["characters"])),
    ...commandsFor(await readFile(csv, ["truths"])),
  ]);
  expect(campaignTable(copy.view(), "truths")).toBe(csv);
});

test("donjon's notes wait for the box, from a file and from the calculator", async () => {
  const file = JSON.stringify(donjon({ year: 9, notes: { "9-1-2": "Zebra" } }));
  for (const from of [[file], { kind: "answer", rule, input: understand(rule, { file }) }]) {
    expect(await wordsOn("calendar", from)).not.toContain("Zebra");
    expect(await wordsOn("calendar", from, { showUnmarked: "true" })).toContain("Zebra");
  }
});
