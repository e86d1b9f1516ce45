import { type DurationPart, parseDurationParts } from "../time/duration.ts";
import type { TimeUnit } from "../time/units.ts";
import type { Calendar } from "./calendar.ts";
import { checkYear, dayNumbered, numberOn, type Place, placeOf, shapeOf, yearOf } from "./dates.ts";
import type { MonthShape } from "./shapes.ts";

const YEARS_IN: Partial<Record<TimeUnit, number>> = {
  year: 1,
  decade: 10,
  century: 100,
  millennium: 1000,
};

/** The day of another month that shows the same number, or else its last. */
function sameDayIn(month: MonthShape, { monthShape, day }: Place): number {
  const number = numberOn(monthShape, day);
  if (number === null) return Math.min(day, month.days);
  const shift = (month.definition.firstNumber ?? 1) - (monthShape.definition.firstNumber ?? 1);
  return dayNumbered(month, number + shift) ?? month.days;
}

function land(calendar: Calendar, ordinal: number, month: MonthShape, from: Place): number {
  // In a year that lacks the month, this is the last day before the place where it would be.
  return calendar.days.before(ordinal) + month.daysBefore + sameDayIn(month, from) - 1;
}

export function addYears(calendar: Calendar, dayNumber: number, years: number): number {
  if (years === 0) return dayNumber;
  const from = placeOf(calendar, dayNumber);
  const ordinal = from.ordinal + years;
  checkYear(yearOf(calendar.definition, ordinal));
  const month = shapeOf(calendar, ordinal).byMonth[from.month - 1] as MonthShape;
  return Math.max(calendar.days.before(ordinal), land(calendar, ordinal, month, from));
}

/** Festivals between months are passed over. */
function addMonths(calendar: Calendar, dayNumber: number, months: number): number {
  if (months === 0) return dayNumber;
  const from = placeOf(calendar, dayNumber);
  const { monthsBefore, definition } = from.monthShape;
  const step = definition.festival && months > 0 ? months - 1 : months;
  const count = calendar.months.before(from.ordinal) + monthsBefore + step;
  const ordinal = calendar.months.ordinalAt(count);
  checkYear(yearOf(calendar.definition, ordinal));
  const inYear = count - calendar.months.before(ordinal);
  const month = shapeOf(calendar, ordinal).byMonth.find(
    (shape) => shape.monthsBefore === inYear && shape.days > 0 && !shape.definition.festival,
  );
  return land(calendar, ordinal, month as MonthShape, from);
}

export function addYearsAndMonths(
  calendar: Calendar,
  dayNumber: number,
  years: number,
  months: number,
): number {
  const moved = addMonths(calendar, addYears(calendar, dayNumber, years), months);
  if (years === 0 || months === 0) return moved;
  // A day that the year in between lacks, such as a leap day, comes back in a longer month.
  const { ordinal, monthShape } = placeOf(calendar, moved);
  return land(calendar, ordinal, monthShape, placeOf(calendar, dayNumber));
}

/**
 * The seconds that a duration takes from a given day. Whole years and months move along the
 * calendar first; what is left goes by the calendar's own week, mean month and mean year.
 */
export function secondsFrom(
  calendar: Calendar,
  dayNumber: number,
  parts: readonly DurationPart[],
): number {
  let years = 0;
  let months = 0;
  let seconds = 0;
  for (const { count, unit } of parts) {
    const yearsIn = YEARS_IN[unit];
    if (yearsIn) years += count * yearsIn;
    else if (unit === "month") months += count;
    else seconds += count * calendar.lengths[unit];
  }
  const wholeYears = Math.trunc(years * (1 + 1e-12));
  const wholeMonths = Math.trunc(months * (1 + 1e-12));
  seconds += (years - wholeYears) * calendar.lengths.year;
  seconds += (months - wholeMonths) * calendar.lengths.month;
  const moved = addYearsAndMonths(calendar, dayNumber, wholeYears, wholeMonths);
  checkYear(
    yearOf(
      calendar.definition,
      calendar.days.ordinalAt(moved + Math.trunc(seconds / calendar.lengths.day)),
    ),
  );
  return (moved - dayNumber) * calendar.lengths.day + Math.round(seconds);
}

/**
 * The day a signed duration later. A bare number is days, and part of a day is dropped.
 * @example addDuration(calendar, today, "-1 year 2 weeks")
 */
export function addDuration(calendar: Calendar, dayNumber: number, duration: string): number {
  const seconds = secondsFrom(
    calendar,
    dayNumber,
    parseDurationParts(duration, "day", calendar.lengths),
  );
  return dayNumber + Math.trunc(seconds / calendar.lengths.day);
}
