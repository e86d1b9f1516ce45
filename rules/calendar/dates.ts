import { Refusal } from "../core/refusal.ts";
import { formatNumber, plural } from "../core/words.ts";
import type { Calendar } from "./calendar.ts";
import { type CalendarDate, type CalendarDefinition, calendarLimits } from "./definition.ts";
import {
  hasWeekdays,
  type Insert,
  insertedIn,
  lastInsert,
  type MonthShape,
  type YearShape,
} from "./shapes.ts";
import { mod } from "./tally.ts";

/** A day, with the year and month that it is in. */
export interface Place extends CalendarDate {
  readonly dayNumber: number;
  readonly ordinal: number;
  readonly yearShape: YearShape;
  readonly monthShape: MonthShape;
}

/** Years counted without a gap: 1 for year 1, and 0 for the year before it. */
export function ordinalOf({ yearZero }: CalendarDefinition, year: number): number {
  return year < 0 && !yearZero ? year + 1 : year;
}

export function yearOf({ yearZero }: CalendarDefinition, ordinal: number): number {
  return ordinal < 1 && !yearZero ? ordinal - 1 : ordinal;
}

/** A year as people read it, with a true minus and no grouping. */
export function yearNumeral(year: number): string {
  return year < 0 ? `−${-year}` : `${year}`;
}

export function shapeOf({ cutYears, kinds, shapes }: Calendar, ordinal: number): YearShape {
  const cut = cutYears.size > 0 && cutYears.get(ordinal);
  return cut || (shapes[kinds[mod(ordinal - 1, kinds.length)] as number] as YearShape);
}

function refuse(reason: string, fix: string): never {
  throw new Refusal("bad-input", "", reason, fix);
}

export function checkYear(year: number): void {
  if (Math.abs(year) <= calendarLimits.year) return;
  const limit = formatNumber(calendarLimits.year);
  refuse(
    "That is beyond the end of the calendar.",
    `Keep to the years from −${limit} to ${limit}.`,
  );
}

/** The shape of a year that people name, which is refused if there is no such year. */
export function yearShapeOf(calendar: Calendar, year: number): YearShape {
  checkYear(year);
  const { definition } = calendar;
  if (year === 0 && !definition.yearZero) {
    refuse("This calendar has no year 0.", "The year before 1 is −1.");
  }
  return shapeOf(calendar, ordinalOf(definition, year));
}

/** The shape of a month that people name, which is refused if that year lacks it. */
export function monthShapeOf(calendar: Calendar, year: number, month: number): MonthShape {
  const { byMonth } = yearShapeOf(calendar, year);
  const shape = byMonth[month - 1];
  if (!shape) refuse(`There is no month ${month}.`, `Give a month from 1 to ${byMonth.length}.`);
  if (shape.days === 0) {
    refuse(
      `Year ${yearNumeral(year)} has no ${shape.definition.name}.`,
      "Give another month or year.",
    );
  }
  return shape;
}

/** Days since the first day of year 1. A date that the calendar lacks is refused. */
export function dayNumberOf(calendar: Calendar, { year, month, day }: CalendarDate): number {
  // Only a refusal lays out the year's months, since each era's start comes through here.
  const { starts } = yearShapeOf(calendar, year);
  const daysBefore = starts[month - 1] as number;
  if (!(day >= 1 && daysBefore + day <= (starts[month] as number))) {
    const { days, definition } = monthShapeOf(calendar, year, month);
    const reason = `${definition.name} ${yearNumeral(year)} has ${plural(days, "day")}.`;
    refuse(reason, `Give a day from 1 to ${days}.`);
  }
  return calendar.days.before(ordinalOf(calendar.definition, year)) + daysBefore + day - 1;
}

export function placeOf(calendar: Calendar, dayNumber: number): Place {
  const ordinal = calendar.days.ordinalAt(dayNumber);
  const yearShape = shapeOf(calendar, ordinal);
  // Far years arrive as floats; the rest of the work is faster on a small integer.
  const inYear = (dayNumber - calendar.days.before(ordinal)) | 0;
  const { byMonth } = yearShape;
  let month = 1;
  for (let last = byMonth.length; month < last; ) {
    const middle = (month + last) >> 1;
    if ((byMonth[middle] as MonthShape).daysBefore > inYear) last = middle;
    else month = middle + 1;
  }
  const monthShape = byMonth[month - 1] as MonthShape;
  const day = inYear - monthShape.daysBefore + 1;
  const year = yearOf(calendar.definition, ordinal);
  return { year, month, day, dayNumber, ordinal, yearShape, monthShape };
}

export function dateOf(calendar: Calendar, dayNumber: number): CalendarDate {
  const { year, month, day } = placeOf(calendar, dayNumber);
  return { year, month, day };
}

/** The extra days that this day of a month is one of. */
export function insertAt({ inserts }: MonthShape, day: number): Insert | undefined {
  const last = lastInsert(inserts, day);
  return last && day <= last.at + last.days ? last : undefined;
}

/** The number that a day shows, which unnumbered days before it do not raise. */
export function numberOn(month: MonthShape, day: number): number | null {
  if (insertAt(month, day)?.extra.unnumbered) return null;
  return (
    day - 1 - insertedIn(month.inserts, day, "unnumbered") + (month.definition.firstNumber ?? 1)
  );
}

/** What a day is called: as an extra day, and for each feast that falls on it. */
export function nameOn(
  { definition }: Calendar,
  month: MonthShape,
  day: number,
): string | undefined {
  let names = insertAt(month, day)?.extra.name;
  for (const { name, month: place, day: first, days = 1 } of definition.feasts ?? []) {
    const number = place === month.month ? numberOn(month, day) : null;
    if (number !== null && number >= first && number < first + days)
      names = names ? `${names}, ${name}` : name;
  }
  return names;
}

/** The day of a month that shows this number, if one does. */
export function dayNumbered(month: MonthShape, number: number): number | undefined {
  let day = number + 1 - (month.definition.firstNumber ?? 1);
  for (const { at, days, extra } of month.inserts) if (extra.unnumbered && at < day) day += days;
  return day >= 1 && day <= month.days ? day : undefined;
}

/** The running weekday on which a year opens, from 0. */
export function yearOpensOn({ definition, weekdays }: Calendar, ordinal: number): number {
  const first = (definition.firstWeekday ?? 1) - 1;
  return mod(first + weekdays.before(ordinal), definition.weekdays.length);
}

/** A day's place in its month's week, from 0; null outside the week. */
export function weekdayOn(month: MonthShape, day: number, yearOpens: number): number | null {
  if (!hasWeekdays(month.definition) || insertAt(month, day)?.extra.festival) return null;
  const opens = month.opensOn ?? yearOpens + month.weekdaysBefore;
  return (opens + day - 1 - insertedIn(month.inserts, day, "festival")) % month.weekdays.length;
}

export function weekdayOf(calendar: Calendar, { monthShape, day, ordinal }: Place): string | null {
  const place = weekdayOn(monthShape, day, yearOpensOn(calendar, ordinal));
  return place === null ? null : (monthShape.weekdays[place] as string);
}
