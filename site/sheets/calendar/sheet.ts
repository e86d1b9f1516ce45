import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dateOf, dayNumberOf, monthShapeOf, placeOf } from "../../../rules/calendar/dates.ts";
import { formatDay } from "../../../rules/calendar/day.ts";
import { formatYear } from "../../../rules/calendar/eras.ts";
import { publisherOf } from "../../../rules/calendar/fields.ts";
import {
  type GridDay,
  type MonthGrid,
  type MonthOfYear,
  monthGrid,
  monthsIn,
} from "../../../rules/calendar/grid.ts";
import { hemisphere } from "../../../rules/calendar/hemisphere.ts";
import { readMonth } from "../../../rules/calendar/month-names.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { under } from "../../../rules/core/refusal.ts";
import { creditFor, creditTo } from "../credit.ts";
import type { Row } from "../flow.ts";
import { type Options, pageSize } from "../options.ts";
import type { Layout, Page } from "../page.ts";
import { pageFrameOf } from "../page-frame.ts";
import { type DayEntry, type DayNote, listedDay, notesByDayOf } from "./day-notes.ts";
import { monthPages } from "./month.ts";
import { yearPages } from "./year.ts";

export interface CalendarData {
  readonly calendar: Calendar;
  /** The year to print, unless the options name another. By default, that in which play starts. */
  readonly year?: number;
  /** The one month to print, likewise. */
  readonly month?: number;
  readonly notes?: readonly DayNote[];
  /** Names the seasons as the south has them. */
  readonly south?: boolean;
}

export interface Span extends MonthOfYear {
  readonly first: number;
  readonly last: number;
}

function spanOf(calendar: Calendar, { year, month }: MonthOfYear): Span {
  const first = dayNumberOf(calendar, { year, month, day: 1 });
  return { year, month, first, last: first + monthShapeOf(calendar, year, month).days - 1 };
}

/** The months that the options ask for. A year on a page is always a whole year. */
export function monthsWanted(
  { calendar, year: usual, month: only }: CalendarData,
  options: Options,
): Span[] {
  const year = options.year ?? usual ?? dateOf(calendar, calendar.start).year;
  const inYear = under("year", () => monthsIn(calendar, year));
  const asked: Partial<Options> =
    options.layout === "year" ? {} : { month: only?.toString(), months: only && 1, ...options };
  const { month: typed = `${inYear[0]}`, months } = asked;
  const month = under("month", () => readMonth(calendar, typed));
  const spans = [under("month", () => spanOf(calendar, { year, month }))];
  const count = months ?? inYear.filter((each) => each >= month).length;
  while (spans.length < count) {
    spans.push(spanOf(calendar, dateOf(calendar, (spans.at(-1) as Span).last + 1)));
  }
  return spans;
}

/** A festival of a few days joins the foot of the month before it, rather than take a page. */
function* gridsOf(calendar: Calendar, spans: readonly Span[]): Generator<MonthGrid> {
  let held: MonthGrid | undefined;
  for (const { year, month } of spans) {
    const grid = monthGrid(calendar, year, month);
    const [row, more] = grid.rows;
    if (held?.year === year && !held.festival && grid.festival && row && !more) {
      const named = (day: GridDay): GridDay => ({
        ...day,
        name: day.name ?? grid.monthName,
        number: grid.days > 1 ? day.number : null,
      });
      const days = row.days.map((day) => day && named(day));
      held = { ...held, rows: [...held.rows, { festival: true, days }] } as MonthGrid;
      continue;
    }
    if (held) yield held;
    held = grid;
  }
  if (held) yield held;
}

/** Signs and the first month's name are the post's. Any other calendar is not its author's work. */
export function creditOf({ definition }: Calendar): string {
  if (definition.source) return creditTo(publisherOf(definition));
  const credit = creditFor("calendar");
  const [meqasay] = presets.sajavedra.months;
  const theirs = definition.signs !== undefined || definition.months[0]?.name === meqasay?.name;
  return theirs ? credit : credit.replace("After", "Candlemark’s calendar rules are after");
}

export function layOutCalendar(data: CalendarData, options: Options): Layout {
  const { calendar, notes = [], south = false } = data;
  const spans = monthsWanted(data, options);
  const [first, last] = [spans[0] as Span, spans.at(-1) as Span];
  const monthly = options.layout === "month";
  const notesByDay = notesByDayOf(calendar, notes, [first.first, last.last], monthly, south);
  const credit = creditOf(calendar);
  const frame = pageFrameOf(
    pageSize(options, monthly ? "landscape" : "portrait"),
    credit,
    options.audience,
  );
  const local = hemisphere(calendar, south);
  const list: Row[] = [];

  function addToList(day: number, entries: readonly DayEntry[]): void {
    for (const row of listedDay(formatDay(calendar, day), entries, frame.width)) list.push(row);
  }

  function* byMonth(): Generator<Page> {
    for (const grid of gridsOf(local, spans)) yield* monthPages(grid, frame, notesByDay, addToList);
    yield* frame.pages(
      frame.head("Notes", "continued from the days that could not hold them"),
      list,
    );
  }

  function* byYear(): Generator<Page> {
    for (const [day, entries] of [...notesByDay].sort(([a], [b]) => a - b)) {
      if (entries.length > 0) addToList(day, entries);
    }
    yield* yearPages(calendar.definition.name, [...gridsOf(local, spans)], frame, notesByDay, list);
  }

  return {
    title: `${calendar.definition.name}, ${formatYear(calendar, placeOf(calendar, first.first))}`,
    credit,
    expectedPages: monthly ? spans.length : 1,
    pages: monthly ? byMonth() : byYear(),
  };
}
