import { type Condition, conditionLimits, type Measure } from "../../calendar/condition.ts";
import { placeOf } from "../../calendar/dates.ts";
import type { SunEvent } from "../../calendar/sun.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { monthLengths } from "./calendaria-days.ts";
import {
  after,
  all,
  among,
  any,
  atLeast,
  byChance,
  cannot,
  compare,
  comparisons,
  exactlyOne,
  type FileWorld,
  inEra,
  not,
  passes,
  TOO_INTRICATE,
} from "./conditions.ts";
import { calendariaDate, countedDay, daysBefore } from "./frame.ts";
import { wordsOf } from "./names.ts";

export interface CalendariaWorld extends FileWorld {
  /** The calendar in the file. */
  readonly source: JsonValue;
}

export interface NoteContext extends CalendariaWorld {
  /** The day from which "every nth" counts. */
  readonly start: number;
  linked(id: string): Condition;
}

/** Each field's measure, whether it counts that in weeks, and how far it runs behind ours. */
const MEASURES = new Map<string, readonly [Measure, boolean?, number?]>([
  ["year", ["year"]],
  ["day", ["dayOfMonth"]],
  ["dayOfYear", ["dayOfYear"]],
  ["seasonDay", ["dayOfSeason"]],
  ["daysBeforeMonthEnd", ["dayFromEnd", false, 1]],
  ["weekNumberInMonth", ["dayOfMonth", true]],
  ["weekInMonth", ["dayOfMonth", true]],
  ["weekInYear", ["dayOfYear", true]],
  ["inverseWeekNumber", ["dayFromEnd", true]],
  ["weeksBeforeMonthEnd", ["dayFromEnd", true, 1]],
]);

const SUN_EVENTS = new Map<string, SunEvent>([
  ["isLongestDay", "summer solstice"],
  ["isShortestDay", "winter solstice"],
  ["isSpringEquinox", "spring equinox"],
  ["isAutumnEquinox", "autumn equinox"],
]);

export function inLeapYears({ source }: CalendariaWorld): Condition {
  const [usual, days] = [false, true].map((isLeap) =>
    daysBefore(monthLengths(source, isLeap), Infinity),
  );
  return days === undefined || days === usual ? cannot() : { kind: "daysInYear", is: [days] };
}

/** A phase lasts several days in Calendaria, so it is a run of days after our new moon. */
function inPhase(test: JsonValue, { source, moonPlaces }: NoteContext): Condition {
  const index = test.at("value2").whole(0);
  const moon = moonPlaces[index] ?? cannot("It depends on a moon that is left out.");
  const part = source.at("moons").members()[index] as JsonValue;
  const [phases, at] = [part.at("phases").members(), test.at("value").whole()];
  if (phases.slice(1).some((each) => /newmoon/.test(each.at("icon").keyword()))) cannot();
  const dayOf = (key: string, usual: number): number =>
    Math.ceil(
      (phases[at]?.at(key).number(usual) ?? usual) * part.at("cycleLength").number() - 0.5,
    ) + 0;
  return after(
    { kind: "moon", moon, is: ["new"] },
    dayOf("start", at / 8),
    dayOf("end", (at + 1) / 8) - 1,
  );
}

/** What a field that is either so or not says. */
function factOf(field: string, world: NoteContext): Condition | undefined {
  const is = SUN_EVENTS.get(field);
  if (is) return { kind: "sun", is };
  if (field === "isLeapYear") return inLeapYears(world);
  const { months } = world.calendar.definition;
  if (field !== "intercalary") return undefined;
  return among(world.calendar, "month", (_, place) => !!months[place - 1]?.festival);
}

function testOf(test: JsonValue, world: NoteContext): Condition {
  const { calendar, source, epoch, start } = world;
  const [field, op, value, other] = [
    test.at("field").text(),
    test.at("op").text(),
    test.at("value"),
    test.at("value2"),
  ];
  const unknown = (): never =>
    cannot(`Our repeats have no test like its ${quote(`${field} ${op}`)}.`);
  if (field === "event") {
    const [days, near] = [value.whole(0), Number(!other.at("inclusive").flag())];
    const ranges = new Map<string, [number, number?]>([
      ["daysAgo", [days]],
      ["daysFromNow", [-days]],
      ["withinLast", [near, days]],
      ["withinNext", [-days, 0 - near]],
    ]);
    const id = (other.isObject ? other.at("noteId") : other).text();
    return after(world.linked(id), ...(ranges.get(op) ?? unknown()));
  }
  if (op === "%") {
    const [every, { year, month, day }] = [value.whole(), placeOf(calendar, start)];
    if (every < 1) return any();
    if (field === "month")
      return among(calendar, "month", (_, place) => mod(place - month, every) === 0);
    const counts = new Map<string, [Measure, number]>([
      ["year", ["year", year]],
      ["day", ["dayOfMonth", day]],
      ["epoch", ["dayNumber", start]],
      ["date", ["dayNumber", start]],
    ]);
    const [kind, from] = counts.get(field) ?? unknown();
    return every === 1 ? all() : { kind, every, offset: mod(from, every) };
  }
  const how = comparisons.find((each) => each === op) ?? unknown();
  const [kind, inWeeks, behind = 0] = MEASURES.get(field) ?? [];
  if (kind) {
    const [count, days] = [
      value.whole() + behind,
      inWeeks ? calendar.definition.weekdays.length : 1,
    ];
    return compare(kind, how, (count - 1) * days + 1, count * days);
  }
  if (field === "date" || field === "epoch")
    return compare(
      "dayNumber",
      how,
      value.isObject ? countedDay(calendar, calendariaDate(value, 0)) : epoch + value.whole(),
    );
  if (field === "month" || field === "weekday")
    return among(calendar, field, (_, place) => passes(place, how, value.whole()));
  const namesIn = (list: JsonValue): string[] =>
    list
      .members()
      .flatMap((part, index) =>
        passes(index + 1, how, value.whole()) ? wordsOf(part.at("name"), "") : [],
      );
  if (field === "season") {
    const names = namesIn(source.at("seasons").at("values"));
    return among(calendar, "season", (name) => names.includes(name));
  }
  if (field === "era")
    return atLeast(
      1,
      namesIn(source.at("eras")).map((name) => inEra(calendar, name)),
    );
  if (field === "random" && /[<>]/.test(how))
    return byChance(how.startsWith("<") ? value.number() : 100 - value.number(), other.number(0));
  if (/[<>]/.test(how)) unknown();
  const isPhase = field === "moonPhaseIndex";
  const fact = isPhase ? inPhase(test, world) : (factOf(field, world) ?? unknown());
  return (isPhase || value.flag()) === (how === "==") ? fact : not(fact);
}

export function calendariaCondition(tree: JsonValue, world: NoteContext, depth = 0): Condition {
  if (tree.at("type").keyword() !== "group") return testOf(tree, world);
  const children = tree.at("children").list();
  if (depth > conditionLimits.depth || children.length > conditionLimits.terms)
    cannot(TOO_INTRICATE);
  const parts = children.map((child) => calendariaCondition(child, world, depth + 1));
  switch (tree.at("mode").keyword()) {
    case "and":
      return all(...parts);
    case "or":
      return any(...parts);
    case "nand":
      return not(all(...parts));
    case "xor":
      return exactlyOne(parts);
    case "count":
      return atLeast(tree.at("threshold").whole(1), parts);
    default:
      return cannot();
  }
}
