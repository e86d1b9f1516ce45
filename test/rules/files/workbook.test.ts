import { strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { readFile } from "../../../rules/files/read.ts";
import { tableNames } from "../../../rules/files/systems.ts";
import { cleanTables, csvOf } from "./tables.ts";

/** One sheet, whose second row's last cell is `cell`. */
function workbookWith(header, first, cell) {
  const cells = new Map([[`1,${first.length}`, cell]]);
  return writeXlsx({
    sheets: [{ name: "S", rows: [header, [...first, cell.value ?? null]], cells }],
  });
}

const formatted = (value, numFmt) => ({ value, style: { numFmt } });
const june12 = new Date(Date.UTC(2027, 5, 12));

test("each sheet that is a table is read as its CSV would be, and the others are listed", async () => {
  const typed = (cell) => (/^-?[\d.]+$/.test(cell) ? Number(cell) : cell || null);
  const sheets = tableNames.map((name) => ({
    name,
    rows: [[], ...cleanTables[name].map((cells) => [null, ...cells.map(typed)])],
  }));
  const others = [
    { name: "Read me", rows: [["Hello"]] },
    { name: "Old", rows: cleanTables.tomes, hidden: true },
  ];
  const found = await readFile(await writeXlsx({ sheets: [...others, ...sheets] }), tableNames);
  for (const name of tableNames) {
    expect(found[name]).toEqual((await readFile(csvOf(cleanTables[name]), [name]))[name]);
  }
  expect(found.skipped.map(({ what }) => what)).toEqual(['Sheet "Read me"', 'Sheet "Old"']);
});

test.each([
  ["condition", formatted(0.2, "0%"), { condition: 20 }],
  ["length", formatted(0.0625, "h:mm"), { length: 1.5 }],
  ["length", formatted(1.25, "[h]:mm:ss"), { length: 30 }],
  ["length", { value: 0.1 + 0.2 }, { length: 0.3 }],
])("a %s is what the cell shows (%#)", async (column, cell, tome) => {
  const [header, first] =
    column === "length"
      ? [["title"], ["A"]]
      : [
          ["title", "length"],
          ["A", 1],
        ];
  const { tomes } = await readFile(await workbookWith([...header, column], first, cell), ["tomes"]);
  expect(tomes).toMatchObject([tome]);
});

test.each([
  [
    formatted(june12, "d-mmm"),
    /^Sheet "S", row 2, column C \(levels\): A spreadsheet has turned this into a date/,
  ],
  [{ value: "#REF!", type: "error" }, /formula here has no value/],
  [{ formula: "A9" }, /formula here has no value/],
])("a spoilt cell is refused (%#)", async (cell, message) => {
  const workbook = await workbookWith(["title", "subject", "levels"], ["A", "Vim"], cell);
  await expect(readFile(workbook, ["books"])).rejects.toThrow(message);
});

test("a date cell is a date only where the spreadsheet's calendar is the game's", async () => {
  const workbook = await workbookWith(["title", "date"], ["A"], formatted(june12, "m/d/yy"));
  const { notes } = await readFile(workbook, ["notes"], { calendar: calendarOf("gregorian") });
  expect(notes[0].date).toBe("2027-6-12");
  await expect(readFile(workbook, ["notes"])).rejects.toThrow(/into a date/);
});

test("a cell merged down several rows belongs to each", async () => {
  const rows = [
    ["owner", "truth"],
    ["Mabel", "One"],
    [null, "Two"],
  ];
  const merges = [{ startRow: 1, endRow: 2, startCol: 0, endCol: 0 }];
  const { truths } = await readFile(await writeXlsx({ sheets: [{ name: "S", rows, merges }] }), [
    "truths",
  ]);
  expect(truths.map(({ owner }) => owner)).toEqual(["Mabel", "Mabel"]);
});

test("a cut, a wrong archive and a bomb each get their own message", async () => {
  const workbook = await writeXlsx({ sheets: [{ name: "S", rows: cleanTables.tomes }] });
  const read = (bytes) => expect(readFile(bytes, ["tomes"])).rejects;
  await read(workbook.slice(0, -200)).toThrow(/cut short or damaged/);
  await read(zipSync({ "word/document.xml": strToU8("<a/>") })).toThrow(/not an .xlsx workbook/);

  const sheet = "xl/worksheets/sheet1.xml";
  const bomb = Buffer.from(zipSync({ ...unzipSync(workbook), [sheet]: new Uint8Array(51e6) }));
  await read(bomb).toThrow(/unpacks to more than 50 MB/);
  // The same, lying about its size in the archive's directory.
  for (const [size, message] of [
    [100, /damaged/],
    [0, /unpacks to more/],
  ]) {
    bomb.writeUInt32LE(size, bomb.lastIndexOf(sheet) - 22);
    await read(bomb).toThrow(message);
  }
});

test.each([
  [["title", "date", "time"], ["A", "1925-1-24"], formatted(0.75, "h:mm")],
  [["title", "date"], ["A"], formatted(new Date(Date.UTC(1925, 0, 24, 18)), "yyyy-mm-dd hh:mm")],
])("a note's hour is what the cell shows (%#)", async (header, first, cell) => {
  const { notes } = await readFile(await workbookWith(header, first, cell), ["notes"], {
    calendar: calendarOf("gregorian"),
  });
  expect(notes).toMatchObject([{ date: "1925-1-24", time: "18:00" }]);
});
