import { sameName } from "../core/words.ts";
import type { Calendar } from "./calendar.ts";
import { clockParts, dayAt, startOfDay } from "./clock.ts";
import { dayNumbered, insertAt, numberOn, ordinalOf, placeOf, shapeOf } from "./dates.ts";
import type { MonthShape } from "./shapes.ts";

/** Where the written dates of one calendar fall in another. */
export interface DateMap {
  day(dayNumber: number): number;
  /** Keeps the written date and time of day. A time that the new clock lacks is the last before it. */
  time(seconds: number): number;
  /** The same, as if only the clock had changed. */
  onClock(seconds: number): number;
  /** The seconds that make as many days, hours and minutes as these did. */
  span(seconds: number): number;
  /** The seconds that make as many hours of work as these did. */
  work(seconds: number): number;
  /** Whether the new calendar has that date. If not, `day` gives the nearest that it has. */
  exists(dayNumber: number): boolean;
  /** A month's or a moon's new place, from 1. */
  month(place: number): number;
  moon(place: number): number;
  /** The new place of a name in one of the calendar's lists, or in a cycle's, unless it has gone. */
  place(list: List, place: number): number | undefined;
  cycleName(cycle: number, place: number): number | undefined;
  /** The seconds that make as many years as these did. */
  age(seconds: number): number;
}

type List = "month" | "weekday" | "season" | "moon" | "cycle";
type Named = readonly (string | { readonly name: string })[];

const nameOf = (each: Named[number]): string => (typeof each === "string" ? each : each.name);

/** Each one's new place: by its name, or else, as a renamed one, straight after the one before. */
function match(old: Named, now: Named): { place: number; exists: boolean }[] {
  const left = now.map<string | undefined>(nameOf);
  const byName = old.map(nameOf).map((name) => {
    const at = left.findIndex((each) => each !== undefined && sameName(each, name));
    if (at >= 0) left[at] = undefined;
    return at + 1;
  });
  let last = 0;
  return byName.map((found) => {
    const exists = found > 0 || left[last] !== undefined;
    const place = found || Math.min(last + 1, now.length);
    if (exists) last = place;
    return { place, exists };
  });
}

function placeIn(old: Named = [], now: Named = [], place = 0): number | undefined {
  const found = match(old, now)[place - 1];
  return found?.exists ? found.place : undefined;
}

/** The day of one month that is written as a day of another was. */
export function sameDay(old: MonthShape, day: number, now: MonthShape): number | undefined {
  const number = numberOn(old, day);
  if (number !== null) return dayNumbered(now, number);
  const { at = 0, extra } = insertAt(old, day) ?? {};
  const unnumbered = now.inserts.filter((each) => each.extra.unnumbered && day - at <= each.days);
  const insert =
    unnumbered.find((each) => each.extra.name === extra?.name) ??
    unnumbered.find((each) => each.extra.after === extra?.after);
  return insert && insert.at + day - at;
}

const whole = (seconds: number): number => Math.min(Math.round(seconds), Number.MAX_SAFE_INTEGER);

export function dateMap(from: Calendar, to: Calendar): DateMap {
  const months = match(from.definition.months, to.definition.months);
  const moons = match(from.definition.moons ?? [], to.definition.moons ?? []);
  const find = (dayNumber: number): { day: number; exists: boolean } => {
    const old = placeOf(from, dayNumber);
    const ordinal = ordinalOf(to.definition, old.year);
    const { place, exists } = months[old.month - 1] as (typeof months)[number];
    const shape = shapeOf(to, ordinal).byMonth[place - 1] as MonthShape;
    const day = exists ? sameDay(old.monthShape, old.day, shape) : undefined;
    // The days of a month that has gone fall where the next begins, or the year ends.
    const isLast = months.slice(old.month - 1).every((each) => !each.exists);
    const nearest = exists ? Math.min(old.day, shape.days) : isLast ? shape.days : 1;
    return {
      day: to.days.before(ordinal) + shape.daysBefore + Math.max(1, day ?? nearest) - 1,
      exists: day !== undefined && (old.year !== 0 || !!to.definition.yearZero),
    };
  };
  const { lengths } = to;
  const onClock = (seconds: number): number => {
    const { day, hour, minute, second } = clockParts(from, seconds);
    const inMinute = Math.min(second, lengths.minute - 1);
    const inHour = Math.min(minute * lengths.minute + inMinute, lengths.hour - 1);
    return startOfDay(to, day) + Math.min(hour * lengths.hour + inHour, lengths.day - 1);
  };
  return {
    day: (dayNumber) => find(dayNumber).day,
    time(seconds): number {
      const day = dayAt(from, seconds);
      return onClock(seconds) + (find(day).day - day) * lengths.day;
    },
    onClock,
    span(seconds): number {
      const { day, hour, minute, second } = clockParts(from, seconds);
      return whole(day * lengths.day + hour * lengths.hour + minute * lengths.minute + second);
    },
    work: (seconds) => seconds && Math.max(1, whole(seconds * (lengths.hour / from.lengths.hour))),
    exists: (dayNumber) => find(dayNumber).exists,
    month: (place) => months[place - 1]?.place ?? place,
    moon: (place) => moons[place - 1]?.place || place,
    place: (list, place) => placeIn(from.definition[`${list}s`], to.definition[`${list}s`], place),
    cycleName(cycle, place): number | undefined {
      const [old, now] = [from.definition.cycles, to.definition.cycles];
      const moved = placeIn(old, now, cycle) ?? 0;
      return placeIn(old?.[cycle - 1]?.names, now?.[moved - 1]?.names, place);
    },
    age: (seconds) => whole(seconds * (to.lengths.year / from.lengths.year)),
  };
}
