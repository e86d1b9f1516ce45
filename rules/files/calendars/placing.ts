import * as v from "valibot";
import { faultOf } from "../../calendar/anchors.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import {
  type Condition,
  conditionSchema,
  mapTerms,
  type NumberTest,
} from "../../calendar/condition.ts";
import { calendarLimits } from "../../calendar/definition.ts";
import { SEARCH_STEPS, searchNext } from "../../calendar/occurrences.ts";
import { quarters, type RegularRepeat, type Repeat } from "../../calendar/repeat.ts";
import { all, cannot, TOO_INTRICATE } from "./conditions.ts";
import { yearStart } from "./frame.ts";

/** A note's first day, how many it spans and how it comes round. */
export interface Placing {
  readonly first: number;
  readonly days?: number;
  readonly repeat?: Repeat;
}

/** The steps of search that one file may take, after which each event has only a few. */
const FILE_STEPS = 10 * SEARCH_STEPS;
const FEW_STEPS = 200;
const STEPS_TO_BEGIN = 20;

/** A test of one value, or of one run of them. Either end may be open. */
function runOf({
  is,
  min = -Infinity,
  max = Infinity,
  every,
}: NumberTest): [number, number] | undefined {
  if (every || (is && is.length !== 1)) return undefined;
  return [Math.max(min, is?.[0] ?? min), Math.min(max, is?.[0] ?? max)];
}

/** Takes out the terms that only say when it begins and ends. */
function bounded(calendar: Calendar, when: Condition): [Condition[], number, number] {
  let [from, until] = [-Infinity, Infinity];
  const opens = (year: number): number =>
    Math.abs(year) > calendarLimits.year ? year * Infinity : yearStart(calendar, year);
  const rest = (when.kind === "all" ? when.of : [when]).filter((term) => {
    const run = (term.kind === "year" || term.kind === "dayNumber") && runOf(term);
    if (!run) return true;
    const [first, last] = run;
    const skipsZero = !calendar.definition.yearZero;
    const isYears = term.kind === "year";
    from = Math.max(from, isYears ? opens(skipsZero && first === 0 ? 1 : first) : first);
    until = Math.min(until, isYears ? opens(skipsZero && last === -1 ? 1 : last + 1) - 1 : last);
    return false;
  });
  return [rest, from, until];
}

/** The plain repeat that falls on the same days as some terms, and the days that it lasts. */
function plainRepeat(
  calendar: Calendar,
  terms: readonly Condition[],
): [RegularRepeat, number?] | undefined {
  const { months, extraDays = [] } = calendar.definition;
  const [only] = terms;
  if (!only) return [{ kind: "days", every: 1 }];
  if (terms.length === 1 && only.kind === "dayNumber" && only.every)
    return [{ kind: "days", every: only.every }];
  if (terms.length === 1 && only.kind === "moon") {
    const phase = quarters.find((quarter) => only.is.join() === quarter);
    return phase && [{ kind: "moon", moon: only.moon, phase }];
  }
  const runs = new Map<string, [number, number]>();
  for (const term of terms) {
    const run = term.kind !== "moon" && term.kind !== "sun" && runOf(term as NumberTest);
    if (!run) return undefined;
    const [min, max] = runs.get(term.kind) ?? [1, Infinity];
    runs.set(term.kind, [Math.max(min, run[0]), Math.min(max, run[1])]);
  }
  const one = (kind: string): number | undefined => {
    const [min, max] = runs.get(kind) ?? [];
    return min === max ? min : undefined;
  };
  const has = (...kinds: string[]): boolean =>
    runs.size === kinds.length && kinds.every((kind) => runs.has(kind));
  const [month, weekday] = [one("month"), one("weekday")];
  if (month && has("month", "dayOfMonth")) {
    const [first, last] = runs.get("dayOfMonth") as [number, number];
    // A leap day in mid-month moves the days after it, and a yearly note moves with them.
    const moves = extraDays.some(
      (extra) => extra.month === month && extra.leap && (extra.after ?? Infinity) < last,
    );
    const shapes = calendar.shapes.map(({ byMonth }) => byMonth[month - 1]?.days ?? 0);
    const isCut = calendar.cutYears.size > 0 || shapes.some((days) => days >= first && days < last);
    return moves || (last > first && isCut) ? undefined : [{ kind: "yearly" }, last - first + 1];
  }
  if (weekday && has("weekday")) return [{ kind: "weekly" }];
  const nth = one("nthWeekday") ?? -(one("nthWeekdayFromEnd") ?? 0);
  if (weekday && nth && Math.abs(nth) <= 100 && runs.size === (month ? 3 : 2))
    return [{ kind: "weekday", nth, weekday, ...(month && { month }) }];
  // Our monthly repeats pass over festivals, and go by the number that a day shows.
  if (months.some(({ festival }) => festival) || runs.size > 1) return undefined;
  if (one("dayFromEnd") === 1) return [{ kind: "monthly", last: true }];
  const isNumbered = !extraDays.some(({ unnumbered }) => unnumbered);
  return one("dayOfMonth") && isNumbered ? [{ kind: "monthly" }] : undefined;
}

/** A repeat by condition, put as the editor would put it: Friday, then the 13th. */
function conditional({ definition }: Calendar, terms: readonly Condition[]): Repeat {
  const { months, extraDays = [] } = definition;
  const showsPlaces =
    !months.some((month) => month.firstNumber !== undefined) &&
    !extraDays.some((extra) => extra.unnumbered);
  const isWeekday = ({ kind }: Condition): number => Number(kind === "weekday");
  const when = mapTerms(all(...terms.toSorted((a, b) => isWeekday(b) - isWeekday(a))), (term) =>
    showsPlaces && term.kind === "dayOfMonth" ? { ...term, kind: "day" } : term,
  );
  return { kind: "when", when };
}

/** Finds the days of a file's conditions, within an allowance for the whole file. */
export class Placer {
  readonly #calendar: Calendar;
  #steps = FILE_STEPS;

  constructor(calendar: Calendar) {
    this.#calendar = calendar;
  }

  /** The condition, if a note can hold it. */
  #checked(when: Condition): Condition {
    return v.is(conditionSchema, when) && !faultOf({ kind: "when", when })
      ? when
      : cannot(TOO_INTRICATE);
  }

  /** The first day from `from` to `to` on which a condition holds. */
  next(when: Condition, from: number, to = Infinity): number | undefined {
    const span = { first: from, repeat: { kind: "when", when } as const, from, to };
    const allowance = Math.max(FEW_STEPS, Math.min(this.#steps, SEARCH_STEPS));
    const { found, steps, gaveUpAt } = searchNext(this.#calendar, span, allowance);
    this.#steps -= STEPS_TO_BEGIN + steps;
    return found === undefined && gaveUpAt < Infinity
      ? cannot("Its days take too long to find.")
      : found;
  }

  /** Up to `most` of the days from `from` to `to` on which a condition holds. */
  days(when: Condition, from: number, to: number, most: number): number[] {
    this.#checked(when);
    const days: number[] = [];
    for (
      let day = this.next(when, from, to);
      day !== undefined;
      day = this.next(when, day + 1, to)
    ) {
      if (this.#steps < 0) cannot("Its days take too long to find.");
      if (days.push(day) === most) break;
    }
    return days;
  }

  /** The note that falls where a condition holds, with a plain repeat if one says the same. */
  place(when: Condition, lasts = 1): Placing[] {
    const calendar = this.#calendar;
    const [terms, from, until] = bounded(calendar, when);
    const edge = calendar.days.before(calendarLimits.year);
    if (from > Math.min(until, edge) || until < -edge) return [];
    if (from === until && terms.length === 0) return [{ first: from, days: lasts }];
    const rest = this.#checked(all(...terms));
    // With no beginning, it starts in year 1, unless play is earlier than that.
    const early = calendar.days.before(calendar.days.ordinalAt(Math.min(calendar.start, until)));
    const first = this.next(rest, from < -edge ? Math.min(0, early) : from, until);
    if (first === undefined) return [];
    const ends = until < edge;
    if (terms.length === 0 && ends && from >= -edge)
      return [{ first, days: until - first + lasts }];
    let [repeat, days = 1]: [Repeat, number?] = plainRepeat(calendar, terms) ?? [
      conditional(calendar, terms),
    ];
    const isSplit = (day: number): boolean =>
      this.next(rest, day - 1, day - 1) !== undefined && this.next(rest, day, day) !== undefined;
    // A run of days that it begins or ends within cannot be one note that lasts.
    if (days > 1 && (isSplit(first) || (ends && isSplit(until + 1))))
      [repeat, days] = [conditional(calendar, terms), 1];
    const placing = { first, days: days + lasts - 1 };
    if (!ends) return [{ ...placing, repeat }];
    const isOnce = this.next(rest, first + days, until) === undefined;
    return [isOnce ? placing : { ...placing, repeat: { ...repeat, until } }];
  }
}
