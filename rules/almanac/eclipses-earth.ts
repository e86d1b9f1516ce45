// Earth's eclipses as one place sees them. astronomy-engine's own local search runs on for years
// until it finds one, and does not say what was above the horizon, so we take only its positions.

import {
  GeoMoon,
  KM_PER_AU,
  MakeTime,
  RotateVector,
  Rotation_ECT_EQD,
  Rotation_EQJ_EQD,
  type RotationMatrix,
  SiderealTime,
  SunPosition,
  type Vector,
} from "astronomy-engine";
import { EARTH_SPAN, SYNODIC_MONTH, sine } from "../calendar/sun.ts";
import type { Chance, EclipseKind, Sighting } from "./eclipses.ts";
import { HORIZON, parabola, RADIANS, type Whereabouts } from "./sky-track.ts";

/** Radii in km. The Earth's shadow is widened by its air. */
export const RADIUS = { sun: 695_700, moon: 1737.4, earth: 6378.137, shadow: 6459 } as const;
/** The square of the Earth's polar radius over its equatorial one. */
const SQUASH = 0.9933056;

/** Days on either side of a new or full moon that hold any eclipse. */
const WINDOW = 0.16;
const SECOND = 1 / 86_400;
/** The most radians in a day by which two discs close, and by which a body rises. */
const FASTEST = { closing: 0.4, rising: 6.4 } as const;

type Point = readonly [number, number, number];

function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

/** The moment of half-month `index` from 6 January 2000, if it is near a node (Meeus, 54). */
function syzygyNearNode(index: number): number | undefined {
  const months = index / 2;
  const squared = (months / 1236.85) ** 2;
  const node = 160.7108 + 390.67050284 * months - 0.0016118 * squared;
  if (Math.abs(sine(node)) > 0.36) return undefined;
  const sun = 2.5534 + 29.1053567 * months;
  const moon = 201.5643 + 385.81693528 * months + 0.0107582 * squared;
  const moment =
    5.09766 +
    SYNODIC_MONTH * months +
    0.00015437 * squared -
    0.407 * sine(moon) +
    0.1724 * sine(sun) +
    0.0161 * sine(2 * moon) -
    0.0097 * sine(2 * node) +
    0.0073 * sine(moon - sun) -
    0.005 * sine(moon + sun);
  const { tt, ut } = MakeTime(moment);
  return moment - (tt - ut);
}

interface Discs {
  /** Radians between the centres of the eclipsed body and of what covers it. */
  readonly apart: number;
  readonly body: number;
  /** The radius of the moon, or of the Earth's full shadow; then that of the outer shadow. */
  readonly cover: number;
  readonly outer: number;
  /** Radians by which the body is below the horizon. */
  readonly depth: number;
}

/** How things stand at so many days from `middle`. */
function discsAround(
  middle: number,
  of: Chance["of"],
  place: Whereabouts,
): (days: number) => Discs {
  const pathOf = (
    toDate: RotationMatrix,
    vectorAt: (moment: number) => Vector,
  ): ((days: number) => Point) => {
    const [a, b, c] = [-WINDOW, 0, WINDOW].map((days) =>
      RotateVector(toDate, vectorAt(middle + days)),
    ) as [Vector, Vector, Vector];
    return (days) => [
      KM_PER_AU * parabola(a.x, b.x, c.x, days / WINDOW),
      KM_PER_AU * parabola(a.y, b.y, c.y, days / WINDOW),
      KM_PER_AU * parabola(a.z, b.z, c.z, days / WINDOW),
    ];
  };
  const sunAt = pathOf(Rotation_ECT_EQD(middle), (moment) => SunPosition(moment).vec);
  const moonAt = pathOf(Rotation_EQJ_EQD(middle), GeoMoon);
  const meridian = 15 * SiderealTime(middle) + place.longitude;
  const [north, level] = [sine(place.latitude), sine(90 - place.latitude)];
  const reach = RADIUS.earth / Math.sqrt(level * level + SQUASH * north * north);

  return (days) => {
    const turned = (meridian + 360.98565 * days) * RADIANS;
    const up: Point = [level * Math.cos(turned), level * Math.sin(turned), north];
    const here: Point = [reach * up[0], reach * up[1], reach * SQUASH * north];
    // The moon covers the sun differently for each place, but all see the same shadow on it.
    const sun = of === "sun" ? minus(sunAt(days), here) : sunAt(days);
    const moon = of === "sun" ? minus(moonAt(days), here) : moonAt(days);
    const [toSun, toMoon] = [Math.sqrt(dot(sun, sun)), Math.sqrt(dot(moon, moon))];
    const apart = Math.acos(Math.min(1, Math.abs(dot(sun, moon)) / (toSun * toMoon)));
    const [sunSize, moonSize] = [RADIUS.sun / toSun, RADIUS.moon / toMoon];
    const height = of === "sun" ? dot(sun, up) / toSun : dot(minus(moon, here), up) / toMoon;
    const depth = HORIZON * RADIANS - height;
    if (of === "sun") return { apart, body: sunSize, cover: moonSize, outer: moonSize, depth };
    const shadow = RADIUS.shadow / toMoon + RADIUS.shadow / toSun;
    return { apart, body: moonSize, cover: shadow - sunSize, outer: shadow + sunSize, depth };
  };
}

function kindOf({ apart, body, cover }: Discs): EclipseKind {
  if (apart <= Math.abs(cover - body)) return cover > body ? "total" : "annular";
  return apart < cover + body ? "partial" : "penumbral";
}

/** What is seen above the horizon, in days from the moment that `discsAt` counts from. */
function watch(discsAt: (days: number) => Discs): Sighting | undefined {
  let [begins, peak, ends, nearest] = [Infinity, 0, -Infinity, Infinity];
  const scan = (from: number, to: number, step: number): void => {
    for (let days = from; days <= to; ) {
      const { apart, body, outer, depth } = discsAt(days);
      const wait = Math.max((apart - body - outer) / FASTEST.closing, depth / FASTEST.rising);
      if (wait < 0) {
        begins = Math.min(begins, days);
        ends = Math.max(ends, days);
        if (apart < nearest) [nearest, peak] = [apart, days];
      }
      days += Math.max(step, wait);
    }
  };
  const stride = 120 * SECOND;
  scan(-WINDOW, WINDOW, stride);
  if (nearest === Infinity) return undefined;
  // At the edge of its path, totality lasts only seconds.
  scan(peak - stride, peak + stride, 4 * SECOND);
  scan(begins - stride, begins, 15 * SECOND);
  scan(ends, ends + stride, 15 * SECOND);
  const discs = discsAt(peak);
  const kind = kindOf(discs);
  const edge = kind === "penumbral" ? discs.outer : discs.cover;
  const covered = Math.min(edge + discs.body - discs.apart, 2 * edge) / (2 * discs.body);
  return { kind, begins, peak, ends, magnitude: Math.min(1, covered) };
}

/** The new and full moons near a node from a local midnight on, with times in days from then. */
export function* earthChances(
  midnight: number,
  days: number,
  place: Whereabouts,
): Generator<Chance> {
  if (midnight < EARTH_SPAN.first - 1) return;
  // The true moon is within a day of the mean one, and the Earth's spin shifts it by under another.
  const indexAt = (moment: number): number => (2 * (moment - 5.1)) / SYNODIC_MONTH;
  const first = Math.ceil(indexAt(midnight - 3));
  const last = indexAt(Math.min(midnight + days, EARTH_SPAN.last) + 3);
  for (let index = first; index <= last; index++) {
    const middle = syzygyNearNode(index);
    if (middle === undefined) continue;
    const at = middle - midnight;
    if (at < -WINDOW || at > days + WINDOW) continue;
    const of = index % 2 === 0 ? "sun" : "moon";
    yield { of, at, look: () => watch(discsAround(middle, of, place)) };
  }
}
