const HOUR = 3600;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;

/** The round and the turn are our ruling, inferred from the Tinkering examples. */
export const secondsIn = {
  second: 1,
  round: 6,
  minute: 60,
  turn: 600,
  hour: HOUR,
  day: DAY,
  week: 7 * DAY,
  month: YEAR / 12,
  year: YEAR,
  decade: 10 * YEAR,
  century: 100 * YEAR,
  millennium: 1000 * YEAR,
};

export type TimeUnit = keyof typeof secondsIn;

/** The seconds in each unit. */
export type UnitLengths = Readonly<Record<TimeUnit, number>>;

export const HOURS_IN_YEAR: number = YEAR / HOUR;
