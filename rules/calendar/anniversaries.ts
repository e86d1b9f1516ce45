// A day that comes round exactly once a year, whether or not the year has its date.
import { attempt, Refusal } from "../core/refusal.ts";
import type { Calendar } from "./calendar.ts";
import { dayAt, startOfDay } from "./clock.ts";
import { sameDay } from "./date-map.ts";
import { placeOf, shapeOf } from "./dates.ts";
import { formatDay } from "./day.ts";
import { formatYear } from "./eras.ts";
import { readDate } from "./reading.ts";
import type { MonthShape } from "./shapes.ts";

/** Without `hasYear`, `day` is in an early year that has the date. */
export interface Anniversary {
  readonly day: number;
  readonly hasYear: boolean;
}

/** Its day in a year. A leap day keeps its place in the month, or else takes the month's last. */
export function anniversaryIn(calendar: Calendar, first: number, ordinal: number): number {
  const { monthShape, month, day } = placeOf(calendar, first);
  const shape = shapeOf(calendar, ordinal).byMonth[month - 1] as MonthShape;
  const inMonth = sameDay(monthShape, day, shape) ?? Math.min(day, shape.days);
  return calendar.days.before(ordinal) + Math.max(0, shape.daysBefore + inMonth - 1);
}

/** The ordinal of the year of its latest return, on or before a day. */
export function lastAnniversary(calendar: Calendar, first: number, day: number): number {
  const ordinal = calendar.days.ordinalAt(day);
  return anniversaryIn(calendar, first, ordinal) <= day ? ordinal : ordinal - 1;
}

/** The years from a day to a time. They are whole at the start of each anniversary. */
export function yearsSince(calendar: Calendar, first: number, time: number): number {
  const last = lastAnniversary(calendar, first, dayAt(calendar, time));
  const startOf = (ordinal: number): number =>
    startOfDay(calendar, anniversaryIn(calendar, first, ordinal));
  const part = (time - startOf(last)) / (startOf(last + 1) - startOf(last));
  return last - calendar.days.ordinalAt(first) + part;
}

/** `29 February 1896`, or `29 February`. */
export function formatAnniversary(calendar: Calendar, { day, hasYear }: Anniversary): string {
  const text = formatDay(calendar, day);
  if (hasYear) return text;
  const year = formatYear(calendar, placeOf(calendar, day));
  return /^-?\d+-(\d+-\d+)$/.exec(text)?.[1] ?? text.slice(0, -year.length - 1);
}

/** A date with or without its year: `20 Meaq 112`, `20 Meaq`, `3-20` or `Midwinter`. */
export function readAnniversary(calendar: Calendar, typed: string): Anniversary {
  const whole = attempt(() => readDate(calendar, typed));
  if (!(whole instanceof Refusal)) return { day: whole, hasYear: true };
  const { kinds, definition } = calendar;
  const withYear = (year: number): string => {
    if (/^\d{1,3}-\d{1,3}$/.test(typed)) return `${year}-${typed}`;
    return `${typed}${definition.ordinalDates && /^\d+$/.test(typed) ? "-" : " "}${year}`;
  };
  let refusal = whole;
  // One year of each shape, since only some have a leap day.
  for (const kind of new Set(kinds)) {
    const day = attempt(() => readDate(calendar, withYear(kinds.indexOf(kind) + 1)));
    if (!(day instanceof Refusal)) return { day, hasYear: false };
    if (!/\d{3}/.test(typed)) refusal = day;
  }
  throw refusal;
}
