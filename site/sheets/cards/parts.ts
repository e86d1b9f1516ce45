import {
  beside,
  heading,
  kept,
  label,
  MUTED,
  measure,
  paragraph,
  type Row,
  type Style,
} from "../flow.ts";
import { divider, lozenge, pens } from "../ornament.ts";
import { at, type PathStep, path, rectangle, segment } from "../page.ts";
import type { Face } from "../text/shape.ts";

/** The width that a card's text is set in, and the size of its body type. */
export interface Setting {
  readonly width: number;
  readonly em: number;
}

export function caption(text: string, { width, em }: Setting, centred = false): Row[] {
  const align = centred ? "centre" : undefined;
  return kept(paragraph(text, { face: "caps", size: em * 0.84, grey: MUTED, align }, width));
}

export function centred(text: string | undefined, { width, em }: Setting): Row[] {
  return text ? paragraph(text, { face: "italic", size: em, align: "centre" }, width) : [];
}

/** The title over a swelled rule, or a line to write one on. */
export function titled(title: string | undefined, { width, em }: Setting, scale = 1.42): Row[] {
  const style = { face: "title", size: em * scale, align: "centre", leading: 1.16 } as const;
  const blank = path(segment(0, em * 2.3, width, em * 2.3), pens.pencil);
  const rows = title ? heading(title, style, width) : [{ height: em * 2.5, marks: [blank] }];
  return [...rows, divider(width, em * 1.2)];
}

/** A name on the left and its value on the right, joined by dots that a blank one is written on. */
export function fact(name: string, value: string | undefined, { width, em }: Setting): Row[] {
  const style = { size: em, align: "right", leading: value ? 1.25 : 1.55 } as const;
  const nameStyle = { face: "caps", size: em * 0.9 } as const;
  const start = measure(name, nameStyle) + em * 0.4;
  const values = paragraph(value ?? "", style, width - start);
  const text = values[0]?.marks[0];
  if (text?.kind !== "text") return values;
  const end = start + text.x - (value ? em * 0.4 : 0);
  const leader = end > start ? [path(segment(start, text.y, end, text.y), pens.dotted)] : [];
  return beside([
    [0, [{ height: 0, marks: [label(name, nameStyle, 0, text.y), ...leader] }]],
    [start, values],
  ]);
}

/** A captioned passage, or nothing if it is empty. */
export function passage(name: string, text: string | undefined, setting: Setting): Row[] {
  if (!text) return [];
  const { width, em } = setting;
  const gap = { height: em * 0.4, marks: [] };
  return [gap, ...caption(name, setting), ...paragraph(text, { size: em, leading: 1.14 }, width)];
}

export interface CardCell {
  readonly name: string;
  /** Left blank to be written in, if absent. */
  readonly value?: string;
  readonly remark?: string;
}

/** Figures side by side, each under its name. */
export function figures(cells: readonly CardCell[], { width, em }: Setting, scale = 1.12): Row[] {
  const each = width / cells.length;
  const blank = path(segment(each * 0.15, em * 1.7, each * 0.85, em * 1.7), pens.dotted);
  const part = (rowsOf: (cell: CardCell) => Row[]): Row[] =>
    beside(cells.map((cell, index) => [index * each, rowsOf(cell)]));
  const small = (face: Face): Style => ({
    face,
    size: em * 0.76,
    grey: MUTED,
    align: "centre",
    leading: 1.05,
  });
  const large = { size: em * scale, align: "centre", leading: 1.05 } as const;
  return [
    ...kept(part(({ name }) => heading(name, small("caps"), each))),
    ...part(({ value }) =>
      value ? heading(value, large, each) : [{ height: em * 1.9, marks: [blank] }],
    ),
    ...part(({ remark }) => (remark ? heading(remark, small("italic"), each) : [])),
  ];
}

/** Centred rows of boxes to tick, in fives. The first `ticked` are marked. */
export function boxes(count: number, ticked: number, { width, em }: Setting): Row[] {
  const [side, pitch, gap] = [em * 0.8, em * 1.04, em * 0.4];
  const perRow = 5 * Math.max(1, Math.floor((width + gap) / (5 * pitch + gap)));
  const xOf = (index: number): number => index * pitch + Math.floor(index / 5) * gap;
  const left = (width - xOf(Math.min(count, perRow) - 1) - side) / 2;
  return Array.from({ length: Math.ceil(count / perRow) }, (_, row) => {
    const [outlines, ticks]: [PathStep[], PathStep[]] = [[], []];
    for (let box = row * perRow; box < Math.min(count, (row + 1) * perRow); box++) {
      const x = xOf(box % perRow);
      outlines.push(...rectangle(x, 0, side, side));
      if (box < ticked) ticks.push(...lozenge(x + side / 2, side / 2, side * 0.36));
    }
    const marks = [path(outlines, pens.fine), path(ticks, pens.solid)];
    return { height: em * 1.15, marks: [at(left, em * 0.18, marks)] };
  });
}
