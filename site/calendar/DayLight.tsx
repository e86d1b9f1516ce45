import "./sky.css";
import type { JSX } from "preact";
import { sunTrack } from "../../rules/almanac/daylight.ts";
import { moonTrack, twilightDepths } from "../../rules/almanac/sky.ts";
import {
  clockTime,
  HORIZON,
  spansAbove,
  type Track,
  type Whereabouts,
} from "../../rules/almanac/sky-track.ts";
import type { Calendar } from "../../rules/calendar/calendar.ts";
import { moonHue } from "./Moon.tsx";

const WIDTH = 360;
const GROUND = 96;

/** The sky's own colours, which are the same in either scheme. */
const NIGHT = "#141a33";
const BANDS = [
  [-twilightDepths.astronomical, "#222c54"],
  [-twilightDepths.nautical, "#3a467c"],
  [-twilightDepths.civil, "#9a6f86"],
  [HORIZON, "#5b93c7"],
] as const;

function heightAt(track: Track, time: number): number {
  return GROUND - (GROUND - 8) * (track[Math.round(time * (track.length - 1))] ?? 0);
}

/** A line for each time that a body is up. */
function Arcs({
  track,
  ...style
}: {
  track: Track;
  stroke?: string;
  "stroke-dasharray"?: string;
}): JSX.Element {
  const arcs = spansAbove(track, 0).map(([from, to]) =>
    Array.from({ length: 25 }, (_, step) => from + ((to - from) * step) / 24).map(
      (time) =>
        `${(WIDTH * time).toFixed(1)},${Math.min(GROUND, heightAt(track, time)).toFixed(1)}`,
    ),
  );
  return (
    <>
      {arcs.map((points, at) => (
        <polyline key={at} points={points.join(" ")} {...style} />
      ))}
    </>
  );
}

interface DayLightProps {
  readonly calendar: Calendar;
  readonly dayNumber: number;
  readonly place: Whereabouts;
}

/** One day from midnight to midnight: its light, the sun's arc, and each moon's in dashes. */
export function DayLight({ calendar, dayNumber, place }: DayLightProps): JSX.Element {
  const sun = sunTrack(calendar, dayNumber, place);
  const { moons = [] } = calendar.definition;
  return (
    <svg
      class="day-light"
      viewBox={`0 0 ${WIDTH} ${GROUND + 18}`}
      role="img"
      aria-label="The day’s light, and the paths of the sun and moons"
    >
      <rect width={WIDTH} height={GROUND} fill={NIGHT} />
      {BANDS.flatMap(([altitude, fill]) =>
        spansAbove(sun, altitude).map(([from, to]) => (
          <rect
            key={fill + from}
            x={WIDTH * from}
            width={WIDTH * (to - from)}
            height={GROUND}
            fill={fill}
          />
        )),
      )}
      <Arcs track={sun} stroke="#ffcf40" />
      {moons.map((moon, at) => (
        <Arcs
          key={at}
          track={moonTrack(calendar, moon, dayNumber, place)}
          stroke={moon.colour ?? moonHue(at)}
          stroke-dasharray="2 4"
        />
      ))}
      {[0, 0.25, 0.5, 0.75].map((time) => (
        <text key={time} x={WIDTH * time} y={GROUND + 14} text-anchor={time ? "middle" : "start"}>
          {clockTime(calendar, time)}
        </text>
      ))}
    </svg>
  );
}
