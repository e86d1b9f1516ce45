import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calendaria, group, holds, oldFen } from "./exports.ts";
import { imported } from "./importing.ts";

const read = imported(oldFen);

test("today, with keys as words", () => {
  expect(read).toMatchObject({
    source: "Calendaria",
    calendar: { name: "Old Fen", start: { hour: 13, minute: 7 } },
  });
  expect(read.day(read.today)).toMatchObject({
    text: "5 Hay 12 AD",
    season: "Dry",
    cycles: [{ value: "Heron" }, { value: "Ebb" }],
  });
  expect(["12-1-20", "12-1-21", "12-3-20"].map((date) => read.day(date).season)).toEqual([
    "Wet",
    "Dry",
    "Wet",
  ]);
  expect(["20-3-29", "21-1-1"].map((date) => read.day(date).era)).toEqual(["Drainage", undefined]);
  expect(read.calendar.sun).toEqual({
    shortestDay: { month: 1, day: 1 },
    longestDay: { month: 3, day: 1 },
  });
  expect(imported({ settings: {}, calendarData: oldFen }).calendar).toEqual(read.calendar);
});

test("festivals become yearly notes, and may stand outside the week", () => {
  expect(read.note("Still Days")).toMatchObject({
    days: 2,
    repeat: { kind: "yearly" },
    secret: false,
  });
  expect([9, 10, 11, 12].map((day) => read.day(`10-1-${day}`).weekday)).toEqual([
    "Yew",
    null,
    null,
    "Fir",
  ]);
  expect(read.falls("Leap Eel", "1-1-1", "20-3-1")).toEqual(["4-2-2", "12-2-2", "20-2-2"]);
  expect(read.day("12-2-2").text).toBe("Leap Eel 12 AD");
  expect(read.note("ZEBRA").secret).toBe(true);
});

test("a hidden festival outside the week leaves its name out of the calendar", () => {
  const festivals = [
    { name: "ZEBRA", month: 0, dayOfMonth: 1, countsForWeekday: false, visibility: "hidden" },
  ];
  const found = imported(calendaria({ festivals }));
  expect([found.day("1-1-2").weekday, found.notes[0].secret]).toEqual([null, true]);
  expect(JSON.stringify(found.calendar)).not.toContain("ZEBRA");
});

test("weekdays agree with counting every day that is no festival", async () => {
  const festival = fc.record({
    month: fc.constantFrom(0, 2),
    dayOfMonth: fc.nat(30),
    duration: fc.integer({ min: 1, max: 4 }),
    leapYearOnly: fc.boolean(),
    countsForWeekday: fc.constant(false),
  });
  await fc.assert(
    fc.property(
      fc.array(festival, { maxLength: 3 }),
      fc.integer({ min: 27, max: 32 }),
      (festivals, leapDays) => {
        const values = [
          { name: "A", days: 30, leapDays },
          { name: "B", days: 5 },
          { name: "C", days: 40 },
        ];
        const found = imported(calendaria({ festivals, months: { values } }));
        if (found.skipped.some(({ shiftsDates }) => shiftsDates)) return;
        let [weekday, number] = [2, found.number("10-1-1")];
        for (let year = 10; year < 14; year++) {
          const lengths = [year % 4 ? 30 : leapDays, 5, 40];
          let outside = 0;
          for (const [month, length] of lengths.entries()) {
            for (let day = 0; day < length; day++) {
              for (const each of festivals) {
                const starts = each.month === month && each.dayOfMonth === day;
                if (starts && !(each.leapYearOnly && year % 4))
                  outside = Math.max(outside, each.duration);
              }
              const name = outside-- > 0 ? null : found.calendar.weekdays[weekday++ % 7];
              const { date, weekday: shown } = found.day(number++);
              expect([date, shown]).toEqual([`${year}-${month + 1}-${day + 1}`, name]);
            }
          }
        }
      },
    ),
    { numRuns: 80, seed: 1 },
  );
});

test.each([
  [{ rule: "simple", interval: 5, start: 2 }, [2, 7, 12]],
  [{ rule: "cycle", interval: 7, pattern: "2,5" }, [2, 5, 9, 12]],
  [{ rule: "custom", pattern: "3,+!6", start: 0 }, [3, 9]],
  [{ rule: "none" }, [4, 8, 12]],
])("the leap rule %j", (leapYearConfig, years) => {
  expect(imported(calendaria({ leapYearConfig })).leapYears(1, 12, 60)).toEqual(years);
});

test("a leap rule whose votes we cannot follow is listed first", () => {
  const { skipped } = imported(
    calendaria({ leapYearConfig: { rule: "custom", pattern: "!20,4,5" } }),
  );
  expect(skipped[0]).toMatchObject({ shiftsDates: true, why: expect.stringMatching(/votes/) });
});

test("a calendar with no months, which starts some days in", () => {
  const festivals = [{ name: "Holiday", dayOfYear: 0, countsForWeekday: false }];
  const found = imported(calendaria({ months: { values: {} }, festivals, epochDayOffset: 40 }));
  expect(found.day(found.today)).toMatchObject({ date: "10-1-41", daysInYear: 365 });
  expect([1, 2].map((day) => found.day(`10-1-${day}`).weekday)).toEqual([null, "Oak"]);
});

test("months that something has put out of order are listed as shifting dates", () => {
  const values = { a: { name: "B", ordinal: 2, days: 9 }, b: { name: "A", ordinal: 1, days: 9 } };
  const { skipped } = imported(calendaria({ months: { values } }));
  expect(skipped[0]).toMatchObject({ what: "The order of the months", shiftsDates: true });
});

test("an old file has lists, and counts its festivals from 1", () => {
  const old = { ...calendaria(), festivals: [{ name: "Fair", month: 3, day: 4 }] };
  expect(imported(old).note("Fair").date).toBe("1-3-4");
});

test("a moon keeps its reference, its yearly anchor and its secrecy", () => {
  expect(["10-1-4", "10-1-12"].map((date) => read.day(date).moons[0].phase)).toEqual([
    "new",
    "full",
  ]);
  const anchorPhases = { a: { year: null, month: 0, dayOfMonth: 0, phaseIndex: 4 } };
  const found = imported(
    calendaria({
      moons: [
        { name: "ZEBRA", cycleLength: 9, hidden: true },
        { cycleLength: 44, anchorPhases },
      ],
    }),
  );
  expect([10, 11, 77].map((year) => found.day(`${year}-1-1`).moons)).toMatchObject(
    Array(3).fill([{ phase: "full" }]),
  );
});

test.each([
  [group("and", holds("weekday", "==", 1), holds("inverseWeekNumber", "==", 1)), "1-27 3-25"],
  [group("xor", holds("dayOfYear", "<=", 2), holds("dayOfYear", "<", 4)), "1-3"],
  [
    group("and", holds("daysBeforeMonthEnd", "==", 0), holds("intercalary", "==", false)),
    "1-30 3-29",
  ],
  [
    group("and", holds("moonPhaseIndex", "==", 4, 0), holds("month", "==", 1)),
    "1-12 1-13 1-28 1-29",
  ],
  [holds("isLongestDay", "==", true), "3-1"],
  [holds("epoch", "==", 3), "1-4"],
])("conditions (%#)", (conditionTree, days) => {
  const found = imported({ ...oldFen, festivals: [{ name: "F", conditionTree }] });
  expect(found.falls("F", "10-1-1", "10-3-29")).toEqual(days.split(" ").map((day) => `10-${day}`));
});

test("a condition that we lack is listed by name", () => {
  const found = imported(
    calendaria({ festivals: [{ name: "F", conditionTree: holds("weather", "==", "rain") }] }),
  );
  expect([found.notes, found.whySkipped('"F"')]).toEqual([[], expect.stringMatching(/weather/)]);
});

test("notes keep their count, their category, what they follow and their secrets", () => {
  expect(read.falls("Rent", "1-1-1", "99-1-1")).toEqual(["12-1-1", "12-2-1"]);
  const startDate = { year: 12, month: 0, dayOfMonth: 4 };
  const found = imported(
    calendaria({
      customPresets: [{ id: "p", label: "Plots", overrides: { visibility: "hidden" } }],
      notes: [
        { id: "a", name: "Raid", system: { startDate, categories: ["p"] } },
        {
          name: "Smoke",
          system: { startDate, conditionTree: holds("event", "daysAgo", 2, { noteId: "a" }) },
        },
        { name: "Letter", content: '<section class="secret">ZEBRA</section>', startDate },
        { name: "Market", startDate, repeat: "weekly" },
      ],
    }),
  );
  expect(found.notes).toMatchObject([
    { date: "12-1-5", category: "Plots", secret: true },
    { date: "12-1-7", secret: true },
    { secret: true },
    { repeat: { kind: "weekly" }, secret: false },
  ]);
});

test("climate zones become places, with the active one first", () => {
  const [fen, hill] = read.places;
  // Wet is 0 to 8 + 4 °C, and it rains on one day in four.
  expect([
    fen.name,
    fen.latitude,
    fen.climate.low[0],
    fen.climate.high[0],
    fen.climate.wetDays[0],
  ]).toEqual(["Fen", 49, 3, 9, 7.6]);
  expect([hill.latitude, hill.climate.high[0], hill.climate.high[6]]).toEqual([-30, 6, 30]);
});

test.each([
  [{}, ["Owl", "Eel", "Fox", "Owl"]],
  [{ epochDayOffset: 0 }, ["Eel", "Eel", "Owl", "Owl"]],
])("a cycle as long as its list of stages, in a file with %j", (version, names) => {
  const stages = ["Eel", "Fox", "Owl"].map((name) => ({ name }));
  const cycles = [{ name: "Beast", length: 3, offset: 1, basedOn: "year", stages }];
  const found = imported(calendaria({ cycles, ...version }));
  const years = "epochDayOffset" in version ? [9, 10, 14, 16] : [10, 11, 12, 13];
  expect(years.map((year) => found.day(`${year}-1-1`).cycles[0].value)).toEqual(names);
});

test("a year with no months is written by its days", () => {
  const found = imported(calendaria({ months: { values: {} } }));
  expect(found.day("10-1-45").text).toBe("045-10");
});
