import {
  divide,
  heading,
  heightOf,
  label,
  MUTED,
  paragraph,
  type Row,
  space,
  stack,
} from "./flow.ts";
import type { Audience } from "./options.ts";
import { divider } from "./ornament.ts";
import { at, type Mark, type Page, type Size } from "./page.ts";

const MARGIN = 36;

/** What surrounds a full-page sheet: margins, a centred head, and the credit at the foot. */
export interface PageFrame {
  /** The width and height between the margins and above the foot. */
  readonly width: number;
  readonly height: number;
  head(title: string, subtitle?: string): Row[];
  page(rows: readonly Row[]): Page;
  /** As many pages as the rows need, each starting with `head`. */
  pages(head: readonly Row[], rows: readonly Row[]): Page[];
}

export function pageFrameOf(size: Size, credit: string, audience?: Audience): PageFrame {
  const width = size.width - 2 * MARGIN;
  const small = { face: "italic", size: 6.5, grey: MUTED } as const;
  const foot = paragraph(credit, small, width - 120);
  const footTop = size.height - 24 - heightOf(foot);
  const height = footTop - MARGIN - 6;
  const footer: Mark[] = [
    at(MARGIN, footTop, stack(foot)),
    label(
      audience === "gm" ? "For the GM  ·  Candlemark" : "Candlemark",
      { ...small, face: "title", align: "right" },
      MARGIN + width,
      footTop + 5.7,
    ),
  ];
  const page = (rows: readonly Row[]): Page => ({
    ...size,
    marks: [at(MARGIN, MARGIN, stack(rows, height)), ...footer],
  });
  return {
    width,
    height,
    page,
    head: (title, subtitle) => [
      ...heading(title, { face: "title", size: 23, align: "centre", leading: 1.1 }, width),
      ...(subtitle
        ? heading(subtitle, { face: "italic", size: 11.5, align: "centre" }, width)
        : []),
      divider(width, 14),
      space(4),
    ],
    pages(head, rows): Page[] {
      // A head of absurd length is set once, as text, so that the pages after it have room.
      if (heightOf(head) > height / 2) return divide([...head, ...rows], () => height).map(page);
      return divide(rows, () => height - heightOf(head)).map((each) => page([...head, ...each]));
    },
  };
}
