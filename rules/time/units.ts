export type TimeUnit =
  | "second"
  | "round"
  | "minute"
  | "turn"
  | "hour"
  | "watch"
  | "rest"
  | "day"
  | "week"
  | "month"
  | "year"
  | "decade"
  | "century"
  | "millennium";

/** The seconds in each unit. */
export type UnitLengths = Readonly<Record<TimeUnit, number>>;

/** The hours in a day, the minutes in an hour and the seconds in a minute. */
export interface Clock {
  readonly hours?: number;
  readonly minutes?: number;
  readonly seconds?: number;
}

/** The units of a clock, with a week of some days and a cycle of some days, months and years. */
export function unitLengths(
  { hours = 24, minutes = 60, seconds = 60 }: Clock = {},
  { week, days, months, years } = { week: 7, days: 365, months: 12, years: 1 },
): UnitLengths {
  const day = hours * minutes * seconds;
  const year = (days * day) / years;
  return {
    second: 1,
    // The round and the turn are our ruling, inferred from the Tinkering examples.
    round: seconds / 10,
    minute: seconds,
    turn: 10 * seconds,
    hour: minutes * seconds,
    watch: 4 * minutes * seconds,
    rest: 8 * minutes * seconds,
    day,
    week: week * day,
    month: (days * day) / months,
    year,
    decade: 10 * year,
    century: 100 * year,
    millennium: 1000 * year,
  };
}

/** Earth's units, for rules that take no calendar. Any other uses `calendar.lengths`. */
export const secondsIn: UnitLengths = unitLengths();

/** A calendar's clock, with weeks of 7 days and years of 365, as the games' rules count them. */
export function withEarthWeeks({ day, hour, minute }: UnitLengths): UnitLengths {
  return unitLengths({ hours: day / hour, minutes: hour / minute, seconds: minute });
}

export const HOURS_IN_YEAR: number = secondsIn.year / secondsIn.hour;
