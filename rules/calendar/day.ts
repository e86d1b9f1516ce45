import type { Calendar } from "./calendar.ts";
import { insertAt, nameOn, numberOn, type Place, placeOf, weekdayOf } from "./dates.ts";
import type { CalendarDate, Cycle } from "./definition.ts";
import { eraOn, formatYear, nth, yearOfEra } from "./eras.ts";
import { moonAge, type PhaseName, phaseNames, phaseOn } from "./moons.ts";
import { threeDigits } from "./presets.ts";
import { seasonOn } from "./seasons.ts";
import { type SignOfYear, signOf } from "./signs.ts";
import { mod } from "./tally.ts";

export interface MoonOfDay {
  readonly name: string;
  readonly phase: PhaseName;
  /** How far through its cycle it is at noon: 0 is new and 0.5 is full. */
  readonly age: number;
}

export interface CycleOfDay {
  readonly name: string;
  readonly value: string;
}

export interface Day extends CalendarDate, Partial<SignOfYear> {
  /** `112-3-20` */
  readonly date: string;
  /** `20 Meaq 112` */
  readonly text: string;
  readonly dayNumber: number;
  readonly monthName: string;
  /** The name of a festival, leap day or feast. */
  readonly dayName?: string;
  readonly weekday: string | null;
  readonly dayOfYear: number;
  readonly daysInMonth: number;
  readonly daysInYear: number;
  readonly season: string | null;
  readonly moons: readonly MoonOfDay[];
  readonly cycles: readonly CycleOfDay[];
  readonly era?: string;
  readonly yearOfEra?: number;
}

/** `112-3-20`, which `readDate` reads back in any calendar. */
export function writeDate({ year, month, day }: CalendarDate): string {
  return `${year}-${month}-${day}`;
}

function formatPlace(calendar: Calendar, place: Place): string {
  const { monthShape, day } = place;
  const { name, festival } = monthShape.definition;
  const year = formatYear(calendar, place);
  if (calendar.definition.ordinalDates)
    return `${threeDigits(monthShape.daysBefore + day)}-${year}`;
  const number = numberOn(monthShape, day);
  const insert = insertAt(monthShape, day);
  const alone = festival && monthShape.definition.days === 1;
  if (insert?.extra.name && (number === null || alone)) {
    return `${insert.days > 1 ? `${day - insert.at} ` : ""}${insert.extra.name} ${year}`;
  }
  if (number === null) return writeDate(place);
  return alone && !insert ? `${name} ${year}` : `${number} ${name} ${year}`;
}

/** A day for people: `20 Meaq 112`, `Midwinter 1372 DR`, `001-1105`. */
export function formatDay(calendar: Calendar, dayNumber: number): string {
  return formatPlace(calendar, placeOf(calendar, dayNumber));
}

/** `the 12th Year of the Dog` */
export function formatSign({ sign, yearOfSign }: Pick<SignOfYear, "sign" | "yearOfSign">): string {
  return `the ${nth(yearOfSign)} Year of the ${sign}`;
}

function unitsBefore(calendar: Calendar, place: Place, unit: Cycle["unit"] = "year"): number {
  const { ordinal, monthShape, day, dayNumber } = place;
  switch (unit) {
    case "year":
      return ordinal - 1;
    case "yearOfEra":
      return yearOfEra(calendar, eraOn(calendar, dayNumber), place.year) - 1;
    case "month":
      return calendar.months.before(ordinal) + monthShape.monthsBefore;
    case "monthOfYear":
      return place.month - 1;
    case "day":
      return dayNumber;
    case "dayOfMonth":
      return day - 1;
    case "dayOfYear":
      return monthShape.daysBefore + day - 1;
  }
}

/** Which of a cycle's names a day has, from 0. */
export function cyclePlace(calendar: Calendar, place: Place, cycle: Cycle): number {
  const { names, unit, length = 1, offset = 0 } = cycle;
  return mod(Math.floor((unitsBefore(calendar, place, unit) + offset) / length), names.length);
}

export function cycleAt(calendar: Calendar, place: Place, cycle: Cycle): CycleOfDay {
  return { name: cycle.name, value: cycle.names[cyclePlace(calendar, place, cycle)] as string };
}

/** All that a calendar says of one day. */
export function describeDay(calendar: Calendar, dayNumber: number): Day {
  const { definition } = calendar;
  const { seasons, moons = [], cycles = [] } = definition;
  const place = placeOf(calendar, dayNumber);
  const { year, month, day, monthShape } = place;
  const era = eraOn(calendar, dayNumber);
  const sign = signOf(definition, year);
  return {
    date: writeDate(place),
    text: formatPlace(calendar, place),
    year,
    month,
    day,
    dayNumber,
    monthName: monthShape.definition.name,
    dayName: nameOn(calendar, monthShape, day),
    weekday: weekdayOf(calendar, place),
    dayOfYear: monthShape.daysBefore + day,
    daysInMonth: monthShape.days,
    daysInYear: place.yearShape.days,
    season: seasons?.[seasonOn(calendar, dayNumber)]?.name ?? null,
    moons: moons.map((moon) => ({
      name: moon.name,
      phase: phaseNames[phaseOn(calendar, moon, dayNumber)] as PhaseName,
      age: (Math.round(moonAge(calendar, moon, dayNumber) * 1000) % 1000) / 1000,
    })),
    cycles: cycles.map((cycle) => cycleAt(calendar, place, cycle)),
    era: era?.name,
    yearOfEra: era && yearOfEra(calendar, era, year),
    sign: sign?.sign,
    yearOfSign: sign?.yearOfSign,
    overdue: sign?.overdue,
    nextSign: sign?.nextSign,
    mood: sign?.mood,
  };
}
