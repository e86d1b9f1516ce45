import { Refusal } from "../core/refusal.ts";
import type { Calendar } from "./calendar.ts";
import { counterFor } from "./counting.ts";
import { placeOf, weekdayOn } from "./dates.ts";
import { calendarLimits } from "./definition.ts";
import { quarterCounter } from "./moons.ts";
import { patternOf } from "./patterns.ts";
import { quarters, type Repeat } from "./repeat.ts";

/** The days of a repeat, with no first or last. */
interface Series {
  /** How many fall from one day to another, both included. */
  count(from: number, to: number): number;
  /** The first on or after `from`. It may give up after `to`. */
  next(from: number, to: number): number;
}

const NEVER: Series = { count: () => 0, next: () => Infinity };

/** The least whole number from `low` to `high` that passes, or `high` + 1; near ones cost least. */
function firstPassing(low: number, high: number, passes: (value: number) => boolean): number {
  let failed = low - 1;
  let passed = high + 1;
  for (let step = 1; passed - failed > 1; step *= 2) {
    const tried = Math.min(failed + step, Math.floor((failed + passed) / 2));
    if (passes(tried)) passed = tried;
    else failed = tried;
  }
  return passed;
}

function seriesOf(calendar: Calendar, first: number, repeat: Repeat): Series {
  if (repeat.kind === "days") {
    const before = (day: number): number => Math.ceil((day - first) / repeat.every);
    return {
      count: (from, to) => before(to + 1) - before(from),
      next: (from) => first + before(from) * repeat.every,
    };
  }
  if (repeat.kind === "moon") {
    const moon = calendar.definition.moons?.[repeat.moon - 1];
    if (!moon) return NEVER;
    const before = quarterCounter(calendar, moon, quarters.indexOf(repeat.phase));
    return {
      count: (from, to) => before(to + 1) - before(from) + 0,
      next(from, to): number {
        const past = before(from);
        return firstPassing(from, to, (day) => before(day + 1) > past);
      },
    };
  }
  const { days } = calendar;
  const { inYear, inYears } = counterFor(calendar, patternOf(calendar, first, repeat));
  const earlierIn = (ordinal: number, day: number): number => {
    const offsets = inYear(ordinal);
    const offset = day - days.before(ordinal);
    return firstPassing(0, offsets.length - 1, (index) => (offsets[index] as number) >= offset);
  };
  return {
    count(from, to): number {
      const start = days.ordinalAt(from);
      const end = days.ordinalAt(to);
      return inYears(start, end) - earlierIn(start, from) + earlierIn(end, to + 1);
    },
    next(from, to): number {
      const start = days.ordinalAt(from);
      const soon = inYear(start)[earlierIn(start, from)];
      if (soon !== undefined) return days.before(start) + soon;
      const year = firstPassing(start + 1, days.ordinalAt(to), (ordinal) =>
        ordinal === start + 1 ? inYear(ordinal).length > 0 : inYears(start + 1, ordinal + 1) > 0,
      );
      return days.before(year) + (inYear(year)[0] ?? Infinity);
    },
  };
}

function lastDay(calendar: Calendar, repeat: Repeat, to = Infinity): number {
  return Math.min(to, repeat.until ?? to, calendar.days.before(calendarLimits.year + 1) - 1);
}

/**
 * How often a note whose own day is `first` falls from `from` to `to`, both included.
 * The cost does not grow with the span.
 */
export function countOccurrences(
  calendar: Calendar,
  first: number,
  repeat: Repeat,
  from: number,
  to: number,
): number {
  const start = Math.max(first, from);
  const end = lastDay(calendar, repeat, to);
  return start > end ? 0 : seriesOf(calendar, first, repeat).count(start, end);
}

/** The day numbers on which it falls from `from` to `to`, both included, up to `most` of them. */
export function occurrences(
  calendar: Calendar,
  first: number,
  repeat: Repeat,
  from: number,
  to: number,
  most = 10_000,
): number[] {
  const end = lastDay(calendar, repeat, to);
  const days: number[] = [];
  let day = Math.max(first, from);
  const series = day > end ? NEVER : seriesOf(calendar, first, repeat);
  while (days.length < most && day <= end) {
    day = series.next(day, end);
    if (day <= end) days.push(day++);
  }
  return days;
}

/** The first day on or after `from` on which it falls, if it ever does again. */
export function nextOccurrence(
  calendar: Calendar,
  first: number,
  repeat: Repeat,
  from: number,
): number | undefined {
  return occurrences(calendar, first, repeat, from, Infinity, 1)[0];
}

/** Refuses a repeat that would never fall, such as one on a moon that the calendar lacks. */
export function checkRepeat(calendar: Calendar, first: number, repeat: Repeat): void {
  const { monthShape, day } = placeOf(calendar, first);
  if (repeat.kind === "weekly" && weekdayOn(monthShape, day, 0) === null) {
    const reason = "That day is outside the week, so it cannot repeat weekly.";
    throw new Refusal("bad-input", "", reason, "Choose a day with a weekday.");
  }
  if (nextOccurrence(calendar, first, repeat, first) !== undefined) return;
  const fix = "Check its last day, and that the calendar has that moon, month or weekday.";
  throw new Refusal("bad-input", "", "The repeat never falls on any day.", fix);
}
