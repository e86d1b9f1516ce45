import type { Calendar } from "../../calendar/calendar.ts";
import { dayNumberOf } from "../../calendar/dates.ts";
import { writeDate } from "../../calendar/day.ts";
import {
  type CalendarDate,
  type Cycle,
  calendarLimits,
  type Era,
  type Moon,
  type Season,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped, shifting } from "../skipped.ts";
import { compile, hasDate, nearestDate } from "./frame.ts";
import { nameOf } from "./names.ts";
import { longestOf } from "./placing.ts";

/**
 * Some tools show a phase from the first whole day after its moment; we show it on the day
 * that holds the moment. Moving the moment this much later makes the two agree.
 */
export const TO_NEXT_DAY = 0.499;

type Limited = "moons" | "seasons" | "eras" | "cycles";

/** As many of a list as a calendar may have. */
export function upToLimit(list: JsonValue, kind: Limited, skipped: Skipped[]): JsonValue[] {
  const parts = list.list();
  const most = calendarLimits[kind];
  if (parts.length > most) {
    skipped.push(left(`The ${kind} after the first ${most}`, "A calendar has no room for more."));
  }
  return parts.slice(0, most);
}

export function colourOf(part: JsonValue): string | undefined {
  const { value } = part.isList ? part.at(0) : part;
  return typeof value === "string" && /^#[\da-f]{6}$/i.test(value) ? value : undefined;
}

export function moonOf(moon: Moon & { newMoon: number }, skipped: Skipped[]): Moon[] {
  if (moon.cycle >= 2 && moon.cycle <= 1e7) {
    return [{ ...moon, newMoon: Math.round(mod(moon.newMoon, moon.cycle) * 1e6) / 1e6 }];
  }
  skipped.push(
    left(`The moon ${quote(moon.name)}`, "Its cycle must be from 2 to 10 million days."),
  );
  return [];
}

export function cycleOf(cycle: Cycle, skipped: Skipped[]): Cycle[] {
  if (cycle.names.length <= calendarLimits.names) return cycle.names.length > 0 ? [cycle] : [];
  skipped.push(left(quote(cycle.name), `A cycle has at most ${calendarLimits.names} names.`));
  return [];
}

/** Seasons that start on a date, in order, or that last so many days. */
export function seasonsOf(
  calendar: Calendar,
  parts: readonly JsonValue[],
  timing: (season: JsonValue) => { month: number; day: number } | { days: number },
  skipped: Skipped[],
): Season[] {
  const seasons = parts.flatMap((part, index): Season[] => {
    const name = nameOf(part.at("name"), `Season ${index + 1}`);
    const season = { name, colour: colourOf(part.at("color")) };
    const when = timing(part);
    const longest = "days" in when ? when.days : (longestOf(calendar)[when.month - 1] ?? 0);
    if (longest < 1) {
      skipped.push(left(`The season ${quote(name)}`, "It has no days in this calendar."));
      return [];
    }
    if ("days" in when) return [{ ...season, ...when }];
    return [{ ...season, month: when.month, day: Math.max(1, Math.min(when.day, longest)) }];
  });
  return seasons.sort((a, b) => (a.month ?? 0) - (b.month ?? 0) || (a.day ?? 0) - (b.day ?? 0));
}

const MARKS: Readonly<Record<string, string>> = {
  year: "{year}",
  nth_year: "{yearNth}",
  abs_year: "{absYear}",
  abs_nth_year: "{absYearNth}",
  era_year: "{eraYear}",
  abs_era_year: "{eraYear}",
  era_nth_year: "{eraYearNth}",
  abs_era_nth_year: "{eraYearNth}",
  era_name: "{era}",
};

/** `{{era_year}} {{era_name}}` in our marks. */
export function yearFormatOf(format: JsonValue): string | undefined {
  const marked = nameOf(format, "").replace(/\{\{\s*(\w+)\s*\}\}/g, (_, mark) =>
    Object.hasOwn(MARKS, mark) ? (MARKS[mark] as string) : "",
  );
  return marked.trim() || undefined;
}

function existing(
  calendar: Calendar,
  date: CalendarDate,
  what: string,
  losses: Skipped[],
  shifts: boolean,
): CalendarDate {
  if (hasDate(calendar, date)) return date;
  const nearest = nearestDate(calendar, date);
  const why = `The calendar has no ${writeDate(date)}, so it moves to ${writeDate(nearest)}.`;
  losses.push((shifts ? shifting : left)(what, why));
  return nearest;
}

export function todayOf(calendar: Calendar, date: CalendarDate, skipped: Skipped[]): CalendarDate {
  return existing(calendar, date, "Today's date", skipped, true);
}

/** The calendar with its eras, in order and on days that it has. They may cut years short. */
export function withEras(frame: Calendar, given: readonly Era[], skipped: Skipped[]): Calendar {
  if (given.length === 0) return frame;
  const dayOf = (date?: CalendarDate): number => (date ? dayNumberOf(frame, date) : -1e15);
  const cutYears = new Set<number>();
  const eras = given
    .map((era) => {
      const what = `The start of the era ${quote(era.name)}`;
      const start = era.start && existing(frame, era.start, what, skipped, era.endsYear ?? false);
      const end = era.end && nearestDate(frame, era.end);
      return { ...era, start, end: dayOf(end) >= dayOf(start) ? end : undefined };
    })
    .sort((a, b) => dayOf(a.start) - dayOf(b.start))
    .filter(({ name, start, endsYear }, index) => {
      const possible = start ? !cutYears.has(start.year) : index === 0;
      if (start && endsYear) cutYears.add(start.year);
      if (!possible) skipped.push(left(`The era ${quote(name)}`, "Another era leaves it no days."));
      return possible;
    });
  const definition = { ...frame.definition, eras };
  // Only a year that is cut short moves any day.
  return cutYears.size > 0 ? compile(definition) : { ...frame, definition };
}
