import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { occurrences } from "../../../rules/calendar/occurrences.ts";
import { fantasy, fantasyEvent, plainMonths } from "./exports.ts";
import { imported } from "./importing.ts";

const LENGTHS = [30, 12, 20, 31];
const WEEK = 7;

/** Every day of eight years, in a calendar whose second month has a leap day every other year. */
const days = Array.from({ length: 8 }, (_, index) => index + 1)
  .flatMap((year) =>
    LENGTHS.flatMap((usual, month) => {
      const length = usual + (month === 1 && year % 2 === 0 ? 1 : 0);
      return Array.from({ length }, (_, index) => ({ year, month, day: index + 1, length }));
    }),
  )
  .map((date, epoch) => ({ ...date, epoch }));

const compare = (type, a, b) => [a === b, a !== b, a >= b, a <= b, a > b, a < b][type];
const upTo = (max, min = 1) => fc.integer({ min, max });
const comparing = (subject, first, value, of) =>
  fc.tuple(fc.nat(5), value).map(([type, n]) => ({
    condition: [subject, `${first + type}`, [`${n}`]],
    holds: (day) => compare(type, of(day), n),
  }));
const everyNth = (subject, most, of) =>
  fc.tuple(upTo(most, 2), fc.nat(3)).map(([n, offset]) => ({
    condition: [subject, "6", [`${n}`, `${offset}`]],
    holds: (day) => (of(day) - offset) % n === 0,
  }));

const anyTest = fc.oneof(
  { weight: 4, arbitrary: comparing("Month", 0, fc.nat(3), ({ month }) => month) },
  { weight: 4, arbitrary: comparing("Day", 0, upTo(32), ({ day }) => day) },
  { weight: 2, arbitrary: comparing("Weekday", 2, upTo(WEEK), ({ epoch }) => (epoch % WEEK) + 1) },
  comparing("Weekday", 8, upTo(5), ({ day }) => Math.ceil(day / WEEK)),
  comparing("Weekday", 14, upTo(5), ({ day, length }) => Math.ceil((length - day + 1) / WEEK)),
  comparing("Year", 0, upTo(8), ({ year }) => year),
  comparing("Epoch", 0, upTo(400), ({ epoch }) => epoch),
  everyNth("Day", 12, ({ day }) => day),
  everyNth("Year", 4, ({ year }) => year),
);

function read(data) {
  const timespans = plainMonths(4).map((month, at) => ({ ...month, length: LENGTHS[at] }));
  const leap_days = [{ timespan: 1, interval: "2", offset: 0 }];
  return imported(fantasy({ year: { timespans, leap_days }, events: [fantasyEvent("E", data)] }));
}

function covered({ notes, calendar, number }) {
  const last = days.length - 1;
  const epochs = notes.flatMap(({ date, repeat, days: length }) => {
    const first = number(date);
    const starts = repeat ? occurrences(calendarOf(calendar), first, repeat, 0, last) : [first];
    return starts.flatMap((start) => Array.from({ length }, (_, index) => start + index));
  });
  return epochs.filter((epoch) => epoch >= 0 && epoch <= last).sort((a, b) => a - b);
}

const OPERATORS = {
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
  "^": (a, b) => a !== b,
  NAND: (a, b) => !(a && b),
};
const anyOperator = fc.oneof(
  { weight: 4, arbitrary: fc.constant("&&") },
  fc.constantFrom("||", "^", "NAND"),
);

test("an event falls on just the days that pass its conditions", async () => {
  const steps = fc.array(fc.tuple(anyTest, anyOperator), {
    minLength: 1,
    maxLength: 4,
    size: "max",
  });
  await fc.assert(
    fc.property(steps, (tests) => {
      const result = read(tests.flatMap(([{ condition }, operator]) => [condition, [operator]]));
      const passes = (day) =>
        tests.reduceRight(
          (rest, [{ holds }, operator]) =>
            rest === null ? holds(day) : OPERATORS[operator](holds(day), rest),
          null,
        );
      expect(covered(result)).toEqual(days.filter(passes).map(({ epoch }) => epoch));
    }),
    { numRuns: 500, seed: 1 },
  );
});

const festival = [["Month", "0", ["2"]], ["&&"], ["Day", "2", ["5"]], ["&&"], ["Day", "3", ["9"]]];

test("a range of days is one note that lasts", () => {
  expect(read(festival).notes).toMatchObject([
    { date: "1-3-5", days: 5, repeat: { kind: "yearly" } },
  ]);
});

test("a range that its last day cuts short is followed day by day", () => {
  const cut = read([...festival, ["&&"], ["Date", "3", ["1", "2", "6"]]]);
  expect(cut.falls("E", "1-1-1", "9-1-1")).toEqual(["1-3-5", "1-3-6"]);
});

test("a least gap leaves only the first day of a range", () => {
  const withGap = (gap) =>
    read({ conditions: festival, limited_repeat: true, limited_repeat_num: gap });
  expect(withGap(30).falls("E", "1-1-1", "3-1-1")).toEqual(["1-3-5", "2-3-5"]);
  expect(withGap(3).whySkipped('"E"')).toMatch(/gap/);
  expect(withGap(200).whySkipped('"E"')).toMatch(/gap/);
});
