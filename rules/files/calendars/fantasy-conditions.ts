import type { Calendar } from "../../calendar/calendar.ts";
import { mod } from "../../calendar/tally.ts";
import type { JsonValue } from "../json.ts";
import { countedDay, hasDate } from "./frame.ts";
import type { Placed } from "./notes.ts";
import { longestOf, type Placing } from "./placing.ts";
import { both, counting, MOST_PLACINGS, mostWeeks, placingsOf, type Terms } from "./terms.ts";

/** What an event's conditions are read against. */
export interface FantasyWorld {
  readonly file: JsonValue;
  readonly calendar: Calendar;
  /** The day number of its epoch 0. */
  readonly epoch: number;
  /** For each of the file's moons, its place among ours, if it was kept. */
  readonly moonPlaces: readonly (number | undefined)[];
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

/** The numbers from 1 to `most` that pass one of the same six comparisons. */
function passing(type: number, value: number, most: number): number[] {
  return counting(most).filter(
    (each) =>
      [each === value, each !== value, each >= value, each <= value, each > value, each < value][
        type
      ],
  );
}

/** The date of the nth day of the year, if that is the same in every year. */
function dayOfYear({ shapes }: Calendar, nth: number): Terms | undefined {
  const dates = shapes.map(({ byMonth }) => {
    const month = byMonth.findLast(({ daysBefore }) => daysBefore < nth);
    return { month: month?.month ?? 0, day: nth - (month?.daysBefore ?? 0) };
  });
  const { month = 0, day = 0 } = dates[0] ?? {};
  if (dates.some((date) => date.month !== month || date.day !== day)) return undefined;
  return { months: month > 0 ? [month] : [], days: [day] };
}

/** A name that is (type 0) or is not (type 1) the one given. Several places may share it. */
function named(type: number, name: string, names: readonly string[]): number[] | undefined {
  if (!names.includes(name)) return undefined;
  return counting(names.length).filter((place) => (names[place - 1] === name) === (type === 0));
}

/** Each subject numbers its tests, with a run of six for each thing that can be compared. */
function termsOf(
  subject: string,
  type: number,
  values: JsonValue,
  world: FantasyWorld,
): Terms | undefined {
  const { calendar, epoch, moonPlaces } = world;
  const { months, weekdays } = calendar.definition;
  const value = (index = 0): number => values.at(index).whole();
  const is = (name: string, first: number, last = first): boolean =>
    subject === name && type >= first && type <= last;
  const interval = (shift: number): Terms["dayInterval"] =>
    value() >= 1 && value() <= 1e9
      ? { every: value(), on: shift + values.at(1).whole(0) }
      : undefined;
  if (is("date", 0, 5)) {
    const date = { year: value(0), month: value(1) + 1, day: value(2) };
    if (type === 0 && !hasDate(calendar, date)) return { from: 1, until: 0 };
    return compared(type, countedDay(calendar, date), countedDay(calendar, date));
  }
  if (is("year", 0, 5)) {
    const dayOf = (month: number, day: number): number =>
      countedDay(calendar, { year: value(), month, day });
    return compared(type, dayOf(1, 1), dayOf(months.length + 1, 0));
  }
  if (is("year", 6)) return { yearInterval: interval(0) };
  if (is("epoch", 0, 5)) return compared(type, epoch + value(), epoch + value());
  if (is("epoch", 6)) return { dayInterval: interval(epoch) };
  if (is("month", 0, 5)) return { months: passing(type, value() + 1, months.length) };
  if (is("month", 14, 15)) {
    const names = months.map(({ name }) => name);
    return { months: named(type - 14, values.at(0).text(), names) };
  }
  if (is("day", 0, 6)) {
    const longest = Math.max(...longestOf(calendar));
    if (type < 6) return { days: passing(type, value(), longest) };
    const nth = interval(0);
    return nth && { days: counting(longest).filter((day) => mod(day - nth.on, nth.every) === 0) };
  }
  if (is("day", 7)) return dayOfYear(calendar, value());
  if (is("day", 14)) return value() === 1 ? { lastDay: true } : undefined;
  if (is("weekday", 0, 7) && months.some((month) => month.weekdays)) return undefined;
  if (is("weekday", 0, 1)) {
    return typeof values.at(0).value === "number"
      ? { weekdays: passing(type, value() + 1, weekdays.length) }
      : { weekdays: named(type, values.at(0).text(), weekdays) };
  }
  if (is("weekday", 2, 7)) return { weekdays: passing(type - 2, value(), weekdays.length) };
  if (is("weekday", 8, 19)) {
    const nths = passing((type - 8) % 6, value(), mostWeeks(calendar));
    return { nths: type < 14 ? nths : nths.map((nth) => -nth).reverse() };
  }
  if (!is("moons", 0)) return undefined;
  const place = moonPlaces[value()];
  const phases = world.file.at("static_data").at("moons").at(value()).at("granularity");
  return place ? { moon: { place, quarter: (4 * value(1)) / phases.whole(24) } } : undefined;
}

/** The conditions as alternatives, or why not. With no precedence, they fold from the right. */
function alternativesOf(list: JsonValue, world: FantasyWorld, depth: number): Terms[] | string {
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
    else {
      const pairs: (Terms | undefined)[] = operand.flatMap((a) => rest.map((b) => both(a, b)));
      if (operator !== "&&" || !pairs.every((pair) => pair !== undefined)) return NO_REPEAT;
      folded = pairs;
    }
    if (folded.length > MOST.alternatives) return NO_REPEAT;
  }
  return folded ?? "It has no date.";
}

/** Where an event's conditions put it. What our repeats cannot say exactly is never guessed. */
export function placeConditions(conditions: JsonValue, world: FantasyWorld): Placed {
  const alternatives = alternativesOf(conditions, world, 0);
  if (typeof alternatives === "string") return alternatives;
  const placings: Placing[] = [];
  for (const terms of alternatives) {
    const more = placingsOf(world.calendar, terms);
    if (!more || placings.push(...more) > MOST_PLACINGS) return NO_REPEAT;
  }
  return placings;
}
