import {
  EquatorFromVector,
  GeoMoon,
  KM_PER_AU,
  RotateVector,
  Rotation_EQJ_EQD,
} from "astronomy-engine";
import type { Calendar } from "../calendar/calendar.ts";
import type { Moon } from "../calendar/definition.ts";
import { hemisphere } from "../calendar/hemisphere.ts";
import { moonAge, type PhaseName, phaseNames, phaseOn } from "../calendar/moons.ts";
import { seasonOn } from "../calendar/seasons.ts";
import { EARTH_SPAN, earthMoon, epochOf } from "../calendar/sun.ts";
import {
  type Daylight,
  daylightOf,
  leadOnEarth,
  midnightOf,
  positionOnEcliptic,
  sunTrack,
} from "./daylight.ts";
import { type Eclipse, eclipseOn } from "./eclipses.ts";
import { RADIUS } from "./eclipses-earth.ts";
import {
  HORIZON,
  RADIANS,
  riseAndSet,
  spansAbove,
  type Track,
  trackOf,
  type Whereabouts,
} from "./sky-track.ts";

/** How far below the horizon the sun is when each twilight begins and ends. */
export const twilightDepths = { civil: 6, nautical: 12, astronomical: 18 } as const;

export interface Twilight {
  readonly dawn: string | null;
  readonly dusk: string | null;
}

export interface MoonInSky {
  readonly name: string;
  readonly phase: PhaseName;
  readonly rise: string | null;
  readonly set: string | null;
}

export type Accuracy = "good" | "approximate" | "notional" | "invented";

export interface Sky extends Daylight {
  /** Of Earth's moon, or else the calendar's first. About one day in each cycle has none. */
  readonly moonrise: string | null;
  readonly moonset: string | null;
  readonly twilight: Readonly<Record<keyof typeof twilightDepths, Twilight>>;
  readonly eclipse: Eclipse | null;
  readonly moons: readonly MoonInSky[];
  /** The place's own, which in the south is the opposite of the calendar's. */
  readonly season: string | null;
  /** On Earth `good` from 1700 to 2200, `approximate` from −2000 to 5000, and `notional` beyond. */
  readonly accuracy: Accuracy;
}

/** Days from 2000 to the start of 1700 and the end of 2200. */
const GOOD_SPAN = { first: -109_572, last: 73_413 } as const;

/** What must be said beside a sky of this accuracy. */
export const accuracyNotes: Readonly<Partial<Record<Accuracy, string>>> = {
  approximate:
    "Outside the years 1700 to 2200 this is approximate: times may be more than two minutes out, and an eclipse may fall elsewhere.",
  notional:
    "The real sky is known well only from 1700 to 2200, and not at all outside −2000 to 5000: these times are notional, and Earth's eclipses are left out.",
};

export function accuracyOn(calendar: Calendar, dayNumber: number): Accuracy {
  const moon = earthMoon(calendar);
  if (!moon) return "invented";
  const days = dayNumber - epochOf(moon);
  if (days >= GOOD_SPAN.first && days <= GOOD_SPAN.last) return "good";
  return days >= EARTH_SPAN.first && days <= EARTH_SPAN.last ? "approximate" : "notional";
}

function earthMoonTrack(midnight: number, place: Whereabouts): Track {
  const toDate = Rotation_EQJ_EQD(midnight + 0.5);
  const distances: number[] = [];
  const track = trackOf(place.latitude, (time) => {
    const { ra, dec, dist } = EquatorFromVector(RotateVector(toDate, GeoMoon(midnight + time)));
    distances.push(dist * KM_PER_AU);
    return { lead: leadOnEarth(midnight + time, 15 * ra, place), declination: dec };
  });
  // From the ground the moon stands lower than from the Earth's centre, and its size varies.
  const lower = (RADIUS.earth - RADIUS.moon) / (distances[1] as number) + (16 / 60) * RADIANS;
  return track.map((height) => height - lower * (1 - height * height));
}

export function moonTrack(
  calendar: Calendar,
  moon: Moon,
  dayNumber: number,
  place: Whereabouts,
): Track {
  const isKnown = moon === earthMoon(calendar) && accuracyOn(calendar, dayNumber) !== "notional";
  if (isKnown) return earthMoonTrack(midnightOf(calendar, dayNumber, place) as number, place);
  const age = moonAge(calendar, moon, dayNumber);
  return trackOf(place.latitude, (time) =>
    positionOnEcliptic(calendar, dayNumber, place, time, 360 * (age + (time - 0.5) / moon.cycle)),
  );
}

/**
 * The sun, the moons and any eclipse on one local day.
 * @example skyOn(calendarOf("gregorian"), 702_749, newYork).eclipse?.peak // "09:11"
 */
export function skyOn(calendar: Calendar, dayNumber: number, place: Whereabouts): Sky {
  const { moons: all = [] } = calendar.definition;
  const { seasons } = hemisphere(calendar, place.latitude < 0).definition;
  const sun = sunTrack(calendar, dayNumber, place);
  const twilight = (name: keyof typeof twilightDepths): Twilight => {
    const [dawn, dusk] = riseAndSet(calendar, spansAbove(sun, -twilightDepths[name]));
    return { dawn, dusk };
  };
  const real = earthMoon(calendar);
  const moons = all.map((moon): MoonInSky => {
    const spans = spansAbove(moonTrack(calendar, moon, dayNumber, place), HORIZON);
    const [rise, set] = riseAndSet(calendar, spans);
    // The calendar's own phases are those of Greenwich's day.
    const ahead = moon === real && !moon.resets ? place.utcOffset / 24 : 0;
    const phase = phaseNames[phaseOn(calendar, moon, dayNumber - ahead)] as PhaseName;
    return { name: moon.name, phase, rise, set };
  });
  const main = moons[real ? all.indexOf(real) : 0];
  return {
    ...daylightOf(calendar, sun),
    moonrise: main?.rise ?? null,
    moonset: main?.set ?? null,
    twilight: {
      civil: twilight("civil"),
      nautical: twilight("nautical"),
      astronomical: twilight("astronomical"),
    },
    eclipse: eclipseOn(calendar, dayNumber, place),
    moons,
    season: seasons?.[seasonOn(calendar, dayNumber)]?.name ?? null,
    accuracy: accuracyOn(calendar, dayNumber),
  };
}
