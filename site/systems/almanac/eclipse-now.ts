import type { DatedEclipse } from "../../../rules/almanac/eclipses.ts";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import type { EclipseNow } from "../../campaign/today/sky.ts";

/** How far an eclipse has gone, so many seconds after its day began. Undefined unless it is going on. */
export function eclipseAt(
  { lengths, definition }: Calendar,
  { of, kind, moon, magnitude, begins, ends, peakSeconds }: DatedEclipse,
  seconds: number,
): Omit<EclipseNow, "name"> | undefined {
  const isPastPeak = seconds > peakSeconds;
  const [hours = 0, minutes = 0] = (isPastPeak ? ends : begins).split(":").map(Number);
  const toEdge = hours * lengths.hour + minutes * lengths.minute - peakSeconds;
  // Its beginning or its end may be on the other side of midnight.
  const half = ((isPastPeak ? toEdge : -toEdge) + lengths.day) % lengths.day;
  const fromPeak = Math.abs(seconds - peakSeconds);
  if (fromPeak > half) return undefined;
  return {
    of,
    moon: definition.moons?.findIndex(({ name }) => name === moon) ?? 0,
    // The penumbra only dims the moon, and takes no bite from it.
    covered: kind === "penumbral" ? 0 : magnitude * (1 - fromPeak / Math.max(1, half)),
    isPastPeak,
  };
}
