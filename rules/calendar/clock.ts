// A time is the seconds since 1-1-1 began, on the calendar's own clock.
import type { Calendar } from "./calendar.ts";

/** The day number in which a time falls. */
export function dayAt({ lengths }: Calendar, time: number): number {
  return Math.floor(time / lengths.day);
}

/** The time at which a day begins. */
export function startOfDay({ lengths }: Calendar, dayNumber: number): number {
  return dayNumber * lengths.day;
}

export function hasSameClock({ lengths: one }: Calendar, { lengths: other }: Calendar): boolean {
  return one.day === other.day && one.hour === other.hour && one.minute === other.minute;
}

/** A time or a duration as it is written: whole days, then what the clock shows. */
export function clockParts(
  calendar: Calendar,
  time: number,
): { day: number; hour: number; minute: number; second: number } {
  const { lengths } = calendar;
  const day = dayAt(calendar, time);
  const rest = time - startOfDay(calendar, day);
  return {
    day,
    hour: Math.floor(rest / lengths.hour),
    minute: Math.floor((rest % lengths.hour) / lengths.minute),
    second: rest % lengths.minute,
  };
}

/**
 * What the clock shows at a time, or some seconds into any day.
 * @example formatTimeOfDay(calendarOf("gregorian"), 23_400) // "06:30"
 */
export function formatTimeOfDay(calendar: Calendar, seconds: number): string {
  const { hour, minute } = clockParts(calendar, seconds);
  const digits = calendar.lengths.hour > 100 * calendar.lengths.minute ? 3 : 2;
  return `${`${hour}`.padStart(2, "0")}:${`${minute}`.padStart(digits, "0")}`;
}

/** The seconds into its first day at which play starts. */
export function startingTime({ definition, lengths }: Calendar): number {
  const { hour = 0, minute = 0 } = definition.start ?? {};
  return hour * lengths.hour + minute * lengths.minute;
}
