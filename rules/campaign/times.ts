import { type Calendar, calendarOf } from "../calendar/calendar.ts";
import { dayAt, formatTimeOfDay, startOfDay } from "../calendar/clock.ts";
import { checkYear, dateOf } from "../calendar/dates.ts";
import { formatDay } from "../calendar/day.ts";
import { addDuration, secondsFrom } from "../calendar/moving.ts";
import { readDate } from "../calendar/reading.ts";
import { isTimeOfDay, readTimeOfDay, splitTimeOfDay } from "../calendar/time-of-day.ts";
import { Refusal, under } from "../core/refusal.ts";
import { parseDurationParts, parseHours } from "../time/duration.ts";
import { formatSpan } from "../time/format.ts";
import type { UnitLengths } from "../time/units.ts";
import { type Tables, the } from "./overlay.ts";

export { dayAt, formatTimeOfDay, startOfDay };

/** The seconds in each of a campaign's units, for code that has only its tables. */
export function lengthsOf(tables: Tables): UnitLengths {
  return calendarOf(the(tables, "calendar").definition).lengths;
}

/** `20 Meaq 112, 06:30`, or the day alone at its start. */
export function formatTime(calendar: Calendar, time: number): string {
  const day = formatDay(calendar, dayAt(calendar, time));
  return time % calendar.lengths.day === 0 ? day : `${day}, ${formatTimeOfDay(calendar, time)}`;
}

export function formatSeconds(calendar: Calendar, seconds: number): string {
  return formatSpan(seconds / calendar.lengths.hour, calendar.lengths);
}

/** Refuses a time that the calendar cannot name. */
export function checkTime(calendar: Calendar, time: number): number {
  checkYear(Number.isSafeInteger(time) ? dateOf(calendar, dayAt(calendar, time)).year : Infinity);
  return time;
}

function offsetIn(typed: string): string | undefined {
  const text = typed.trim().toLowerCase();
  const word = ["yesterday", "today", "tomorrow"].indexOf(text);
  if (word >= 0) return `${word - 1}`;
  const [, ahead, ago] = /^(?:in |\+)(\s*\d.*)$|^(\d.*) ago$/.exec(text) ?? [];
  return ahead ?? (ago && `-${ago}`);
}

function dayIfAny(calendar: Calendar, typed: string): number | undefined {
  try {
    return readDate(calendar, typed);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A typed date and its hour. A date that only looks as if it had one, as in 12 AM, has none. */
export function splitDate(calendar: Calendar, typed: string): [date: string, time?: string] {
  const [date, time] = splitTimeOfDay(typed);
  if (time === undefined) return [typed];
  const mayBeName = !time.includes(":") && !isTimeOfDay(typed);
  const isDate = mayBeName && (dayIfAny(calendar, typed) ?? dayIfAny(calendar, `${typed} 1`));
  return typeof isDate === "number" ? [typed] : [date || "today", time];
}

/** Whether a typed date leans on today, and so would give today away. */
export function isRelative(calendar: Calendar, typed: string): boolean {
  const [date] = splitDate(calendar, typed);
  return dayIfAny(calendar, date) === undefined || offsetIn(date) !== undefined;
}

/** A day, and the seconds into it if an hour was given. */
export interface Moment {
  readonly day: number;
  readonly second?: number;
  /** The hour is counted from now, as in `in 2 hours`. */
  readonly fromNow?: true;
}

function readPlainDate(calendar: Calendar, now: number, typed: string): Moment {
  const { lengths } = calendar;
  const today = dayAt(calendar, now);
  const offset = offsetIn(typed);
  if (offset === undefined) {
    const day =
      dayIfAny(calendar, typed) ??
      dayIfAny(calendar, `${typed} ${dateOf(calendar, today).year}`) ??
      readDate(calendar, typed);
    return { day };
  }
  const parts = parseDurationParts(offset, "day", lengths);
  if (parts.every(({ unit }) => lengths[unit] >= lengths.day))
    return { day: addDuration(calendar, today, offset) };
  const time = checkTime(calendar, now + secondsFrom(calendar, today, parts));
  const day = dayAt(calendar, time);
  return { day, second: time - startOfDay(calendar, day), fromNow: true };
}

/** From a date or a day of this year, with or without an hour, or words such as `in 9 days`. */
export function readMoment(calendar: Calendar, now: number, typed: string, field: string): Moment {
  return under(field, () => {
    const [date, time] = splitDate(calendar, typed);
    const moment = readPlainDate(calendar, now, date);
    if (time === undefined) return moment;
    if (!moment.fromNow) return { day: moment.day, second: readTimeOfDay(calendar, time) };
    throw new Refusal("bad-input", "", "That gives the hour twice.", "Count in days, or drop one.");
  });
}

/** The time of a moment. One with no hour is the start of its day. */
export function timeOf(calendar: Calendar, { day, second = 0 }: Moment): number {
  return startOfDay(calendar, day) + second;
}

/** The last day on which something's hour has come, by a given time. */
export function lastDayAt(calendar: Calendar, { second = 0 }: Moment, time: number): number {
  return dayAt(calendar, time - second);
}

export function readDay(calendar: Calendar, now: number, typed: string, field: string): number {
  return readMoment(calendar, now, typed, field).day;
}

export function readTime(calendar: Calendar, now: number, typed: string, field: string): number {
  return timeOf(calendar, readMoment(calendar, now, typed, field));
}

function forwards(seconds: number): number {
  if (seconds >= 0 && Number.isSafeInteger(seconds)) return seconds;
  const reason = seconds < 0 ? "Time runs only forwards." : "That is too long.";
  throw new Refusal("bad-input", "", reason, "Give a duration such as 3 days.");
}

/** Whole seconds, by the calendar's week, mean month and mean year. */
export function readSpan(calendar: Calendar, typed: string, field: string): number {
  return under(field, () =>
    forwards(Math.round(parseHours(typed, calendar.lengths) * calendar.lengths.hour)),
  );
}

/** Whole seconds from a time at home, where a month later is the same day of the next month. */
export function readSpanFrom(
  calendar: Calendar,
  now: number,
  typed: string,
  field: string,
): number {
  return under(field, () =>
    forwards(
      secondsFrom(
        calendar,
        dayAt(calendar, now),
        parseDurationParts(typed, "hour", calendar.lengths),
      ),
    ),
  );
}
