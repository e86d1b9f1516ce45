import type { Moon } from "./definition.ts";
import { mod } from "./tally.ts";

/** The even ones each last a single day: the day on which that moment falls. */
export const phaseNames = [
  "new",
  "waxing crescent",
  "first quarter",
  "waxing gibbous",
  "full",
  "waning gibbous",
  "last quarter",
  "waning crescent",
] as const;

export type PhaseName = (typeof phaseNames)[number];

const TURN = 2 * Math.PI;

/** Cycles since `newMoon`, at a moment where whole day numbers are noons. */
function lunations({ cycle, newMoon = 0, real }: Moon, moment: number): number {
  const mean = (moment - newMoon) / cycle;
  if (!real) return mean;
  // The main terms of the Moon's elongation (Meeus, Astronomical Algorithms, 48.4 and 49).
  // Whole turns are dropped first, since sines of large angles are slow.
  const moon = TURN * mod(0.559901 + 1.071713709 * mean, 1);
  const sun = TURN * mod(0.007093 + 0.080848213 * mean, 1);
  const apart = TURN * mod(mean, 1);
  const degrees =
    6.289 * Math.sin(moon) -
    2.1 * Math.sin(sun) +
    1.274 * Math.sin(2 * apart - moon) +
    0.658 * Math.sin(2 * apart) +
    0.214 * Math.sin(2 * moon);
  return mean + degrees / 360;
}

/** How far through its cycle a moon is at noon: 0 is new and 0.5 is full. */
export function moonAge(moon: Moon, dayNumber: number): number {
  return mod(lunations(moon, dayNumber), 1);
}

/** The number of the first quarter-cycle that starts on or after this day. */
export function quartersBefore(moon: Moon, dayNumber: number): number {
  // A moment at midnight belongs to the day that starts then, whichever way the division rounds.
  return Math.ceil(4 * lunations(moon, dayNumber - 0.5 - 1e-6));
}

function phaseBetween(next: number, following: number): number {
  const reached = following - next;
  if (reached === 0) return (2 * next - 1) & 7;
  // A very quick moon passes two quarters in a day: new and full outrank the halves.
  return (2 * (reached > 1 ? next + (next & 1) : next)) & 7;
}

/** A day's phase, as an index into `phaseNames`. */
export function phaseOn(moon: Moon, dayNumber: number): number {
  return phaseBetween(quartersBefore(moon, dayNumber), quartersBefore(moon, dayNumber + 1));
}

/** The phase on each of a run of days. */
export function phasesFrom(moon: Moon, first: number, days: number): Uint8Array {
  const phases = new Uint8Array(days);
  for (let day = 0, next = quartersBefore(moon, first); day < days; day++) {
    const following = quartersBefore(moon, first + day + 1);
    phases[day] = phaseBetween(next, following);
    next = following;
  }
  return phases;
}
