import { beside, heightOf, kept, MUTED, paragraph, type Row, space } from "./flow.ts";
import { checkLimit, type Options, pageSize } from "./options.ts";
import { pens, rule } from "./ornament.ts";
import { type Layout, type Page, path, segment } from "./page.ts";
import { pageFrameOf } from "./page-frame.ts";

/** A name or a figure, and a remark in smaller type beneath it. */
export interface GridCell {
  readonly text?: string;
  readonly remark?: string;
}

/** People along the top and things down the side, with room for a pencil in every cell. */
export interface Grid {
  readonly title: string;
  readonly subtitle: string;
  readonly credit: string;
  readonly corner: string;
  readonly columns: readonly GridCell[];
  readonly rows: readonly {
    readonly head: GridCell;
    /** The last of its group, such as a year's winter: a firmer rule follows it. */
    readonly closes?: boolean;
  }[];
  /** Asked only once the grid is known to be within the limit. */
  cell?(row: number, column: number): GridCell | undefined;
}

const LEAST_COLUMN = 90;
const LEAST_ROW = 34;
const PAD = 5;

export function layOutGrid(grid: Grid, options: Options): Layout {
  checkLimit(grid.columns.length * grid.rows.length, "cells");
  const frame = pageFrameOf(pageSize(options, "landscape"), grid.credit, options.audience);
  const stub = frame.width * 0.2;
  const across = Math.ceil(grid.columns.length / Math.floor((frame.width - stub) / LEAST_COLUMN));
  const perPage = Math.ceil(grid.columns.length / across);

  function* pagesFrom(first: number): Generator<Page> {
    const columns = grid.columns.slice(first, first + perPage);
    const each = (frame.width - stub) / columns.length;
    const xs = columns.map((_, column) => stub + column * each);
    const ruledThrough = (row: Row): Row => {
      const uprights = (height: number): Row["marks"] => [
        ...row.marks,
        path(
          xs.flatMap((x) => segment(x, 0, x, height)),
          pens.pencil,
        ),
      ];
      return { ...row, marks: uprights(row.height), grow: row.grow && uprights };
    };
    const line = (head: GridCell, cells: readonly GridCell[], face: "title" | "roman"): Row[] => {
      const set = ({ text, remark }: GridCell, width: number, align?: "centre"): Row[] => [
        ...(text ? paragraph(text, { face, size: face === "title" ? 9.5 : 11, align }, width) : []),
        ...(remark
          ? paragraph(remark, { face: "italic", size: 8.5, grey: MUTED, align }, width)
          : []),
      ];
      const inside = xs.map(
        (x, column) => [x + PAD, set(cells[column] ?? {}, each - 2 * PAD, "centre")] as const,
      );
      return [space(4), ...beside([[0, set(head, stub - PAD)], ...inside])];
    };
    const roomy = (rows: Row[], grow?: Row["grow"]): Row[] =>
      [...rows, { ...space(Math.max(3, LEAST_ROW - heightOf(rows))), grow }].map(ruledThrough);
    const head = [
      ...frame.head(grid.title, grid.subtitle),
      rule(frame.width, 0, pens.firm),
      ...roomy(line({ text: grid.corner }, columns, "title")),
      rule(frame.width, 0, pens.firm),
    ];
    const rows = grid.rows.flatMap(({ head, closes }, row) => [
      ...kept(
        roomy(
          line(
            head,
            xs.map((_, column) => grid.cell?.(row, first + column) ?? {}),
            "roman",
          ),
          () => [],
        ),
      ),
      rule(frame.width, 0, closes ? pens.firm : pens.pencil),
    ]);
    yield* frame.pages(head, rows);
  }

  function* pages(): Generator<Page> {
    for (let first = 0; first < grid.columns.length; first += perPage) yield* pagesFrom(first);
  }

  const down = Math.ceil((grid.rows.length * LEAST_ROW) / (frame.height - 100));
  return { title: grid.title, credit: grid.credit, expectedPages: across * down, pages: pages() };
}

/** The entries, and then blank ones up to `least`. */
export function padded(entries: readonly GridCell[], least: number): GridCell[] {
  return Array.from(
    { length: Math.max(least, entries.length) },
    (_, index) => entries[index] ?? {},
  );
}
