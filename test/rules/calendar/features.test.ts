import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import "../../support/seeded.ts";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";
import { describeDay, formatDay } from "../../../rules/calendar/day.ts";
import { monthGrid } from "../../../rules/calendar/grid.ts";
import { addDuration } from "../../../rules/calendar/moving.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { nextSeason, seasonOn } from "../../../rules/calendar/seasons.ts";
import { declarePortent, signOf } from "../../../rules/calendar/signs.ts";
import { refusalOf } from "../../support/refusal.ts";

const numbered = (prefix, count) => Array.from({ length: count }, (_, at) => `${prefix} ${at + 1}`);
const months = (count, days) => numbered("Month", count).map((name) => ({ name, days }));
const plain = { name: "Plain", months: months(12, 30), weekdays: numbered("Day", 7) };
const made = (changes = {}) => calendarOf(readDefinition({ ...plain, ...changes }));
const on = (calendar, date) => describeDay(calendar, readDate(calendar, date));
const first = (year) => ({ year, month: 1, day: 1 });
const sajavedra = calendarOf("sajavedra");
const gregorian = calendarOf("gregorian");

describe("dates that calendar tools get wrong", () => {
  test("year −1 is one year before year 1, or two with a year 0", () => {
    expect(readDate(made(), "-1-1-1")).toBe(-360);
    expect(readDate(made({ yearZero: true }), "-1-1-1")).toBe(-720);
  });

  test("year 0 is as long as any other", () => {
    const calendar = made({
      yearZero: true,
      months: [...months(13, 28), { name: "Last", days: 1 }],
    });
    expect(on(calendar, "0-1-1")).toMatchObject({ daysInYear: 365, dayNumber: -365 });
  });

  test("each era counts its own years", () => {
    const calendar = made({
      eras: [1, 3189, 4537].map((year, at) => ({ name: `Age ${at + 1}`, start: first(year) })),
    });
    expect(on(calendar, "4536-1-1")).toMatchObject({ era: "Age 2", yearOfEra: 1348 });
    expect(on(calendar, "5895-1-1")).toMatchObject({ era: "Age 3", yearOfEra: 1359 });
  });

  test("weekdays run on across every new year under a leap rule with an offset", () => {
    const calendar = made({ extraDays: [{ month: 2, leap: [{ every: 4, offset: 1 }] }] });
    for (let year = 1; year < 30; year++) {
      const { dayNumber, weekday, daysInYear } = on(calendar, `${year}-1-1`);
      expect([weekday, daysInYear]).toEqual([
        `Day ${(dayNumber % 7) + 1}`,
        year % 4 === 1 ? 361 : 360,
      ]);
    }
  });

  test("a festival day outside an eight-day week uses up no weekday", () => {
    const calendar = made({
      weekdays: numbered("Day", 8),
      extraDays: [{ name: "Feast", month: 1, after: 2, festival: true }],
    });
    expect([1, 2, 3].map((day) => describeDay(calendar, day).weekday)).toEqual([
      "Day 2",
      null,
      "Day 3",
    ]);
    expect(addDuration(calendar, 0, "1 week")).toBe(8);
  });

  test("a leap month moves the moon as well as the year", () => {
    const calendar = made({
      months: [...plain.months, { name: "Leap", days: 30, leap: [{ every: 3 }] }],
      moons: [{ name: "Moon", cycle: 20 }],
    });
    expect(on(calendar, "4-1-1")).toMatchObject({ dayNumber: 1110, moons: [{ phase: "full" }] });
    expect(refusalOf(() => readDate(calendar, "4-13-1")).reason).toBe("Year 4 has no Leap.");
  });

  test("thirteen leap days with thirteen offsets give every year one", () => {
    const calendar = made({
      extraDays: Array.from({ length: 13 }, (_, offset) => ({
        month: 1,
        leap: [{ every: 13, offset }],
      })),
    });
    for (let year = 1; year < 40; year++) expect(on(calendar, `${year}-1-1`).daysInYear).toBe(361);
  });

  test("1000000-1-1 is a Saturday", () => {
    expect(on(gregorian, "1000000-1-1").weekday).toBe("Saturday");
  });
});

describe("typed dates", () => {
  test.each([
    "1925-3-20",
    "1925-03-20",
    " 1925 – 3 – 20 ",
    "20 March 1925",
    "mar 20th, 1925",
    "the 20th of MARCH, 1925",
    "1925-Mar-20",
    "20-Mar-1925",
    "Friday, 20 March 1925",
    "1925/3/20",
    "１９２５-３-２０",
  ])("%s", (typed) => {
    expect(on(gregorian, typed).date).toBe("1925-3-20");
  });

  test.each([
    ["20 Marhc 1925", 'Did you mean "March"?'],
    ["20 Ju 1925", "more than one"],
    ["1925-2-29", "February 1925 has 28 days."],
    ["30 Feb 1925", "Its last is 28."],
    ["1925-13-1", "no month 13"],
    ["March 1925", "The day of March is missing."],
    ["20 March", "year"],
    ["3/4/1925", "Either number could be the month"],
    ["3/4/25", "year-month-day"],
    ["Monday, 20 March 1925", "Friday"],
    ["10000000-1-1", "beyond the end"],
    ["1 constructor 1925", "no month"],
  ])("%s is refused", (typed, words) => {
    expect(refusalOf(() => readDate(gregorian, typed)).message).toContain(words);
  });

  test("a year that two eras write alike is refused", () => {
    const eras = [1, 500].map((year) => ({
      name: `Age ${year}`,
      start: first(year),
      yearFormat: "{eraYear} R",
    }));
    expect(refusalOf(() => readDate(made({ eras }), "3 Month 2 12 R")).reason).toContain(
      "more than one era",
    );
  });

  test("years are read in the words of their era", () => {
    const calendar = made({
      months: [
        { name: "Thaw (early)", days: 30 },
        { name: "Midwinter", days: 1, festival: true },
      ],
      eras: [
        { name: "Old", yearFormat: "{absYear} B.F." },
        { name: "the Founding", start: first(1), yearFormat: "{year} AF" },
        { name: "the Regency", start: first(500), yearFormat: "{eraYearNth} year of {era}" },
      ],
    });
    const texts = {
      "-7-1-2": "2 Thaw (early) 7 B.F.",
      "12-2-1": "Midwinter 12 AF",
      "502-1-9": "9 Thaw (early) 3rd year of the Regency",
    };
    for (const [date, text] of Object.entries(texts)) {
      expect(formatDay(calendar, readDate(calendar, date))).toBe(text);
      expect(on(calendar, text).date).toBe(date);
    }
  });
});

describe("seasons", () => {
  test("Sajavedra's turn in months 5 and 10", () => {
    const wet = nextSeason(sajavedra, sajavedra.start);
    const dry = nextSeason(sajavedra, wet.dayNumber);
    expect(
      [wet, dry].map(({ name, dayNumber }) => `${name} ${formatDay(sajavedra, dayNumber)}`),
    ).toEqual(["Wet 1 Chaet 112", "Dry 1 Qadeq 112"]);
    expect(nextSeason(sajavedra, wet.dayNumber, 0).dayNumber).toBe(wet.dayNumber + 350);
    expect(nextSeason(made(), 0)).toBeUndefined();
  });

  test("periodic ones follow their lengths, in days, grids and next starts", async () => {
    const tenths = fc.array(fc.integer({ min: 10, max: 400 }), { minLength: 2, maxLength: 4 });
    await fc.assert(
      fc.property(
        tenths,
        fc.integer({ min: -999, max: 999 }),
        fc.integer({ min: -999, max: -1 }),
        (lengths, offset, year) => {
          const calendar = made({
            seasons: lengths.map((length, at) => ({ name: `${at}`, days: length / 10 })),
            seasonOffset: offset / 10,
          });
          const round = lengths.flatMap((length, at) => Array(length).fill(at));
          const expected = (day) => round.at((day * 10 - offset) % round.length);
          for (const day of monthGrid(calendar, year, 1).rows.flatMap((row) => row.days)) {
            if (!day) continue;
            const season = expected(day.dayNumber);
            expect([day.season, seasonOn(calendar, day.dayNumber)]).toEqual([season, season]);
            expect(!!day.seasonStarts).toBe(season !== expected(day.dayNumber - 1));
          }
        },
      ),
      { numRuns: 40 },
    );
  });
});

test("twelve animals and ten numbers come round in sixty years", () => {
  const calendar = made({
    cycles: [
      { name: "Animal", names: numbered("Beast", 12) },
      { name: "Number", names: numbered("No.", 10) },
    ],
  });
  const years = Array.from({ length: 61 }, (_, at) =>
    JSON.stringify(on(calendar, `${at + 1}-1-1`).cycles),
  );
  expect(new Set(years).size).toBe(60);
  expect(years[60]).toBe(years[0]);
});

describe("signs", () => {
  test("run by decades until the Dog, which stays", () => {
    const signs = [-1, 1, 100, 101, 110, 111, 5000].map((year) =>
      signOf(sajavedra.definition, year),
    );
    expect(
      signs.map(({ sign, yearOfSign, overdue }) => `${sign} ${yearOfSign} ${overdue}`),
    ).toEqual([
      "Pig 10 false",
      "Rat 1 false",
      "Rooster 10 false",
      "Dog 1 false",
      "Dog 10 false",
      "Dog 11 true",
      "Dog 4900 true",
    ]);
  });

  test("a portent brings the next at the new year, with its mood, and that waits in turn", () => {
    const day = readDate(sajavedra, "114-6-2");
    const after = declarePortent(sajavedra, day, "Plenty");
    expect(signOf(after, 114)).toMatchObject({ sign: "Dog", yearOfSign: 14, mood: undefined });
    expect(signOf(after, 115)).toMatchObject({ sign: "Pig", yearOfSign: 1, mood: "Plenty" });
    expect(signOf(after, 125)).toMatchObject({ sign: "Pig", overdue: true });
    expect(signOf(sajavedra.definition, 115).sign).toBe("Dog");
    expect(refusalOf(() => declarePortent(calendarOf(after), day + 1)).reason).toContain("already");
    expect(refusalOf(() => declarePortent(gregorian, 0)).code).toBe("against-rules");
  });
});

describe("a definition is refused by name", () => {
  const leaps = (...intervals) => ({
    extraDays: intervals.map((every) => ({ month: 1, leap: [{ every }] })),
  });
  test.each([
    [{ months: Array(1e6).fill(plain.months[0]) }, "months: The calendar has 1,000,000 months."],
    [leaps(...Array(31).fill(4)), "more than 30 leap rules"],
    [leaps(9973, 9967), "more than 10,000 years in its leap cycle"],
    [
      {
        extraDays: [2, 3, 5, 7].flatMap((every) =>
          [0, 1, 2, 3].map((offset) => ({ month: 1, leap: [{ every, offset }] })),
        ),
      },
      "more than 48 kinds of year",
    ],
    [{ months: months(30, 400) }, "more than 10,000 days"],
    [{ months: [{ name: "Feast", days: 3, festival: true }] }, "no ordinary month"],
    [{ months: [{ name: "Rare", days: 3, leap: [{ every: 2 }] }] }, "no ordinary month"],
    [{ months: [{ name: "One", days: 1.5 }] }, "months.0.days: It must be a whole number"],
    [{ yearzero: true }, "yearzero: There is no such setting."],
    [{ extraDays: [{ month: 13 }] }, "extraDays.0.month: There are only 12 months."],
    [
      {
        seasons: [
          { name: "A", days: 9 },
          { name: "B", month: 1, day: 1 },
        ],
      },
      "seasons.1",
    ],
    [{ eras: [9, 3].map((year) => ({ name: "Age", start: first(year) })) }, "eras.1.start"],
    [
      {
        eras: numbered("Age", 17).map((name, at) => ({
          name,
          start: first(at + 1),
          endsYear: true,
        })),
      },
      "eras: 17 eras end a year early.",
    ],
    [
      { cycles: Array(4).fill({ name: "Beast", names: numbered("Beast", 200) }) },
      "at most 600 in all",
    ],
    [{ start: first(0) }, "start: This calendar has no year 0."],
    [{ version: 2 }, "version"],
  ])("%#", (changes, words) => {
    expect(refusalOf(() => made(changes)).message).toContain(words);
  });
});
