import type { TableFigure } from "../../../rules/core/figure.ts";
import { kept, paragraph, type Row, space } from "../flow.ts";
import { tableRows } from "../table.ts";

export type Table = Pick<TableFigure, "columns" | "rows">;

/** A heading, and under it paragraphs and tables in turn. */
export type Section = readonly [title: string, ...parts: (string | Table)[]];

export function sectionRows([title, ...parts]: Section, width: number, size: number): Row[] {
  return [
    ...kept([...paragraph(title, { face: "title", size: size * 1.12 }, width), space(size * 0.2)]),
    ...parts.flatMap((part) => {
      const text = typeof part === "string";
      const rows = text
        ? paragraph(part, { size, leading: 1.18 }, width)
        : tableRows(part, width, size * 0.94);
      const whole = text || part.rows.length <= 12;
      return [...(whole ? kept(rows) : rows), space(size * 0.4)];
    }),
    space(size * 0.6),
  ];
}
