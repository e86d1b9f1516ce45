import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf, dayNumberOf } from "../../../rules/calendar/dates.ts";
import { describeDay, formatDay } from "../../../rules/calendar/day.ts";
import { monthGrid } from "../../../rules/calendar/grid.ts";
import { phaseOn } from "../../../rules/calendar/moons.ts";
import { addDuration } from "../../../rules/calendar/moving.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { anyCalendar, countDays } from "./random-calendars.ts";

const gregorian = calendarOf("gregorian");
const DAY = 86_400_000;
const UNIX = 719_162;
const anyDay = fc.oneof(fc.integer({ min: -3000, max: 3000 }), fc.integer({ min: -3e7, max: 3e7 }));

describe("random calendars", () => {
  test("dates and day numbers round-trip, in numbers and in words", async () => {
    await fc.assert(
      fc.property(anyCalendar, fc.array(anyDay, { minLength: 20 }), (calendar, days) => {
        for (const day of days) {
          expect(dayNumberOf(calendar, dateOf(calendar, day))).toBe(day);
          expect(readDate(calendar, describeDay(calendar, day).date)).toBe(day);
          expect(readDate(calendar, formatDay(calendar, day))).toBe(day);
        }
      }),
      { numRuns: 200 },
    );
  });

  test("dates and weekdays agree with counting day by day", async () => {
    await fc.assert(
      fc.property(anyCalendar, (calendar) => {
        const wrong = countDays(calendar.definition).find(({ dayNumber, date, weekday }) => {
          const day = describeDay(calendar, dayNumber);
          return day.date !== `${date.year}-${date.month}-${date.day}` || day.weekday !== weekday;
        });
        expect(wrong).toBeUndefined();
      }),
      { numRuns: 150 },
    );
  });

  test("a grid holds each day once, under its weekday, and leads to the next month", async () => {
    await fc.assert(
      fc.property(anyCalendar, (calendar) => {
        const counted = countDays(calendar.definition, 2);
        const drawn = [];
        for (let at = counted[0].date; at.year <= 2; ) {
          const grid = monthGrid(calendar, at.year, at.month);
          for (const { festival, days } of grid.rows) {
            expect(days.length).toBeLessThanOrEqual(grid.weekdays.length);
            days.forEach((day, column) => {
              if (day)
                drawn.push(
                  `${day.dayNumber} ${day.number} ${festival ? null : column} ${day.moons}`,
                );
            });
          }
          at = grid.next;
        }
        expect(drawn).toEqual(
          counted.map(
            (day) =>
              `${day.dayNumber} ${day.number} ${day.column} ${phaseOn(calendar, calendar.definition.moons[0], day.dayNumber)}`,
          ),
        );
      }),
    );
  });

  test("adding months steps through the ordinary months", async () => {
    await fc.assert(
      fc.property(
        anyCalendar,
        fc.nat(),
        fc.integer({ min: -12, max: 12 }),
        (calendar, pick, step) => {
          const firsts = countDays(calendar.definition, 16).filter(
            ({ date, month }) => date.day === 1 && !month.festival,
          );
          const at = 12 + (pick % (firsts.length - 24));
          const { year, month } = firsts[at + step].date;
          const moved = addDuration(calendar, firsts[at].dayNumber, `${step} months`);
          expect(dateOf(calendar, moved)).toMatchObject({ year, month });
        },
      ),
    );
  });
});

describe("the Gregorian calendar", () => {
  test("agrees with Date", async () => {
    const weekdays = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
    const seasons = "Winter Spring Summer Autumn Winter".split(" ");
    await fc.assert(
      fc.property(anyDay, (day) => {
        const date = new Date((day - UNIX) * DAY);
        expect(describeDay(gregorian, day)).toMatchObject({
          year: date.getUTCFullYear(),
          month: date.getUTCMonth() + 1,
          day: date.getUTCDate(),
          weekday: weekdays[date.getUTCDay()],
          season: seasons[Math.floor((date.getUTCMonth() + 1) / 3)],
        });
      }),
      { numRuns: 2000 },
    );
  });

  // An eclipse of the sun is a new moon, and one of the moon a full moon. Dates are Greenwich's.
  test.each([
    ["1715-5-3", "new"],
    ["1851-7-28", "new"],
    ["1919-5-29", "new"],
    ["1925-1-24", "new"],
    ["1927-6-29", "new"],
    ["1999-8-11", "new"],
    ["2017-8-21", "new"],
    ["2024-4-8", "new"],
    ["2000-1-21", "full"],
    ["2015-9-28", "full"],
    ["2018-7-27", "full"],
    ["2019-7-16", "full"],
    ["2022-11-8", "full"],
  ])("at the eclipse of %s the moon is %s, on that day alone", (date, phase) => {
    const day = readDate(gregorian, date);
    const around = [-1, 0, 1].map((step) => describeDay(gregorian, day + step).moons[0].phase);
    expect(around.map((each) => each === phase)).toEqual([false, true, false]);
  });

  test.each([
    ["2008-12-30", "1", "2008-12-31"],
    ["2024-1-31", "1 month", "2024-2-29"],
    ["2024-2-29", "1 year", "2025-2-28"],
    ["2024-2-29", "1 year 1 month", "2025-3-29"],
    ["2024-1-31", "1 day 1 month", "2024-3-1"],
    ["2024-3-31", "-1 month", "2024-2-29"],
    ["1925-1-1", "47 h", "1925-1-2"],
    ["1925-1-1", "-23 h", "1925-1-1"],
    ["1925-1-1", "1.5 decades", "1940-1-1"],
    ["1925-1-1", "0.29 centuries", "1954-1-1"],
    ["1925-1-1", "1.5 years", "1926-7-2"],
    ["1-1-1", "-1 year", "0-1-1"],
  ])("%s and %s is %s", (from, add, to) => {
    expect(
      describeDay(gregorian, addDuration(gregorian, readDate(gregorian, from), add)).date,
    ).toBe(to);
  });

  test("has its own mean year and month", () => {
    expect(gregorian.lengths).toMatchObject({ week: 604_800, month: 2_629_746, year: 31_556_952 });
  });
});
