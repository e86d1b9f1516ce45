import { Refusal } from "../core/refusal.ts";
import { type Calendar, readDefinition } from "./calendar.ts";
import { dateOf, ordinalOf, yearNumeral } from "./dates.ts";
import type { CalendarDefinition } from "./definition.ts";
import { mod } from "./tally.ts";

export interface SignOfYear {
  readonly sign: string;
  readonly yearOfSign: number;
  /** It has had its years, and no portent has yet ended it. */
  readonly overdue: boolean;
  readonly nextSign: string;
  /** What the portent that brought it in foretold. */
  readonly mood?: string;
}

export function signOf(definition: CalendarDefinition, year: number): SignOfYear | undefined {
  if (!definition.signs) return undefined;
  const { names, years, firstYear = 1, waitFrom = Infinity, portents = [] } = definition.signs;
  const first = ordinalOf(definition, firstYear);
  let turns = Math.floor((ordinalOf(definition, Math.min(year, waitFrom)) - first) / years);
  let began = first + turns * years;
  let mood: string | undefined;
  for (const portent of portents) {
    if (portent.year >= year) break;
    turns++;
    began = ordinalOf(definition, portent.year) + 1;
    mood = portent.mood;
  }
  const yearOfSign = ordinalOf(definition, year) - began + 1;
  return {
    sign: names[mod(turns, names.length)] as string,
    yearOfSign,
    overdue: yearOfSign > years,
    nextSign: names[mod(turns + 1, names.length)] as string,
    mood,
  };
}

/** A new definition, in which the next sign starts at the new year after this day. */
export function declarePortent(
  calendar: Calendar,
  dayNumber: number,
  mood?: string,
): CalendarDefinition {
  const { definition } = calendar;
  const { signs } = definition;
  const { year } = dateOf(calendar, dayNumber);
  const refuse = (reason: string, fix: string): Refusal =>
    new Refusal("against-rules", "", reason, fix);
  if (signs?.waitFrom === undefined || year < signs.waitFrom) {
    const reason = `No sign waits for a portent in ${yearNumeral(year)}.`;
    throw refuse(reason, "Edit the calendar so that its signs wait from this year.");
  }
  const { portents = [] } = signs;
  const last = portents.at(-1);
  if (last && last.year >= year) {
    const reason = `A portent was already seen in ${yearNumeral(last.year)}.`;
    throw refuse(reason, "Wait until the sign that it brings has begun.");
  }
  const portent = mood?.trim() ? { year, mood } : { year };
  return readDefinition({ ...definition, signs: { ...signs, portents: [...portents, portent] } });
}
