import { playedOn } from "../../../../rules/journal/names.ts";
import type { JournalItem } from "../../../../rules/sharing/protocol.ts";
import {
  beside,
  divide,
  heading,
  heightOf,
  kept,
  label,
  MUTED,
  paragraph,
  type Row,
  type Style,
  shortened,
  space,
  stack,
} from "../../../sheets/flow.ts";
import { markdownRows } from "../../../sheets/markdown.ts";
import { type Options, pageSize } from "../../../sheets/options.ts";
import { candle, divider, pens, plaque, rule, ruled } from "../../../sheets/ornament.ts";
import { at, type Layout, type Page, path, type Size } from "../../../sheets/page.ts";
import { type Chapter, marksOf } from "./chapters.ts";

export interface Book {
  readonly name: string;
  readonly chapters: readonly Chapter[];
  /** The length of its text, from which its pages are estimated. */
  readonly characters: number;
}

/** Wide at the sides, for a binding and a line that is easy to read. */
const MARGIN = { side: 84, top: 72, bottom: 72 };
const CHARACTERS_A_PAGE = 2500;
const INDENT = 12;
const TEXT = { size: 11, leading: 1.28 } as const;
const SMALL = { size: 9.5, face: "italic", grey: MUTED } as const;
const CENTRED = { align: "centre" } as const;

function titlePage(size: Size, book: Book | undefined, isGm: boolean): Page {
  const width = size.width - 2 * MARGIN.side;
  const centred = (text: string, style: Style): Row[] =>
    heading(text, { ...style, ...CENTRED }, width);
  const name = book?.name ?? "";
  const rows = [
    ...centred("The journal of", { face: "italic", size: 16 }),
    space(10),
    ...(book
      ? centred(name, { face: "title", size: name.length > 60 ? 18 : 34 })
      : [rule(width, 50, pens.pencil)]),
    divider(width, 36),
    ...(book
      ? centred(isGm ? "The GM’s copy, with every secret" : "As the players know it", {
          face: "italic",
          size: 12,
        })
      : []),
  ];
  const border = path(plaque(48, 48, size.width - 96, size.height - 96, 14), pens.firm);
  const top = size.height * 0.4 - heightOf(rows) / 2;
  return {
    ...size,
    marks: [border, at(MARGIN.side, top, stack(rows)), candle(size.width / 2, size.height - 130)],
  };
}

function itemRows(item: JournalItem, width: number): Row[] {
  const marks = marksOf(item).join(" · ");
  if (item.type === "line") {
    const text = marks ? `${item.line.text} (${marks})` : item.line.text;
    return [
      ...beside([
        [0, paragraph("·", TEXT, INDENT)],
        [INDENT, paragraph(text, TEXT, width - INDENT)],
      ]),
      space(1.5),
    ];
  }
  const head = [
    space(3),
    ...paragraph(item.note.title, { ...TEXT, size: 12.5, face: "italic" }, width),
    ...(marks ? paragraph(marks, SMALL, width) : []),
  ];
  const body = markdownRows(item.note, TEXT, width - INDENT).map((row) => ({
    ...row,
    marks: row.marks.length > 0 ? [at(INDENT, 0, row.marks)] : [],
  }));
  return [...(body.length > 0 ? kept(head) : head), ...body, space(5)];
}

function chapterRows({ title, session, recap, dates, days }: Chapter, width: number): Row[] {
  const centred = (text: string): Row[] =>
    paragraph(text, { ...SMALL, ...CENTRED, size: 11 }, width);
  const subhead = (text: string): Row[] =>
    kept([space(9), ...paragraph(text, { size: 11.5, face: "caps" }, width), space(2)]);
  const unshared = session?.shared ? [] : centred("This recap has not been shared.");
  return [
    ...kept([
      ...heading(title, { face: "title", size: session ? 20 : 15, ...CENTRED }, width),
      ...(session ? [...centred(dates), ...centred(`Played on ${playedOn(session)}`)] : []),
      divider(width, 24),
    ]),
    ...(recap ? [...markdownRows(recap, { ...TEXT, size: 12 }, width), ...unshared] : []),
    ...(recap && days.length > 0
      ? kept([space(8), divider(width, 14), ...centred("Day by day")])
      : []),
    ...days.flatMap(({ date, items }) => [
      ...(date === title ? [] : subhead(date)),
      ...items.flatMap((item) => itemRows(item, width)),
    ]),
  ];
}

function contentsRows(entries: readonly [title: string, page: number][], width: number): Row[] {
  const lines = entries.flatMap(([title, page]) =>
    beside([
      [0, paragraph(title, TEXT, width - 40)],
      [0, paragraph(`${page}`, { ...TEXT, align: "right" }, width)],
    ]),
  );
  return [
    ...heading("Contents", { face: "title", size: 20, ...CENTRED }, width),
    divider(width, 24),
    ...lines,
  ];
}

/** A chapter is laid out only when its pages are asked for, so the contents come last. */
function* pagesOf(book: Book | undefined, options: Options): Generator<Page> {
  const size = pageSize(options, "portrait");
  const [width, height] = [size.width - 2 * MARGIN.side, size.height - MARGIN.top - MARGIN.bottom];
  const isGm = options.audience === "gm";
  let number = 1;
  const page = (rows: readonly Row[], head: string): Page => ({
    ...size,
    marks: [
      label(
        shortened(head, SMALL, width),
        { ...SMALL, ...CENTRED },
        size.width / 2,
        MARGIN.top - 26,
      ),
      at(MARGIN.side, MARGIN.top, stack(rows, height)),
      label(book ? `${++number}` : "", { size: 10, ...CENTRED }, size.width / 2, size.height - 42),
      label(
        isGm ? "For the GM" : "",
        { ...SMALL, align: "right" },
        size.width - MARGIN.side,
        size.height - 42,
      ),
    ],
  });
  yield titlePage(size, book, isGm);
  if (!book) {
    const prompt = (text: string): Row[] => [
      space(12),
      ...paragraph(text, { size: 11.5, face: "caps" }, width),
    ];
    yield page(
      [
        ...["Session", "Played on", "In the game"].flatMap((text) => [
          ...prompt(text),
          rule(width, 6, pens.pencil),
        ]),
        ...prompt("What happened"),
        ruled(width, 10, [], 22),
      ],
      "",
    );
    return;
  }
  const contents: [string, number][] = [];
  // The last page of a chapter, which the next one joins if it is not a session and there is room.
  let open: { rows: Row[]; head: string } | undefined;
  for (const chapter of book.chapters) {
    const joins = open && !chapter.session && heightOf(open.rows) < height * 0.6;
    if (open && !joins) yield page(open.rows, open.head);
    const before = open && joins ? [...open.rows, space(30)] : [];
    contents.push([chapter.title, number + 1]);
    const frames = divide([...before, ...chapterRows(chapter, width)], () => height);
    const headOf = (index: number): string => (index === 0 ? book.name : chapter.title);
    open = { rows: frames.pop() ?? [], head: headOf(frames.length) };
    for (const [index, rows] of frames.entries()) yield page(rows, headOf(index));
  }
  yield page(
    open?.rows ?? paragraph("Nothing is written here yet.", { ...SMALL, ...CENTRED }, width),
    open?.head ?? book.name,
  );
  if (contents.length < 2) return;
  for (const rows of divide(contentsRows(contents, width), () => height))
    yield page(rows, book.name);
}

export function layOutBook(book: Book | undefined, options: Options): Layout {
  const sessions = book?.chapters.filter(({ session }) => session).length ?? 0;
  const expectedPages =
    1 + Math.max(1, sessions, Math.floor((book?.characters ?? 0) / CHARACTERS_A_PAGE));
  return { title: "Journal", credit: "", expectedPages, pages: pagesOf(book, options) };
}
