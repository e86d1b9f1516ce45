import * as fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { measures } from "../../../rules/calendar/condition.ts";
import { dateOf, dayNumberOf } from "../../../rules/calendar/dates.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import { phaseNames } from "../../../rules/calendar/moons.ts";
import {
  checkRepeat,
  countOccurrences,
  nextOccurrence,
  occurrences,
} from "../../../rules/calendar/occurrences.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { formatRepeat, repeatSchema } from "../../../rules/calendar/repeat.ts";
import { sunEventOn, sunEvents } from "../../../rules/calendar/sun.ts";
import { refusalOf } from "../../support/refusal.ts";
import { anyCalendar, countDays } from "./random-calendars.ts";

const gregorian = calendarOf("gregorian");
const on = (when) => ({ kind: "when", when });
const all = (...of) => ({ kind: "all", of });
const friday13 = all({ kind: "weekday", is: [5] }, { kind: "day", is: [13] });
const opening = (year, calendar = gregorian) => dayNumberOf(calendar, { year, month: 1, day: 1 });

function datesIn(year, when, calendar = gregorian) {
  const [from, to] = [opening(year, calendar), opening(year + 1, calendar) - 1];
  return occurrences(calendar, from, on(when), from, to).map((each) => {
    const { month, day } = dateOf(calendar, each);
    return `${month}-${day}`;
  });
}

test("Friday the 13th falls 688 times in 400 years, and is counted exactly over a million", () => {
  expect(datesIn(1925, friday13)).toEqual(["2-13", "3-13", "11-13"]);
  const count = (years) =>
    countOccurrences(gregorian, 0, on(friday13), opening(1925), opening(1925 + years) - 1);
  expect([count(400), count(1_000_001)]).toEqual([688, 688 * 2500 + 3]);
});

test("Easter is the church's, in the years when the real moon disagrees and at its extremes", () => {
  const known = {
    1818: "3-22",
    1923: "4-1",
    1924: "4-20",
    1927: "4-17",
    1943: "4-25",
    1954: "4-18",
    1981: "4-19",
    2000: "4-23",
    2024: "3-31",
  };
  for (const [year, date] of Object.entries(known))
    expect(datesIn(Number(year), { kind: "easter" })).toEqual([date]);
  expect(datesIn(1925, { kind: "after", days: -2, of: { kind: "easter" } })).toEqual(["4-10"]);
});

test("a calendar with Julian leap years has the Julian Easter", () => {
  const extraDays = [{ month: 2, leap: [{ every: 4 }] }];
  const julian = calendarOf({ ...presets.gregorian, firstWeekday: 6, extraDays });
  // Meeus gives 12 April for 179, 711 and 1243. Orthodox Easter 2024 was 5 May, new style.
  for (const [year, date] of [
    [179, "4-12"],
    [711, "4-12"],
    [1243, "4-12"],
    [2024, "4-22"],
  ])
    expect(datesIn(year, { kind: "easter" }, julian)).toEqual([date]);
});

test("the solstices and equinoxes of 2000", () => {
  const dates = sunEvents.flatMap((is) => datesIn(2000, { kind: "sun", is }));
  expect(dates).toEqual(["12-21", "3-20", "6-21", "9-22"]);
});

test("a chance keeps its rate, and is unrelated to yesterday's and to the next seed's", () => {
  const chance = (seed) => ({ kind: "chance", percent: 10, seed });
  const rate = (when) => countOccurrences(gregorian, 0, on(when), 0, 199_999) / 200_000;
  expect(rate(chance(1))).toBeCloseTo(0.1, 2);
  expect(rate(all(chance(1), chance(2))) * 10).toBeCloseTo(0.1, 1.7);
  expect(rate(all(chance(1), { kind: "after", days: 1, of: chance(1) })) * 10).toBeCloseTo(
    0.1,
    1.7,
  );
  // Stored campaigns rest on these.
  expect(datesIn(1925, { ...chance(7), percent: 1 })).toMatchInlineSnapshot(`
    [
      "5-18",
      "9-9",
      "12-10",
    ]
  `);
});

test("what never falls is refused, and what falls far ahead is found", () => {
  const reason = (when, calendar = gregorian) =>
    refusalOf(() => checkRepeat(calendar, opening(1925), on(when))).reason;
  expect(reason(all({ kind: "month", is: [2] }, { kind: "day", is: [30] }))).toMatch("never falls");
  const [full, fresh] = ["full", "new"].map((phase) => ({ kind: "moon", moon: 1, is: [phase] }));
  expect(reason(all(full, fresh))).toMatch(/falls on no day before .* \d{4}\./);
  expect(reason({ kind: "easter" }, calendarOf("sajavedra"))).toMatch("Gregorian and Julian");
  expect(reason({ kind: "after", days: 0, upTo: 5000, of: full })).toMatch("too many days");
  expect(nextOccurrence(gregorian, 0, on({ kind: "year", is: [9e6] }), 0)).toBe(opening(9e6));
});

test("a condition that is too deep or too wide is refused before it is walked", () => {
  let deep = { kind: "easter" };
  for (let depth = 0; depth < 100_000; depth++) deep = { kind: "not", of: deep };
  for (const when of [deep, all(...Array(100).fill({ kind: "easter" }))])
    expect(v.safeParse(repeatSchema, on(when), { abortEarly: true }).issues[0].message).toMatch(
      "at most 100 terms",
    );
});

test.each([
  [friday13, "Every Friday the 13th"],
  [{ kind: "sun", is: "winter solstice" }, "Every winter solstice"],
  [
    { kind: "after", days: -7, upTo: -1, of: { kind: "easter" } },
    "1 to 7 days before Easter Sunday",
  ],
  [{ kind: "chance", percent: 2.5, seed: 1 }, "A 2.5% chance each day"],
  [
    all(
      {
        kind: "any",
        of: [
          { kind: "season", is: [3, 4] },
          { kind: "year", every: 4 },
        ],
      },
      { kind: "not", of: { kind: "moon", moon: 1, is: ["full"] } },
    ),
    "When (the season is Autumn or Winter or the year is a multiple of 4) and Moon is not full",
  ],
])("%j is put in words", (when, words) => {
  expect(formatRepeat(gregorian, on(when))).toBe(words);
});

const int = (min, max) => fc.integer({ min, max });
const few = (each) => fc.array(each, { minLength: 1, maxLength: 3 });
const term = (kind, parts, requiredKeys = Object.keys(parts)) =>
  fc.record(
    { kind: fc.constantFrom(...[kind].flat()), ...parts },
    { requiredKeys: ["kind", ...requiredKeys] },
  );
const number = int(-6, 12);
const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    term(
      measures,
      { is: few(number), min: number, max: number, every: int(1, 5), offset: number },
      [],
    ),
    term(measures, { is: few(number) }),
    term(["month", "weekday", "season"], { is: few(int(1, 4)) }),
    term("moon", { moon: int(1, 1), is: few(fc.constantFrom(...phaseNames)) }),
    term("cycle", { cycle: int(1, 1), is: few(int(1, 3)) }),
    term("sun", { is: fc.constantFrom(...sunEvents) }),
    term("all", { of: few(tie("condition")) }),
    term("any", { of: few(tie("condition")), least: int(1, 3) }, ["of"]),
    term("not", { of: tie("condition") }),
    term("after", { of: tie("condition"), days: int(-5, 2), upTo: int(2, 5) }, ["of", "days"]),
  ),
}));

/** Asks of every day by itself, from days that were counted one by one. */
function truthOf(calendar, days) {
  const { seasons = [], cycles = [] } = calendar.definition;
  const said = days.map(({ dayNumber }) => describeDay(calendar, dayNumber));
  const turns = (at, step) => {
    let count = 0;
    for (let each = at; days[each]?.date.month === days[at].date.month; each += step)
      if (days[each].date.year === days[at].date.year && days[each].column === days[at].column)
        count++;
    return days[at].column === null ? null : count;
  };
  const readers = {
    day: (at) => days[at].number,
    dayOfMonth: (at) => days[at].date.day,
    dayFromEnd: (at) => said[at].daysInMonth - said[at].day + 1,
    weekday: (at) => (days[at].column === null ? null : days[at].column + 1),
    nthWeekday: (at) => turns(at, -1),
    nthWeekdayFromEnd: (at) => turns(at, 1),
    season: (at) => seasons.findIndex(({ name }) => name === said[at].season) + 1 || null,
    cycle: (at) => cycles[0].names.indexOf(said[at].cycles[0].value) + 1,
    dayOfSeason: (at) => {
      let first = at;
      while (said[first - 1]?.season === said[at].season) first--;
      return at - first + 1;
    },
  };
  return function holds(when, at) {
    const { kind, of, is, min = -Infinity, max = Infinity, every = 1, offset = 0 } = when;
    if (kind === "all") return of.every((part) => holds(part, at));
    if (kind === "any") return of.filter((part) => holds(part, at)).length >= (when.least ?? 1);
    if (kind === "not") return !holds(of, at);
    if (kind === "sun") return sunEventOn(calendar, days[at].dayNumber) === is;
    if (kind === "moon") return is.includes(said[at].moons[0].phase);
    if (kind === "after") {
      const length = (when.upTo ?? when.days) - when.days + 1;
      return Array.from({ length }).some((_, more) => holds(of, at - when.days - more));
    }
    const value = readers[kind] ? readers[kind](at) : said[at][kind];
    const isListed = value !== null && (is?.includes(value) ?? true);
    return isListed && value >= min && value <= max && (value - offset) % every === 0;
  };
}

test("lists, counts and next days by condition agree with asking of every day", () => {
  const unit = fc.constantFrom("year", "month", "monthOfYear", "day", "dayOfYear");
  const property = fc.property(anyCalendar, unit, condition, (drawn, unit, when) => {
    const definition = {
      ...drawn.definition,
      seasons: [
        { name: "Wet", days: 7 },
        { name: "Dry", days: 4.5 },
      ],
      moons: [{ name: "Lamp", cycle: 11.3 }],
      cycles: [{ name: "Watch", names: ["A", "B", "C"], unit }],
    };
    const calendar = calendarOf(definition);
    const days = countDays(definition);
    const holds = truthOf(calendar, days);
    // The terms look this far to either side.
    const margin = 80;
    fc.pre(days.length > 2 * margin);
    const inner = days.slice(margin, -margin);
    const [from, to] = [inner[0].dayNumber, inner.at(-1).dayNumber];
    const expected = inner.flatMap(({ dayNumber }, at) =>
      holds(when, at + margin) ? dayNumber : [],
    );
    expect(occurrences(calendar, from, on(when), from, to)).toEqual(expected);
    expect(countOccurrences(calendar, from, on(when), from, to)).toBe(expected.length);
    expect(nextOccurrence(calendar, from, { ...on(when), until: to }, from)).toBe(expected[0]);
    expect(formatRepeat(calendar, on(when))).not.toMatch(/undefined|NaN|object/);
  });
  return fc.assert(property, { numRuns: 250 });
});
