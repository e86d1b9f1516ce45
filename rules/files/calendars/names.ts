import { calendarLimits } from "../../calendar/definition.ts";
import type { JsonValue } from "../json.ts";
import { clip } from "../text.ts";
import { decodeEntities } from "./html.ts";

export function nameOf(part: JsonValue, fallback: string): string {
  const name = decodeEntities(part.text().slice(0, 1000)).replace(/\s+/g, " ");
  return clip(name, calendarLimits.nameLength) || fallback;
}

/** Weekdays, as bare names or as objects with a `name`. */
export function weekdaysOf(week: JsonValue): string[] {
  return week
    .list(calendarLimits.weekdays)
    .map((day, index) => nameOf(day.isObject ? day.at("name") : day, `Day ${index + 1}`));
}

/** Foundry's modules name some things by a key into their translations. */
export function isKey(text: string): boolean {
  return /^[A-Z][A-Z\d]{3,30}(\.[\w-]{1,60}){1,9}$/.test(text);
}

/** A name, which may be a key: `CALENDARIA.Calendar.OldFen.Name` is Old Fen. */
export function wordsOf(part: JsonValue, fallback: string): string {
  if (!isKey(part.text())) return nameOf(part, fallback);
  const word = part
    .text()
    .split(".")
    .findLast((each) => !/^(name|label|abbr(eviation)?)$/i.test(each));
  return clip(word?.replace(/([a-z])([A-Z\d])/g, "$1 $2") ?? fallback, calendarLimits.nameLength);
}
