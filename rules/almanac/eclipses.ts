import type { Calendar } from "../calendar/calendar.ts";
import { dateOf } from "../calendar/dates.ts";
import { formatDay, writeDate } from "../calendar/day.ts";
import { calendarLimits } from "../calendar/definition.ts";
import { earthMoon } from "../calendar/sun.ts";
import { midnightOf } from "./daylight.ts";
import { earthChances } from "./eclipses-earth.ts";
import { inventedChances } from "./eclipses-invented.ts";
import { clockTime, nearestMinute, type Whereabouts } from "./sky-track.ts";

/** From the slightest to the greatest. */
export const eclipseKinds = ["penumbral", "partial", "annular", "total"] as const;

export type EclipseKind = (typeof eclipseKinds)[number];

/** An eclipse as one place sees it: only what happens above its horizon counts. */
export interface Eclipse {
  readonly of: "sun" | "moon";
  readonly kind: EclipseKind;
  /** `09:11`: when the most is seen. The eclipse belongs to the day of its peak. */
  readonly peak: string;
  /** When it comes into sight, which may be before midnight. */
  readonly begins: string;
  readonly ends: string;
  /** The share of its width that is covered at the peak. */
  readonly magnitude: number;
  /** The name of the moon that covers, or is covered. */
  readonly moon: string;
}

export interface DatedEclipse extends Eclipse {
  /** `1925-1-24` */
  readonly date: string;
  /** `24 January 1925` */
  readonly text: string;
  readonly dayNumber: number;
  /** The peak, in seconds into its day. */
  readonly peakSeconds: number;
}

/** What is seen of a chance, with times in days from its `at`. */
export interface Sighting {
  readonly kind: EclipseKind;
  readonly begins: number;
  readonly peak: number;
  readonly ends: number;
  readonly magnitude: number;
}

/** A new or full moon that may bring an eclipse. It is cheap to find, and dear to look at. */
export interface Chance {
  readonly of: Eclipse["of"];
  readonly moon?: string;
  /** Days from the start of the search. */
  readonly at: number;
  look(): Sighting | undefined;
}

export interface EclipseSearch {
  /** The most to list. Six, unless it is given. */
  readonly count?: number;
  readonly of?: Eclipse["of"];
  readonly atLeast?: EclipseKind;
  /** The last day number to search. */
  readonly until?: number;
}

export interface EclipseList {
  readonly eclipses: readonly DatedEclipse[];
  /** The day number from which to search for more, or null if no more will come. */
  readonly next: number | null;
}

/** The most chances in one search: about ten years of Earth's. */
const MOST_CHANCES = 50;

/** In order of time, and more than one search will look at, unless there are no more. */
function chancesFrom(
  calendar: Calendar,
  from: number,
  days: number,
  place: Whereabouts,
  only?: Eclipse["of"],
): Chance[] {
  const midnight = midnightOf(calendar, from, place);
  const real = earthMoon(calendar);
  const sources = (calendar.definition.moons ?? []).flatMap((moon) =>
    moon === real && midnight !== undefined
      ? earthChances(midnight, days, place)
      : (only ? [only] : (["sun", "moon"] as const)).map((of) =>
          inventedChances(calendar, moon, of, from, days, place),
        ),
  );
  const chances: Chance[] = [];
  for (const source of sources) {
    const enough = chances.length + MOST_CHANCES + 2;
    for (const chance of source) {
      if (chance.of === (only ?? chance.of) && chances.push(chance) === enough) break;
    }
  }
  return chances.sort((a, b) => a.at - b.at);
}

/**
 * The eclipses seen from a place, from a day on. The work is bounded, so the list may be short.
 * @example comingEclipses(calendarOf("gregorian"), 702_726, newYork).eclipses[0].kind // "total"
 */
export function comingEclipses(
  calendar: Calendar,
  from: number,
  place: Whereabouts,
  { count = 6, of, atLeast = "penumbral", until = Infinity }: EclipseSearch = {},
): EclipseList {
  const last = Math.min(until, calendar.days.before(calendarLimits.year + 1) - 1);
  const chances = chancesFrom(calendar, from, last + 1 - from, place, of);
  const eclipses: DatedEclipse[] = [];
  let reached = -Infinity;
  for (const [index, chance] of chances.entries()) {
    // A search ends only between days, so that the next one neither repeats nor misses any.
    const isDone = eclipses.length >= count || index >= MOST_CHANCES;
    if (isDone && chance.at >= reached + 1) return { eclipses, next: from + reached + 1 };
    const seen = chance.look();
    const day = Math.floor(chance.at + (seen?.peak ?? 0));
    reached = Math.max(reached, day);
    if (!seen || day < 0 || from + day > last) continue;
    if (eclipseKinds.indexOf(seen.kind) < eclipseKinds.indexOf(atLeast)) continue;
    const time = (days: number): string => clockTime(calendar, chance.at + days - day);
    eclipses.push({
      of: chance.of,
      kind: seen.kind,
      peak: time(seen.peak),
      begins: time(seen.begins),
      ends: time(seen.ends),
      // Rounded down, so that only a total eclipse has 1.
      magnitude: Math.floor(1000 * seen.magnitude) / 1000,
      moon: chance.moon ?? earthMoon(calendar)?.name ?? "",
      date: writeDate(dateOf(calendar, from + day)),
      text: formatDay(calendar, from + day),
      dayNumber: from + day,
      peakSeconds: nearestMinute(calendar, chance.at + seen.peak - day),
    });
  }
  return { eclipses, next: null };
}

/** The greatest eclipse that peaks on a day. */
export function eclipseOn(
  calendar: Calendar,
  dayNumber: number,
  place: Whereabouts,
): Eclipse | null {
  const { eclipses } = comingEclipses(calendar, dayNumber, place, { until: dayNumber });
  const rank = ({ kind, of }: Eclipse): number =>
    2 * eclipseKinds.indexOf(kind) + Number(of === "sun");
  const [greatest] = [...eclipses].sort((a, b) => rank(b) - rank(a));
  if (!greatest) return null;
  const { of, kind, peak, begins, ends, magnitude, moon } = greatest;
  return { of, kind, peak, begins, ends, magnitude, moon };
}

/** `total eclipse of the sun`, naming the moon where a world has several. */
export function eclipseName(calendar: Calendar, { of, kind, moon }: Eclipse): string {
  if (calendar.definition.moons?.length === 1) return `${kind} eclipse of the ${of}`;
  return `${kind} eclipse of ${of === "sun" ? `the sun by ${moon}` : moon}`;
}
