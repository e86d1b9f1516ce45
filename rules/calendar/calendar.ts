import * as v from "valibot";
import { isGiven } from "../core/inputs.ts";
import { Refusal, under } from "../core/refusal.ts";
import { formatNumber } from "../core/words.ts";
import { type UnitLengths, unitLengths } from "../time/units.ts";
import { checkParts, checkResets } from "./checks.ts";
import { dayNumberOf, ordinalOf } from "./dates.ts";
import { type CalendarDefinition, calendarLimits, definitionSchema } from "./definition.ts";
import { leapCycle } from "./leaps.ts";
import { type PresetId, presets } from "./presets.ts";
import { type YearShape, yearShaper } from "./shapes.ts";
import { mod, type Tally, tally } from "./tally.ts";

/** What is stored and sent: a preset's id, or a whole definition. */
export type CalendarChoice = PresetId | CalendarDefinition;

/** The day numbers that an era covers. A later era ends it sooner. */
export interface EraSpan {
  readonly first: number;
  readonly last: number;
}

/** A definition, worked out once so that any date costs the same. Never stored. */
export interface Calendar {
  readonly definition: CalendarDefinition;
  /** The kind of each year in the leap cycle, and the shape of each kind. */
  readonly kinds: Uint8Array;
  readonly shapes: readonly YearShape[];
  /** The years that an era ends early, by ordinal and in order. */
  readonly cutYears: ReadonlyMap<number, YearShape>;
  readonly days: Tally;
  readonly weekdays: Tally;
  readonly months: Tally;
  readonly eras: readonly EraSpan[];
  /** The day number on which play starts. */
  readonly start: number;
  /** The seconds in its own minute, hour, day, week, mean month and mean year. */
  readonly lengths: UnitLengths;
}

function refuse(field: string, reason: string, fix: string): never {
  throw new Refusal("bad-input", field, reason, fix);
}

function checkShape({ days, months }: YearShape, clock: CalendarDefinition["clock"]): void {
  if (months === 0) {
    refuse("months", "Some years have no ordinary month.", "Give every year a month in the week.");
  }
  if (days > calendarLimits.daysInYear) {
    const reason = `A year has more than ${formatNumber(calendarLimits.daysInYear)} days.`;
    refuse("months", reason, "Shorten the months.");
  }
  if (clock && days * unitLengths(clock).day > calendarLimits.secondsInYear) {
    const reason = `A year has more than ${formatNumber(calendarLimits.secondsInYear)} seconds.`;
    refuse("clock", reason, "Shorten the day or the year.");
  }
}

function eraSpans(calendar: Calendar): EraSpan[] {
  let previous = -Infinity;
  return (calendar.definition.eras ?? []).map(({ start, end }, index) => {
    const field = `eras.${index}`;
    const first = start ? under(`${field}.start`, () => dayNumberOf(calendar, start)) : -Infinity;
    const last = end ? under(`${field}.end`, () => dayNumberOf(calendar, end)) : Infinity;
    if (index > 0 && (!start || first < previous)) {
      refuse(`${field}.start`, "It is missing or out of order.", "List the eras by their starts.");
    }
    if (last < first) refuse(`${field}.end`, "The era ends before it starts.", "End it later.");
    previous = first;
    return { first, last };
  });
}

function compile(definition: CalendarDefinition): Calendar {
  checkParts(definition);
  const cycle = leapCycle(definition);
  const { kinds } = cycle;
  checkResets(definition, kinds);
  const shapeYear = yearShaper(definition, cycle);
  const shapes = cycle.masks.map((_, kind) => shapeYear(kind));
  for (const shape of shapes) checkShape(shape, definition.clock);
  const kindOf = (ordinal: number): number => kinds[mod(ordinal - 1, kinds.length)] as number;

  const cutYears = new Map<number, YearShape>();
  for (const { start, endsYear } of definition.eras ?? []) {
    if (!start || !endsYear) continue;
    const ordinal = ordinalOf(definition, start.year);
    if (!cutYears.has(ordinal)) cutYears.set(ordinal, shapeYear(kindOf(ordinal), start));
  }
  const tallyOf = (measure: "days" | "weekdays" | "months"): Tally => {
    const sizes = shapes.map((shape) => shape[measure]);
    const cuts = [...cutYears].map(([ordinal, shape]) => ({
      ordinal,
      lost: (sizes[kindOf(ordinal)] as number) - shape[measure],
    }));
    return tally(kinds, sizes, cuts);
  };

  const days = tallyOf("days");
  const months = tallyOf("months");
  const calendar = {
    definition,
    kinds,
    shapes,
    cutYears,
    days,
    weekdays: tallyOf("weekdays"),
    months,
    eras: [] as EraSpan[],
    start: 0,
    lengths: unitLengths(definition.clock, {
      week: definition.weekdays.length,
      days: days.total,
      months: months.total,
      years: kinds.length,
    }),
  };
  calendar.eras = eraSpans(calendar);
  const { start } = definition;
  if (start) calendar.start = under("start", () => dayNumberOf(calendar, start));
  return calendar;
}

const compiled = new WeakMap<object, Calendar>();

/**
 * The calendar for a preset, or for a definition that has the right shape. Each is compiled
 * once, so never change a definition in place.
 * @example dateOf(calendarOf("gregorian"), 0) // { year: 1, month: 1, day: 1 }
 */
export function calendarOf(choice: CalendarChoice): Calendar {
  const definition = typeof choice === "string" ? presets[choice] : choice;
  let calendar = compiled.get(definition);
  if (!calendar) {
    calendar = compile(definition);
    compiled.set(definition, calendar);
  }
  return calendar;
}

export function isCompiled(given: unknown): boolean {
  return isGiven(given) && compiled.has(given);
}

const LISTS = [
  "months",
  "weekdays",
  "extraDays",
  "feasts",
  "seasons",
  "moons",
  "cycles",
  "eras",
] as const;

function countIn(parts: unknown, key: string): number {
  return Array.isArray(parts)
    ? parts.reduce((sum, part) => sum + (Array.isArray(part?.[key]) ? part[key].length : 0), 0)
    : 0;
}

/** Checks a definition from outside, shape, limits and sense, or refuses it by name. */
export function readDefinition(given: unknown): CalendarDefinition {
  for (const name of LISTS) {
    const items = isGiven(given) && given[name];
    if (Array.isArray(items) && items.length > calendarLimits[name]) {
      const reason = `The calendar has ${formatNumber(items.length)} ${name.replace("D", " d")}.`;
      refuse(name, reason, `Give at most ${calendarLimits[name]}.`);
    }
  }
  if (
    isGiven(given) &&
    countIn(given.months, "weekdays") + countIn(given.cycles, "names") > calendarLimits.namesInAll
  ) {
    refuse(
      "",
      "The cycles and the months' own weeks hold too many names.",
      `Give at most ${calendarLimits.namesInAll} in all.`,
    );
  }
  const parsed = v.safeParse(definitionSchema, given, { abortEarly: true });
  if (parsed.success) return calendarOf(parsed.output).definition;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue)?.slice(0, 80) ?? "";
  return refuse(field, `${issue.message}.`, "Correct the calendar's definition.");
}
