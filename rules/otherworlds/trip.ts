import type { Roller } from "../dice/roller.ts";
import { secondsIn, type UnitLengths } from "../time/units.ts";

/** Muspel's ladder of units. A die that explodes climbs one rung. */
export const brackets = [
  "minute",
  "hour",
  "day",
  "week",
  "month",
  "year",
  "decade",
  "century",
  "millennium",
] as const;

export type Bracket = (typeof brackets)[number];

export const bracketPlurals: Readonly<Record<Bracket, string>> = {
  minute: "minutes",
  hour: "hours",
  day: "days",
  week: "weeks",
  month: "months",
  year: "years",
  decade: "decades",
  century: "centuries",
  millennium: "millennia",
};

/** The highest d20 that settles a trip to Muspel. */
export const MUSPEL_SETTLES = 17;

/** Faerie's dice stop growing here. */
export const LARGEST_DIE = 1e12;

/** Forgives the rounding in a duration, so that 60 minutes are never just short of an hour. */
export const SLACK = 1 + 1e-12;

/** One die of a trip. Every die but the last has exploded. */
export interface TripDie {
  readonly sides: number;
  readonly face: number;
  /** The bracket that it was rolled in, under Muspel's rule. */
  readonly bracket?: Bracket;
}

export interface Trip {
  readonly homeHours: number;
  readonly dice: readonly TripDie[];
}

/** The largest bracket of which the stay, in hours, holds at least one. */
export function bracketOf(stay: number, lengths: UnitLengths = secondsIn): Bracket {
  return (
    brackets.findLast((bracket) => stay * lengths.hour * SLACK >= lengths[bracket]) ?? "minute"
  );
}

/**
 * The time at home after `stay` hours in Muspel.
 * @example rollMuspel(6, createRoller("", [12])).homeHours // 72
 */
export function rollMuspel(
  stay: number,
  roller: Roller,
  lengths: UnitLengths = secondsIn,
  first: Bracket = bracketOf(stay, lengths),
): Trip {
  const dice: TripDie[] = [];
  for (let rung = brackets.indexOf(first); ; rung++) {
    const bracket = brackets[rung] as Bracket;
    const face = roller.roll(20, `Muspel, in ${bracketPlurals[bracket]}`);
    dice.push({ sides: 20, face, bracket });
    if (face > MUSPEL_SETTLES && bracket !== "millennium") continue;
    return { homeHours: (stay * face * lengths[bracket]) / lengths[first], dice };
  }
}

/**
 * The time at home after `stay` hours in Faerie.
 * @example rollFaerie(100, false, createRoller("", [50])).homeHours // 2
 */
export function rollFaerie(
  stay: number,
  ripVanWinkle: boolean,
  roller: Roller,
  lengths: UnitLengths = secondsIn,
): Trip {
  const dice: TripDie[] = [];
  for (let sides = 100; ; sides *= 10) {
    const face = roller.roll(sides, "Faerie");
    dice.push({ sides, face });
    if (ripVanWinkle && sides === 100 && face === 1) {
      const muspel = rollMuspel(stay, roller, lengths);
      return { homeHours: muspel.homeHours, dice: dice.concat(muspel.dice) };
    }
    if (face > sides / 10 || sides === LARGEST_DIE) return { homeHours: stay / face, dice };
  }
}
