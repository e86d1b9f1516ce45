import { formatSign } from "../../../rules/calendar/day.ts";
import type { GridDay, GridRow, MonthGrid } from "../../../rules/calendar/grid.ts";
import { phaseNames } from "../../../rules/calendar/moons.ts";
import {
  beside,
  heightOf,
  label,
  MUTED,
  measure,
  paragraph,
  type Row,
  shortened,
  space,
  stack,
} from "../flow.ts";
import { markdownRows } from "../markdown.ts";
import { pens, rule } from "../ornament.ts";
import { at, type Mark, type Page, type PathStep, path, type Size, segment } from "../page.ts";
import type { PageFrame } from "../page-frame.ts";
import type { DayEntry, NotesByDay } from "./day-notes.ts";
import { legend, moonAt, ribbonOf } from "./symbols.ts";

/** Takes the entries that a day's box has no room for. */
export type Overflow = (dayNumber: number, entries: readonly DayEntry[]) => void;

const PAD = 3.5;
const TOP = 19;
const LEAST_HEIGHT = 44;
const TALLEST = 150;
/** In a narrower box, words would be cut to pieces. */
const LEAST_WIDTH = 36;
const LINES = { ...pens.fine, grey: MUTED };
const NOTE = { size: 8, leading: 1.1 };
const FEAST = { face: "title", size: 10 } as const;
const ASIDE = { ...NOTE, face: "italic", grey: MUTED } as const;

/** The year, with its era, sign and cycles. */
export function describeYear(grid: MonthGrid, cycles = grid.cycles): string[] {
  const { sign, yearOfSign, overdue, mood, era, yearText } = grid;
  const signed = sign && yearOfSign && formatSign({ sign, yearOfSign });
  return [
    era && !yearText.includes(era) && era,
    signed && `${signed}${overdue ? ", overdue" : ""}`,
    mood,
    ...cycles.map(({ name, value }) => `${name}: ${value}`),
  ].filter((part) => typeof part === "string");
}

/** As many whole entries as fit, with their text if there is room for it all. */
function entryRows(entries: readonly DayEntry[], { width, height }: Size): [Row[], DayEntry[]] {
  if (width < LEAST_WIDTH - 2 * PAD) return [[], [...entries]];
  const titles = entries.map(({ title }) => [...paragraph(title, NOTE, width), space(1.5)]);
  const full: Row[] = [];
  entries.forEach((entry, index) => {
    const title = titles[index] as Row[];
    full.push(...title.toSpliced(-1, 0, ...markdownRows(entry, ASIDE, width)));
  });
  if (heightOf(full) <= height) return [full, []];
  const more = paragraph("see the list", ASIDE, width);
  const shown: Row[] = [];
  let count = 0;
  for (const title of titles) {
    if (heightOf(shown) + heightOf(title) + heightOf(more) > height) break;
    shown.push(...title);
    count++;
  }
  return [[...shown, ...more], entries.filter(({ text }, index) => text || index >= count)];
}

function dayMarks(
  day: GridDay,
  grid: MonthGrid,
  box: Size,
  notesByDay: NotesByDay,
  overflow: Overflow,
): Mark[] {
  const { dayNumber, number, name, season, seasonStarts, moons } = day;
  const size = Math.min(12.5, box.width * 0.42);
  const pad = Math.min(PAD, box.width * 0.1);
  const marks: Mark[] = number === null ? [] : [label(`${number}`, { size }, pad, TOP - 3.5)];
  // A day with no number is headed by its name, if that leaves the moons their place.
  const headed =
    name && number === null && measure(name, FEAST) + moons.length * 8.5 + 26 < box.width;
  if (headed) marks.push(label(name, FEAST, pad, TOP - 3.5));
  const pitch = Math.min(8.5, (box.width - 2 * pad - size * 1.5) / moons.length);
  const asides: DayEntry[] = name && !headed ? [{ title: name }] : [];
  if (seasonStarts) asides.push({ title: `${grid.seasons[season ?? 0]?.name} begins` });
  moons.forEach((phase, moon) => {
    const x = box.width - pad - (moons.length - moon - 0.5) * pitch;
    if (pitch >= 5) marks.push(...moonAt(x, 11.5, pitch * 0.38, phase));
    else if (phase % 2 === 0) {
      asides.push({ title: `${grid.moons[moon]?.name}: ${phaseNames[phase]}` });
    }
  });
  const entries = [...asides, ...(notesByDay.get(dayNumber) ?? [])];
  if (entries.length === 0) return marks;
  const [rows, left] = entryRows(entries, {
    width: box.width - 2 * pad,
    height: box.height - TOP - 1,
  });
  if (left.length > 0) overflow(dayNumber, left);
  const pointer = rows.length === 0 ? [label("†", { size }, pad, TOP + size)] : [];
  return [...marks, ...pointer, at(pad, TOP, stack(rows))];
}

function weekRow(
  { days }: GridRow,
  { width, height }: Size,
  draw: (day: GridDay, box: Size) => Mark[],
): Row {
  // Days outside the week share the whole width, and so stand under no weekday.
  const box = { width: width / days.length, height };
  const uprights: PathStep[] = segment(0, 0, 0, height);
  const marks: Mark[] = [];
  let ribbonStart = 0;
  days.forEach((day, column) => {
    const [left, right] = [column * box.width, (column + 1) * box.width];
    const next = days[column + 1];
    if (day || next !== null) uprights.push(...segment(right, 0, right, height));
    if (day) marks.push(at(left, 0, draw(day, box)));
    if (next?.season === day?.season) return;
    if (typeof day?.season === "number") {
      marks.push(path(segment(ribbonStart, 2.3, right, 2.3), ribbonOf(day.season)));
    }
    ribbonStart = right;
  });
  return {
    height,
    marks: [...marks, path([...uprights, ...segment(0, height, width, height)], LINES)],
  };
}

/** The weekdays over their columns, and in full below if any had to be cut short. */
function weekdayRows({ weekdays, festival }: MonthGrid, width: number): [Row[], Row[]] {
  if (festival) return [[], []];
  const each = width / weekdays.length;
  const widest = Math.max(...weekdays.map((name) => measure(name, { face: "caps", size: 1 })));
  const size = Math.max(6.5, Math.min(10.5, (each - 3) / widest));
  const style = { face: "caps", size, align: "centre" } as const;
  const names = weekdays.map((name) => shortened(name, style, each - 2));
  const row = beside(names.map((name, column) => [column * each, paragraph(name, style, each)]));
  const cut = names.some((name, column) => name !== weekdays[column]);
  const inFull = `Weekdays: ${weekdays.join(", ")}`;
  return [[...row, space(2)], cut ? paragraph(inFull, { ...ASIDE, align: "centre" }, width) : []];
}

/** A month on one page, or on more if its weeks would leave no room to write. */
export function monthPages(
  grid: MonthGrid,
  frame: PageFrame,
  notesByDay: NotesByDay,
  overflow: Overflow,
): Page[] {
  const { width } = frame;
  const [weekdays, inFull] = weekdayRows(grid, width);
  const subtitle = [grid.yearText, ...describeYear(grid)].join("  ·  ");
  const head = [...frame.head(grid.monthName, subtitle), ...weekdays, rule(width, 0, pens.firm)];
  const present = new Set<unknown>();
  for (const { days } of grid.rows) for (const day of days) present.add(day?.season);
  const seasons = grid.seasons.flatMap(({ name }, season) =>
    present.has(season) ? [[season, name] as const] : [],
  );
  const foot = [space(5), ...legend(seasons, grid.moons, width), ...inFull];
  const room = Math.max(frame.height / 2, frame.height - heightOf(head) - heightOf(foot)) - 0.01;
  const sheets = Math.ceil(grid.rows.length / Math.floor(room / LEAST_HEIGHT));
  const perPage = Math.ceil(grid.rows.length / sheets);
  const size = { width, height: Math.min(TALLEST, room / perPage) };
  const rows = grid.rows.map((row) =>
    weekRow(row, size, (day, box) => dayMarks(day, grid, box, notesByDay, overflow)),
  );
  return Array.from({ length: sheets }, (_, sheet) =>
    frame.pages(head, [...rows.slice(sheet * perPage, (sheet + 1) * perPage), ...foot]),
  ).flat();
}
