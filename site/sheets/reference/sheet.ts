import type { AnyRule } from "../../../rules/core/rule.ts";
import { type SystemId, systems } from "../../../rules/core/systems.ts";
import { creditFor } from "../credit.ts";
import { divide, heightOf, type Row, space, stack } from "../flow.ts";
import { type Options, pageSize } from "../options.ts";
import { ruled } from "../ornament.ts";
import { at, type Layout, type Page } from "../page.ts";
import { pageFrameOf } from "../page-frame.ts";
import { type Section, sectionRows } from "./section.ts";
import { type Worked, workedPages } from "./worked.ts";

/** One system, with the rules whose rulings its page lists. */
export interface SheetChapter {
  readonly system: SystemId;
  readonly rules: readonly AnyRule[];
  readonly summary?: readonly Section[];
}

const GUTTER = 22;
const SIZES = [12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5];

function chapterPages({ system, rules, summary }: SheetChapter, options: Options): Page[] {
  if (!summary) return [];
  const told = new Set<string>();
  const rulings = rules.flatMap(({ title, rulings = [] }) => {
    const fresh = rulings.filter((ruling) => !told.has(ruling) && told.add(ruling));
    return fresh.length > 0 ? `${title} — ${fresh.join(" ")}` : [];
  });
  const ours: Section[] = rulings.length > 0 ? [["Our rulings", ...rulings]] : [];
  const frame = pageFrameOf(pageSize(options, "portrait"), creditFor(system));
  const head = frame.head(systems[system].title, systems[system].blurb);
  const [width, room] = [(frame.width - GUTTER) / 2, frame.height - heightOf(head)];
  let rows: Row[] = [];
  for (const size of SIZES) {
    rows = [...summary, ...ours].flatMap((section) => sectionRows(section, width, size));
    if (divide(rows, () => room).length <= 2) break;
  }
  // The shortest columns that still fit are the most even.
  let height = Math.min(room, heightOf(rows) / 2);
  while (height < room && divide(rows, () => height).length > 2)
    height = Math.min(room, height + 6);
  const columns = divide(rows, () => height);
  return Array.from({ length: Math.ceil(columns.length / 2) }, (_, page) => {
    const pair = columns.slice(2 * page, 2 * page + 2);
    const marks = pair.map((column, side) => at(side * (width + GUTTER), 0, stack(column)));
    const spare = room - height > 90;
    const notes = spare
      ? [space(8), ...sectionRows(["At our table"], frame.width, 11), ruled(frame.width, 0, [], 22)]
      : [];
    return frame.page([...head, { height, marks }, ...notes]);
  });
}

/** A page for each system, after a calculator's answer if there is one. */
export function layOutReference(
  chapters: readonly SheetChapter[],
  worked: Worked | undefined,
  options: Options,
): Layout {
  const names = chapters.map(({ system }) => systems[system].title);
  function* pages(): Generator<Page> {
    if (worked) yield* workedPages(worked, options);
    for (const chapter of chapters) yield* chapterPages(chapter, options);
  }
  return {
    title: worked?.rule.title ?? (names.length === 1 ? `${names[0]} reference` : "Reference"),
    credit: chapters.map(({ system }) => creditFor(system)).join(" "),
    expectedPages: chapters.length + (worked ? 1 : 0),
    pages: pages(),
  };
}
