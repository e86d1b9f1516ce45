// The sun's day at a place. It loads no ephemeris, so a month of it is cheap to fetch and to run.

import type { Calendar } from "../calendar/calendar.ts";
import { earthMoon, epochOf, sine, solarPhase, sunLongitude, withinSpan } from "../calendar/sun.ts";
import {
  HORIZON,
  type Position,
  RADIANS,
  riseAndSet,
  shareOfDay,
  signedAngle,
  spansAbove,
  type Track,
  trackOf,
  type Whereabouts,
} from "./sky-track.ts";

export const EARTH_TILT = 23.44;

export interface Daylight {
  /** `07:14` on the place's clock, or null if the sun does not rise that day. */
  readonly sunrise: string | null;
  readonly sunset: string | null;
  /** In the calendar's own hours. */
  readonly daylightHours: number;
  /** `day` if the sun never sets, and `night` if it never rises. */
  readonly polar: "day" | "night" | null;
}

/** Days from Greenwich noon on 1 January 2000 to the local midnight that opens a day. Earth only. */
export function midnightOf(
  calendar: Calendar,
  dayNumber: number,
  { utcOffset }: Whereabouts,
): number | undefined {
  const moon = earthMoon(calendar);
  return moon && dayNumber - epochOf(moon) - 0.5 - utcOffset / 24;
}

/** A body's `lead` on Earth, from its right ascension (Meeus, Astronomical Algorithms, 12.4). */
export function leadOnEarth(
  daysFrom2000: number,
  rightAscension: number,
  { longitude, utcOffset }: Whereabouts,
): number {
  const meanSun =
    280.46061837 + 0.98564736629 * daysFrom2000 + 0.000387933 * (daysFrom2000 / 36_525) ** 2;
  return signedAngle(meanSun - rightAscension + longitude - 15 * utcOffset);
}

/** A body on the sun's own path, so many degrees east of the sun, at a time of one day. */
export function positionOnEcliptic(
  calendar: Calendar,
  dayNumber: number,
  place: Whereabouts,
  time: number,
  fromSun = 0,
): Position {
  const midnight = midnightOf(calendar, dayNumber, place);
  if (midnight === undefined) {
    const { tilt = EARTH_TILT } = calendar.definition.sun ?? {};
    const longitude = 270 + 360 * solarPhase(calendar, dayNumber) + fromSun;
    return { lead: -fromSun, declination: Math.asin(sine(tilt) * sine(longitude)) / RADIANS };
  }
  const { days } = withinSpan(calendar, midnight + time);
  const tilt = 23.4393 - (0.013 * days) / 36_525;
  const longitude = sunLongitude(days) + fromSun;
  const rightAscension = Math.atan2(sine(90 - tilt) * sine(longitude), sine(90 - longitude));
  return {
    lead: leadOnEarth(days, rightAscension / RADIANS, place),
    declination: Math.asin(sine(tilt) * sine(longitude)) / RADIANS,
  };
}

export function sunTrack(calendar: Calendar, dayNumber: number, place: Whereabouts): Track {
  return trackOf(place.latitude, (time) => positionOnEcliptic(calendar, dayNumber, place, time));
}

export function daylightOf(calendar: Calendar, sun: Track): Daylight {
  const spans = spansAbove(sun, HORIZON);
  const share = shareOfDay(spans);
  const [sunrise, sunset] = riseAndSet(calendar, spans);
  const { day, hour } = calendar.lengths;
  const always = share > 0 ? "day" : "night";
  return {
    sunrise,
    sunset,
    daylightHours: Math.round((100 * share * day) / hour) / 100,
    polar: sunrise || sunset ? null : always,
  };
}

/**
 * Sunrise and sunset alone, the same as `skyOn` gives.
 * @example daylightOn(calendarOf("gregorian"), 702_749, newYork).sunrise // "07:13"
 */
export function daylightOn(calendar: Calendar, dayNumber: number, place: Whereabouts): Daylight {
  return daylightOf(calendar, sunTrack(calendar, dayNumber, place));
}
