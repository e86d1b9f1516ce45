// The terms of a condition that hold no others, each as a function of the day.

import type { Calendar } from "./calendar.ts";
import type { Condition, Measure, NamedMeasure, NumberTest } from "./condition.ts";
import { numberOn, type Place, placeOf, weekdayOn, yearOpensOn } from "./dates.ts";
import { cyclePlace } from "./day.ts";
import { easterIn, reckoningOf } from "./easter.ts";
import { phaseNames, phaseOn } from "./moons.ts";
import { seasonSpan } from "./seasons.ts";
import { insertedIn } from "./shapes.ts";
import { nextSunEvent } from "./sun.ts";
import { mod } from "./tally.ts";

/**
 * Whether something holds on a day, and for at least how long: n if it holds for n days from
 * this one, and −n if it fails for n. A search then passes over whole months and years.
 */
export type Runs = (day: number) => number;

export const NEVER: Runs = () => -Infinity;

/** A day's number, the days for which it goes on as it is going, and whether it rises by one daily. */
type Reading = readonly [value: number | null, days: number, rises?: boolean];

function read(calendar: Calendar, kind: Measure | NamedMeasure, place: Place): Reading {
  const { monthShape: month, yearShape, day, dayNumber } = place;
  const restOfMonth = month.days - day + 1;
  const restOfYear = yearShape.days - month.daysBefore - day + 1;
  const unbroken = month.inserts.some(({ extra }) => extra.festival || extra.unnumbered) ? 0 : 1;
  switch (kind) {
    case "day":
      return [numberOn(month, day), unbroken ? restOfMonth : 1, true];
    case "dayOfMonth":
      return [day, restOfMonth, true];
    case "dayFromEnd":
      return [restOfMonth, 1];
    case "dayOfYear":
      return [month.daysBefore + day, restOfYear, true];
    case "dayNumber":
      return [dayNumber, Infinity, true];
    case "month":
      return [place.month, restOfMonth];
    case "year":
      return [place.year, restOfYear];
    case "daysInYear":
      return [yearShape.days, restOfYear];
    case "season":
    case "dayOfSeason": {
      const { season, first, next } = seasonSpan(calendar, dayNumber);
      if (season < 0) return [null, Infinity];
      const isName = kind === "season";
      return [isName ? season + 1 : dayNumber - first + 1, next - dayNumber, !isName];
    }
  }
  const weekday = weekdayOn(month, day, yearOpensOn(calendar, place.ordinal));
  if (weekday === null) return [null, 1];
  const week = month.weekdays.length;
  if (kind === "weekday")
    return [weekday + 1, unbroken ? Math.min(restOfMonth, week - weekday) : 1, true];
  const inWeek = (days: number): number => days - insertedIn(month.inserts, days, "festival");
  const count = kind === "nthWeekday" ? inWeek(day) : inWeek(month.days) - inWeek(day) + 1;
  return [Math.ceil(count / week), 1];
}

/** As `Runs`, over the whole numbers from this one up. */
function testRun(test: NumberTest, value: number): number {
  const { is, min = -Infinity, max = Infinity, every = 1, offset = 0 } = test;
  if (value > max) return -Infinity;
  let listed = is ? Infinity : 0;
  for (const each of is ?? []) if (each >= value) listed = Math.min(listed, each - value);
  const wait = Math.max(min - value, listed, mod(offset - value, every));
  if (wait > 0) return -wait;
  return is || every > 1 ? 1 : max - value + 1;
}

function measureRuns(calendar: Calendar, kind: Measure | NamedMeasure, test: NumberTest): Runs {
  return (day) => {
    const [value, days, rises] = read(calendar, kind, placeOf(calendar, day));
    if (value === null) return -days;
    const run = testRun(test, value);
    if (kind === "year" && run < -2 && run > -Infinity) {
      // One year short, since the numbers may pass over year 0.
      return day - calendar.days.before(calendar.days.ordinalAt(day) - run - 1);
    }
    if (kind === "year" && run === -Infinity) return run;
    return Math.sign(run) * (rises ? Math.min(Math.abs(run), days) : days);
  };
}

/** For something that falls on single days, given the first on or after any day. */
export function onDays(next: (day: number) => number): Runs {
  return (day) => day - next(day) || 1;
}

/** MurmurHash3's finaliser. Campaigns' dates rest on it, so it must never change. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function termRuns(
  calendar: Calendar,
  term: Exclude<Condition, { kind: "all" | "any" | "not" | "after" | "note" }>,
): Runs {
  const { moons, cycles } = calendar.definition;
  switch (term.kind) {
    case "moon": {
      const moon = moons?.[term.moon - 1];
      const passes = phaseNames.map((phase) => (term.is.includes(phase) ? 1 : -1));
      return moon ? (day) => passes[phaseOn(calendar, moon, day)] as number : NEVER;
    }
    case "cycle": {
      const cycle = cycles?.[term.cycle - 1];
      if (!cycle) return NEVER;
      const { unit = "year" } = cycle;
      return (day) => {
        const place = placeOf(calendar, day);
        const isDaily = unit.startsWith("day") || unit === "yearOfEra";
        const days = isDaily ? 1 : read(calendar, unit === "year" ? unit : "month", place)[1];
        return term.is.includes(cyclePlace(calendar, place, cycle) + 1) ? days : -days;
      };
    }
    case "sun":
      return onDays((day) => nextSunEvent(calendar, day, term.is));
    case "easter": {
      const reckoning = reckoningOf(calendar);
      if (!reckoning) return NEVER;
      return onDays((day) => {
        const year = calendar.days.ordinalAt(day);
        const easter = easterIn(calendar, year, reckoning === "gregorian");
        return easter >= day ? easter : easterIn(calendar, year + 1, reckoning === "gregorian");
      });
    }
    case "chance": {
      const [key, below] = [mix(term.seed ^ 0x9e3779b9), (term.percent / 100) * 2 ** 32];
      return below > 0 ? (day) => (mix(mix(day ^ key) + key) < below ? 1 : -1) : NEVER;
    }
    default:
      return measureRuns(calendar, term.kind, term);
  }
}
