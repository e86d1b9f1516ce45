import { at, type Mark, type TextMark } from "./page.ts";
import { EM } from "./text/fonts.ts";
import { type TextLine, wrap } from "./text/lines.ts";
import type { Face } from "./text/shape.ts";

/** A slice of a column that is never split: a line of type, a rule, a space. */
export interface Row {
  readonly height: number;
  readonly marks: readonly Mark[];
  /** Stays with the next row, unless together they would overfill a frame. */
  readonly keep?: boolean;
  /** Takes a share of the frame's spare height, and draws itself at the height it gets. */
  readonly grow?: (height: number) => readonly Mark[];
}

export interface Style {
  readonly size: number;
  readonly face?: Face;
  readonly grey?: number;
  /** By default, the side on which the paragraph's script starts. */
  readonly align?: "left" | "centre" | "right";
  /** Line height, in ems. */
  readonly leading?: number;
}

/** For labels and small print: lighter than the text, and dark enough to photocopy. */
export const MUTED = 0.3;

const SHARE = { left: 0, centre: 0.5, right: 1 };

function textMark(line: TextLine, style: Style, x: number, y: number, width: number): TextMark {
  const { size, grey = 0, align = line.rightToLeft ? "right" : "left" } = style;
  const spare = width - (line.width * size) / EM;
  return { kind: "text", x: x + spare * SHARE[align], y, size, grey, runs: line.runs };
}

export function rowOf(line: TextLine, style: Style, width: number): Row {
  let leading = style.leading ?? 1.2;
  for (const run of line.runs) leading = Math.max(leading, run.font.leading);
  const baseline = (leading / 2 + 0.27) * style.size;
  return { height: leading * style.size, marks: [textMark(line, style, 0, baseline, width)] };
}

export function paragraph(text: string, style: Style, width: number): Row[] {
  const lines = wrap(text, style.face ?? "roman", (width * EM) / style.size);
  return lines.map((line) => rowOf(line, style, width));
}

/** The width of the widest line, if the text is never wrapped. */
export function measure(text: string, { face = "roman", size }: Style): number {
  let widest = 0;
  for (const { width } of wrap(text, face, Infinity)) widest = Math.max(widest, width);
  return (widest * size) / EM;
}

/** A display paragraph: its lines are of like length, and it shrinks rather than cut a word. */
export function heading(text: string, style: Style, width: number): Row[] {
  const face = style.face ?? "roman";
  const whole = wrap(text, face, Infinity);
  if (whole.every((line) => (line.width * style.size) / EM <= width)) {
    return whole.map((line) => rowOf(line, style, width));
  }
  const widest = measure(text.replace(/[\s-]+|(?=[\u2e80-\ud7ff])/g, "\n"), style);
  const size = style.size * Math.max(0.7, Math.min(1, (0.999 * width) / widest));
  const full = (width * EM) / size;
  let lines = wrap(text, face, full);
  for (const share of [0.88, 0.76, 0.64]) {
    if (share * width < (widest * size) / style.size) break;
    const narrower = wrap(text, face, full * share);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines.map((line) => rowOf(line, { ...style, size }, width));
}

/** A few words on one baseline, aligned on `x`. Text of unknown length needs a paragraph. */
export function label(text: string, style: Style, x: number, y: number): TextMark {
  const lines = wrap(text, style.face ?? "roman", Infinity);
  if (lines.length > 1) return label(text.replace(/[\s\u0085]+/g, " "), style, x, y);
  return textMark(lines[0] as TextLine, style, x, y, 0);
}

/** One line of a text that is given in full elsewhere, as in a running head. */
export function shortened(text: string, style: Style, width: number): string {
  const characters = [...text.replace(/\s+/g, " ")];
  let short = characters.join("");
  for (let keep = characters.length; keep > 1 && measure(short, style) > width; ) {
    keep = Math.min(keep - 1, Math.floor((keep * width) / measure(short, style)));
    short = `${characters.slice(0, keep).join("").trimEnd()}…`;
  }
  return short;
}

export function space(height: number): Row {
  return { height, marks: [] };
}

/** Empty, and as tall as the frame allows. */
export const stretch: Row = { height: 0, marks: [], grow: () => [] };

export function kept(rows: readonly Row[]): Row[] {
  return rows.map(({ height, marks, grow }) => ({ height, marks, grow, keep: true }));
}

export function heightOf(rows: readonly Row[]): number {
  let height = 0;
  for (const row of rows) height += row.height;
  return height;
}

/** Columns side by side, joined line by line so that a tall one can run on to the next frame. */
export function beside(columns: readonly (readonly [x: number, rows: readonly Row[]])[]): Row[] {
  const joined: { height: number; marks: Mark[] }[] = [];
  for (const [x, rows] of columns) {
    rows.forEach((row, index) => {
      joined[index] ??= { height: 0, marks: [] };
      joined[index].height = Math.max(joined[index].height, row.height);
      joined[index].marks.push(at(x, 0, row.marks));
    });
  }
  return joined;
}

/** Rows one under another. Given a `height`, those that grow share what is left of it. */
export function stack(rows: readonly Row[], height = 0): Mark[] {
  const share = Math.max(0, height - heightOf(rows)) / rows.filter((row) => row.grow).length;
  const marks: Mark[] = [];
  let y = 0;
  for (const row of rows) {
    const rowHeight = row.grow ? row.height + share : row.height;
    const drawn = row.grow ? row.grow(rowHeight) : row.marks;
    if (drawn.length > 0) marks.push(at(0, y, drawn));
    y += rowHeight;
  }
  return marks;
}

/** Deals rows into as many frames as they need. A space at the head of a frame is left out. */
export function divide(rows: readonly Row[], heightOfFrame: (index: number) => number): Row[][] {
  const frames: Row[][] = [];
  for (let start = 0; start < rows.length; ) {
    const height = heightOfFrame(frames.length);
    let end = start + 1;
    for (let used = heightOf(rows.slice(start, end)); end < rows.length; end++) {
      used += (rows[end] as Row).height;
      if (used > height) break;
    }
    let parting = end;
    while (end < rows.length && parting > start && rows[parting - 1]?.keep) parting--;
    if (parting > start) end = parting;
    frames.push(rows.slice(start, end));
    start = end;
    while (rows[start]?.marks.length === 0 && !rows[start]?.grow) start++;
  }
  return frames;
}
