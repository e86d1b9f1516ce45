import {
  type GridDay,
  type GridRow,
  type MonthGrid,
  namedDays,
} from "../../../rules/calendar/grid.ts";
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
  shortened,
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
  const shown = ({ number, name }: GridDay): string =>
    `${number ?? ""} ${name ?? ""}`.trim() || "*";
  const outside = new Set(grid.rows.flatMap((row) => (row.festival ? row.days : [])));
  // A band shows its own numbers, but may have had to cut its name short.
  const named = [...outside].flatMap((day) =>
    day?.name ? (grid.festival ? shown(day) : day.name) : [],
  );
  // Within the weeks, a number is enough.
  const dated = (day: GridDay): string =>
    outside.has(day) || day.number === null ? shown(day) : `${day.number}`;
  const moons = grid.moons.flatMap(({ name }, moon) => {
    const phases = Object.entries({ new: 0, full: 4 }).flatMap(([word, phase]) => {
      const dates = days.filter((day) => day.moons[moon] === phase).map(dated);
      return dates.length > 0 ? `${word} ${listed(dates)}` : [];
    });
    return phases.length > 0 ? `${name} ${phases.join(", ")}` : [];
  });
  return [...namedDays(grid), ...new Set(named), ...moons].join("; ");
}

interface Metrics {
  readonly width: number;
  readonly week: number;
  readonly size: number;
}

/** A day's number, ringed if it has notes. */
function numberMarks(text: string, size: number, width: number, noted: boolean): Mark[] {
  const ring = noted ? [path(circle(0, 0, Math.min(size * 0.75, width / 2)), pens.fine)] : [];
  return [label(text, { size, align: "centre" }, 0, size * 0.3), ...ring];
}

/** Days outside the week, as a shaded band across the columns: each name, then its days' numbers. */
function festivalMarks(
  days: readonly GridDay[],
  month: readonly GridDay[],
  { width, week, size }: Metrics,
  notesByDay: NotesByDay,
): Mark[] {
  const pitch = Math.min(size * 1.55, (width * 0.6) / days.length);
  const names = days.map(({ name }, index) =>
    index > 0 && name === days[index - 1]?.name ? undefined : (name ?? "No weekday"),
  );
  const room = (width - pitch * days.length) / names.filter(Boolean).length - size;
  const widest = Math.max(...names.map((name = "") => measure(name, { face: "italic", size: 1 })));
  const italic = {
    face: "italic",
    size: Math.min(size * 0.9, Math.max(5, (room - 1) / widest)),
  } as const;
  const marks: Mark[] = [];
  let x = 0;
  days.forEach((day, index) => {
    const noted = notesByDay.has(day.dayNumber);
    const namesakes = month.filter(({ name, number }) => name === day.name && number === null);
    const number = day.number ?? (namesakes.length > 1 ? namesakes.indexOf(day) + 1 : undefined);
    const name = names[index] && shortened(names[index], italic, room);
    if (name) {
      const wide = measure(name, italic) + size;
      marks.push(label(name, italic, x + size / 2, size * 0.3));
      // A ring beside a name would be taken for a full moon.
      if (noted && number === undefined) {
        marks.push(path(rectangle(x, -size * 0.65, wide, size * 1.3), pens.fine));
      }
      x += wide;
    }
    if (number === undefined) return;
    marks.push(
      at(x + pitch / 2, 0, numberMarks(`${number}`, Math.min(size, pitch * 0.8), pitch, noted)),
    );
    x += pitch;
  });
  const band = path(rectangle(0, week * 0.44 - size * 0.78, width, size * 1.56), { fill: 0.92 });
  return [band, at((width - x) / 2, week * 0.44, marks)];
}

function weekRow(row: GridRow, grid: MonthGrid, metrics: Metrics, notesByDay: NotesByDay): Row {
  const { days } = row;
  const { width, week, size } = metrics;
  const each = width / days.length;
  // A month that is all festival has no weekdays over it to be mistaken for.
  const banded = row.festival && !grid.festival;
  const marks = banded ? festivalMarks(days as GridDay[], daysOf(grid), metrics, notesByDay) : [];
  let ribbonStart = 0;
  days.forEach((day, column) => {
    const [x, y, right] = [(column + 0.5) * each, week * 0.44, (column + 1) * each];
    if (day && !banded)
      marks.push(
        at(x, y, numberMarks(`${day.number ?? "*"}`, size, each, notesByDay.has(day.dayNumber))),
      );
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
        ...part((grid) => grid.rows.map((row) => weekRow(row, grid, metrics, notesByDay))),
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
  calendarName: string,
  grids: readonly MonthGrid[],
  frame: PageFrame,
  notesByDay: NotesByDay,
  list: Row[],
): Page[] {
  const first = grids[0] as MonthGrid;
  const allYear = first.cycles.filter(({ value }, cycle) =>
    grids.every(({ cycles }) => cycles[cycle]?.value === value),
  );
  const head = frame.head(
    first.yearText,
    [calendarName, ...describeYear(first, allYear)].join("  ·  "),
  );
  const seasons = first.seasons.map(({ name }, season) => [season, name] as const);
  const foot = legend(seasons, [], frame.width);
  const room = frame.height - heightOf(head) - heightOf(foot) - 0.01;
  const listRoom = list.length > 0 && heightOf(list) < room / 5 ? heightOf(list) + 8 : 0;
  const months = arranged(grids, frame.width, room - listRoom, notesByDay);
  return frame.pages(head, [...months, ...foot, ...(list.length > 0 ? [space(8), ...list] : [])]);
}
