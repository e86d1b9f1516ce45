import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { placeFields } from "../../../rules/almanac/place.ts";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";
import { checkRepeat } from "../../../rules/calendar/occurrences.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { noteFields } from "../../../rules/campaign/index.ts";
import { readInputs } from "../../../rules/core/inputs.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { readFile } from "../../../rules/files/read.ts";
import { tableNames } from "../../../rules/files/systems.ts";
import { anyJunk, fuzzCases, mangled, mangledText } from "../../support/fuzz.ts";
import {
  calendarium,
  dholesHouse,
  donjon,
  fenland,
  foundry,
  foundrySkill,
  marsh,
  oldFen,
  simple,
  simpleNote,
} from "./exports.ts";
import { cleanTables, csvOf } from "./tables.ts";

/** A reader refuses, or gives what a campaign would take. */
async function refusesOrReads(content) {
  const found = await readFile(content, ["calendar", ...tableNames]).catch((error) => error);
  if (found instanceof Error) {
    if (found instanceof Refusal) return;
    throw found;
  }
  const stored = JSON.parse(JSON.stringify(found));
  const calendar = calendarOf(stored.calendar ? readDefinition(stored.calendar) : "sajavedra");
  for (const note of stored.notes) {
    const day = readDate(calendar, readInputs(noteFields, note).date);
    expect(day).toBeTypeOf("number");
    if (note.repeat) checkRepeat(calendar, day, note.repeat);
  }
  for (const { name: _, ...place } of stored.places ?? [])
    expect(readInputs(placeFields, place)).toEqual(place);
}

const fuzz = (contents) =>
  fc.assert(fc.asyncProperty(contents, refusesOrReads), { numRuns: fuzzCases(150) });

const exported = {
  "Fantasy-Calendar": fenland,
  "Simple Calendar": simple({}, [simpleNote("N", {}, { repeats: 1 })]),
  Calendarium: calendarium(
    {
      leapDays: [
        { timespan: 1, interval: [{ interval: 4 }, { interval: 8, exclusive: true }], after: 3 },
      ],
      eras: [{ name: "E", date: { year: 2, month: 3, day: 4 }, endsYear: true, isEvent: true }],
      moons: [{ cycle: 20, offset: 1 }],
    },
    {
      events: [{ name: "R", date: { year: [1, 9], month: [0, 1], day: [2, 4] } }],
      seasonal: { type: "Dated", seasons: [{ name: "Wet", month: 1, day: 1 }] },
    },
  ),
  Calendaria: oldFen,
  "Seasons & Stars": marsh,
  donjon: donjon(),
  Candlemark: presets.gregorian,
  "The Dhole's House": dholesHouse(),
  Foundry: foundry([
    foundrySkill("Language (Latin)", { base: "@EDU", adjustments: { personal: 2 } }),
  ]),
};

function leavesOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]))];
}

/** A file with a few values replaced. Deep ones are as likely to be hit as shallow ones. */
function spoilt(file) {
  const value = fc.oneof(
    anyJunk,
    fc.integer({ min: -3, max: 400 }),
    fc.constantFrom(1e7, -1e7, 1e11),
  );
  const edit = fc.tuple(fc.constantFrom(...leavesOf(file).slice(1)), value);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(file);
    for (const [path, put] of edits) {
      const holder = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
      if (typeof holder === "object" && holder !== null) holder[path.at(-1)] = structuredClone(put);
    }
    return JSON.stringify(copy);
  });
}

test.each(Object.keys(exported))("a spoilt export of %s", (name) =>
  fuzz(
    fc.oneof(
      { weight: 9, arbitrary: spoilt(exported[name]) },
      mangledText(JSON.stringify(exported[name])),
    ),
  ),
);

test.each(tableNames)("a spoilt table of %s", (name) => {
  const asText = (rows) =>
    csvOf(
      rows.map((cells) =>
        Array.isArray(cells)
          ? cells.map((cell) => JSON.stringify(cell ?? "").replace(/^"|"$/g, ""))
          : [],
      ),
    );
  return fuzz(
    fc.oneof(mangledText(csvOf(cleanTables[name])), mangled(cleanTables[name]).map(asText)),
  );
});

test("a spoilt workbook", async () => {
  const workbook = await writeXlsx({
    sheets: [{ name: "S", rows: [...cleanTables.books, [1, 2, true, new Date(0)]] }],
  });
  const parts = unzipSync(workbook);
  const inside = fc
    .constantFrom(
      ...Object.keys(parts).filter((name) => /sheet|workbook|Strings|styles/.test(name)),
    )
    .chain((name) =>
      mangledText(strFromU8(parts[name])).map((xml) =>
        zipSync({ ...parts, [name]: strToU8(xml) }, { level: 0 }),
      ),
    );
  const outside = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([at, byte]) => workbook.with(at, byte));
  await fuzz(fc.oneof(inside, outside));
});
