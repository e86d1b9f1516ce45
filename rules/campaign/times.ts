import type { Calendar } from "../calendar/calendar.ts";
import { checkYear, dateOf } from "../calendar/dates.ts";
import { formatDay } from "../calendar/day.ts";
import { addDuration, secondsFrom } from "../calendar/moving.ts";
import { readDate } from "../calendar/reading.ts";
import { Refusal, under } from "../core/refusal.ts";
import { parseDurationParts, parseHours } from "../time/duration.ts";
import { formatSpan } from "../time/format.ts";
import { secondsIn } from "../time/units.ts";

export const DAY: number = secondsIn.day;
export const HOUR: number = secondsIn.hour;

export function dayAt(time: number): number {
  return Math.floor(time / DAY);
}

/** `06:30` */
export function formatTimeOfDay(time: number): string {
  const minutes = Math.floor((time - dayAt(time) * DAY) / 60);
  return [Math.floor(minutes / 60), minutes % 60].map((n) => `${n}`.padStart(2, "0")).join(":");
}

/** `20 Meaq 112, 06:30`, or the day alone at its start. */
export function formatTime(calendar: Calendar, time: number): string {
  const day = formatDay(calendar, dayAt(time));
  return time % DAY === 0 ? day : `${day}, ${formatTimeOfDay(time)}`;
}

export function formatSeconds(calendar: Calendar, seconds: number): string {
  return formatSpan(seconds / HOUR, calendar.lengths);
}

/** Refuses a time that the calendar cannot name. */
export function checkTime(calendar: Calendar, time: number): number {
  checkYear(Number.isSafeInteger(time) ? dateOf(calendar, dayAt(time)).year : Infinity);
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
  if (offset !== undefined) return under(field, () => addDuration(calendar, dayAt(now), offset));
  return (
    dayIfAny(calendar, typed) ??
    dayIfAny(calendar, `${typed} ${dateOf(calendar, dayAt(now)).year}`) ??
    under(field, () => readDate(calendar, typed))
  );
}

/** A time, from a date with or without an hour: `112-3-20 18:30`. */
export function readTime(calendar: Calendar, now: number, typed: string, field: string): number {
  const clock = /(?:^|[\s,]\s*(?:at )?)([01]?\d|2[0-3]):([0-5]\d)$/.exec(typed);
  const date = typed.slice(0, clock?.index) || "today";
  const seconds = clock ? Number(clock[1]) * HOUR + Number(clock[2]) * 60 : 0;
  return readDay(calendar, now, date, field) * DAY + seconds;
}

function forwards(seconds: number): number {
  if (seconds >= 0 && Number.isSafeInteger(seconds)) return seconds;
  const reason = seconds < 0 ? "Time runs only forwards." : "That is too long.";
  throw new Refusal("bad-input", "", reason, "Give a duration such as 3 days.");
}

/** Whole seconds, by the calendar's week, mean month and mean year. */
export function readSpan(calendar: Calendar, typed: string, field: string): number {
  return under(field, () => forwards(Math.round(parseHours(typed, calendar.lengths) * HOUR)));
}

/** Whole seconds from a time at home, where a month later is the same day of the next month. */
export function readSpanFrom(
  calendar: Calendar,
  now: number,
  typed: string,
  field: string,
): number {
  return under(field, () => forwards(secondsFrom(calendar, dayAt(now), parseDurationParts(typed))));
}
