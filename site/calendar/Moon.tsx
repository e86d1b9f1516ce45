import type { JSX } from "preact";

/** One for each moon that a calendar may have. */
export const MOON_HUES: readonly string[] = [
  "#fff3c4",
  "#8fc7ff",
  "#ff9d8a",
  "#9be3a5",
  "#d5a8ff",
  "#ffc15e",
  "#7fe0da",
  "#f7a8d4",
  "#c4c4c4",
  "#d4e36b",
  "#9aa2f5",
  "#c9a27c",
];

/** The colour of a moon that has none of its own. */
export function moonHue(moon: number): string | undefined {
  return MOON_HUES[moon % MOON_HUES.length];
}

/** A moon in a phase from 0 (new) to 7, lit from the right as it waxes. */
export function Moon({
  phase,
  colour = MOON_HUES[0],
}: {
  phase: number;
  colour?: string;
}): JSX.Element {
  const edge = [5, 2.6, 0, 2.6][phase % 4];
  const waxing = phase <= 4;
  const gibbous = phase > 2 && phase < 6;
  return (
    <svg class={phase % 2 ? "moon between" : "moon"} viewBox="-6 -6 12 12" aria-hidden="true">
      <circle r="5.4" />
      {/* Even its dark side is tinted, so that two new moons can be told apart. */}
      <circle r="5" fill={colour} opacity=".3" />
      <path
        fill={colour}
        d={`M0-5A5 5 0 0 ${+waxing} 0 5A${edge} 5 0 0 ${+(waxing === gibbous)} 0-5`}
      />
    </svg>
  );
}
