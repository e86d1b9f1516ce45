import type { Calendar } from "../../calendar/calendar.ts";
import { dayNumberOf } from "../../calendar/dates.ts";
import { writeDate } from "../../calendar/day.ts";
import {
  type CalendarDate,
  type CalendarDefinition,
  type Cycle,
  calendarLimits,
  type Era,
  type Moon,
  type Season,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import { listed } from "../../core/words.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped, shifting } from "../skipped.ts";
import { compile, dateInYear, daysBefore, hasDate, longestOf, nearestDate } from "./frame.ts";
import { nameOf, wordsOf } from "./names.ts";
import { MOST_PLACES } from "./places.ts";

/**
 * Some tools show a phase from the first whole day after its moment; we show it on the day
 * that holds the moment. Moving the moment this much later makes the two agree.
 */
export const TO_NEXT_DAY = 0.499;

type Limited = "moons" | "seasons" | "eras" | "cycles" | "places";

const limits = { ...calendarLimits, places: MOST_PLACES };

/** As many of a list as a calendar may have. */
export function upToLimit(list: JsonValue, kind: Limited, skipped: Skipped[]): JsonValue[];
export function upToLimit<T>(list: readonly T[], kind: Limited, skipped: Skipped[]): T[];
export function upToLimit(
  list: JsonValue | readonly unknown[],
  kind: Limited,
  skipped: Skipped[],
): unknown[] {
  const parts = "list" in list ? list.list() : list;
  const most = limits[kind];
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
    const name = wordsOf(part.at("name"), `Season ${index + 1}`);
    const season = { name, colour: colourOf(part.at("color")) };
    const when = timing(part);
    const longest = "days" in when ? when.days : longestOf(calendar, when.month);
    if (longest < 1) {
      skipped.push(left(`The season ${quote(name)}`, "It has no days in this calendar."));
      return [];
    }
    if ("days" in when) return [{ ...season, ...when }];
    return [{ ...season, month: when.month, day: Math.max(1, Math.min(when.day, longest)) }];
  });
  return seasons.sort((a, b) => (a.month ?? 0) - (b.month ?? 0) || (a.day ?? 0) - (b.day ?? 0));
}

const NO_SEASON = "Between seasons";

/** Seasons that each give their first and last day of the year, from 0. The first that has a day takes it. */
export function rangedSeasons(
  lengths: readonly number[],
  parts: readonly JsonValue[],
  rangeOf: (season: JsonValue) => readonly [number, number] | undefined,
  skipped: Skipped[],
): Season[] {
  const given = parts.map((part, index) => ({
    name: wordsOf(part.at("name"), `Season ${index + 1}`),
    colour: colourOf(part.at("color")),
  }));
  const ranges = parts.map(rangeOf);
  const year = parts.length > 0 ? daysBefore(lengths, Infinity) : 0;
  const owners = new Int8Array(year).fill(-1);
  for (const [index, [first, last] = [0, -1]] of [...ranges.entries()].reverse()) {
    if (last < 0) continue;
    // A season that spans the new year may be given twice.
    const owner = given.findIndex(({ name }) => name === given[index]?.name);
    owners.fill(owner, Math.max(0, first), first <= last ? last + 1 : year);
    if (first > last) owners.fill(owner, 0, last + 1);
  }
  const seasons: Season[] = [];
  for (const [day, owner] of owners.entries()) {
    const isOnly = day === 0 && owner >= 0 && owners.every((each) => each === owner);
    if (owner !== owners.at(day - 1) || isOnly)
      seasons.push({ ...(given[owner] ?? { name: NO_SEASON }), ...dateInYear(lengths, day) });
  }
  for (const { name } of given.filter((each) => !seasons.some(({ name }) => name === each.name)))
    skipped.push(left(`The season ${quote(name)}`, "It has no days in this calendar."));
  if (seasons.length > 0 && owners.includes(-1))
    skipped.push(left("The days with no season", `Here they have one, called "${NO_SEASON}".`));
  return upToLimit(seasons, "seasons", skipped);
}

/** The hours of light as a season opens. */
export interface Daylight {
  readonly season: string;
  readonly hours: number;
}

/** The names of the seasons with the shortest and the longest days, if their days differ. */
export function solsticesOf(seasons: readonly Daylight[]): [string, string] | undefined {
  const sorted = seasons.toSorted((a, b) => a.hours - b.hours);
  const [dark, light] = [sorted[0], sorted.at(-1)];
  return dark && light && dark.hours < light.hours ? [dark.season, light.season] : undefined;
}

type DayOfYear = Pick<Season, "month" | "day">;

export function sunOf(
  frame: Calendar,
  ...solstices: [shortest?: DayOfYear, longest?: DayOfYear]
): CalendarDefinition["sun"] {
  const [shortestDay, longestDay] = solstices.map(({ month = 0, day = 0 } = {}) =>
    day >= 1 && day <= longestOf(frame, month) ? { month, day } : undefined,
  );
  const isSame = shortestDay?.month === longestDay?.month && shortestDay?.day === longestDay?.day;
  return isSame ? undefined : { shortestDay, longestDay };
}

/** Named weeks as a cycle, which starts again with each month or each year. */
export function weekNamesOf(
  frame: Calendar,
  isMonthly: boolean,
  length: number,
  nameOfWeek: (week: number) => string | undefined,
  skipped: Skipped[],
): Cycle[] {
  const spans = frame.shapes.flatMap((year) =>
    isMonthly ? year.byMonth.map(({ days }) => days) : year.days,
  );
  const weeks = Math.ceil(Math.max(...spans) / length);
  const names = Array.from(
    { length: weeks },
    (_, index) => nameOfWeek(index + 1) || `Week ${index + 1}`,
  );
  return cycleOf(
    { name: "Week", names, unit: isMonthly ? "dayOfMonth" : "dayOfYear", length },
    skipped,
  );
}

/** What both of Foundry's newer calendars have, under the same names, only to show dates with. */
export function listDisplayLosses(source: JsonValue, skipped: Skipped[]): void {
  const hours = source
    .at("canonicalHours")
    .members()
    .slice(0, 12)
    .map((each) => quote(wordsOf(each.at("name"), "")));
  if (hours.length > 0)
    skipped.push(left(`The named hours ${listed(hours)}`, "Hours go by number here."));
  if (source.at("dateFormats").given)
    skipped.push(left("The date formats", "A calendar has one way to write a date here."));
}

/** Nothing, for a day of 24 hours, 60 minutes and 60 seconds. */
export function clockOf(
  ...parts: [hours: JsonValue, minutes: JsonValue, seconds?: JsonValue]
): CalendarDefinition["clock"] {
  const [hours = 24, minutes = 60, seconds = 60] = parts.map((part) => {
    const count = part?.given ? part.whole() : undefined;
    const most = calendarLimits.clockUnits;
    return count !== undefined && (count < 1 || count > most)
      ? part?.refuse(`a number from 1 to ${most}`)
      : count;
  });
  return hours === 24 && minutes === 60 && seconds === 60 ? undefined : { hours, minutes, seconds };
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

interface TimeOfDay {
  readonly clock?: CalendarDefinition["clock"];
  readonly hour?: number;
  /** It may be more than an hour's. */
  readonly minute?: number;
}

export function todayOf(
  calendar: Calendar,
  date: CalendarDate,
  skipped: Skipped[],
  { clock: { hours = 24, minutes = 60 } = {}, hour = 0, minute = 0 }: TimeOfDay = {},
): NonNullable<CalendarDefinition["start"]> {
  const today = existing(calendar, date, "Today's date", skipped, true);
  const time = Math.floor(hour * minutes + minute);
  if (time < 0 || time >= hours * minutes)
    skipped.push(left("The time of day", "The day has no such time, so it starts at midnight."));
  else if (time > 0) return { ...today, hour: Math.floor(time / minutes), minute: time % minutes };
  return today;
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
