import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import {
  checkRepeat,
  countOccurrences,
  nextOccurrence,
  occurrences,
} from "../../../rules/calendar/occurrences.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { formatRepeat, quarters } from "../../../rules/calendar/repeat.ts";
import { refusalOf } from "../../support/refusal.ts";
import { anyCalendar, countDays } from "./random-calendars.ts";

const gregorian = calendarOf("gregorian");
const day = (date) => readDate(gregorian, date);
const dates = (days) => days.map((each) => describeDay(gregorian, each).date);

const anyRepeat = fc.oneof(
  fc.record({ kind: fc.constant("days"), every: fc.integer({ min: 1, max: 90 }) }),
  fc.record({ kind: fc.constantFrom("weekly", "yearly") }),
  fc.record({ kind: fc.constant("monthly"), last: fc.boolean() }),
  fc.record({
    kind: fc.constant("weekday"),
    nth: fc.constantFrom(1, 2, 3, 5, -1, -2),
    weekday: fc.integer({ min: 1, max: 4 }),
    month: fc.constantFrom(undefined, 1, 2),
  }),
  fc.record({
    kind: fc.constant("moon"),
    moon: fc.constant(1),
    phase: fc.constantFrom(...quarters),
  }),
);

function fallsOn(repeat, first, each, all, { cycle, newMoon }) {
  const count = ({ number, month }) => number - (month.firstNumber ?? 1);
  if (repeat.kind === "days") return (each.dayNumber - first.dayNumber) % repeat.every === 0;
  if (repeat.kind === "weekly") return each.column === first.column;
  if (repeat.kind === "yearly") return each.slot === first.slot;
  if (repeat.kind === "monthly") {
    if (!each.month.festival !== !first.month.festival) return false;
    if (repeat.last) return each.isLast;
    if (first.number === null) return each.date.day === first.date.day;
    return each.number !== null && count(each) === count(first);
  }
  if (repeat.kind === "moon") {
    // In fortieths of a day, which these moons divide exactly.
    const length = Math.round(cycle * 40);
    const until =
      newMoon * 40 + (length * quarters.indexOf(repeat.phase)) / 4 - (each.dayNumber * 40 - 20);
    return ((until % length) + length) % length < 40;
  }
  if (each.column !== repeat.weekday - 1 || each.date.month !== (repeat.month ?? each.date.month))
    return false;
  const start = each.dayNumber - all[0].dayNumber - each.date.day + 1;
  const same = all
    .slice(start, start + 45)
    .filter(
      ({ date, column }) =>
        date.year === each.date.year && date.month === each.date.month && column === each.column,
    );
  return same.at(repeat.nth > 0 ? repeat.nth - 1 : repeat.nth) === each;
}

test("lists, counts and next days agree with testing every day", async () => {
  await fc.assert(
    fc.property(
      anyCalendar,
      fc.array(fc.tuple(anyRepeat, fc.nat(), fc.nat(), fc.nat()), { minLength: 6 }),
      (calendar, cases) => {
        const all = countDays(calendar.definition, 40);
        for (const [repeat, a, b, c] of cases) {
          const first = all[a % (all.length >> 1)];
          const [from, to] = [b, c]
            .map((pick) => all[pick % all.length].dayNumber)
            .sort((x, y) => x - y);
          const expected = all
            .filter(
              (each) => each.dayNumber >= Math.max(from, first.dayNumber) && each.dayNumber <= to,
            )
            .filter((each) => fallsOn(repeat, first, each, all, calendar.definition.moons[0]))
            .map((each) => each.dayNumber);
          expect(occurrences(calendar, first.dayNumber, repeat, from, to).join()).toBe(
            expected.join(),
          );
          expect(countOccurrences(calendar, first.dayNumber, repeat, from, to)).toBe(
            expected.length,
          );
          expect(nextOccurrence(calendar, first.dayNumber, { ...repeat, until: to }, from)).toBe(
            expected[0],
          );
        }
      },
    ),
    { numRuns: 150 },
  );
});

test("a yearly note on a leap day appears in leap years only", () => {
  const found = occurrences(gregorian, day("1892-2-29"), { kind: "yearly" }, 0, day("1908-12-31"));
  expect(dates(found)).toEqual(["1892-2-29", "1896-2-29", "1904-2-29", "1908-2-29"]);
});

test("a yearly note from year 1 is found once in year 4200", () => {
  const found = occurrences(
    gregorian,
    day("1-5-6"),
    { kind: "yearly" },
    day("4200-1-1"),
    day("4200-12-31"),
  );
  expect(dates(found)).toEqual(["4200-5-6"]);
});

test("a million years are counted, not walked", () => {
  const count = (first, repeat) =>
    countOccurrences(gregorian, day(first), repeat, 0, day("1000000-12-31"));
  expect(count("4-2-29", { kind: "yearly" })).toBe(242_500);
  expect(count("1-1-31", { kind: "monthly" })).toBe(7_000_000);
  // February has five Sundays 13 times in 400 years.
  expect(count("1-1-1", { kind: "weekday", nth: 5, weekday: 7, month: 2 })).toBe(32_500);
});

test.each([
  { kind: "weekday", nth: 6, weekday: 1 },
  { kind: "moon", moon: 2, phase: "full" },
  { kind: "yearly", until: -1 },
])("a repeat that never falls is refused: %j", (repeat) => {
  expect(refusalOf(() => checkRepeat(gregorian, 0, repeat)).reason).toContain("never falls");
});

test("repeats are put into words", () => {
  expect(formatRepeat(gregorian, { kind: "weekday", nth: -1, weekday: 5, month: 3 })).toBe(
    "The last Friday of every March",
  );
  expect(formatRepeat(gregorian, { kind: "days", every: 3 })).toBe("Every 3 days");
});
