import type { Calendar } from "./calendar.ts";
import { counterFor } from "./counting.ts";
import { quarterCounter } from "./moons.ts";
import { patternOf } from "./patterns.ts";
import { quarters, type RegularRepeat } from "./repeat.ts";

/** The days of a repeat, with no first or last. */
export interface Series {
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

export function seriesOf(calendar: Calendar, first: number, repeat: RegularRepeat): Series {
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
