import type { JSX } from "preact";

export const MOONLIGHT = "#fff3c4";

/** A moon in a phase from 0 (new) to 7, lit from the right as it waxes. */
export function Moon({ phase, colour }: { phase: number; colour?: string }): JSX.Element {
  const edge = [5, 2.6, 0, 2.6][phase % 4];
  const waxing = phase <= 4;
  const gibbous = phase > 2 && phase < 6;
  return (
    <svg class={phase % 2 ? "moon between" : "moon"} viewBox="-6 -6 12 12" aria-hidden="true">
      <circle r="5.4" />
      <path
        fill={colour ?? MOONLIGHT}
        d={`M0-5A5 5 0 0 ${+waxing} 0 5A${edge} 5 0 0 ${+(waxing === gibbous)} 0-5`}
      />
    </svg>
  );
}
