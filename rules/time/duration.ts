import * as v from "valibot";
import type { Band, Field, FieldOptions } from "../core/field.ts";
import { readNumeral } from "../core/numeral.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { bandValue, orBands } from "../core/scalars.ts";
import { formatSpan } from "./format.ts";
import { secondsIn, type TimeUnit, type UnitLengths, withEarthWeeks } from "./units.ts";

const SPELLINGS: Readonly<Record<TimeUnit, string>> = {
  second: "s sec secs second seconds",
  round: "rd rds round rounds",
  minute: "m min mins minute minutes",
  turn: "turn turns",
  hour: "h hr hrs hour hours",
  watch: "watch watches",
  rest: "rest rests",
  day: "d day days",
  week: "w wk wks week weeks",
  month: "mo mos month months",
  year: "y yr yrs year years",
  decade: "decade decades",
  century: "century centuries",
  millennium: "millennium millennia millenniums",
};

const UNITS = new Map(
  Object.entries(SPELLINGS).flatMap(([unit, names]) =>
    names.split(" ").map((name) => [name, unit as TimeUnit] as const),
  ),
);

const PART = /([.,]?\d(?:[.,]?\d| \d{3}\b)*(?:e[+-]?\d+)?)\s*(?:([a-z]+)\.?)?(?:[\s,+]|and\b)*/y;
const CLOCK = /^(\d+)[:h](\d{2,3})(?::(\d{2,3}))?$/;
/** `1d6 days` would read as a day and six more. `1d6h` is a day and six hours. */
const DICE = /\dd\d+(?:\s+[a-z]|mo|[^\d\Whms])/;

export interface DurationPart {
  readonly count: number;
  readonly unit: TimeUnit;
}

function refuse(reason: string): never {
  const fix = "Write numbers with units, as in 90 minutes, 1h 30m or 7 weeks.";
  throw new Refusal("bad-input", "", reason, fix);
}

/** Whether the digits after a colon are among those of a clock that counts to `size`. */
export function isOnDial(digits: string, size: number): boolean {
  return Number(digits) < size && (digits.length === 2 || size > 100);
}

/** The sign of a duration, and the rest of it as plain numbers and units. */
function tidied(typed: string, lengths: UnitLengths): [sign: number, text: string] {
  const signed = typed.normalize("NFKC").trim().toLowerCase();
  const sign = /^[-−–]/.test(signed) ? -1 : 1;
  const text = signed
    .replace(/^[-−–+]\s*/, "")
    .replace(/^an? /, "1 ")
    .replace(CLOCK, (clock, hours, minutes, seconds = "00") =>
      isOnDial(minutes, lengths.hour / lengths.minute) && isOnDial(seconds, lengths.minute)
        ? `${hours}h ${minutes}m ${seconds}s`
        : clock,
    );
  return [sign, text];
}

/**
 * Each number and unit in a duration. A leading minus applies to them all.
 * @example parseDurationParts("-1 year 2 days") // −1 year and −2 days
 */
export function parseDurationParts(
  typed: string,
  bare: TimeUnit = "hour",
  lengths: UnitLengths = secondsIn,
): DurationPart[] {
  if (typed.length > 100) refuse("That is too long for a duration.");
  const [sign, text] = /^\d+ [a-z]+$/.test(typed) ? [1, typed] : tidied(typed, lengths);
  if (DICE.test(text)) refuse("No dice are rolled here.");
  const parts: DurationPart[] = [];
  let at = 0;
  do {
    PART.lastIndex = at;
    const [whole, numeral = "", name] = PART.exec(text) ?? [];
    if (whole === undefined) refuse(`${quote(text.slice(at))} is not a duration.`);
    at += whole.length;
    const count = readNumeral(numeral);
    if (!Number.isFinite(count)) refuse(`${quote(numeral)} is not a number.`);
    if (!name && whole.length < text.length) refuse(`${quote(numeral)} has no unit.`);
    const unit = name ? UNITS.get(name) : bare;
    if (!unit) refuse(`${quote(name)} is not a unit of time.`);
    parts.push({ count: sign * count, unit });
  } while (at < text.length);
  return parts;
}

/**
 * A duration in hours. A campaign passes its calendar's `lengths`, and gets that calendar's hours.
 * @example parseHours("1h 30m") // 1.5
 */
export function parseHours(typed: string, lengths: UnitLengths = secondsIn): number {
  if (/^\d{1,15}$/.test(typed)) return Number(typed);
  let hours = 0;
  for (const { count, unit } of parseDurationParts(typed, "hour", lengths)) {
    // Dividing last keeps 10 minutes at a sixth; dividing first keeps 20.8 hours at 20.8.
    const { [unit]: seconds, hour } = lengths;
    hours += seconds < hour ? (count * seconds) / hour : count * (seconds / hour);
  }
  return hours;
}

interface DurationOptions extends FieldOptions<number> {
  /** In hours. One second, unless it is given. */
  readonly min?: number;
  readonly max: number;
  readonly bands?: readonly Band[];
}

/** A duration, whose value is in hours. */
export function durationField(
  options: DurationOptions,
  lengths: UnitLengths = secondsIn,
): Field<number> {
  const { min = 1 / lengths.hour, max, bands } = options;
  return {
    ...options,
    control: { kind: "duration", bands, lengths },
    schema: v.pipe(v.number(), v.minValue(min), v.maxValue(max)),
    expects: `hours, or a duration such as "90 minutes", from ${formatSpan(min, lengths)} to ${formatSpan(max, lengths)}${orBands(bands)}`,
    coerce: (given) =>
      typeof given === "string" ? (bandValue(bands, given) ?? parseHours(given, lengths)) : given,
    toText(hours): string {
      // The friendliest spelling that reads back exactly.
      const spellings = [
        formatSpan(hours, lengths),
        `${Math.round(hours * (lengths.hour / lengths.minute))} min`,
      ];
      const exact = (text: string): boolean =>
        /^[^,]+$/.test(text) && parseHours(text, lengths) === hours;
      return spellings.find((text) => /^\d/.test(text) && exact(text)) ?? `${hours} h`;
    },
    onClock: (own) => durationField(options, withEarthWeeks(own)),
  };
}
