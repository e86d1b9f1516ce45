import bidiFactory from "bidi-js";
import type { GlyphRun } from "./shape.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;

let bidi: ReturnType<typeof bidiFactory> | undefined;

export interface Directions {
  /** The embedding level of each code unit. */
  readonly levels: Uint8Array;
  readonly rightToLeft: boolean;
}

/** Undefined for a paragraph that runs wholly from left to right. */
export function directionsOf(paragraph: string): Directions | undefined {
  if (!RIGHT_TO_LEFT.test(paragraph)) return undefined;
  bidi ??= bidiFactory();
  // bidi-js reads code units, and would take each half of an emoji for a Latin letter.
  const units = paragraph.replace(/(?=\p{S})[\u{10000}-\u{10ffff}]/gu, "!!");
  const { levels, paragraphs } = bidi.getEmbeddingLevels(units);
  return { levels, rightToLeft: paragraphs[0]?.level === 1 };
}

/** One line's runs from left to right, by rule L2 of Unicode's bidirectional algorithm. */
export function inVisualOrder(runs: readonly GlyphRun[], level = 1): GlyphRun[] {
  if (runs.every((run) => run.level < level)) return [...runs];
  const ordered: GlyphRun[] = [];
  for (let start = 0, end = 0; start < runs.length; start = end) {
    const inside = (runs[start] as GlyphRun).level >= level;
    while (end < runs.length && (runs[end] as GlyphRun).level >= level === inside) end++;
    const stretch = runs.slice(start, end);
    ordered.push(...(inside ? inVisualOrder(stretch, level + 1).reverse() : stretch));
  }
  return ordered;
}
