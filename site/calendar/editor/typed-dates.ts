import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dayNumbered, monthShapeOf, numberOn } from "../../../rules/calendar/dates.ts";
import type { CalendarDate } from "../../../rules/calendar/definition.ts";
import type { MonthShape } from "../../../rules/calendar/shapes.ts";
import { Refusal } from "../../../rules/core/refusal.ts";

// A definition counts a day's place in its month, which moves when a festival is put before it.
// The editor holds the number that the day shows, which does not.

export interface TypedDate extends Omit<CalendarDate, "day"> {
  /** `20`, or `20+1` for the first unnumbered day after it. */
  readonly day: string;
  /** A moon or a season may turn partway through a day. That is kept, and not shown. */
  readonly fraction?: number;
}

export function typedDay(month: MonthShape, place: number): string {
  let numbered = place;
  while (numbered > 0 && numberOn(month, numbered) === null) numbered--;
  return `${numberOn(month, numbered)}${numbered < place ? `+${place - numbered}` : ""}`;
}

/** The reverse of `typedDay`, in a month of `days` days. */
export function placeOfDay(month: MonthShape, typed: string, days = month.days): number {
  const [number = 0, after = 0] = typed.split("+").map(Number);
  const place = (dayNumbered({ ...month, days }, number) ?? 0) + after;
  if (place > 0 && place <= days && typedDay(month, place) === typed) return place;
  const reason = `${month.definition.name} has no day ${typed}.`;
  throw new Refusal("bad-input", "", reason, "Give another day.");
}

export function typedDate(calendar: Calendar, date: CalendarDate): TypedDate {
  return { ...date, day: typedDay(monthShapeOf(calendar, date.year, date.month), date.day) };
}

export function placedDate(calendar: Calendar, date: TypedDate): CalendarDate {
  return { ...date, day: placeOfDay(monthShapeOf(calendar, date.year, date.month), date.day) };
}
