import { type Calendar, calendarOf, readDefinition } from "../../calendar/calendar.ts";
import { dateOf, ordinalOf, shapeOf, yearOpensOn } from "../../calendar/dates.ts";
import {
  type CalendarDate,
  type CalendarDefinition,
  calendarLimits,
  type LeapRule,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import { formatNumber } from "../../core/words.ts";
import type { JsonValue } from "../json.ts";
import { type Skipped, shifting } from "../skipped.ts";

/** The part of a definition that decides which days there are. The rest is placed on it. */
export type CalendarFrame = Pick<
  CalendarDefinition,
  "name" | "months" | "weekdays" | "weekRestarts" | "yearZero" | "extraDays"
>;

/** A date whose month counts from 0, and whose day counts from `firstDay`. */
export function dateIn(part: JsonValue, monthKey = "month", firstDay = 1): CalendarDate {
  return {
    year: part.at("year").whole(1),
    month: part.at(monthKey).whole(0) + 1,
    day: part.at("day").whole(firstDay) + 1 - firstDay,
  };
}

/** Calendaria's months count from 0, and so do its days, unless the file is old. */
export function calendariaDate(part: JsonValue, year: number): CalendarDate {
  const day = part.at("dayOfMonth");
  return {
    year: part.at("year").whole(year),
    month: part.at("month").whole(0) + 1,
    day: day.given ? day.whole() + 1 : part.at("day").whole(1),
  };
}

/** The days before a month, from 1, in a year whose months have these lengths. */
export function daysBefore(lengths: readonly number[], month: number): number {
  return lengths.slice(0, Math.max(0, month - 1)).reduce((sum, days) => sum + days, 0);
}

/** The date so many days into such a year, if it is long enough. */
export function dateInYear(
  lengths: readonly number[],
  days: number,
): { month: number; day: number } | undefined {
  let day = days + 1;
  for (const [index, length] of lengths.entries()) {
    if (day >= 1 && day <= length) return { month: index + 1, day };
    day -= length;
  }
  return undefined;
}

/** The most days that a month ever has. */
export function longestOf({ shapes }: Calendar, month: number): number {
  return Math.max(...shapes.map(({ byMonth }) => byMonth[month - 1]?.days ?? 0));
}

export function gregorianLeap(offset: number): LeapRule {
  return [400, 100, 4].map((every) => ({
    every,
    offset: offset || undefined,
    skip: every === 100,
  }));
}

export function leastMultiple(a: number, b: number): number {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/** Drops the leap terms that would make the whole pattern too long to work out. */
function fitLeaps(frame: CalendarFrame, skipped: Skipped[]): CalendarFrame {
  let cycle = 1;
  const fit = <T extends { name?: string; leap?: LeapRule }>(part: T): T => {
    if (!part.leap) return part;
    const leap = part.leap.toReversed().filter(({ every }) => {
      const longer = leastMultiple(cycle, every);
      if (longer <= calendarLimits.leapCycle) cycle = longer;
      else {
        const what = `The ${every}-year rule of ${quote(part.name ?? "a leap day")}`;
        const most = formatNumber(calendarLimits.leapCycle);
        skipped.push(shifting(what, `Leap years must repeat within ${most} years.`));
      }
      return cycle === longer;
    });
    return { ...part, leap: leap.length > 0 ? leap.reverse() : [{ every: 1, skip: true }] };
  };
  return { ...frame, months: frame.months.map(fit), extraDays: frame.extraDays?.map(fit) };
}

/** Leaves out what is off or empty, so that the definition reads as one written by hand. */
function pruned(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(pruned);
  if (typeof value !== "object" || value === null) return value;
  const kept: Record<string, unknown> = {};
  for (const [key, each] of Object.entries(value)) {
    const empty = each === undefined || each === false || (Array.isArray(each) && !each.length);
    if (!empty) kept[key] = pruned(each);
  }
  return kept;
}

export function compile(definition: CalendarDefinition): Calendar {
  return calendarOf(readDefinition(pruned(definition)));
}

export function compileFrame(frame: CalendarFrame, skipped: Skipped[]): Calendar {
  return compile(fitLeaps(frame, skipped));
}

export function yearStart(calendar: Calendar, year: number): number {
  return calendar.days.before(ordinalOf(calendar.definition, year));
}

/** Counts on from the month's first day, as other tools do with a day that the month lacks. */
export function countedDay(calendar: Calendar, { year, month, day }: CalendarDate): number {
  const { byMonth, days } = shapeOf(calendar, ordinalOf(calendar.definition, year));
  const before = byMonth[Math.max(0, month - 1)]?.daysBefore ?? days;
  return yearStart(calendar, year) + before + day - 1;
}

export function hasDate(calendar: Calendar, { year, month, day }: CalendarDate): boolean {
  const { definition } = calendar;
  if (Math.abs(year) > calendarLimits.year || (year === 0 && !definition.yearZero)) return false;
  const shape = shapeOf(calendar, ordinalOf(definition, year)).byMonth[month - 1];
  return day >= 1 && day <= (shape?.days ?? 0);
}

/** The date itself, or the nearest that the calendar has. */
export function nearestDate(calendar: Calendar, date: CalendarDate): CalendarDate {
  if (hasDate(calendar, date)) return date;
  const year = Math.max(-calendarLimits.year, Math.min(date.year, calendarLimits.year));
  const opens = countedDay(calendar, { year, month: date.month, day: 1 });
  const closes = countedDay(calendar, { year, month: date.month + 1, day: 0 });
  return dateOf(calendar, Math.min(opens + Math.max(0, date.day - 1), closes));
}

/** The `firstWeekday` that makes `year` open on `weekday`, which counts from 0. */
export function anchorWeek(calendar: Calendar, year: number, weekday: number): number {
  const { definition } = calendar;
  const opens = yearOpensOn(calendar, ordinalOf(definition, year));
  return mod(weekday - opens, definition.weekdays.length) + 1;
}
