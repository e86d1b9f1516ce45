import { type CalendarChoice, calendarOf } from "../../rules/calendar/calendar.ts";
import { saveFile } from "../files/save.ts";

/** Hands the person a file that the editor and a campaign's import both open. */
export function saveCalendar(calendar: CalendarChoice): void {
  const { definition } = calendarOf(calendar);
  const text = `${JSON.stringify({ version: 1, ...definition }, null, 2)}\n`;
  saveFile(`${definition.name}.calendar.json`, text, "application/json");
}
