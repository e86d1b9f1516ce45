import type { TableFigure } from "../../../rules/core/figure.ts";
import { kept, paragraph, type Row, space } from "../flow.ts";
import { tableRows } from "../table.ts";

export type Table = Pick<TableFigure, "columns" | "rows">;

/** A heading, and under it paragraphs and tables in turn. */
export type Section = readonly [title: string, ...parts: (string | Table)[]];

export function sectionRows([title, ...parts]: Section, width: number, size: number): Row[] {
  const partRows = (part: string | Table, index: number): Row[] => {
    if (typeof part !== "string") {
      const rows = tableRows(part, width, size * 0.94);
      return [...(part.rows.length <= 12 ? kept(rows) : rows), space(size * 0.6)];
    }
    const leadsToTable = typeof parts[index + 1] === "object";
    const rows = kept(paragraph(part, { size, leading: 1.18 }, width));
    return [...rows, { ...space(size * 0.4), keep: leadsToTable }];
  };
  return [
    ...kept([...paragraph(title, { face: "title", size: size * 1.12 }, width), space(size * 0.2)]),
    ...parts.flatMap(partRows),
    space(size * 0.5),
  ];
}
