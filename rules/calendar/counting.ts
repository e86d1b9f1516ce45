import type { Calendar } from "./calendar.ts";
import { shapeOf, yearOpensOn } from "./dates.ts";
import type { Pattern } from "./patterns.ts";
import type { YearShape } from "./shapes.ts";
import { mod } from "./tally.ts";

/** Where a pattern falls in a year, and how often it falls in a run of whole years. */
export interface Counter {
  /** Days into the year, in order. */
  inYear(ordinal: number): readonly number[];
  /** From the start of one year to the start of another. */
  inYears(from: number, to: number): number;
}

function createCounter(calendar: Calendar, pattern: Pattern): Counter {
  const { kinds, shapes, cutYears } = calendar;
  const years = kinds.length;
  const week = pattern.byWeekday ? calendar.definition.weekdays.length : 1;
  const known = new Map<YearShape, (readonly number[])[]>();
  const running: Int32Array[] = [];

  function inShape(shape: YearShape, opens: number): readonly number[] {
    const byWeekday = known.get(shape) ?? [];
    known.set(shape, byWeekday);
    byWeekday[opens] ??= shape.byMonth.flatMap((month) =>
      pattern.daysIn(month, opens).map((day) => month.daysBefore + day - 1),
    );
    return byWeekday[opens];
  }

  /** The count before each year of a leap cycle that opens on a given weekday. */
  function cycleFrom(opens: number): Int32Array {
    if (running[opens]) return running[opens];
    const counts = new Int32Array(years + 1);
    for (let year = 0, weekday = opens; year < years; year++) {
      const shape = shapes[kinds[year] as number] as YearShape;
      counts[year + 1] = (counts[year] as number) + inShape(shape, weekday).length;
      weekday = (weekday + shape.weekdays) % week;
    }
    running[opens] = counts;
    return counts;
  }

  /** Over years that no era cuts short. */
  function inWholeYears(from: number, to: number): number {
    if (to <= from) return 0;
    const into = mod(from - 1, years);
    const opens = yearOpensOn(calendar, from) - calendar.weekdays.uncutBefore(into + 1);
    const cycle = (later: number): Int32Array =>
      cycleFrom(mod(opens + later * calendar.weekdays.total, week));
    const cycles = Math.floor((into + to - from) / years);
    let count = (cycle(cycles)[(into + to - from) % years] as number) - (cycle(0)[into] as number);
    // After as many cycles as the week has days, they open on the same weekdays again.
    for (let later = 0; later < Math.min(cycles, week); later++) {
      count += (cycle(later)[years] as number) * Math.ceil((cycles - later) / week);
    }
    return count;
  }

  const inYear = (ordinal: number): readonly number[] =>
    inShape(shapeOf(calendar, ordinal), yearOpensOn(calendar, ordinal) % week);

  function inYears(from: number, to: number): number {
    let count = 0;
    let next = from;
    for (const cut of cutYears.keys()) {
      if (cut < from || cut >= to) continue;
      count += inWholeYears(next, cut) + inYear(cut).length;
      next = cut + 1;
    }
    return count + inWholeYears(next, to);
  }

  return { inYear, inYears };
}

const counters = new WeakMap<Calendar, Map<string, Counter>>();

export function counterFor(calendar: Calendar, pattern: Pattern): Counter {
  const known = counters.get(calendar) ?? new Map<string, Counter>();
  counters.set(calendar, known);
  let counter = known.get(pattern.key);
  if (!counter) {
    // A long leap cycle makes each counter large, so fewer of them are kept.
    if (known.size * calendar.kinds.length > 400_000) known.clear();
    counter = createCounter(calendar, pattern);
    known.set(pattern.key, counter);
  }
  return counter;
}
