import { readDefinition } from "../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../rules/calendar/definition.ts";

const KEY = "candlemark.calendar";

/** The calendar that was last edited in this browser. */
export function keptCalendar(): CalendarDefinition | undefined {
  try {
    return readDefinition(JSON.parse(localStorage.getItem(KEY) ?? ""));
  } catch {
    return undefined;
  }
}

/** False if the browser will not store it. */
export function keepCalendar(definition: CalendarDefinition): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...definition }));
    return true;
  } catch {
    return false;
  }
}
