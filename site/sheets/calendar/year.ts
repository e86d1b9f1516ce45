import type { GridDay, GridRow, MonthGrid } from "../../../rules/calendar/grid.ts";
import { listed } from "../../../rules/core/words.ts";
import {
  beside,
  heading,
  heightOf,
  kept,
  label,
  MUTED,
  measure,
  paragraph,
  type Row,
  type Style,
  space,
} from "../flow.ts";
import { pens, rule } from "../ornament.ts";
import { at, circle, type Mark, type Page, path, rectangle, segment } from "../page.ts";
import type { PageFrame } from "../page-frame.ts";
import { graphemesOf } from "../text/shape.ts";
import type { NotesByDay } from "./day-notes.ts";
import { describeYear } from "./month.ts";
import { legend, ribbonOf } from "./symbols.ts";

const GUTTER = 18;
const LEAST_WEEK = 11;
const SMALL = { face: "italic", size: 7, grey: MUTED, align: "centre", leading: 1.15 } as const;

function daysOf(grid: MonthGrid): GridDay[] {
  return grid.rows.flatMap(({ days }) => days.filter((day) => day !== null));
}

/** The line under a month: its named days, and when each moon is new and full. */
function monthCaption(grid: MonthGrid): string {
  const days = daysOf(grid);
  const shown = (day: GridDay): string => `${day.number ?? day.name ?? "*"}`;
  const named = days.flatMap(({ name, number }) => (name ? `${number ?? ""} ${name}`.trim() : []));
  const moons = grid.moons.flatMap(({ name }, moon) => {
    const phases = Object.entries({ new: 0, full: 4 }).flatMap(([word, phase]) => {
      const dates = days.filter((day) => day.moons[moon] === phase).map(shown);
      return dates.length > 0 ? `${word} ${listed(dates)}` : [];
    });
    return phases.length > 0 ? `${name} ${phases.join(", ")}` : [];
  });
  return [...new Set(named), ...moons].join("; ");
}

interface Metrics {
  readonly width: number;
  readonly week: number;
  readonly size: number;
}

/** A day with no number shows its name where there is room, and otherwise a star. */
function dayMarks({ number, name }: GridDay, size: number, width: number, noted: boolean): Mark[] {
  const italic = { face: "italic", size: size * 0.9, align: "centre" } as const;
  if (number === null && name && measure(name, italic) + 3 * size < width) {
    // A ring beside the name would be taken for a full moon.
    const half = measure(name, italic) / 2 + size * 0.5;
    const box = path(rectangle(-half, -size * 0.65, 2 * half, size * 1.3), pens.fine);
    return [label(name, italic, 0, size * 0.3), ...(noted ? [box] : [])];
  }
  const ring = noted ? [path(circle(0, 0, Math.min(size * 0.75, width / 2)), pens.fine)] : [];
  return [label(`${number ?? "*"}`, { size, align: "centre" }, 0, size * 0.3), ...ring];
}

function weekRow({ days }: GridRow, { width, week, size }: Metrics, notesByDay: NotesByDay): Row {
  const each = width / days.length;
  const marks: Mark[] = [];
  let ribbonStart = 0;
  days.forEach((day, column) => {
    const [x, y, right] = [(column + 0.5) * each, week * 0.44, (column + 1) * each];
    if (day) marks.push(at(x, y, dayMarks(day, size, each, notesByDay.has(day.dayNumber))));
    if (days[column + 1]?.season === day?.season) return;
    if (typeof day?.season === "number") {
      const pen = ribbonOf(day.season);
      const thin = { ...pen, width: Math.min(pen.width ?? 0, 1.3) };
      marks.push(path(segment(ribbonStart, week - 1, right, week - 1), thin));
    }
    ribbonStart = right;
  });
  return { height: week, marks };
}

/** The fewest letters that tell the weekdays apart, if a column has room for so many. */
function abbreviated(names: readonly string[], style: Style, width: number): string[] {
  const letters = names.map((name) => /^\d{1,2}/.exec(name) ?? graphemesOf(name));
  const cut = (count: number): string[] => letters.map((each) => each.slice(0, count).join(""));
  const fitting = [2, 3, 4]
    .map(cut)
    .filter((shorts) => shorts.every((short) => measure(short, style) <= width - 1));
  const distinct = new Set(names).size;
  return fitting.find((shorts) => new Set(shorts).size === distinct) ?? fitting[0] ?? cut(1);
}

function monthHead(grid: MonthGrid, { width, size }: Metrics): Row[] {
  const each = width / grid.weekdays.length;
  const style = { face: "caps", size: size * 0.85, grey: MUTED, align: "centre" } as const;
  const initials = abbreviated(grid.festival ? [] : grid.weekdays, style, each).map(
    (short, column) => label(short, style, (column + 0.5) * each, size * 0.9),
  );
  return [
    ...heading(grid.monthName, { face: "title", size: 10.5, align: "centre" }, width),
    rule(width, 2),
    { height: size * 1.2, marks: initials },
  ];
}

/** The months in bands of `across`, each band kept whole. */
function bandsOf(
  grids: readonly MonthGrid[],
  across: number,
  metrics: Metrics,
  notesByDay: NotesByDay,
): Row[] {
  const rows: Row[] = [];
  for (let first = 0; first < grids.length; first += across) {
    const band = grids.slice(first, first + across);
    const part = (rowsOf: (grid: MonthGrid) => Row[]): Row[] =>
      beside(band.map((grid, column) => [column * (metrics.width + GUTTER), rowsOf(grid)]));
    rows.push(
      ...kept([
        ...part((grid) => monthHead(grid, metrics)),
        ...part((grid) => grid.rows.map((row) => weekRow(row, metrics, notesByDay))),
        space(2),
        ...part((grid) =>
          monthCaption(grid) ? paragraph(monthCaption(grid), SMALL, metrics.width) : [],
        ),
      ]),
      space(10),
    );
  }
  return rows;
}

/** The arrangement that gives the largest figures. A year too long for one page takes more. */
function arranged(
  grids: readonly MonthGrid[],
  width: number,
  room: number,
  notesByDay: NotesByDay,
): Row[] {
  const columns = Math.max(...grids.map(({ weekdays }) => weekdays.length));
  const tried = [1, 2, 3, 4, 5, 6, 7].map((across) => {
    const each = (width - GUTTER * (across - 1)) / across;
    const widest = Math.min(11, (each / columns) * 0.58);
    const metricsAt = (week: number): Metrics => ({
      width: each,
      week,
      size: Math.min(widest, week * 0.56),
    });
    const heightAt = (week: number): number =>
      heightOf(bandsOf(grids, across, metricsAt(week), notesByDay));
    // The height rises with the week's, and never faster than it does at the start.
    const least = heightAt(LEAST_WEEK);
    const week = LEAST_WEEK + (room - least) / (heightAt(LEAST_WEEK + 1) - least);
    const metrics = metricsAt(Math.min(38, Math.max(LEAST_WEEK, week)));
    const gaps = (across - (grids.length % across)) % across;
    // One that fits comes first, then large figures, then full bands, then airy weeks.
    const score =
      least > room
        ? Math.min(widest, 6) - 6 + across / 100
        : metrics.size * (1 - gaps / 30) + metrics.week / 100;
    return { across, metrics, score };
  });
  const best = tried.reduce((a, b) => (b.score > a.score ? b : a));
  return bandsOf(grids, best.across, best.metrics, notesByDay);
}

/** A year at a glance. Days with notes are ringed, and `list` follows, here if there is room. */
export function yearPages(
  grids: readonly MonthGrid[],
  frame: PageFrame,
  notesByDay: NotesByDay,
  list: Row[],
): Page[] {
  const first = grids[0] as MonthGrid;
  const allYear = first.cycles.filter(({ value }, cycle) =>
    grids.every(({ cycles }) => cycles[cycle]?.value === value),
  );
  const head = frame.head(first.yearText, describeYear(first, allYear).join("  ·  "));
  const seasons = first.seasons.map(({ name }, season) => [season, name] as const);
  const foot = legend(seasons, [], frame.width);
  const room = frame.height - heightOf(head) - heightOf(foot) - 0.01;
  const listRoom = list.length > 0 && heightOf(list) < room / 5 ? heightOf(list) + 8 : 0;
  const months = arranged(grids, frame.width, room - listRoom, notesByDay);
  return frame.pages(head, [...months, ...foot, ...(list.length > 0 ? [space(8), ...list] : [])]);
}
