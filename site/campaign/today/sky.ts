// Where the sun and the moons stand in Today's band, and how light it is.
import type { WeatherSky } from "../../../rules/almanac/weather-figures.ts";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { moonAge } from "../../../rules/calendar/moons.ts";

/** The sine of a body's altitude at even steps from midnight to midnight. */
export type Track = readonly number[];

export interface EclipseNow {
  readonly name: string;
  readonly of: "sun" | "moon";
  /** Which of the calendar's moons covers, or is covered. */
  readonly moon: number;
  /** The share of its width that is covered. */
  readonly covered: number;
  readonly isPastPeak: boolean;
}

export interface Sky {
  readonly sun: Track;
  /** One for each of the calendar's moons. */
  readonly moons: readonly Track[];
  /** The sine of the altitude at which a body rises. */
  readonly horizon: number;
  readonly eclipse?: EclipseNow;
  readonly weather?: WeatherSky;
}

export type Light = "day" | "low" | "twilight" | "night";

const STEPS = 96;
/** Sines of altitudes: the sun is low under 7°, and the last light goes at −9°. */
const [LOW_SUN, LAST_LIGHT] = [0.12, -0.16];

/** A world with no place: the sun is up for the middle half of the day, and a moon lags by its age. */
export function evenSky(calendar: Calendar, day: number): Sky {
  const track = (lag: number): Track =>
    Array.from(
      { length: STEPS + 1 },
      (_, step) => -0.8 * Math.cos(2 * Math.PI * (step / STEPS - lag)),
    );
  const { moons = [] } = calendar.definition;
  return {
    sun: track(0),
    moons: moons.map((moon) => track(moonAge(calendar, moon, day))),
    horizon: -0.001,
  };
}

/** `time` is a fraction of the day, here and below. */
export function heightAt(track: Track, time: number): number {
  const at = time * (track.length - 1);
  const [before = 0, after = before] = track.slice(Math.floor(at));
  return before + (after - before) * (at % 1);
}

/** The fraction of a day since a body stood highest, from −0.5 to 0.5. */
export function sinceTransit(track: Track, time: number): number {
  const since = time - track.indexOf(Math.max(...track)) / (track.length - 1);
  return since - Math.round(since);
}

export function lightAt({ sun, eclipse }: Sky, time: number): Light {
  const height = heightAt(sun, time);
  const covered = eclipse?.of === "sun" ? eclipse.covered : 0;
  if (height < LAST_LIGHT || covered >= 0.99) return "night";
  if (height < 0.01 || covered > 0.8) return "twilight";
  return height < LOW_SUN ? "low" : "day";
}

/** `Dawn`, `Afternoon` and the like. */
export function partOfDay(sky: Sky, time: number): string {
  const light = lightAt(sky, time);
  if (light === "night") return "Night";
  const isEarly = sinceTransit(sky.sun, time) < 0;
  if (light === "twilight") return isEarly ? "Dawn" : "Dusk";
  if (Math.abs(time - 0.5) < 0.01) return "Noon";
  if (time < 0.5) return "Morning";
  return light === "low" && time > 0.7 ? "Evening" : "Afternoon";
}

/** Where to draw a body, in hundredths of the picture: it rises on the left, and the ground is at 100. */
export function positionIn(sky: Sky, track: Track, time: number): { x: number; y: number } {
  const hoursUp = (each: Track): number => each.filter((height) => height > 0).length / each.length;
  const widest = Math.max(0.4, ...[sky.sun, ...sky.moons].map(hoursUp));
  const altitude = Math.asin(Math.max(-1, Math.min(1, heightAt(track, time))));
  // Low altitudes are given more room, or a winter's sun would never clear the hills.
  return {
    x: 50 + (88 * sinceTransit(track, time)) / widest,
    y: 100 - 78 * Math.tanh(1.9 * altitude),
  };
}
