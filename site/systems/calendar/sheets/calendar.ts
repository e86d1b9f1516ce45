import { type CalendarChoice, calendarOf } from "../../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../../rules/calendar/dates.ts";
import type { MonthOfYear } from "../../../../rules/calendar/grid.ts";
import { byId } from "../../../../rules/files/tables/table.ts";
import { birthdayNotes } from "../../../campaign/calendar/birthdays.ts";
import { type CalendarData, layOutCalendar, monthsWanted } from "../../../sheets/calendar/sheet.ts";
import type { LayoutJob } from "../../../sheets/font-coverage.ts";
import type { Options } from "../../../sheets/options.ts";
import type { SheetData } from "../../../sheets/sheet.ts";

function calendarIn({ view, file, answer }: SheetData, options: Options): CalendarData {
  if (!view) {
    const { year, month }: Partial<MonthOfYear> = answer?.result ?? {};
    return {
      calendar: calendarOf((answer?.input.calendar ?? "sajavedra") as CalendarChoice),
      year,
      month,
    };
  }
  const calendar = calendarOf(view.calendar);
  const factions = byId(view.factions);
  const notes = view.notes.map((note) => ({ ...note, faction: factions.get(note.faction)?.name }));
  const first = notes.reduce((least, { day }) => Math.min(least, day), Infinity);
  const day = file && !file.today && notes.length > 0 ? first : view.today.dayNumber;
  const sheet = { calendar, south: view.south, year: file?.year ?? dateOf(calendar, day).year };
  const birthdays = monthsWanted(sheet, options).flatMap(({ first, last }) =>
    birthdayNotes(calendar, view.characters, first).filter((note) => note.day <= last),
  );
  return { ...sheet, notes: [...notes, ...birthdays] };
}

export default function calendarPages(data: SheetData, options: Options): LayoutJob {
  return () => layOutCalendar(calendarIn(data, options), options);
}
