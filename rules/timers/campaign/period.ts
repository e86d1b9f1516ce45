// How often a counter changes. Months, years and seasons are the calendar's own, so that wages
// paid on the 1st stay on the 1st; anything else is a fixed number of seconds.
import type { Calendar } from "../../calendar/calendar.ts";
import { secondsFrom } from "../../calendar/moving.ts";
import { dayAt, readSpan, seasonAt, startOfDay } from "../../campaign/engine.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { type DurationPart, parseDurationParts } from "../../time/duration.ts";

export interface Period {
  /** `1 day`, `3 months`, `1 season` */
  readonly every?: string;
  /** Its seconds, if it is fixed. */
  readonly period?: number;
  /** Otherwise, the time from which the calendar counts it. */
  readonly origin?: number;
}

const ADVERBS: Readonly<Record<string, string>> = {
  hourly: "hour",
  daily: "day",
  weekly: "week",
  monthly: "month",
  yearly: "year",
};

/** No calendar names a date further off, in seconds. */
const FURTHEST = 2 ** 52;

const seasonsIn = (every: string): number => Number(/^(\d{1,6}) seasons?$/.exec(every)?.[1] ?? 0);

/** Reads `2 days`, `week`, `every month` or `daily`, counted from `now`. */
export function readPeriod(calendar: Calendar, now: number, typed: string): Period {
  const text = typed.toLowerCase().replace(/^(every|each|an?) /, "");
  const every = /^[a-z]+$/.test(text)
    ? `1 ${Object.hasOwn(ADVERBS, text) ? ADVERBS[text] : text}`
    : text;
  if (seasonsIn(every) > 0) return { every, period: undefined, origin: now };
  const period = readSpan(calendar, every, "every");
  if (period === 0)
    throw new Refusal("bad-input", "every", "That is no time.", "Give a duration such as 1 day.");
  return isDated(every)
    ? { every, period: undefined, origin: now }
    : { every, period, origin: undefined };
}

/** Whether a duration is whole months or years, whose length depends on the date. */
export function isDated(typed: string): boolean {
  const parts = attempt(() => parseDurationParts(typed));
  const isWhole = ({ count, unit }: DurationPart): boolean =>
    Number.isInteger(count) && /^(month|year|decade|century|millennium)$/.test(unit);
  return !(parts instanceof Refusal) && parts.every(isWhole);
}

/** The days in a round of four seasons. */
function seasonRound({ definition: { seasons }, lengths }: Calendar): number {
  const fixed = seasons?.length === 4 ? seasons.reduce((sum, { days = 0 }) => sum + days, 0) : 0;
  return fixed || lengths.year / lengths.day;
}

function seasonTurn(calendar: Calendar, origin: number, count: number): number {
  const { start, end } = seasonAt(calendar, dayAt(calendar, origin));
  const rounds = Math.floor((count - 1) / 4);
  let day = Math.floor((start + end) / 2 + rounds * seasonRound(calendar));
  for (let left = count - 4 * rounds; left > 0; left--) day = seasonAt(calendar, day).end;
  return startOfDay(calendar, day) - origin;
}

function meanSeconds(calendar: Calendar, every: string): number {
  const seasons = seasonsIn(every) * seasonRound(calendar) * calendar.lengths.day;
  const mean = seasons / 4 || attempt(() => readSpan(calendar, every, ""));
  return mean instanceof Refusal || mean < 1 ? Infinity : mean;
}

/** The seconds from its start to its `count`th change. Infinity if that never comes. */
export function secondsToChange(calendar: Calendar, counter: Period, count: number): number {
  const { every = "", period, origin } = counter;
  if (count === 0) return 0;
  if (origin === undefined) return period ? period * count : Infinity;
  if (meanSeconds(calendar, every) * count > FURTHEST) return Infinity;
  const seconds = attempt(() => {
    if (seasonsIn(every) > 0) return seasonTurn(calendar, origin, seasonsIn(every) * count);
    const parts = parseDurationParts(every).map((part) => ({ ...part, count: part.count * count }));
    return secondsFrom(calendar, dayAt(calendar, origin), parts);
  });
  return seconds instanceof Refusal ? Infinity : seconds;
}

/** How many changes have fallen in some seconds from its start. */
export function changesIn(calendar: Calendar, counter: Period, elapsed: number): number {
  const { every = "", period, origin } = counter;
  if (origin === undefined) return period ? Math.floor(elapsed / period) : 0;
  const hasFallen = (count: number): boolean =>
    secondsToChange(calendar, counter, count) <= elapsed;
  // The mean is nearly always within one. Halving keeps an odd calendar from being walked.
  const guess = Math.floor(elapsed / meanSeconds(calendar, every));
  let [low, high] = [Math.max(0, guess - 1), guess + 2];
  if (!hasFallen(low)) low = 0;
  for (let step = 1; step < FURTHEST && hasFallen(high); step *= 2) high += step;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (hasFallen(middle)) low = middle;
    else high = middle;
  }
  return low;
}
