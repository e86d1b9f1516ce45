import { Refusal } from "../core/refusal.ts";
import { faultOf } from "./anchors.ts";
import type { Calendar } from "./calendar.ts";
import { termsOf } from "./condition.ts";
import { ConditionSearch } from "./condition-search.ts";
import { placeOf, weekdayOn } from "./dates.ts";
import { formatDay } from "./day.ts";
import { calendarLimits } from "./definition.ts";
import { reckoningOf } from "./easter.ts";
import type { Repeat } from "./repeat.ts";
import { type Series, seriesOf } from "./series.ts";

/** The steps that a search for a condition's next day takes before it gives up. */
export const SEARCH_STEPS = 200_000;
/** The steps that listing a condition's days may take. A year of the dearest is well within it. */
const LIST_STEPS = 10_000_000;

/** What a search found. Only a repeat by condition takes steps, or can give up. */
export interface Search<T> {
  readonly found: T;
  readonly steps: number;
  /** The first day that it did not look at; Infinity if it saw all that it had to. */
  readonly gaveUpAt: number;
}

/** A repeating note's days from `from` to `to`, both included. */
export interface Span {
  readonly first: number;
  readonly repeat: Repeat;
  readonly from: number;
  readonly to: number;
}

function search<T>(
  calendar: Calendar,
  { first, repeat, from, to }: Span,
  allowance: number,
  ask: (series: Series, start: number, end: number) => T,
): Search<T> {
  const start = Math.max(first, from);
  const end = Math.min(to, repeat.until ?? to, calendar.days.before(calendarLimits.year + 1) - 1);
  if (repeat.kind !== "when")
    return {
      found: ask(seriesOf(calendar, first, repeat), start, end),
      steps: 0,
      gaveUpAt: Infinity,
    };
  const series = new ConditionSearch(calendar, repeat, allowance);
  return { found: ask(series, start, end), steps: series.steps, gaveUpAt: series.gaveUpAt };
}

/** The first day of a span on which a note falls. */
export function searchNext(
  calendar: Calendar,
  span: Span,
  allowance: number,
): Search<number | undefined> {
  return search(calendar, span, allowance, (series, start, end) => {
    const day = start > end ? Infinity : series.next(start, end);
    return day <= end ? day : undefined;
  });
}

/** How often a note falls in a span; at least how often, if the search gave up. */
export function searchCount(calendar: Calendar, span: Span, allowance: number): Search<number> {
  return search(calendar, span, allowance, (series, start, end) =>
    start > end ? 0 : series.count(start, end),
  );
}

function whole<T>({ found, gaveUpAt }: Search<T>): T {
  if (gaveUpAt === Infinity) return found;
  const reason = "That is too long a time to follow a repeat by condition.";
  throw new Refusal("too-large", "", reason, "Ask about fewer years.");
}

/**
 * How often a note whose own day is `first` falls from `from` to `to`, both included.
 * The cost does not grow with the span, except by condition, where too long a one is refused.
 */
export function countOccurrences(
  calendar: Calendar,
  first: number,
  repeat: Repeat,
  from: number,
  to: number,
): number {
  return whole(searchCount(calendar, { first, repeat, from, to }, LIST_STEPS));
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
  const list = (series: Series, start: number, end: number): number[] => {
    const days: number[] = [];
    for (let day = start; days.length < most && day <= end; ) {
      day = series.next(day, end);
      if (day <= end) days.push(day++);
    }
    return days;
  };
  return whole(search(calendar, { first, repeat, from, to }, LIST_STEPS, list));
}

/** The first day on or after `from` on which it falls, if one is found. */
export function nextOccurrence(
  calendar: Calendar,
  first: number,
  repeat: Repeat,
  from: number,
  allowance = SEARCH_STEPS,
): number | undefined {
  return searchNext(calendar, { first, repeat, from, to: Infinity }, allowance).found;
}

function refuse(reason: string, fix: string): never {
  throw new Refusal("bad-input", "", reason, fix);
}

/** Refuses a repeat that cannot be worked out or never falls, and returns the steps that took. */
export function checkRepeat(calendar: Calendar, first: number, repeat: Repeat): number {
  const { monthShape, day } = placeOf(calendar, first);
  if (repeat.kind === "weekly" && weekdayOn(monthShape, day, 0) === null)
    refuse(
      "That day is outside the week, so it cannot repeat weekly.",
      "Choose a day with a weekday.",
    );
  const fault = faultOf(repeat);
  if (fault) refuse(fault, "Simplify its conditions, or follow another note.");
  const terms = repeat.kind === "when" ? termsOf(repeat.when) : [];
  if (terms.some(({ kind }) => kind === "easter") && !reckoningOf(calendar))
    refuse("Only the Gregorian and Julian calendars have Easter.", "Use a moon and a weekday.");
  // When a note that it follows will fall is that note's own affair: it may be moved or averted.
  if (terms.some(({ kind }) => kind === "note")) return 0;
  const span = { first, repeat, from: first, to: Infinity };
  const { found, steps, gaveUpAt } = searchNext(calendar, span, SEARCH_STEPS);
  if (found !== undefined) return steps;
  if (gaveUpAt < Infinity) {
    const reason = `The repeat falls on no day before ${formatDay(calendar, gaveUpAt)}.`;
    refuse(reason, "Loosen its conditions, or start the note nearer to its first day.");
  }
  const fix = "Check its last day, and that the calendar has that moon, month or weekday.";
  return refuse("The repeat never falls on any day.", fix);
}
