import { attempt, quote, Refusal } from "../core/refusal.ts";
import type { Calendar } from "./calendar.ts";
import {
  dateOf,
  dayNumbered,
  dayNumberOf,
  monthShapeOf,
  numberOn,
  ordinalOf,
  placeOf,
  weekdayOf,
  yearOf,
  yearShapeOf,
} from "./dates.ts";
import type { CalendarDate, Era } from "./definition.ts";
import { YEAR_MARK, yearFormatOf } from "./eras.ts";
import { type Named, named, plain, refuseMonth } from "./month-names.ts";

const NUMERIC = /^([+-]?\d{1,12})-(\d{1,4})-(\d{1,4})$/;
const SLASHED = /^(\d{3,12})[/.](\d{1,2})[/.](\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})(?:[/.] ?(\d{1,2})[/.] ?(\d{3,12})|-(\d{1,2})-(\d{4,12}))$/;
const COMMON_ERA = / (?:a ?d ([1-9]\d{0,11})|([1-9]\d{0,11}) ?(?:a ?d|c ?e|(b ?c(?: ?e)?)))$/;
const DASHED = /^([+-]?\d+)-(\p{L}.*)-(\d+)$/u;
const ORDINAL = /^(\d{1,5}) ?[-/] ?(.+)$/;
const COUNT = "(-?\\d{1,12})(?:st|nd|rd|th)?";

function refuse(
  reason: string,
  fix = "Write year-month-day, or the day, the month's name and the year.",
): never {
  throw new Refusal("bad-input", "", reason, fix);
}

/** The year that a count stands for, under one of the marks of a year format. */
function yearMarked(calendar: Calendar, era: Era | undefined, mark: string, count: number): number {
  const { definition } = calendar;
  if (!era) return count;
  if (mark === "eraYear" && era.start) {
    return yearOf(definition, ordinalOf(definition, era.start.year) + count - 1);
  }
  return mark === "absYear" && (era.start?.year ?? -1) < 0 ? -count : count;
}

/** Each way to split a year off the end of a date: in an era's words, or as a bare number. */
function yearEndings(calendar: Calendar, text: string): [string, number][] {
  const { eras = [], yearFormat } = calendar.definition;
  const endings = new Map<string, number>();
  for (const era of [...eras.filter((each) => each.yearFormat ?? yearFormat), undefined]) {
    const format = yearFormatOf(calendar, era);
    if (!era && format === "{year}") continue;
    const words = plain(format.replace(YEAR_MARK, "#"));
    const parts = words.split("#");
    if (parts.length > 4 || !parts.every((part) => text.includes(part))) continue;
    const pattern = words.replace(/[$(-+?[-^{-}]/g, "\\$&").replaceAll("#", COUNT);
    const match = new RegExp(` ${pattern}$`).exec(text);
    if (!match) continue;
    const marks = [...format.matchAll(YEAR_MARK)].map(([, mark]) => mark as string);
    const best = Math.max(0, marks.indexOf("year"));
    const year = yearMarked(calendar, era, marks[best] as string, Number(match[best + 1]));
    const rest = text.slice(0, match.index);
    if ((endings.get(rest) ?? year) !== year) {
      refuse("That year could be in more than one era.", "Write year-month-day in numbers.");
    }
    endings.set(rest, year);
  }
  // A calendar that has words of its own for years is not counted in AD and BC.
  const common = !yearFormat && !eras.some((era) => era.yearFormat) && COMMON_ERA.exec(text);
  if (common) {
    const { definition } = calendar;
    const count = Number(common[1] ?? common[2]);
    const year = common[3] ? yearOf(definition, ordinalOf(definition, 1) - count) : count;
    endings.set(text.slice(0, common.index), year);
  }
  const bare = / (?:in |year )?(-?\d{1,12})$/.exec(text);
  const found = [...endings].sort(([a], [b]) => a.length - b.length);
  return bare ? [...found, [text.slice(0, bare.index), Number(bare[1])]] : found;
}

function dayOfNamed(calendar: Calendar, year: number, found: Named, number?: number): number {
  const shape = monthShapeOf(calendar, year, found.month);
  if (found.extra !== undefined) {
    const extra = calendar.definition.extraDays?.[found.extra];
    const insert = shape.inserts.find((each) => each.extra === extra);
    if (insert && (number ?? 1) >= 1 && (number ?? 1) <= insert.days)
      return insert.at + (number ?? 1);
    refuse(`That year has no such day of ${extra?.name}.`, "Give another day or year.");
  }
  if (found.feast) {
    const { name, day, days = 1 } = found.feast;
    const nth = number ?? 1;
    const place = nth >= 1 && nth <= days && dayNumbered(shape, day + nth - 1);
    return place || refuse(`That year has no such day of ${name}.`, "Give another day or year.");
  }
  if (number === undefined) {
    if (shape.definition.days <= 1)
      return dayNumbered(shape, shape.definition.firstNumber ?? 1) ?? 1;
    refuse(`The day of ${shape.definition.name} is missing.`);
  }
  const last = numberOn(shape, shape.days);
  const fix = last ? `Its last is ${last}.` : "Give another day.";
  return (
    dayNumbered(shape, number) ??
    refuse(`${shape.definition.name} has no day ${number} that year.`, fix)
  );
}

/** `001-1105`, in a calendar that writes its dates so. */
function readOrdinal(calendar: Calendar, typed: string): CalendarDate | undefined {
  const [, digits, written] = ORDINAL.exec(plain(typed)) ?? [];
  const [, year] = yearEndings(calendar, ` ${written}`).find(([rest]) => !rest) ?? [];
  if (year === undefined) return undefined;
  const [day, { days }] = [Number(digits), yearShapeOf(calendar, year)];
  if (day < 1 || day > days) refuse(`That year has no day ${day}.`, `Give one from 1 to ${days}.`);
  return dateOf(calendar, calendar.days.before(ordinalOf(calendar.definition, year)) + day - 1);
}

function readNamed(calendar: Calendar, typed: string): CalendarDate {
  const ordinal = calendar.definition.ordinalDates && readOrdinal(calendar, typed);
  if (ordinal) return ordinal;
  const text = plain(typed).replace(DASHED, (_, first, name, last) =>
    last.length > 3 ? `${first} ${name} ${last}` : `${last} ${name} ${first}`,
  );
  let unknown: string | undefined;
  for (const [rest, year] of yearEndings(calendar, text)) {
    const dayFirst = /^(?:the )?(\d{1,5})(?:st|nd|rd|th)? (?:of )?(.+)$/.exec(rest);
    const dayLast = /^(.+) (\d{1,5})(?:st|nd|rd|th)?$/.exec(rest);
    const readings = [[rest], [dayFirst?.[2], dayFirst?.[1]], [dayLast?.[1], dayLast?.[2]]];
    for (const [name, number] of readings) {
      if (name === undefined) continue;
      const [found, other] = named(calendar, name);
      if (other)
        refuse(
          `${quote(name)} could mean more than one month or day.`,
          "Write more of the name, or year-month-day in numbers.",
        );
      if (found) {
        const day = dayOfNamed(calendar, year, found, number ? Number(number) : undefined);
        return { year, month: found.month, day };
      }
      if (/\p{L}/u.test(name)) unknown = name;
    }
  }
  if (unknown === undefined) refuse(`${quote(typed)} is not a date.`);
  return refuseMonth(calendar, unknown);
}

/** `14.01.1926` or `01/14/1926`: whichever order gives a day, unless both do. */
function readYearLast(calendar: Calendar, [first = 0, second = 0, year = 0]: number[]): number {
  const dayFirst = attempt(() => dayNumberOf(calendar, { year, month: second, day: first }));
  const monthFirst = attempt(() => dayNumberOf(calendar, { year, month: first, day: second }));
  if (dayFirst instanceof Refusal) {
    if (!(monthFirst instanceof Refusal)) return monthFirst;
    throw second > calendar.definition.months.length ? monthFirst : dayFirst;
  }
  if (monthFirst instanceof Refusal || first === second) return dayFirst;
  const fix = `Write ${year}-${second}-${first} or ${year}-${first}-${second}, or name the month.`;
  return refuse("Either number could be the month.", fix);
}

/**
 * The day number of a date as people type it. After a name, a day goes by the number it shows.
 * @example readDate(calendar, "112-3-20") // also "20 Meaq 112", "meaq 20th, 112", "112-Meaq-20"
 */
export function readDate(calendar: Calendar, typed: string): number {
  if (typed.length > 300) refuse("That is too long for a date.");
  const yearLast = YEAR_LAST.exec(typed);
  if (yearLast) return readYearLast(calendar, yearLast.slice(1).filter(Boolean).map(Number));
  const numeric =
    NUMERIC.exec(typed) ?? NUMERIC.exec(plain(typed).replace(/ ?- ?/g, "-")) ?? SLASHED.exec(typed);
  if (numeric) {
    const [, year, month, day = ""] = numeric;
    if (day.length > 3) refuse("The year comes first.");
    return dayNumberOf(calendar, { year: Number(year), month: Number(month), day: Number(day) });
  }
  const [, said = "", rest = ""] = /^([^,]+),(.+)$/.exec(typed) ?? [];
  const weekday = plain(said);
  const { weekdays } = calendar.definition;
  if (
    !weekday ||
    !weekdays.some((name) => plain(name) === weekday) ||
    named(calendar, weekday)[0]
  ) {
    return dayNumberOf(calendar, readNamed(calendar, typed));
  }
  const dayNumber = dayNumberOf(calendar, readNamed(calendar, rest));
  const actual = weekdayOf(calendar, placeOf(calendar, dayNumber)) ?? "day outside the week";
  return plain(actual) === weekday
    ? dayNumber
    : refuse(`That date is a ${actual}.`, "Correct or leave out the weekday.");
}
