import type { GlyphRun } from "./text/shape.ts";

// The display list that every sheet draws into, and that PDF and SVG are both written from.
// Lengths are in points, from the top left. Greys run from 0, black, to 1, white.

export const MM: number = 72 / 25.4;

export type PathStep =
  | readonly ["move" | "line", number, number]
  | readonly ["curve", number, number, number, number, number, number]
  | readonly ["close"];

export interface Pen {
  /** The width of the outline; none is drawn without one. */
  readonly width?: number;
  readonly grey?: number;
  readonly fill?: number;
  readonly dash?: readonly number[];
}

export interface PathMark {
  readonly kind: "path";
  readonly steps: readonly PathStep[];
  readonly pen: Pen;
}

/** One line of type, whose baseline starts at `x`, `y`. */
export interface TextMark {
  readonly kind: "text";
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly grey: number;
  readonly runs: readonly GlyphRun[];
}

/** Marks whose origin is moved to `x`, `y`, and perhaps turned half round there. */
export interface GroupMark {
  readonly kind: "group";
  readonly x: number;
  readonly y: number;
  readonly upsideDown: boolean;
  readonly marks: readonly Mark[];
}

export type Mark = PathMark | TextMark | GroupMark;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Page extends Size {
  readonly marks: readonly Mark[];
}

/** A sheet, laid out as its pages are asked for. */
export interface Layout {
  readonly title: string;
  readonly credit: string;
  /** For progress. Text that runs on adds pages. */
  readonly expectedPages: number;
  readonly pages: Iterable<Page>;
}

export function at(x: number, y: number, marks: readonly Mark[], upsideDown = false): GroupMark {
  return { kind: "group", x, y, upsideDown, marks };
}

export function path(steps: readonly PathStep[], pen: Pen): PathMark {
  return { kind: "path", steps, pen };
}

export function segment(x1: number, y1: number, x2: number, y2: number): PathStep[] {
  return [
    ["move", x1, y1],
    ["line", x2, y2],
  ];
}

export function rectangle(x: number, y: number, width: number, height: number): PathStep[] {
  return [
    ...segment(x, y, x + width, y),
    ["line", x + width, y + height],
    ["line", x, y + height],
    ["close"],
  ];
}

/** How far along its tangents a Bézier curve's handles lie, for a quarter of a circle. */
export const KAPPA = 0.5523;

/** Half an ellipse from the current point, `x`, `from`, to `x`, `to`, bulging right by `bulge`. */
export function arch(x: number, from: number, to: number, bulge: number): PathStep[] {
  const middle = (from + to) / 2;
  const [across, along] = [x + bulge * KAPPA, (to - middle) * KAPPA];
  return [
    ["curve", across, from, x + bulge, middle - along, x + bulge, middle],
    ["curve", x + bulge, middle + along, across, to, x, to],
  ];
}

export function circle(x: number, y: number, radius: number): PathStep[] {
  const [top, bottom] = [y - radius, y + radius];
  return [
    ["move", x, top],
    ...arch(x, top, bottom, radius),
    ...arch(x, bottom, top, -radius),
    ["close"],
  ];
}

/** To a hundredth of a point, which no printer can better. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
