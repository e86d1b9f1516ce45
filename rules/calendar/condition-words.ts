import { capitalised, formatNumber, listed, plural } from "../core/words.ts";
import { type Anchors, anchorIn } from "./anchors.ts";
import type { Calendar } from "./calendar.ts";
import type { Condition, Measure, NamedMeasure, NumberTest } from "./condition.ts";
import { yearNumeral } from "./dates.ts";
import { formatDay } from "./day.ts";
import { nth } from "./eras.ts";
import { hemisphere, sunEventName } from "./hemisphere.ts";

export const measureWords: Readonly<Record<Measure | NamedMeasure, string>> = {
  day: "the day of the month",
  dayOfMonth: "the day's place in the month",
  dayFromEnd: "the day from the month's end",
  dayOfYear: "the day of the year",
  dayOfSeason: "the day of the season",
  nthWeekday: "the weekday's turn in the month",
  nthWeekdayFromEnd: "the weekday's turn from the month's end",
  year: "the year",
  daysInYear: "the year's length in days",
  dayNumber: "the date",
  month: "the month",
  weekday: "the weekday",
  season: "the season",
};

/** The names that a term's `is` counts in. */
export function namesFor(
  { definition }: Calendar,
  term: { readonly kind: NamedMeasure | "cycle"; readonly cycle?: number },
): readonly string[] {
  const { months, weekdays, seasons = [], cycles } = definition;
  if (term.kind === "weekday") return weekdays;
  if (term.kind === "cycle") return cycles?.[(term.cycle ?? 0) - 1]?.names ?? [];
  return (term.kind === "month" ? months : seasons).map(({ name }) => name);
}

const either = (options: readonly string[]): string => listed(options, "or") || "none";

function testWords(calendar: Calendar, term: { kind: Measure } & NumberTest): string {
  const { kind, is, min, max, every = 1, offset = 0 } = term;
  const isDate = kind === "dayNumber";
  const word = isDate ? (day: number): string => formatDay(calendar, day) : yearNumeral;
  const parts = is ? [either(is.map(word))] : [];
  if (min !== undefined && max !== undefined) parts.push(`from ${word(min)} to ${word(max)}`);
  else if (min !== undefined) parts.push(`${word(min)} or ${isDate ? "later" : "more"}`);
  else if (max !== undefined) parts.push(`${word(max)} or ${isDate ? "earlier" : "less"}`);
  if (every > 1 && (isDate || offset % every !== 0))
    parts.push(`every ${nth(every)}${isDate ? " day" : ""} counting from ${word(offset)}`);
  else if (every > 1) parts.push(`a multiple of ${formatNumber(every)}`);
  return parts.join(" and ") || "any";
}

function distanceWords(days: number, upTo = days): string {
  if (days < 0 && upTo > 0)
    return `from ${plural(-days, "day")} before to ${plural(upTo, "day")} after`;
  const [near, far] = days < 0 ? [Math.abs(upTo), -days] : [days, upTo];
  const side = days < 0 ? "before" : "after";
  return `${near === far ? "" : `${formatNumber(near)} to `}${plural(far, "day")} ${side}`;
}

/** Any condition in plain words: `Every Friday the 13th`, `2 days before “Easter”`. */
export function formatCondition(
  calendar: Calendar,
  when: Condition,
  notes?: Anchors,
  isSouth = false,
): string {
  /** The name of a day on which a term holds, if it has one. */
  function noun(term: Condition): string | undefined {
    if (term.kind === "easter") return "Easter Sunday";
    if (term.kind === "sun") return `the ${sunEventName(term.is, isSouth)}`;
    if (term.kind === "note") {
      const title = anchorIn(notes, term.note)?.title;
      return title === undefined ? "a note that is not there" : `“${title}”`;
    }
    if (term.kind === "after") {
      const from = noun(term.of) ?? `a day when ${nested(term.of)}`;
      return `${distanceWords(term.days, term.upTo)} ${from}`;
    }
    if (term.kind !== "all" || term.of.length !== 2) return undefined;
    const [weekday, day] = term.of as [Condition, Condition];
    if (weekday.kind !== "weekday" || day.kind !== "day") return undefined;
    if (!day.is || (day.min ?? day.max ?? day.every) !== undefined) return undefined;
    return `${names(weekday)} the ${either(day.is.map(nth))}`;
  }

  function names(term: { kind: NamedMeasure | "cycle"; is: number[] }): string {
    const all = namesFor(hemisphere(calendar, isSouth), term);
    return either(term.is.map((place) => all[place - 1] ?? `number ${place}`));
  }

  function nested(term: Condition): string {
    const isList = "of" in term && Array.isArray(term.of) && term.of.length > 1 && !noun(term);
    return isList ? `(${clause(term)})` : clause(term);
  }

  function clause(term: Condition, is = "is"): string {
    const { moons, cycles } = calendar.definition;
    const name = noun(term);
    if (name) return `it ${is} ${name}`;
    switch (term.kind) {
      case "all":
        return term.of.map(nested).join(" and ") || "it is any day";
      case "any":
        if ((term.least ?? 1) === 1) return term.of.map(nested).join(" or ") || "it is no day";
        return `at least ${term.least} of these hold: ${term.of.map(nested).join("; ")}`;
      case "not":
        return "of" in term.of && !noun(term.of)
          ? `not (${clause(term.of)})`
          : clause(term.of, "is not");
      case "chance":
        return `a ${term.percent}% chance ${is === "is" ? "comes up" : "fails"}`;
      case "moon":
        return `${moons?.[term.moon - 1]?.name ?? "a missing moon"} ${is} ${either(term.is)}`;
      case "cycle":
        return `${cycles?.[term.cycle - 1]?.name ?? "a missing cycle"} ${is} ${names(term)}`;
      case "month":
      case "weekday":
      case "season":
        return `${measureWords[term.kind]} ${is} ${names(term)}`;
      default: {
        const test = term as { kind: Measure } & NumberTest;
        return `${measureWords[test.kind]} ${is} ${testWords(calendar, test)}`;
      }
    }
  }

  if (when.kind === "chance") return `A ${when.percent}% chance each day`;
  const name = noun(when);
  if (!name) return `When ${clause(when)}`;
  if (when.kind === "note") return `On the same days as ${name}`;
  return when.kind === "after" ? capitalised(name) : `Every ${name.replace(/^the /, "")}`;
}
