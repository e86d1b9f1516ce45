// The arithmetic of Today's timeline. Times are seconds from now.
import { plural } from "../../../rules/core/words.ts";
import type { UnitLengths } from "../../../rules/time/units.ts";

export interface Scale {
  /** How far along a time is drawn, from 0 to 100. */
  at(seconds: number): number;
  readonly ticks: readonly { readonly label: string; readonly at: number }[];
}

/** The last end stands here, which leaves room to see that it is one. */
const LAST = 96;
/** What a tick's label needs on a phone. */
const TICK_ROOM = 19;

const TICKS: readonly (readonly [count: number, unit: keyof UnitLengths])[] = [
  [1, "year"],
  [1, "day"],
  [1, "hour"],
  [1, "week"],
  [1, "month"],
  [1000, "year"],
  [100, "year"],
  [10, "year"],
  [3, "month"],
  [10, "minute"],
  [1, "minute"],
  [3, "year"],
  [6, "hour"],
  [3, "day"],
  [2, "week"],
  [6, "month"],
  [3, "hour"],
  [12, "hour"],
  [30, "minute"],
];

/** Logarithmic beyond the nearest time, so that an hour shows beside three years. */
export function scaleFor(times: readonly number[], lengths: UnitLengths): Scale {
  const ahead = times.filter((time) => time > 0);
  const last = ahead.length > 0 ? Math.max(...ahead) : lengths.day;
  const knee = Math.min(last, ...ahead);
  const at = (seconds: number): number =>
    Math.min(100, (LAST * Math.log1p(Math.max(0, seconds) / knee)) / Math.log1p(last / knee));
  const ticks = [{ label: "Now", at: 0 }];
  // The rounder ones come first, and keep their places.
  for (const [count, unit] of TICKS) {
    const place = at(count * lengths[unit]);
    if (place < 92 && ticks.every((tick) => Math.abs(tick.at - place) >= TICK_ROOM))
      ticks.push({ label: unit === "minute" ? `${count} min` : plural(count, unit), at: place });
  }
  return { at, ticks: ticks.sort((a, b) => a.at - b.at) };
}

export interface Verdict {
  readonly isLate: boolean;
  readonly text: string;
}

/** How some ends stand against a deadline. An end that the viewer lacks is undefined, and is never guessed. */
export function verdictOn(
  ends: readonly (number | undefined)[],
  deadline: number,
  format: (seconds: number) => string,
): Verdict | undefined {
  const known = ends.filter((end) => end !== undefined);
  const [done, last] = [known.filter((end) => end <= deadline).length, Math.max(...known)];
  if (known.length === 0) return undefined;
  if (done === ends.length) {
    const text = last === deadline ? "Just in time" : `${format(deadline - last)} to spare`;
    return { isLate: false, text };
  }
  const isLate = last > deadline;
  if (!isLate) return { isLate, text: `${done} in time, ${ends.length - done} unknown` };
  if (done > 0) return { isLate, text: `${done} of ${ends.length} in time` };
  return { isLate, text: `${format(Math.min(...known) - deadline)} too late` };
}
