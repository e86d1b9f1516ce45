import { expect, it } from "vitest";
import rule from "../../../rules/dice/table.ts";
import { longTable } from "../../support/long-table.ts";
import { campaignWith, exportOf, jobOf, linesIn, pagesOf } from "../../support/sheets.ts";

async function linesOf(from) {
  const pages = await pagesOf(await jobOf("table-cards", from));
  return pages.flatMap(({ marks }) => linesIn(marks));
}

it("prints all of a table of 100 rows, with its author on every card", async () => {
  const input = { table: longTable(), author: "Zoë" };
  const texts = (await linesOf({ kind: "answer", rule, input })).map(({ text }) => text);
  const totals = texts.filter((text) => /^\d+$/.test(text)).map(Number);
  expect(totals).toEqual(Array.from({ length: 100 }, (_, at) => at + 1));
  expect(texts.join()).toContain("ZZEND");
  const count = (pattern) => texts.filter((text) => pattern.test(text)).length;
  expect(count(/^By Zoë$/)).toBe(count(/^continued/i) + 1);
});

it("prints a text file, with a card for each table and the chances where they differ", async () => {
  const texts = (await linesOf([rule.example.table])).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(["2–4", "16.7%", "tallow candles", "75%"]));
});

it("refuses a campaign's export, whose secrets would pass for rows", async () => {
  await expect(
    linesOf([exportOf(campaignWith([{ type: "note.add", title: "x" }]))]),
  ).rejects.toThrow("JSON");
});
