import type { Calendar } from "../../calendar/calendar.ts";
import { placeOf, shapeOf, weekdayOn, yearOpensOn } from "../../calendar/dates.ts";
import { calendarLimits } from "../../calendar/definition.ts";
import type { Repeat } from "../../calendar/repeat.ts";
import type { MonthShape } from "../../calendar/shapes.ts";

/** A note's first day, how many it spans and how it comes round. */
export interface Placing {
  readonly first: number;
  readonly days?: number;
  readonly repeat?: Repeat;
}

/** The day numbers between which an event may fall. Either end may be open. */
export interface Bounds {
  readonly from?: number;
  readonly until?: number;
}

const YEARS_SEARCHED = 400;

/** Where a repeat with no beginning is started: year 1, unless play is earlier than that. */
export function beginning(calendar: Calendar, { from, until = Infinity }: Bounds): number {
  const earliest = Math.min(calendar.start, until);
  return from ?? Math.min(0, calendar.days.before(calendar.days.ordinalAt(earliest)));
}

/** The first day from `from` that `dayIn` picks out of a month. */
function firstDay(
  calendar: Calendar,
  from: number,
  dayIn: (month: MonthShape) => number | false | undefined,
): number | undefined {
  const start = calendar.days.ordinalAt(from);
  const end = Math.min(start + YEARS_SEARCHED, calendarLimits.year);
  const barren = new Set<unknown>();
  for (let ordinal = start; ordinal <= end; ordinal++) {
    const shape = shapeOf(calendar, ordinal);
    if (barren.has(shape)) continue;
    for (const month of shape.byMonth) {
      const day = dayIn(month);
      if (!day || day < 1 || day > month.days) continue;
      const dayNumber = calendar.days.before(ordinal) + month.daysBefore + day - 1;
      if (dayNumber >= from) return dayNumber;
    }
    if (ordinal > start) barren.add(shape);
    if (calendar.shapes.every((each) => barren.has(each))) break;
  }
  return undefined;
}

export function repeating(first: number | undefined, repeat: Repeat, { until }: Bounds): Placing[] {
  if (first === undefined || first > (until ?? first)) return [];
  return [{ first, repeat: until === undefined ? repeat : { ...repeat, until } }];
}

const longestMonths = new WeakMap<Calendar, readonly number[]>();

/** The most days that each month ever has, so that a day which none has costs no search. */
export function longestOf(calendar: Calendar): readonly number[] {
  const longest =
    longestMonths.get(calendar) ??
    calendar.definition.months.map((_, month) =>
      Math.max(...calendar.shapes.map(({ byMonth }) => byMonth[month]?.days ?? 0)),
    );
  longestMonths.set(calendar, longest);
  return longest;
}

/** A day of one month in every year that has it. Within a single year it does not repeat. */
export function yearly(calendar: Calendar, month: number, day: number, bounds: Bounds): Placing[] {
  if (day < 1 || day > (longestOf(calendar)[month - 1] ?? 0)) return [];
  const first = firstDay(
    calendar,
    beginning(calendar, bounds),
    (each) => each.month === month && day,
  );
  const placings = repeating(first, { kind: "yearly" }, bounds);
  const { days } = calendar;
  const once = (each: Placing): boolean =>
    bounds.until !== undefined && days.ordinalAt(bounds.until) === days.ordinalAt(each.first);
  return placings.map((each) => (once(each) ? { first: each.first } : each));
}

/** A day of every month. Our monthly repeats keep to ordinary months or to festivals: so, both. */
export function monthly(calendar: Calendar, day: number | "last", bounds: Bounds): Placing[] {
  const repeat: Repeat = day === "last" ? { kind: "monthly", last: true } : { kind: "monthly" };
  const { months } = calendar.definition;
  const least = day === "last" ? 1 : day;
  return [false, true].flatMap((festival) => {
    const hasDay = (days: number, month: number): boolean =>
      days >= least && (months[month]?.festival ?? false) === festival;
    if (least < 1 || !longestOf(calendar).some(hasDay)) return [];
    const first = firstDay(
      calendar,
      beginning(calendar, bounds),
      ({ definition, days }) =>
        (definition.festival ?? false) === festival && (day === "last" ? days : day),
    );
    return repeating(first, repeat, bounds);
  });
}

/** The first day from `from` that is this weekday, counted from 1. */
export function firstWeekday(
  calendar: Calendar,
  from: number,
  weekday: number,
): number | undefined {
  for (let dayNumber = from; dayNumber < from + calendarLimits.daysInMonth; dayNumber++) {
    const { monthShape, day, ordinal } = placeOf(calendar, dayNumber);
    if (weekdayOn(monthShape, day, yearOpensOn(calendar, ordinal)) === weekday - 1)
      return dayNumber;
  }
  return undefined;
}
