import type { Calendar } from "../../calendar/calendar.ts";
import { calendarLimits } from "../../calendar/definition.ts";
import { quarters } from "../../calendar/repeat.ts";
import { mod } from "../../calendar/tally.ts";
import type { Part } from "../json.ts";
import { countedDay, hasDate } from "./frame.ts";
import type { Placed } from "./notes.ts";
import { beginning, firstWeekday, monthly, type Placing, repeating, yearly } from "./placing.ts";

/** What an event's conditions are read against. */
export interface FantasyWorld {
  readonly file: Part;
  readonly calendar: Calendar;
  /** The day number of its epoch 0. */
  readonly epoch: number;
  /** For each of the file's moons, its place among ours, if it was kept. */
  readonly moonPlaces: readonly (number | undefined)[];
}

/** Tests that must all hold. */
interface Terms {
  from?: number;
  until?: number;
  month?: number;
  day?: number | "last";
  weekday?: number;
  nth?: number;
  moon?: number;
  quarter?: number;
  every?: number;
  on?: number;
}

const MOST = { alternatives: 24, depth: 10 };
const NO_REPEAT = "Our repeats cannot follow its conditions.";
const SUBJECTS = new Map([
  ["season", "It depends on the seasons"],
  ["events", "It depends on another event"],
  ["random", "It falls at random"],
  ["cycle", "It depends on a cycle"],
  ["location", "It depends on the location"],
]);

/** The six comparisons, =, ≠, ≥, ≤, > and <, against the days from `first` to `last`. */
function compared(type: number, first: number, last: number): Terms | undefined {
  const equal = { from: first, until: last };
  return [
    equal,
    undefined,
    { from: first },
    { until: last },
    { from: last + 1 },
    { until: first - 1 },
  ][type];
}

/** The date of the nth day of the year, if that is the same in every year. */
function dayOfYear({ shapes }: Calendar, nth: number): Terms | undefined {
  const dates = shapes.map(({ byMonth }) => {
    const month = byMonth.findLast(({ daysBefore }) => daysBefore < nth);
    return { month: month?.month ?? 0, day: nth - (month?.daysBefore ?? 0) };
  });
  const [date] = dates;
  return dates.every(({ month, day }) => month === date?.month && day === date.day)
    ? date
    : undefined;
}

function termsOf(
  subject: string,
  type: number,
  values: Part,
  world: FantasyWorld,
): Terms | undefined {
  const { calendar, epoch, moonPlaces } = world;
  const { months, weekdays } = calendar.definition;
  const value = (index = 0): number => values.at(index).whole();
  const placeIn = (names: readonly string[]): number | undefined => {
    const name = values.at(0).text();
    const index = names.indexOf(name);
    return index >= 0 && index === names.lastIndexOf(name) ? index + 1 : undefined;
  };
  if (subject === "date") {
    const date = { year: value(0), month: value(1) + 1, day: value(2) };
    if (type === 0 && !hasDate(calendar, date)) return { from: 1, until: 0 };
    return compared(type, countedDay(calendar, date), countedDay(calendar, date));
  }
  if (subject === "year") {
    const dayOf = (month: number, day: number): number =>
      countedDay(calendar, { year: value(), month, day });
    return compared(type, dayOf(1, 1), dayOf(months.length + 1, 0));
  }
  if (subject === "epoch" && type < 6) return compared(type, epoch + value(), epoch + value());
  switch (`${subject} ${type}`) {
    case "epoch 6":
      return value() >= 1 && value() <= 1e9
        ? { every: value(), on: epoch + values.at(1).whole(0) }
        : undefined;
    case "month 0":
      return { month: value() + 1 };
    case "month 14":
      return { month: placeIn(months.map(({ name }) => name)) };
    case "day 0":
      return { day: value() };
    case "day 7":
      return dayOfYear(calendar, value());
    case "day 14":
      return value() === 1 ? { day: "last" } : undefined;
    case "weekday 0":
      if (months.some((month) => month.weekdays)) return undefined;
      return { weekday: typeof values.at(0).value === "number" ? value() + 1 : placeIn(weekdays) };
    case "weekday 2":
      return { weekday: value() };
    case "weekday 8":
      return { nth: value() };
    case "weekday 14":
      return { nth: -value() };
    case "moons 0": {
      const phases = world.file.at("static_data").at("moons").at(value()).at("granularity");
      return { moon: moonPlaces[value()], quarter: (4 * value(1)) / phases.whole(24) };
    }
    default:
      return undefined;
  }
}

function both(a: Terms, b: Terms): Terms[] {
  const clash = (Object.keys(a) as (keyof Terms)[]).some(
    (key) => key !== "from" && key !== "until" && key in b && a[key] !== b[key],
  );
  const terms = { ...a, ...b };
  if (a.from !== undefined) terms.from = Math.max(a.from, b.from ?? a.from);
  if (a.until !== undefined) terms.until = Math.min(a.until, b.until ?? a.until);
  // Two moons, or two intervals, can coincide; two months or days cannot.
  if (clash && (terms.moon || terms.every)) return [{ ...terms, nth: Number.NaN }];
  return clash ? [] : [terms];
}

/** The conditions as alternatives, or why not. With no precedence, they fold from the right. */
function alternativesOf(list: Part, world: FantasyWorld, depth: number): Terms[] | string {
  let folded: Terms[] | undefined;
  let operator = "";
  for (const item of list.list().reverse()) {
    const [head, second, third] = item.list();
    if (!second) {
      operator = head?.text() ?? "";
      continue;
    }
    let operand: Terms[] | string = NO_REPEAT;
    if (third) {
      const subject = head?.keyword() ?? "";
      if (!third.at(0).given) return "One of its conditions is unfinished.";
      const terms = termsOf(subject, second.whole(), third, world);
      if (terms && !Object.values(terms).includes(undefined)) operand = [terms];
      else if (SUBJECTS.has(subject))
        operand = `${SUBJECTS.get(subject)}, which our repeats cannot do.`;
    } else if (!head?.given && depth < MOST.depth) {
      operand = alternativesOf(second, world, depth + 1);
    }
    if (typeof operand === "string") return operand;
    const rest: Terms[] | undefined = folded;
    if (!rest) folded = operand;
    else if (operator === "||") folded = [...operand, ...rest];
    else if (operator === "&&") folded = operand.flatMap((a) => rest.flatMap((b) => both(a, b)));
    else return NO_REPEAT;
    if (folded.length > MOST.alternatives) return NO_REPEAT;
  }
  return folded ?? "It has no date.";
}

function placingsOf(calendar: Calendar, terms: Terms): Placing[] | undefined {
  const { from, until, ...rest } = terms;
  const {
    month = 0,
    day = 0,
    weekday = 0,
    nth = 0,
    moon = 0,
    quarter = 0,
    every = 1,
    on = 0,
  } = rest;
  const start = beginning(calendar, terms);
  const edge = calendar.days.before(calendarLimits.year);
  if (Math.abs(start) > edge || Math.abs(until ?? 0) > edge || start > (until ?? start)) return [];
  if (weekday > calendar.definition.weekdays.length || month > calendar.definition.months.length)
    return [];
  switch (Object.keys(rest).sort().join()) {
    case "":
      if (from !== undefined && until !== undefined)
        return [{ first: from, days: until - from + 1 }];
      return repeating(start, { kind: "days", every: 1 }, terms);
    case "every,on":
      return repeating(start + mod(on - start, every), { kind: "days", every }, terms);
    case "day":
      return monthly(calendar, day, terms);
    case "day,month":
      return day === "last" ? undefined : yearly(calendar, month, day, terms);
    case "month": {
      const days = calendar.definition.months[month - 1]?.days;
      return yearly(calendar, month, 1, terms).map((placing) => ({ ...placing, days }));
    }
    case "weekday":
      return repeating(firstWeekday(calendar, start, weekday), { kind: "weekly" }, terms);
    case "nth,weekday":
    case "month,nth,weekday": {
      if (nth === 0 || Math.abs(nth) > 100 || weekday < 1 || (rest.month ?? 1) < 1) return [];
      return repeating(
        start,
        { kind: "weekday", nth, weekday, ...(month > 0 && { month }) },
        terms,
      );
    }
    case "moon,quarter": {
      const phase = quarters[quarter];
      return phase && repeating(start, { kind: "moon", moon, phase }, terms);
    }
    default:
      return undefined;
  }
}

/** Where an event's conditions put it. What our repeats cannot say exactly is never guessed. */
export function placeConditions(conditions: Part, world: FantasyWorld): Placed {
  const alternatives = alternativesOf(conditions, world, 0);
  if (typeof alternatives === "string") return alternatives;
  const placings = alternatives.map((terms) => placingsOf(world.calendar, terms));
  return placings.every((each) => each !== undefined) ? placings.flat() : NO_REPEAT;
}
