import type { Calendar } from "./calendar.ts";
import { ordinalOf } from "./dates.ts";
import type { Moon } from "./definition.ts";
import { gcd, mod, type Tally, tally } from "./tally.ts";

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

/** For a moon that resets: the day on which it would stand as it does when this year opens. */
function openingOf({ days, definition }: Calendar, { resets }: Moon, ordinal: number): number {
  const { every = 1, year = 1, gain = 0 } = resets ?? {};
  const first = ordinalOf(definition, year);
  const since = mod(ordinal - first, every);
  const elapsed = days.uncutBefore(ordinal) - days.uncutBefore(ordinal - since);
  return days.before(first) + elapsed + since * gain;
}

/** The day on which a moon that never reset would stand as this one does. */
function steadyDay(calendar: Calendar, moon: Moon, dayNumber: number): number {
  if (!moon.resets) return dayNumber;
  const ordinal = calendar.days.ordinalAt(dayNumber);
  return openingOf(calendar, moon, ordinal) + (dayNumber - calendar.days.before(ordinal));
}

/** How far through its cycle a moon is at noon: 0 is new and 0.5 is full. */
export function moonAge(calendar: Calendar, moon: Moon, dayNumber: number): number {
  return mod(lunations(moon, steadyDay(calendar, moon, dayNumber)), 1);
}

/** The number of the first quarter-cycle that starts on or after this day, if it never resets. */
function quartersBefore(moon: Moon, dayNumber: number): number {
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
export function phaseOn(calendar: Calendar, moon: Moon, dayNumber: number): number {
  const day = steadyDay(calendar, moon, dayNumber);
  return phaseBetween(quartersBefore(moon, day), quartersBefore(moon, day + 1));
}

/** The phase on each of a run of days within one year. */
export function phasesFrom(calendar: Calendar, moon: Moon, from: number, days: number): Uint8Array {
  const first = steadyDay(calendar, moon, from);
  const phases = new Uint8Array(days);
  for (let day = 0, next = quartersBefore(moon, first); day < days; day++) {
    const following = quartersBefore(moon, first + day + 1);
    phases[day] = phaseBetween(next, following);
    next = following;
  }
  return phases;
}

/** After this many years, a moon's resets and the leap years come round together. */
export function resetCycle({ kinds }: Pick<Calendar, "kinds">, every: number): number {
  return (kinds.length * every) / gcd(kinds.length, every);
}

const resetTallies = new WeakMap<Calendar, Map<string, Tally>>();

/** A running count of the days before a day on which a moon reaches a quarter: 0 new, 2 full. */
export function quarterCounter(
  calendar: Calendar,
  moon: Moon,
  quarter: number,
): (dayNumber: number) => number {
  const before = (day: number): number => Math.ceil((quartersBefore(moon, day) - quarter) / 4);
  if (!moon.resets) return before;
  const { days, cutYears } = calendar;
  const inFirst = (length: number, ordinal: number): number => {
    const opening = openingOf(calendar, moon, ordinal);
    return before(opening + length) - before(opening);
  };
  const inWhole = (ordinal: number): number =>
    inFirst(days.uncutBefore(ordinal + 1) - days.uncutBefore(ordinal), ordinal);
  const known = resetTallies.get(calendar) ?? new Map<string, Tally>();
  const key = `${calendar.definition.moons?.indexOf(moon)} ${quarter}`;
  let years = known.get(key);
  if (!years) {
    const length = resetCycle(calendar, moon.resets.every);
    const counts = Array.from({ length }, (_, index) => inWhole(index + 1));
    const sizes = [...new Set(counts)];
    const cuts = [...cutYears].map(([ordinal, shape]) => ({
      ordinal,
      lost: inWhole(ordinal) - inFirst(shape.days, ordinal),
    }));
    const kinds = Uint8Array.from(counts, (count) => sizes.indexOf(count));
    years = tally(kinds, sizes, cuts);
    resetTallies.set(calendar, known.set(key, years));
  }
  return (dayNumber) => {
    const ordinal = days.ordinalAt(dayNumber);
    return years.before(ordinal) + inFirst(dayNumber - days.before(ordinal), ordinal);
  };
}
