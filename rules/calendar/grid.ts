import type { Calendar } from "./calendar.ts";
import {
  dayNumberOf,
  nameOn,
  numberOn,
  placeOf,
  weekdayOn,
  yearOpensOn,
  yearShapeOf,
} from "./dates.ts";
import { type CycleOfDay, cycleAt } from "./day.ts";
import { calendarLimits } from "./definition.ts";
import { eraOn, formatYear } from "./eras.ts";
import { phasesFrom } from "./moons.ts";
import { seasonOn, seasonStarts } from "./seasons.ts";
import { hasWeekdays } from "./shapes.ts";
import { type SignOfYear, signOf } from "./signs.ts";

export interface GridDay {
  readonly dayNumber: number;
  /** Its place in the month, as in a date. */
  readonly day: number;
  /** The number that it shows; null for an unnumbered day. */
  readonly number: number | null;
  readonly name?: string;
  /** An index into the grid's seasons; null if the calendar has none. */
  readonly season: number | null;
  /** True on the first day of a season. */
  readonly seasonStarts?: true;
  /** Each moon's phase, from 0 to 7: 0 new, 2 first quarter, 4 full, 6 last quarter. */
  readonly moons: readonly number[];
}

/** A week, with null in its empty columns, or a run of days outside the week. */
export interface GridRow {
  readonly festival: boolean;
  readonly days: readonly (GridDay | null)[];
}

export interface MonthOfYear {
  readonly year: number;
  readonly month: number;
}

export interface Swatch {
  readonly name: string;
  readonly colour?: string;
}

export interface MonthGrid extends MonthOfYear, Partial<SignOfYear> {
  readonly monthName: string;
  /** The year as the calendar writes it. */
  readonly yearText: string;
  readonly era?: string;
  /** The whole month is outside the week. */
  readonly festival: boolean;
  readonly firstDayNumber: number;
  readonly days: number;
  readonly weekdays: readonly string[];
  readonly rows: readonly GridRow[];
  readonly seasons: readonly Swatch[];
  readonly moons: readonly Swatch[];
  /** The cycles that do not change from day to day. */
  readonly cycles: readonly CycleOfDay[];
  readonly previous: MonthOfYear | null;
  readonly next: MonthOfYear | null;
}

function swatch({ name, colour }: Swatch): Swatch {
  return { name, colour };
}

function monthAt(calendar: Calendar, dayNumber: number): MonthOfYear | null {
  const { year, month } = placeOf(calendar, dayNumber);
  return Math.abs(year) > calendarLimits.year ? null : { year, month };
}

/** One month, as pages and sheets draw it. No row is longer than the week. */
export function monthGrid(calendar: Calendar, year: number, month: number): MonthGrid {
  const { seasons = [], moons = [], cycles = [] } = calendar.definition;
  const first = dayNumberOf(calendar, { year, month, day: 1 });
  const place = placeOf(calendar, first);
  const shape = place.monthShape;
  const width = shape.weekdays.length;
  const opens = yearOpensOn(calendar, place.ordinal);
  const rows: { festival: boolean; days: (GridDay | null)[] }[] = [];
  let season = seasonOn(calendar, first);
  const starts = seasonStarts(calendar, first, shape.days);
  const phases = moons.map((moon) => phasesFrom(calendar, moon, first, shape.days));
  for (let day = 1; day <= shape.days; day++) {
    const dayNumber = first + day - 1;
    const starting = starts[day - 1] as number;
    if (starting >= 0) season = starting;
    const column = weekdayOn(shape, day, opens);
    const festival = column === null;
    let row = rows.at(-1);
    if (row?.festival !== festival || (festival ? row.days.length === width : column === 0)) {
      row = { festival, days: festival ? [] : new Array(width).fill(null) };
      rows.push(row);
    }
    row.days[column ?? row.days.length] = {
      dayNumber,
      day,
      number: numberOn(shape, day),
      name: nameOn(calendar, shape, day),
      season: season < 0 ? null : season,
      seasonStarts: starting >= 0 || undefined,
      moons: phases.map((each) => each[day - 1] as number),
    };
  }
  return {
    year,
    month,
    monthName: shape.definition.name,
    yearText: formatYear(calendar, place),
    era: eraOn(calendar, first)?.name,
    festival: !hasWeekdays(shape.definition),
    firstDayNumber: first,
    days: shape.days,
    weekdays: shape.weekdays,
    rows,
    seasons: seasons.map(swatch),
    moons: moons.map(swatch),
    cycles: cycles
      .filter(({ unit }) => !unit?.startsWith("day"))
      .map((cycle) => cycleAt(calendar, place, cycle)),
    previous: monthAt(calendar, first - 1),
    next: monthAt(calendar, first + shape.days),
    ...signOf(calendar.definition, year),
  };
}

/** The named days within a month's weeks: `9 Crystalfall`, `26–28 Long Shadows`. */
export function namedDays({ rows }: MonthGrid): string[] {
  const days = rows.flatMap((row) => (row.festival ? [] : row.days));
  return days.flatMap((day, at) => {
    if (!day?.name || day.name === days[at - 1]?.name) return [];
    let last = at;
    while (days[last + 1]?.name === day.name) last++;
    const numbers = [day.number, last > at && days[last]?.number].filter(Boolean).join("–");
    return `${numbers} ${day.name}`.trim();
  });
}

/** The months that a year has, by their places in the definition. */
export function monthsIn(calendar: Calendar, year: number): number[] {
  return yearShapeOf(calendar, year).byMonth.flatMap(({ month, days }) => (days > 0 ? month : []));
}
