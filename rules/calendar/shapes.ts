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

export interface YearShape {
  readonly byMonth: readonly MonthShape[];
  readonly days: number;
  /** The days that move the running week on. */
  readonly weekdays: number;
  readonly months: number;
}

const NO_INSERTS: readonly Insert[] = [];

/** How many of a month's first `days` are extra days with this trait. */
export function insertedIn(
  inserts: readonly Insert[],
  days: number,
  trait?: "festival" | "unnumbered",
): number {
  let count = 0;
  for (const insert of inserts) {
    if (insert.at < days && (!trait || insert.extra[trait])) {
      count += Math.min(insert.days, days - insert.at);
    }
  }
  return count;
}

/** Makes the shape of a year of some kind, cut short after `last` if that is given. */
export function yearShaper(
  definition: CalendarDefinition,
  { masks, bits }: LeapCycle,
): (kind: number, last?: { readonly month: number; readonly day: number }) => YearShape {
  const extrasOf = definition.months.map((): ExtraDay[] => []);
  for (const extra of definition.extraDays ?? []) extrasOf[extra.month - 1]?.push(extra);
  // Days that are taken away go first, since they decide where the month ends.
  const place = ({ days = 1, after = 1e6 }: ExtraDay): number => (days < 0 ? -1 : after);
  for (const extras of extrasOf) extras.sort((a, b) => place(a) - place(b));

  return (kind, last) => {
    const mask = masks[kind] as number;
    const holds = (rule?: LeapRule): boolean => !rule || (mask & (bits.get(rule) as number)) !== 0;
    const year = { byMonth: [] as MonthShape[], days: 0, weekdays: 0, months: 0 };
    for (const month of definition.months) {
      const number = year.byMonth.length + 1;
      let ordinary = 0;
      let added = 0;
      let inserts = NO_INSERTS;
      let own = month.weekdays;
      if (holds(month.leap) && !(last && number > last.month)) {
        ordinary = month.days;
        for (const extra of extrasOf[number - 1] as ExtraDay[]) {
          if (!holds(extra.leap)) continue;
          const { days = 1, after = ordinary, addsWeekday: adds } = extra;
          if (days < 0) ordinary = Math.max(0, ordinary + days);
          if (days <= 0) continue;
          if (inserts === NO_INSERTS) inserts = [];
          (inserts as Insert[]).push({ at: Math.min(after, ordinary) + added, days, extra });
          added += days;
          if (adds) own = (own ?? definition.weekdays).toSpliced(adds.after, 0, adds.name);
        }
      }
      const days = Math.min(ordinary + added, last?.month === number ? last.day : 1e6);
      if (days > calendarLimits.daysInMonth) {
        const reason = `With its extra days it has more than ${calendarLimits.daysInMonth} days.`;
        throw new Refusal("bad-input", `months.${number - 1}`, reason, "Split it in two.");
      }
      const restarts = own || definition.weekRestarts ? 0 : undefined;
      year.byMonth.push({
        month: number,
        definition: month,
        days,
        inserts,
        weekdays: own ?? definition.weekdays,
        opensOn: month.firstWeekday ? month.firstWeekday - 1 : restarts,
        daysBefore: year.days,
        weekdaysBefore: year.weekdays,
        monthsBefore: year.months,
      });
      year.days += days;
      if (month.festival || days === 0) continue;
      year.months++;
      if (!own) year.weekdays += days - insertedIn(inserts, days, "festival");
    }
    return year;
  };
}
