import type { Calendar } from "../calendar/calendar.ts";
import type { Place } from "../calendar/dates.ts";
import type { YearShape } from "../calendar/shapes.ts";
import { solarPhase } from "../calendar/sun.ts";
import { mod } from "../calendar/tally.ts";
import { type Climate, LEAST_RAIN, type Normals } from "./climate.ts";
import { curveThrough } from "./climate-curve.ts";
import { normalsOf } from "./climate-presets.ts";

/** What is normal on one day. */
export interface DayNormals {
  readonly high: number;
  /** From the low to the high. */
  readonly range: number;
  /** The standard deviation of the high. */
  readonly spread: number;
  readonly wetChance: number;
  /** The mean fall on a wet day. */
  readonly fall: number;
}

/** January opens ten days after the northern winter solstice. */
const JANUARY_PHASE = 10 / 365;

const EVEN_MONTHS = Array.from({ length: 12 }, () => 365.25 / 12);

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** From 0 to 1. Where no month is cold and the seasons differ little, so do the days. */
function tropicality({ high, low }: Normals): number {
  const means = high.map((each, month) => (each + (low[month] as number)) / 2);
  const coldest = Math.min(...means);
  return clamp((coldest - 15) / 2, 0, 1) * clamp((16 - Math.max(...means) + coldest) / 10, 0, 1);
}

/** The normals at any point from 0 to 12, in a year whose twelve parts have these lengths. */
function yearOfNormals(normals: Normals, lengths: readonly number[]): (at: number) => DayNormals {
  // Rain is given for a month like ours, so a longer or shorter part gets it at the same rate.
  const days = lengths.map((length) => clamp(length, 28, 31));
  const wetDays = normals.wetDays.map((count, month) =>
    Math.min(count, days[month] as number, (normals.precipitation[month] as number) / LEAST_RAIN),
  );
  const falls = wetDays.map((count, month) => (normals.precipitation[month] as number) / count);
  const ranges = normals.high.map((high, month) => high - (normals.low[month] as number));
  const chances = wetDays.map((count, month) => count / (days[month] as number));
  const highAt = curveThrough(normals.high);
  const rangeAt = curveThrough(ranges, 0);
  const chanceAt = curveThrough(chances, 0, 1);
  const steadiness = 1 - 0.55 * tropicality(normals);
  return (at) => {
    const month = Math.min(Math.floor(at), 11);
    const high = highAt(month, at - month);
    return {
      high,
      range: rangeAt(month, at - month),
      // Winter days differ more than summer days.
      spread: steadiness * clamp(4.5 - 0.04 * high, 2.8, 4.6),
      wetChance: chanceAt(month, at - month),
      fall: falls[month] as number,
    };
  };
}

/** The day on which each twelfth of a year opens, and the year's end: its months, if twelve. */
function twelfthsOf({ months, byMonth, days }: YearShape): number[] {
  const own = byMonth.filter((month) => month.days > 0 && !month.definition.festival);
  const opens = (at: number): number =>
    months === 12 ? (own[at]?.daysBefore ?? days) : (at * days) / 12;
  return Array.from({ length: 13 }, (_, at) => at && opens(at));
}

function stretched(normals: Normals, year: YearShape): (dayOfYear: number) => DayNormals {
  const opens = twelfthsOf(year);
  const lengths = opens.slice(1).map((end, at) => end - (opens[at] as number));
  const normalsAt = yearOfNormals(normals, lengths);
  return (dayOfYear) => {
    const noon = dayOfYear - 0.5;
    const month = opens.findIndex((day) => day > noon) - 1;
    return normalsAt(month + (noon - (opens[month] as number)) / (lengths[month] as number));
  };
}

/** A preset follows the sun, and turns over in the south. Given normals follow the calendar. */
export function dailyNormals(
  calendar: Calendar,
  climate: Climate,
  latitude = 0,
): (day: Place) => DayNormals {
  if (typeof climate === "string") {
    const normalsAt = yearOfNormals(normalsOf(climate), EVEN_MONTHS);
    const january = JANUARY_PHASE + (latitude < 0 ? 0.5 : 0);
    return ({ dayNumber }) => normalsAt(12 * mod(solarPhase(calendar, dayNumber) - january, 1));
  }
  const years = new Map<YearShape, (dayOfYear: number) => DayNormals>();
  return ({ yearShape, monthShape, day }) => {
    const year = years.get(yearShape) ?? stretched(climate, yearShape);
    years.set(yearShape, year);
    return year(monthShape.daysBefore + day);
  };
}
