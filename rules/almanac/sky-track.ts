// A body's path through one local day, and when it is above a given height. Angles are in degrees,
// and a time is a fraction of the day, so that days of any length are alike.

import type { Calendar } from "../calendar/calendar.ts";
import { formatTimeOfDay } from "../calendar/clock.ts";

export const RADIANS = Math.PI / 180;

/** The height of a body's centre when refraction lifts its upper edge into sight. */
export const HORIZON = -0.833;

export interface Whereabouts {
  readonly latitude: number;
  /** East is positive. */
  readonly longitude: number;
  /** Hours that its clocks are ahead of Greenwich. */
  readonly utcOffset: number;
}

export interface Position {
  /** How far west it is of a sun that is due south at the clock's midday. */
  readonly lead: number;
  readonly declination: number;
}

/** The sine of a body's altitude at even steps from midnight to midnight. */
export type Track = readonly number[];

/** Five minutes on Earth, which is short enough for a straight line between steps. */
const STEPS = 288;

/** The same angle, from −180 to 180. */
export function signedAngle(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

/** The parabola through three values at −1, 0 and 1. */
export function parabola(before: number, middle: number, after: number, at: number): number {
  return middle + (at * (after - before + at * (after + before - 2 * middle))) / 2;
}

/** Asks for three positions only, since one from an ephemeris costs more than a whole track. */
export function trackOf(latitude: number, positionAt: (time: number) => Position): Track {
  const [first, noon, last] = [positionAt(0), positionAt(0.5), positionAt(1)];
  const [before, after] = [signedAngle(first.lead - noon.lead), signedAngle(last.lead - noon.lead)];
  const [north, level] = [Math.sin(latitude * RADIANS), Math.cos(latitude * RADIANS)];
  const track: number[] = [];
  for (let step = 0; step <= STEPS; step++) {
    const at = (2 * step) / STEPS - 1;
    const hourAngle = (180 * at + noon.lead + parabola(before, 0, after, at)) * RADIANS;
    const tilt = parabola(first.declination, noon.declination, last.declination, at) * RADIANS;
    track.push(north * Math.sin(tilt) + level * Math.cos(tilt) * Math.cos(hourAngle));
  }
  return track;
}

export type Span = readonly [from: number, to: number];

/** The parts of the day in which a body is above an altitude. */
export function spansAbove(track: Track, altitude: number): Span[] {
  const height = Math.sin(altitude * RADIANS);
  const spans: Span[] = [];
  let from = 0;
  let previous = (track[0] as number) - height;
  for (let step = 1; step <= STEPS; step++) {
    const now = (track[step] as number) - height;
    if (now > 0 !== previous > 0) {
      const time = (step - now / (now - previous)) / STEPS;
      if (now > 0) from = time;
      else spans.push([from, time]);
    }
    previous = now;
  }
  return previous > 0 ? [...spans, [from, 1]] : spans;
}

export function shareOfDay(spans: readonly Span[]): number {
  return spans.reduce((sum, [from, to]) => sum + to - from, 0);
}

/** Seconds into the day, to the nearest minute, but never rounded into the next day. */
export function nearestMinute({ lengths: { day, minute } }: Calendar, time: number): number {
  const seconds = minute * Math.round((time * day) / minute);
  return time < 1 ? Math.min(seconds, day - minute) : seconds;
}

export function clockTime(calendar: Calendar, time: number): string {
  return formatTimeOfDay(calendar, nearestMinute(calendar, time));
}

/** The day's first rising and first setting, in seconds. Either may be missing, or the setting come first. */
export function crossings(
  calendar: Calendar,
  spans: readonly Span[],
): [rise: number | undefined, set: number | undefined] {
  const rise = spans.find(([from]) => from > 0);
  const set = spans.find(([, to]) => to < 1);
  return [rise && nearestMinute(calendar, rise[0]), set && nearestMinute(calendar, set[1])];
}

/** The same, as the clock shows them. */
export function riseAndSet(
  calendar: Calendar,
  spans: readonly Span[],
): [rise: string | null, set: string | null] {
  const [rise = null, set = null] = crossings(calendar, spans).map((second) =>
    second === undefined ? null : formatTimeOfDay(calendar, second),
  );
  return [rise, set];
}
