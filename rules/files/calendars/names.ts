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
