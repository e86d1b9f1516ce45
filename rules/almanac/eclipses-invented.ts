import type { Calendar } from "../calendar/calendar.ts";
import type { Moon } from "../calendar/definition.ts";
import { moonAge, phaseNames, phaseOn } from "../calendar/moons.ts";
import { sunTrack } from "./daylight.ts";
import type { Chance, EclipseKind, Sighting } from "./eclipses.ts";
import { HORIZON, shareOfDay, spansAbove, type Whereabouts } from "./sky-track.ts";

/** The kinds, each with the farthest that its moon is from a turn of the cycle, in its own months. */
const KINDS: Readonly<Record<Chance["of"], readonly [EclipseKind, number][]>> = {
  sun: [
    ["total", 0.2],
    ["annular", 0.3],
    ["partial", 1],
  ],
  moon: [
    ["total", 0.2],
    ["partial", 0.4],
    ["penumbral", 1],
  ],
};

/** Half an eclipse's length, as a share of the day. */
const HALF_LENGTH = 0.05;

/** Times are from the day's start. The phase's own hour is squeezed into the daylight or the evening. */
function sighting(
  of: Chance["of"],
  off: number,
  time: number,
  daylight: number,
): Sighting | undefined {
  const sunset = (1 + daylight) / 2;
  const [from, to] = of === "sun" ? [1 - sunset, sunset] : [sunset, 1];
  if (to <= from) return undefined;
  const peak = from + (0.2 + 0.6 * time) * (to - from);
  const [kind = "partial"] = KINDS[of].find(([, farthest]) => off <= farthest) ?? [];
  return {
    kind,
    begins: Math.max(from, peak - HALF_LENGTH),
    peak,
    ends: Math.min(to, peak + HALF_LENGTH),
    magnitude: Math.min(1, 1.5 - 2.5 * Math.min(off, kind === "annular" ? 0.22 : 0.5)),
  };
}

/** One moon's eclipses of the sun, or of itself, with times in days from the start of day `from`. */
export function* inventedChances(
  calendar: Calendar,
  moon: Moon,
  of: Chance["of"],
  from: number,
  days: number,
  place: Whereabouts,
): Generator<Chance> {
  const { name, cycle, eclipses, newMoon = 0 } = moon;
  if (!eclipses) return;
  const every = Math.max(eclipses.every, cycle);
  const origin = eclipses.from ?? newMoon;
  const monthsTo = (moment: number): number => {
    const noon = Math.round(moment);
    const months =
      (of === "sun" ? 0 : 0.5) - moonAge(calendar, moon, noon) - (moment - noon) / cycle;
    // Of two that are as near, the later is taken, whichever way the division rounds.
    return months - Math.round(months - 1e-4);
  };
  const margin = cycle / 2 + 1;
  for (let turn = Math.ceil((from - margin - origin) / every); ; turn++) {
    const node = origin + turn * every;
    if (node > from + days + margin) return;
    const months = monthsTo(node);
    // A moon that runs early and late, or resets, is not quite where its mean pace would put it.
    const guess = node + months * cycle;
    const moment = guess + monthsTo(guess) * cycle + 0.5 + 1e-6;
    const day = Math.floor(moment);
    if (day < from || day >= from + days) continue;
    const look = (): Sighting | undefined => {
      if (phaseNames[phaseOn(calendar, moon, day)] !== (of === "sun" ? "new" : "full"))
        return undefined;
      const daylight = shareOfDay(spansAbove(sunTrack(calendar, day, place), HORIZON));
      return sighting(of, Math.abs(months), moment - day, daylight);
    };
    yield { of, moon: name, at: day - from, look };
  }
}
