import { calendarOf, readDefinition } from "../../calendar/calendar.ts";
import { dateOf } from "../../calendar/dates.ts";
import { writeDate } from "../../calendar/day.ts";
import type { CalendarDefinition } from "../../calendar/definition.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { plural } from "../../core/words.ts";
import type { NoteRow, PlaceRow } from "../contents.ts";
import type { CalendarFormat } from "../formats.ts";
import type { JsonValue } from "../json.ts";
import { fileLimits, refuseFile } from "../limits.ts";
import { left, type Skipped } from "../skipped.ts";
import { readCalendaria } from "./calendaria.ts";
import { readCalendarium } from "./calendarium.ts";
import { readDonjon } from "./donjon.ts";
import { readFantasyCalendar } from "./fantasy-calendar.ts";
import { nameOf } from "./names.ts";
import { type ImportedCalendar, NoteCollector } from "./notes.ts";
import { readSimpleCalendar } from "./simple-calendar.ts";
import { readStars } from "./stars.ts";
import { starsCalendars } from "./stars-variants.ts";

export interface CalendarFile {
  readonly source: CalendarFormat;
  readonly calendar: CalendarDefinition;
  /** As `year-month-day`. */
  readonly today: string;
  readonly notes: readonly NoteRow[];
  /** The current one is first. */
  readonly places: readonly PlaceRow[];
  /** What could not be carried over, with what shifts dates first. */
  readonly skipped: readonly Skipped[];
  /** The names of all the calendars in the file. */
  readonly calendars: readonly string[];
}

type Reader = (source: JsonValue, skipped: Skipped[], file: JsonValue) => ImportedCalendar;

const readers: Readonly<Record<CalendarFormat, Reader>> = {
  "Fantasy-Calendar": readFantasyCalendar,
  "Simple Calendar": readSimpleCalendar,
  Calendaria: readCalendaria,
  "Seasons & Stars": readStars,
  Calendarium: readCalendarium,
  donjon: readDonjon,
  Candlemark: ({ value }) => ({ calendar: calendarOf(readDefinition(value)) }),
};

function calendarsIn(file: JsonValue, source: CalendarFormat): JsonValue[] {
  if (source === "Seasons & Stars") return starsCalendars(file);
  if (source === "Calendaria")
    return [file.at("calendarData").given ? file.at("calendarData") : file];
  if (file.at("calendars").given || file.at("exportVersion").given)
    return file.at("calendars").list(100);
  return [file.at("calendar").isObject ? file.at("calendar") : file];
}

/** `pick` says which calendar to read, from 1, where the file has several. */
export function readCalendar(
  file: JsonValue,
  source: CalendarFormat,
  pick = 1,
  mostNotes = fileLimits.rows,
): CalendarFile {
  const all = calendarsIn(file, source);
  if (all.length === 0) {
    refuseFile(`This ${source} file has no calendar in it.`, "Export it again, with the calendar.");
  }
  const chosen = all[pick - 1];
  if (!chosen) {
    const reason = `The file has only ${plural(all.length, "calendar")}.`;
    throw new Refusal("bad-input", "pick", reason, `Give ${all.length} or less.`);
  }
  const skipped: Skipped[] = [];
  const { calendar, places = [], writeNotes } = readers[source](chosen, skipped, file);
  const collector = new NoteCollector(calendar, skipped, mostNotes);
  writeNotes?.(collector);
  const calendars = all.map((each, index) =>
    each === chosen ? calendar.definition.name : nameOf(each.at("name"), `Calendar ${index + 1}`),
  );
  for (const [index, name] of calendars.entries()) {
    const why = `One calendar is read at a time; this is number ${index + 1}.`;
    if (index !== pick - 1) skipped.push(left(`The calendar ${quote(name)}`, why));
  }
  return {
    source,
    calendar: calendar.definition,
    today: writeDate(dateOf(calendar, calendar.start)),
    notes: collector.notes,
    places,
    skipped: skipped.sort((a, b) => Number(b.shiftsDates) - Number(a.shiftsDates)),
    calendars,
  };
}
