import type { TableFigure } from "../../rules/core/figure.ts";
import { beside, kept, MUTED, measure, paragraph, type Row, type Style, space } from "./flow.ts";
import { pens, rule } from "./ornament.ts";

/** Columns take the width that they need, and the wordiest share what is left. */
function columnWidths(needed: readonly number[], width: number): number[] {
  const total = needed.reduce((sum, each) => sum + each, 0);
  if (total <= width) return needed.map((each) => each + (width - total) / needed.length);
  let left = width;
  let most = 0;
  needed
    .toSorted((a, b) => a - b)
    .forEach((each, index) => {
      most = Math.min(each, left / (needed.length - index));
      left -= most;
    });
  return needed.map((each) => Math.min(each, most));
}

type Cells = Pick<TableFigure, "columns" | "rows">;

/** A table in the manner of a book: rules above, below and under the head, and none upright. */
export function tableRows(table: Cells, width: number, size: number): Row[] {
  const { head, body } = tableParts(table, width, size);
  return [...head, ...body];
}

/** The same with its head apart, for one that runs over pages. */
export function tableParts(
  { columns, rows }: Cells,
  width: number,
  size: number,
): { head: Row[]; body: Row[] } {
  const gutter = size * 0.7;
  const headStyle: Style = { face: "caps", size: size * 0.9, grey: MUTED, leading: 1.2 };
  const style: Style = { size, leading: 1.18 };
  const needed = columns.map(
    (name, column) =>
      Math.max(measure(name, headStyle), ...rows.map((row) => measure(row[column] ?? "", style))) +
      gutter +
      0.01,
  );
  const widths = columnWidths(needed, width + gutter);
  const line = (cells: readonly string[], cellStyle: Style): Row[] => {
    let x = 0;
    return beside(
      widths.map((each, column) => {
        x += each;
        return [x - each, paragraph(cells[column] ?? "", cellStyle, each - gutter)];
      }),
    );
  };
  return {
    head: kept([rule(width, 2, pens.firm), ...line(columns, headStyle), rule(width, 2.5)]),
    body: [...rows.flatMap((row) => [...line(row, style), space(size * 0.1)]), rule(width, 3)],
  };
}
