import { secondsIn } from "../time/units.ts";
import { type Bracket, bracketOf, brackets, LARGEST_DIE, MUSPEL_SETTLES, SLACK } from "./trip.ts";

export const PERCENTS = [5, 10, 25, 50, 75, 90, 95, 99] as const;

/** The odds of the time at home, for one stay. */
export interface TripOdds {
  /** The chance that no more than `hours` pass. */
  chanceWithin(hours: number): number;
  /** For each of `PERCENTS`, the least time that is not passed that often. */
  readonly percentiles: readonly number[];
}

/** One bracket's outcomes: `faces` multiples of `step` hours, each with the same `chance`. */
interface Rung {
  readonly step: number;
  readonly faces: number;
  readonly chance: number;
}

function muspelRungs(stay: number, first: Bracket): Rung[] {
  const rungs: Rung[] = [];
  let chance = 1 / 20;
  for (let at = brackets.indexOf(first); at < brackets.length; at++) {
    const bracket = brackets[at] as Bracket;
    const faces = bracket === "millennium" ? 20 : MUSPEL_SETTLES;
    rungs.push({ step: (stay * secondsIn[bracket]) / secondsIn[first], faces, chance });
    chance *= (20 - MUSPEL_SETTLES) / 20;
  }
  return rungs;
}

function muspelWithin(rungs: readonly Rung[], hours: number): number {
  const top = rungs.at(-1) as Rung;
  if (hours * SLACK >= top.step * top.faces) return 1;
  let sum = 0;
  for (const { step, faces, chance } of rungs) {
    sum += chance * Math.min(faces, Math.floor((hours * SLACK) / step));
  }
  return sum;
}

/** Brackets overlap (17 days outlast 2 weeks), so their outcomes are merged, shortest first. */
function muspelPercentiles(rungs: readonly Rung[]): number[] {
  const taken = rungs.map(() => 0);
  let covered = 0;
  let hours = 0;
  return PERCENTS.map((percent) => {
    while (covered * SLACK < percent / 100) {
      let shortest = 0;
      hours = Infinity;
      for (let at = 0; at < rungs.length; at++) {
        const { step, faces } = rungs[at] as Rung;
        const face = (taken[at] as number) + 1;
        if (face <= faces && face * step < hours) {
          shortest = at;
          hours = face * step;
        }
        if (face === 1) break;
      }
      (taken[shortest] as number)++;
      covered += (rungs[shortest] as Rung).chance;
    }
    return hours;
  });
}

export function muspelOdds(stay: number, first: Bracket): TripOdds {
  const rungs = muspelRungs(stay, first);
  return {
    chanceWithin: (hours) => muspelWithin(rungs, hours),
    percentiles: muspelPercentiles(rungs),
  };
}

/** The chance that Faerie's dice, from a die of `sides` on, end on `least` or more. */
function chanceOfFace(least: number, sides: number): number {
  if (sides === LARGEST_DIE) return Math.max(0, sides - least + 1) / sides;
  const settling = Math.max(0, sides - Math.max(least - 1, sides / 10)) / sides;
  return settling + chanceOfFace(least, sides * 10) / 10;
}

export function faerieOdds(stay: number, ripVanWinkle: boolean): TripOdds {
  // The faces of the d100 that lead to the d1000.
  const exploding = ripVanWinkle ? 9 : 10;
  const muspel = ripVanWinkle ? muspelRungs(stay, bracketOf(stay)) : undefined;
  return {
    chanceWithin(hours): number {
      const least = Math.max(1, Math.ceil(stay / (hours * SLACK)));
      const settling = Math.max(0, 101 - Math.max(least, 11));
      const deeper = least === 1 ? 1 : chanceOfFace(least, 1000);
      return (settling + exploding * deeper + (muspel ? muspelWithin(muspel, hours) : 0)) / 100;
    },
    // Shortest first come the larger dice, then the d100 from 100 down to 11, then Muspel's 1%.
    percentiles: PERCENTS.map((percent) =>
      percent > exploding
        ? stay / (101 + exploding - percent)
        : stay / Math.floor(1101 - (1000 * percent) / exploding),
    ),
  };
}
