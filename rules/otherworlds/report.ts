import { optional } from "../core/field.ts";
import type { Figure } from "../core/figure.ts";
import type { Outcome } from "../core/rule.ts";
import { formatChance, formatNumber, plural } from "../core/words.ts";
import { durationField } from "../time/duration.ts";
import { formatSpan } from "../time/format.ts";
import { HOURS_IN_YEAR, secondsIn, type UnitLengths, withEarthWeeks } from "../time/units.ts";
import { type Bracket, bracketPlurals, brackets, type Trip, type TripDie } from "./trip.ts";
import { PERCENTS, type TripOdds } from "./trip-odds.ts";

export const stayField = durationField({
  label: "Time for the travellers",
  help: "How long the stay was for those who lived it.",
  max: 100_000 * HOURS_IN_YEAR,
});

export const withinField = optional(
  durationField({
    label: "Deadline at home",
    help: "For the chance that no more than this passes at home.",
    min: 0,
    max: 1e9 * HOURS_IN_YEAR,
  }),
);

export interface TripReport {
  readonly chanceWithin: number | undefined;
  readonly medianHours: number;
  readonly percentiles: readonly { readonly percent: number; readonly hours: number }[];
  /** The chance that no more than a minute, an hour, a day and so on passes at home. */
  readonly odds: readonly {
    readonly unit: Bracket;
    readonly hours: number;
    readonly chance: number;
  }[];
}

/** The answer that both otherworlds give, after their own `working`. */
export function reportOdds(
  trip: TripOdds,
  within: number | undefined,
  working: string[],
): Outcome<TripReport> {
  const at = (percent: (typeof PERCENTS)[number]): number =>
    trip.percentiles[PERCENTS.indexOf(percent)] as number;
  const odds = [];
  for (const unit of brackets) {
    const hours = secondsIn[unit] / 3600;
    const chance = trip.chanceWithin(hours);
    if (chance > 0) odds.push({ unit, hours, chance });
    if (chance === 1) break;
  }
  const chanceWithin = within === undefined ? undefined : trip.chanceWithin(within);
  let summary = `Half of such trips take ${formatSpan(at(50))} or less at home`;
  if (within !== undefined) {
    summary += `; the chance of being back within ${formatSpan(within)} is ${formatChance(chanceWithin as number)}`;
  }
  working.push(
    `At least nine trips in ten take from ${formatSpan(at(5))} to ${formatSpan(at(95))} at home.`,
  );
  const percentiles = PERCENTS.map((percent) => ({ percent, hours: at(percent) }));
  return {
    result: { chanceWithin, medianHours: at(50), percentiles, odds },
    summary: `${summary}.`,
    working,
  };
}

/** `3 days`, `1.5 weeks` */
export function formatCount(count: number, bracket: Bracket): string {
  return plural(Math.abs(count - 1) < 0.005 ? 1 : count, bracket, bracketPlurals[bracket]);
}

/** What each die of a trip did, in one sentence each. */
export function explainDice(
  stay: number,
  { homeHours, dice }: Trip,
  lengths: UnitLengths = secondsIn,
): string[] {
  const first = dice.find((die) => die.bracket)?.bracket;
  const count = first ? (stay * lengths.hour) / lengths[first] : 0;
  const spoken = withEarthWeeks(lengths);
  return dice.map(({ sides, face, bracket }, at) => {
    const shown = `The d${formatNumber(sides)} shows ${formatNumber(face)}`;
    const next: TripDie | undefined = dice[at + 1];
    if (!next) {
      return bracket
        ? `${shown}: ${formatCount(count, bracket)} × ${face} is ${formatCount(count * face, bracket)}.`
        : `${shown}: ${formatSpan(stay, spoken)} ÷ ${formatNumber(face)} is ${formatSpan(homeHours, spoken)}.`;
    }
    if (!next.bracket)
      return `${shown}, in its lowest tenth, and gives way to a die ten times the size.`;
    return bracket
      ? `${shown} and explodes: the stay now counts as ${formatCount(count, next.bracket)}.`
      : `${shown}, so Muspel's rule settles this trip, counted as ${formatCount(count, next.bracket)}.`;
  });
}

export function reportTrip(stay: number, trip: Trip): Outcome<Trip> {
  return {
    result: trip,
    summary: `The travellers lived ${formatSpan(stay)}; the time at home is ${formatSpan(trip.homeHours)}.`,
    working: explainDice(stay, trip),
  };
}

/**
 * The odds from `least` hours until one trip in 2,000 is left, in two steps to each doubling.
 * Each point stands for every time above the point before it.
 */
export function tripFigures(trip: TripOdds, least: number, report: TripReport): Figure[] {
  const points = [];
  for (let value = least, below = 0; below < 0.9995; value *= Math.SQRT2) {
    const within = trip.chanceWithin(value);
    points.push({ value, chance: within - below });
    below = within;
  }
  const title = "The odds of each time at home";
  return [
    { kind: "odds", title, axis: "Time at home", unit: "span", log: true, points },
    {
      kind: "table",
      title: "How long the trip can be expected to take",
      columns: ["Trips in 100", "Time at home, at most"],
      rows: report.percentiles.map(({ percent, hours }) => [`${percent}`, formatSpan(hours)]),
      marked: PERCENTS.indexOf(50),
    },
  ];
}
