import type { Calendar } from "./calendar.ts";
import { shapeOf } from "./dates.ts";
import type { Season } from "./definition.ts";
import type { MonthShape, YearShape } from "./shapes.ts";

export interface SeasonStart {
  readonly dayNumber: number;
  /** An index into the definition's seasons. */
  readonly season: number;
  readonly name: string;
}

/** Days into the year. A season whose day this year lacks starts on the next that it has. */
export function datedStart(
  { byMonth }: YearShape,
  { month = 1, day = 1 }: Pick<Season, "month" | "day">,
): number {
  const { daysBefore, days } = byMonth[month - 1] as MonthShape;
  return daysBefore + Math.min(day - 1, days);
}

/** The days in one round of periodic seasons; 0 if they are dated. */
export function periodOf({ definition: { seasons = [] } }: Calendar): number {
  return seasons.reduce((sum, season) => sum + (season.days ?? 0), 0);
}

/** Calls `visit` with the start of every season in the rounds on either side of a day. */
function eachStart(
  calendar: Calendar,
  dayNumber: number,
  ahead: number,
  visit: (start: number, season: number) => void,
): void {
  const { seasons = [], seasonOffset = 0 } = calendar.definition;
  const period = periodOf(calendar);
  const now = period
    ? Math.floor((dayNumber - seasonOffset) / period)
    : calendar.days.ordinalAt(dayNumber);
  for (let round = now - 1; round <= now + ahead; round++) {
    const shape = period ? undefined : shapeOf(calendar, round);
    let at = shape ? calendar.days.before(round) : seasonOffset + round * period;
    for (let index = 0; index < seasons.length; index++) {
      const season = seasons[index] as Season;
      // The allowance keeps a sum such as 3 × 30.1 + 0.7 from landing just past a whole day.
      visit(shape ? at + datedStart(shape, season) : Math.ceil(at - 1e-6) + 0, index);
      at += season.days ?? 0;
    }
  }
}

/** A day's season as `seasonOn` gives it, with its first day and the first day of the next. */
export function seasonSpan(
  calendar: Calendar,
  dayNumber: number,
): { season: number; first: number; next: number } {
  const span = { season: -1, first: -Infinity, next: Infinity };
  eachStart(calendar, dayNumber, 1, (start, season) => {
    if (start > dayNumber) span.next = Math.min(span.next, start);
    else if (start >= span.first) {
      span.first = start;
      span.season = season;
    }
  });
  return span;
}

/** A day's season, as an index into the definition's seasons; −1 if it has none. */
export function seasonOn(calendar: Calendar, dayNumber: number): number {
  return seasonSpan(calendar, dayNumber).season;
}

/** For each of a run of days within one year, the season that starts on it, or −1. */
export function seasonStarts(calendar: Calendar, first: number, days: number): Int8Array {
  const starts = new Int8Array(days).fill(-1);
  const rounds = 1 + Math.ceil(days / (periodOf(calendar) || Infinity));
  eachStart(calendar, first, rounds, (start, season) => {
    if (start >= first && start < first + days) starts[start - first] = season;
  });
  return starts;
}

/** The first start of a season after this day: of any season, or of the one with this index. */
export function nextSeason(
  calendar: Calendar,
  dayNumber: number,
  only?: number,
): SeasonStart | undefined {
  let earliest = Infinity;
  let found = -1;
  eachStart(calendar, dayNumber, 2, (start, season) => {
    if (start <= dayNumber || start > earliest || season !== (only ?? season)) return;
    earliest = start;
    found = season;
  });
  const name = calendar.definition.seasons?.[found]?.name;
  return name === undefined ? undefined : { dayNumber: earliest, season: found, name };
}
