import type { Calendar } from "../../calendar/calendar.ts";
import { fieldText } from "../../core/field.ts";
import { fieldsOnClock } from "../../time/clock-fields.ts";
import type { FileTableName } from "../contents.ts";
import { tables } from "../systems.ts";
import { CONTROL_CHARACTER } from "../text.ts";
import { headingOf } from "./table.ts";

const UNPRINTABLE = new RegExp(`${CONTROL_CHARACTER.source}|\r\n?`, "g");

/** A row as the text of each of its cells, by heading. */
export function textsOf(
  name: FileTableName,
  row: unknown,
  calendar: Calendar,
): Record<string, string> {
  const table = tables[name];
  const cells = table.toCells(row, calendar);
  const texts: Record<string, string> = {};
  for (const [column, field] of Object.entries(fieldsOnClock(table.columns, calendar.lengths))) {
    const value = cells[column];
    const text = value === undefined ? "" : fieldText(field, value);
    texts[headingOf(column)] = text.replace(UNPRINTABLE, (found) =>
      found[0] === "\r" ? "\n" : " ",
    );
  }
  return texts;
}
