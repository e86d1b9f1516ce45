import { Refusal } from "../core/refusal.ts";
import {
  type CalendarDefinition,
  calendarLimits,
  type ExtraDay,
  type LeapRule,
  type MonthDefinition,
} from "./definition.ts";
import type { LeapCycle } from "./leaps.ts";

/** Extra days where they fall in a month: `at` days come before them. */
export interface Insert {
  readonly at: number;
  readonly days: number;
  readonly extra: ExtraDay;
  /** The extra days before these. */
  readonly earlier: Readonly<Record<"any" | "festival" | "unnumbered", number>>;
}

/** A month in one kind of year. It has no days in a year that lacks it. */
export interface MonthShape {
  readonly month: number;
  readonly definition: MonthDefinition;
  readonly days: number;
  readonly inserts: readonly Insert[];
  readonly weekdays: readonly string[];
  /** The weekday that it opens on, from 0, unless it takes up the running week. */
  readonly opensOn: number | undefined;
  /** What comes before it in the year. Festivals do not count as months. */
  readonly daysBefore: number;
  readonly weekdaysBefore: number;
  readonly monthsBefore: number;
}

interface Totals {
  readonly days: number;
  /** The days that move the running week on. */
  readonly weekdays: number;
  readonly months: number;
  /** The days before each month, and last the year's own. */
  readonly starts: readonly number[];
}

/** One kind of year. A request touches few of a calendar's kinds, so their months wait. */
export class YearShape implements Totals {
  declare readonly days: number;
  declare readonly weekdays: number;
  declare readonly months: number;
  declare readonly starts: readonly number[];
  private readonly measure: (into?: MonthShape[]) => Totals;
  private laidOut: MonthShape[] | undefined;

  constructor(measure: (into?: MonthShape[]) => Totals) {
    this.measure = measure;
    Object.assign(this, measure());
  }

  get byMonth(): readonly MonthShape[] {
    if (!this.laidOut) {
      this.laidOut = [];
      this.measure(this.laidOut);
    }
    return this.laidOut;
  }
}

/** The last extra days that begin within a month's first `days`. */
export function lastInsert(inserts: readonly Insert[], days: number): Insert | undefined {
  let low = 0;
  for (let high = inserts.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((inserts[middle] as Insert).at < days) low = middle + 1;
    else high = middle;
  }
  return low > 0 ? inserts[low - 1] : undefined;
}

/** How many of a month's first `days` are extra days of this sort. */
export function insertedIn(
  inserts: readonly Insert[],
  days: number,
  sort: keyof Insert["earlier"],
): number {
  const last = lastInsert(inserts, days);
  if (!last) return 0;
  const counts = sort === "any" || last.extra[sort];
  return last.earlier[sort] + (counts ? Math.min(last.days, days - last.at) : 0);
}

export function hasWeekdays({ festival, keepsWeek }: MonthDefinition): boolean {
  return !festival || !!keepsWeek;
}

const END = 1e6;

/** Makes the shape of a year of some kind, cut short after `last` if that is given. */
export function yearShaper(
  definition: CalendarDefinition,
  { masks, bits }: LeapCycle,
): (kind: number, last?: { readonly month: number; readonly day: number }) => YearShape {
  const bitOf = (rule?: LeapRule): number => (rule && bits.get(rule)) ?? 0;
  const extras = (definition.extraDays ?? [])
    .map((extra) => {
      const { days = 1, after = END, festival = false, addsWeekday: adds } = extra;
      // Days that are taken away go first, since they decide where the month ends.
      return {
        extra,
        days,
        after: days < 0 ? -1 : after,
        festival,
        adds,
        bit: bitOf(extra.leap),
      };
    })
    .sort((a, b) => a.after - b.after);
  const plans = definition.months.map((month, index) => ({
    month,
    bit: bitOf(month.leap),
    extras: extras.filter(({ extra }) => extra.month === index + 1),
  }));

  function measure(mask: number, lastMonth: number, lastDay: number, into?: MonthShape[]): Totals {
    const year = { days: 0, weekdays: 0, months: 0, starts: [0] };
    // Counted loops: until it is compiled, `for…of` makes garbage at every step.
    for (let number = 1; number <= plans.length; number++) {
      const { month, bit, extras } = plans[number - 1] as (typeof plans)[number];
      const present = (mask & bit) === bit && number <= lastMonth;
      const most = number === lastMonth ? lastDay : END;
      const inserts: Insert[] | undefined = into && [];
      let ordinary = present ? month.days : 0;
      let added = 0;
      let outside = 0;
      let unnumbered = 0;
      let own = month.weekdays;
      for (let index = 0; present && index < extras.length; index++) {
        const { extra, days, after, festival, adds, bit } = extras[
          index
        ] as (typeof extras)[number];
        if ((mask & bit) !== bit) continue;
        if (days < 0) ordinary = Math.max(0, ordinary + days);
        if (days <= 0) continue;
        const at = Math.min(after, ordinary) + added;
        inserts?.push({ at, days, extra, earlier: { any: added, festival: outside, unnumbered } });
        if (inserts && extra.unnumbered) unnumbered += days;
        added += days;
        if (festival && at < most) outside += Math.min(days, most - at);
        if (!adds) continue;
        own ??= definition.weekdays;
        if (into) own = own.toSpliced(adds.after, 0, adds.name);
      }
      const days = Math.min(ordinary + added, most);
      if (days > calendarLimits.daysInMonth) {
        const reason = `With its extra days it has more than ${calendarLimits.daysInMonth} days.`;
        throw new Refusal("bad-input", `months.${number - 1}`, reason, "Split it in two.");
      }
      const restarts = own || definition.weekRestarts ? 0 : undefined;
      into?.push({
        month: number,
        definition: month,
        days,
        inserts: inserts ?? [],
        weekdays: own ?? definition.weekdays,
        opensOn: month.firstWeekday ? month.firstWeekday - 1 : restarts,
        daysBefore: year.days,
        weekdaysBefore: year.weekdays,
        monthsBefore: year.months,
      });
      year.days += days;
      year.starts.push(year.days);
      if (days > 0 && !month.festival) year.months++;
      if (!own && hasWeekdays(month)) year.weekdays += days - outside;
    }
    return year;
  }

  return (kind, last) =>
    new YearShape((into) =>
      measure(masks[kind] as number, last?.month ?? END, last?.day ?? END, into),
    );
}
