import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import between from "../../../rules/calendar/between.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import date from "../../../rules/calendar/date.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import month from "../../../rules/calendar/month.ts";
import { addDuration } from "../../../rules/calendar/moving.ts";
import rumours, { rumourModes, signRumours } from "../../../rules/calendar/rumours.ts";
import { answer, roll } from "../../../rules/core/rule.ts";
import { everyOutcome } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";
import { anyCalendar } from "./random-calendars.ts";

describe("calendar/date", () => {
  test("answers in one sentence", () => {
    expect(answer(date, { date: "20 meaq 112", add: "12 weeks" })).toMatchObject({
      input: { calendar: "sajavedra", date: "112-3-20" },
      summary:
        "84 days after 20 Meaq 112 it is Soq, 34 Chaet 112, in the Wet season, in the 12th Year of the Dog.",
      result: { dayNumber: 39_023, yearOfSign: 12, overdue: true },
    });
  });

  test.each([
    [{ date: "112-3-36" }, "date"],
    [{ date: "1-1-1", add: "soon" }, "add"],
    [{ date: "1-1-1", add: "1e300 days" }, "add"],
    [{ date: "1-1-1", add: "1e300 months" }, "add"],
    [{ date: "1-1-1", add: "1e308 millennia" }, "add"],
    [{ date: "9999999-10-35", add: "1" }, "add"],
    [{ date: "1-1-1", calendar: "__proto__" }, "calendar"],
    [{ date: "1-1-1", calendar: '{"name":"Mine","months":[]}' }, "calendar.months"],
  ])("refuses %j", (given, field) => {
    expect(refusalOf(() => answer(date, given)).field).toBe(field);
  });
});

test("the echoed input is plain JSON, and gives the same answer", async () => {
  await fc.assert(
    fc.property(anyCalendar, ({ definition: calendar }) => {
      for (const [rule, given] of [
        [date, { date: "2 montha 7", add: "1 y 2 mo 3 d" }],
        [between, { from: "3-1-1", to: "-20-1-2" }],
        [month, { year: "7", month: "Montha" }],
      ]) {
        const first = JSON.stringify(answer(rule, { calendar, ...given }));
        expect(JSON.stringify(answer(rule, JSON.parse(first).input))).toBe(first);
      }
    }),
    { numRuns: 40 },
  );
});

test("the span between two dates, added to the first, gives the second", async () => {
  const anyDay = fc.integer({ min: -2000, max: 2000 });
  await fc.assert(
    fc.property(
      fc.oneof(anyCalendar, fc.constant(calendarOf("gregorian"))),
      anyDay,
      anyDay,
      (calendar, a, b) => {
        const [from, to] = [a, b].map((day) => describeDay(calendar, day).date);
        const { days, span } = answer(between, { calendar: calendar.definition, from, to }).result;
        expect(days).toBe(b - a);
        expect(span).not.toContain("−");
        expect(addDuration(calendar, Math.min(a, b), span.replace(/(\d),(\d)/g, "$1$2"))).toBe(
          Math.max(a, b),
        );
      },
    ),
    { numRuns: 1500 },
  );
});

test("calendar/month names the input at fault", () => {
  expect(refusalOf(() => answer(month, { year: 0, month: 1 })).field).toBe("year");
  expect(refusalOf(() => answer(month, { year: 1, month: "Chet" })).message).toContain("Chaet");
  expect(answer(month, { year: 112, month: "chaet" }).working).toContain(
    "The Wet season begins on day 1.",
  );
});

describe("calendar/rumours", () => {
  const cases = rumourModes.flatMap((mode) =>
    [1, 2, 4].flatMap((size) => [1, 2, 3, 5].map((count) => [mode, size, count])),
  );
  test.each(cases)(
    "every roll agrees with the odds: %s, %i entries, %i draws",
    (mode, size, count) => {
      const input = { table: ["a", "b", "c", "d"].slice(0, size), count, mode };
      const outcomes = everyOutcome((roller) => rumours.roll(input, roller).result);
      const mean = (of) =>
        expect.closeTo(
          outcomes.reduce((sum, { value, chance }) => sum + chance * of(value), 0),
          9,
        );
      const heard = (result, at) => result.rumours.some(({ text }) => text === signRumours[at]);
      expect(answer(rumours, input).result).toMatchObject({
        chanceMageWar: mean((result) => heard(result, 0)),
        chanceDog: mean((result) => heard(result, 1)),
        chanceBoth: mean((result) => heard(result, 0) && heard(result, 1)),
        chanceEither: mean((result) => heard(result, 0) || heard(result, 1)),
        meanDifferent: mean((result) => result.different),
      });
    },
  );

  test("the first two duplicates are replaced, and the third is heard again", () => {
    const { result } = roll(rumours, {
      table: "a,b",
      count: 5,
      mode: "duplicates",
      faces: "1,1,2,2,1",
      seed: "s",
    });
    expect(result.rumours.map(({ text }) => text)).toEqual([
      "a",
      signRumours[0],
      "b",
      signRumours[1],
      "a",
    ]);
  });
});
