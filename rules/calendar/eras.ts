import type { Calendar } from "./calendar.ts";
import { ordinalOf, type Place, yearNumeral } from "./dates.ts";
import type { Era } from "./definition.ts";

export function eraOn({ eras, definition }: Calendar, dayNumber: number): Era | undefined {
  for (let index = eras.length - 1; index >= 0; index--) {
    const span = eras[index];
    if (span && span.first <= dayNumber && dayNumber <= span.last) return definition.eras?.[index];
  }
  return undefined;
}

/** An era's first year is 1. An era with no start keeps the calendar's own years. */
export function yearOfEra({ definition }: Calendar, era: Era | undefined, year: number): number {
  if (!era?.start) return year;
  return ordinalOf(definition, year) - ordinalOf(definition, era.start.year) + 1;
}

/** `1st`, `12th`, `23rd`. */
export function nth(count: number): string {
  const last = Math.abs(count) % 100;
  return yearNumeral(count) + (["th", "st", "nd", "rd"][last > 20 ? last % 10 : last] ?? "th");
}

export const YEAR_MARK = /\{(year|absYear|eraYear)(Nth)?\}/g;

/** How an era's years are written. A format that shows no year gets one in front. */
export function yearFormatOf({ definition }: Calendar, era: Era | undefined): string {
  const format = era?.yearFormat ?? definition.yearFormat ?? "{year}";
  const whole = format.search(YEAR_MARK) < 0 ? `{year} ${format}` : format;
  return whole.replaceAll("{era}", () => era?.name ?? "").trim();
}

/** A day's year as its calendar writes it: `112`, `1372 DR`, `3rd year of the Regency`. */
export function formatYear(calendar: Calendar, { year, dayNumber }: Place): string {
  const era = eraOn(calendar, dayNumber);
  if (!era?.yearFormat && !calendar.definition.yearFormat) return yearNumeral(year);
  return yearFormatOf(calendar, era).replace(YEAR_MARK, (_, mark, asNth) => {
    const count = mark === "eraYear" ? yearOfEra(calendar, era, year) : year;
    return (asNth ? nth : yearNumeral)(mark === "absYear" ? Math.abs(count) : count);
  });
}
