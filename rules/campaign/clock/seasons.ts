// A character's nth seasonal activity belongs to their nth season from now. No date is stored
// with it, so it keeps its place through a journey, a changed calendar or a date set by hand.
import type { Calendar } from "../../calendar/calendar.ts";
import { placeOf } from "../../calendar/dates.ts";
import { nextSeason } from "../../calendar/seasons.ts";
import { dayAt, startOfDay } from "../times.ts";
import type { Progress } from "./activity.ts";

export interface SeasonSpan {
  /** Its first day, and the first day of the next. */
  readonly start: number;
  readonly end: number;
  /** The calendar's name for it, or else which quarter of the year it is. */
  readonly name: string | number;
}

/** The season that a day is in: the calendar's own if it has four, or a quarter of the year. */
export function seasonAt(calendar: Calendar, day: number): SeasonSpan {
  const next = calendar.definition.seasons?.length === 4 && nextSeason(calendar, day);
  if (next) {
    // Walking on from a whole round of seasons ago finds the start of this one.
    const period = calendar.definition.seasons?.reduce((sum, { days = 0 }) => sum + days, 0);
    let present =
      nextSeason(
        calendar,
        day - Math.ceil(period || calendar.lengths.year / calendar.lengths.day),
      ) ?? next;
    for (
      let each = present;
      each.dayNumber <= day;
      each = nextSeason(calendar, each.dayNumber) ?? next
    )
      present = each;
    return { start: Math.min(day, present.dayNumber), end: next.dayNumber, name: present.name };
  }
  const { ordinal } = placeOf(calendar, day);
  const [first, last] = [calendar.days.before(ordinal), calendar.days.before(ordinal + 1)];
  const length = Math.max(1, Math.round((last - first) / 4));
  const quarter = Math.min(3, Math.floor((day - first) / length));
  const start = first + quarter * length;
  return { start, end: quarter === 3 ? last : Math.min(last, start + length), name: quarter + 1 };
}

/** The seconds from a time to the end of its season. */
export function restOfSeason(calendar: Calendar, time: number): number {
  const day = dayAt(calendar, time);
  const next = calendar.definition.seasons?.length === 4 && nextSeason(calendar, day);
  return startOfDay(calendar, next ? next.dayNumber : seasonAt(calendar, day).end) - time;
}

/** Whether its time has run out, and it waits only to be settled. */
export function isDue({ spent, seconds = Infinity }: Progress): boolean {
  return spent !== undefined && spent >= seconds;
}
