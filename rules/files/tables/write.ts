import Papa from "papaparse";
import { type Calendar, calendarOf } from "../../calendar/calendar.ts";
import type { View } from "../../campaign/engine.ts";
import type { FileRows, FileTableName } from "../contents.ts";
import { tables } from "../systems.ts";
import { guard } from "./formulas.ts";
import { headingOf } from "./table.ts";
import { textsOf } from "./texts.ts";

/** Excel reads a file as UTF-8 only if it opens with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** A table as CSV that reads back the same, and in which a spreadsheet finds no formula. */
export function writeTable<N extends FileTableName>(
  name: N,
  rows: readonly FileRows[N][],
  calendar: Calendar = calendarOf("sajavedra"),
): string {
  const header = Object.keys(tables[name].columns).map(headingOf);
  const lines = rows.map((row) => Object.values(textsOf(name, row, calendar)).map(guard));
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...lines])}\r\n`;
}

/** Whether an export marks no row as open, since travellers could work out the date from it. */
export function leavesUnmarked(view: View, name: FileTableName): boolean {
  return !!tables[name].tellsDate && view.characters.some(({ believes }) => believes);
}

/** One of a campaign's tables as CSV. It holds only what the `view` does. */
export function campaignTable(view: View, name: FileTableName): string {
  const held = tables[name].rowsIn(view) as { secret?: boolean }[];
  const rows = leavesUnmarked(view, name)
    ? held.map((row) => ({ ...row, secret: row.secret || undefined }))
    : held;
  return writeTable(name, rows as FileRows[FileTableName][], calendarOf(view.calendar));
}
