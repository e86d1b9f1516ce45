import type { Calendar } from "../../calendar/calendar.ts";
import { dateOf, placeOf } from "../../calendar/dates.ts";
import { calendarLimits } from "../../calendar/definition.ts";
import { quarters } from "../../calendar/repeat.ts";
import { mod } from "../../calendar/tally.ts";
import { countedDay } from "./frame.ts";
import {
  type Bounds,
  beginning,
  firstWeekday,
  longestOf,
  monthly,
  type Placing,
  repeating,
  yearly,
} from "./placing.ts";

/** The numbers that leave `on` when divided by `every`. */
interface Interval {
  readonly every: number;
  readonly on: number;
}

/** Tests that must all hold of a day. Lists rise, and places count from 1. */
export interface Terms extends Bounds {
  readonly months?: readonly number[];
  readonly days?: readonly number[];
  readonly weekdays?: readonly number[];
  /** Which turn of its weekday it is in the month. The last is −1. */
  readonly nths?: readonly number[];
  readonly lastDay?: true;
  readonly moon?: { readonly place: number; readonly quarter: number };
  readonly dayInterval?: Interval;
  readonly yearInterval?: Interval;
}

/** An event becomes no more notes than this. */
export const MOST_PLACINGS = 48;

/** Both at once, unless that takes two moons or two intervals. */
export function both(a: Terms, b: Terms): Terms | undefined {
  if ((a.moon && b.moon) || (a.dayInterval && b.dayInterval)) return undefined;
  if (a.yearInterval && b.yearInterval) return undefined;
  // The second Monday of a month may also be its third from the end.
  if ((a.nths?.[0] ?? 0) * (b.nths?.[0] ?? 0) < 0) return undefined;
  const terms = { ...a, ...b };
  if (a.from !== undefined) terms.from = Math.max(a.from, b.from ?? a.from);
  if (a.until !== undefined) terms.until = Math.min(a.until, b.until ?? a.until);
  for (const list of ["months", "days", "weekdays", "nths"] as const) {
    if (!a[list] || !b[list]) continue;
    const allowed = new Set(b[list]);
    terms[list] = a[list].filter((value) => allowed.has(value));
  }
  return terms;
}

/**
 * Days of the month as spans of `[first, count]`. A span is broken after each length that the month
 * can have, and at the bounds, so that wherever it starts all of it falls.
 */
function spansOf(
  calendar: Calendar,
  days: readonly number[],
  month: number | undefined,
  { from, until }: Bounds,
): [first: number, count: number][] | undefined {
  if (days.length < 2) return days.map((day) => [day, 1]);
  const ends = new Set<number>();
  for (const { byMonth } of calendar.shapes) {
    for (const shape of month ? byMonth.slice(month - 1, month) : byMonth) {
      // A day that comes and goes in mid-month moves those after it.
      const moves = shape.inserts.some(({ at, extra }) => extra.leap && at < shape.definition.days);
      if (moves || (!month && shape.inserts.some(({ extra }) => extra.unnumbered)))
        return undefined;
      ends.add(shape.days);
    }
  }
  for (const [bound, before] of [[from, 1] as const, [until, 0] as const]) {
    const date = bound === undefined ? undefined : dateOf(calendar, bound);
    if (date && date.month === (month ?? date.month)) ends.add(date.day - before);
  }
  const spans: [number, number][] = [];
  for (const day of days) {
    const last = spans.at(-1);
    if (last && last[0] + last[1] === day && !ends.has(day - 1)) last[1]++;
    else spans.push([day, 1]);
  }
  return spans;
}

/** A date in every nth year is a fixed count of days apart, if the leap rules come round with it. */
function inNthYears(calendar: Calendar, placing: Placing, { every, on }: Interval): Placing[] {
  const date = dateOf(calendar, placing.first);
  const year = date.year + mod(on - date.year, every);
  if (!placing.repeat) return year === date.year ? [placing] : [];
  if (year + every > calendarLimits.year) return [];
  const first = countedDay(calendar, { ...date, year });
  const { ordinal } = placeOf(calendar, first);
  const apart = calendar.days.before(ordinal + every) - calendar.days.before(ordinal);
  const placings = repeating(first, { kind: "days", every: apart }, placing.repeat);
  return placings.map((each) => ({ ...each, days: placing.days }));
}

function keepsInStep({ definition }: Calendar, { every }: Interval, month: number): boolean {
  const { months, extraDays = [], eras = [] } = definition;
  const leaps = [...months, ...extraDays].flatMap(({ leap }) => leap ?? []);
  return (
    every <= 1000 &&
    leaps.every((term) => every % term.every === 0) &&
    !eras.some(({ endsYear }) => endsYear) &&
    !months[month - 1]?.leap
  );
}

function onDates(calendar: Calendar, terms: Terms): Placing[] | undefined {
  const { months = [undefined], yearInterval } = terms;
  const longest = longestOf(calendar);
  const placings: Placing[] = [];
  for (const month of months) {
    const length = month ? (longest[month - 1] ?? 0) : Math.max(...longest);
    const days = terms.days?.filter((day) => day <= length) ?? counting(length);
    const spans = spansOf(calendar, days, month, terms);
    if (!spans || placings.length + spans.length > MOST_PLACINGS) return undefined;
    for (const [day, count] of spans) {
      const starts = month ? yearly(calendar, month, day, terms) : monthly(calendar, day, terms);
      const spanning = starts.map((each) => ({ ...each, days: count }));
      if (!yearInterval) placings.push(...spanning);
      else if (month && keepsInStep(calendar, yearInterval, month)) {
        const inEveryYear = calendar.shapes.every(
          ({ byMonth }) => day <= (byMonth[month - 1]?.days ?? 0),
        );
        // Before year 1, a missing year 0 would break the count.
        if (!inEveryYear || spanning.some(({ first }) => first < 0)) return undefined;
        placings.push(...spanning.flatMap((each) => inNthYears(calendar, each, yearInterval)));
      } else return undefined;
    }
  }
  return placings;
}

function onWeekdays(calendar: Calendar, terms: Terms, start: number): Placing[] | undefined {
  const { weekdays = [], months } = terms;
  if (!months && !terms.nths) {
    return weekdays.flatMap((weekday) =>
      repeating(firstWeekday(calendar, start, weekday), { kind: "weekly" }, terms),
    );
  }
  const nths = terms.nths ?? counting(mostWeeks(calendar));
  if (weekdays.length * nths.length * (months?.length ?? 1) > MOST_PLACINGS) return undefined;
  if (nths.some((nth) => Math.abs(nth) > 100)) return undefined;
  return (months ?? [undefined]).flatMap((month) =>
    weekdays.flatMap((weekday) =>
      nths.flatMap((nth) =>
        repeating(start, { kind: "weekday", nth, weekday, ...(month && { month }) }, terms),
      ),
    ),
  );
}

/** 1, 2, 3… */
export function counting(length: number): number[] {
  return Array.from({ length }, (_, index) => index + 1);
}

/** The most turns that a weekday can have in a month. */
export function mostWeeks(calendar: Calendar): number {
  return Math.ceil(Math.max(...longestOf(calendar)) / calendar.definition.weekdays.length);
}

/** The notes that fall on just these days, or nothing if our repeats cannot say them. */
export function placingsOf(calendar: Calendar, terms: Terms): Placing[] | undefined {
  const { from, until, ...tests } = terms;
  const start = beginning(calendar, terms);
  const edge = calendar.days.before(calendarLimits.year);
  if (Math.abs(start) > edge || Math.abs(until ?? 0) > edge || start > (until ?? start)) return [];
  const only = (...names: (keyof Terms)[]): boolean =>
    Object.keys(tests).every((name) => names.includes(name as keyof Terms));
  const { months, days, weekdays, lastDay, moon, dayInterval } = tests;
  if (only()) {
    if (from !== undefined && until !== undefined) return [{ first: from, days: until - from + 1 }];
    return repeating(start, { kind: "days", every: 1 }, terms);
  }
  if ((months || days) && only("months", "days", "yearInterval")) return onDates(calendar, terms);
  if (weekdays && only("weekdays", "nths", "months")) return onWeekdays(calendar, terms, start);
  if (lastDay && only("lastDay")) return monthly(calendar, "last", terms);
  if (dayInterval && only("dayInterval")) {
    const { every, on } = dayInterval;
    return repeating(start + mod(on - start, every), { kind: "days", every }, terms);
  }
  if (!moon || !only("moon")) return undefined;
  const phase = quarters[moon.quarter];
  return phase && repeating(start, { kind: "moon", moon: moon.place, phase }, terms);
}
