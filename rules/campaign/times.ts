import { type Calendar, calendarOf } from "../calendar/calendar.ts";
import { dayAt, formatTimeOfDay, startOfDay } from "../calendar/clock.ts";
import { checkYear, dateOf } from "../calendar/dates.ts";
import { formatDay } from "../calendar/day.ts";
import { addDuration, secondsFrom } from "../calendar/moving.ts";
import { readDate } from "../calendar/reading.ts";
import { Refusal, under } from "../core/refusal.ts";
import { isOnDial, parseDurationParts, parseHours } from "../time/duration.ts";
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

/** Whether a typed date leans on today, and so would give today away. */
export function isRelative(calendar: Calendar, typed: string): boolean {
  return dayIfAny(calendar, typed) === undefined || offsetIn(typed) !== undefined;
}

/** A day number, from a date, a day of this year, or words such as `in 9 days`. */
export function readDay(calendar: Calendar, now: number, typed: string, field: string): number {
  const offset = offsetIn(typed);
  if (offset !== undefined)
    return under(field, () => addDuration(calendar, dayAt(calendar, now), offset));
  return (
    dayIfAny(calendar, typed) ??
    dayIfAny(calendar, `${typed} ${dateOf(calendar, dayAt(calendar, now)).year}`) ??
    under(field, () => readDate(calendar, typed))
  );
}

/** A time, from a date with or without an hour: `112-3-20 18:30`. */
export function readTime(calendar: Calendar, now: number, typed: string, field: string): number {
  const clock = /(?:^|[\s,]\s*(?:at )?)(\d{1,3}):(\d{2,3})$/.exec(typed);
  const date = typed.slice(0, clock?.index) || "today";
  const [, hours = "0", minutes = "00"] = clock ?? [];
  const { day, hour, minute } = calendar.lengths;
  const seconds = Number(hours) * hour + Number(minutes) * minute;
  if (seconds >= day || !isOnDial(minutes, hour / minute)) {
    const fix = `Give a time from ${formatTimeOfDay(calendar, 0)} to ${formatTimeOfDay(calendar, day - 1)}.`;
    throw new Refusal("bad-input", field, `The day has no ${hours}:${minutes}.`, fix);
  }
  return startOfDay(calendar, readDay(calendar, now, date, field)) + seconds;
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
