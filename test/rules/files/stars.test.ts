import { expect, test } from "vitest";
import { refusalOf } from "../../support/refusal.ts";
import { marsh } from "./exports.ts";
import { imported } from "./importing.ts";

const read = imported(marsh);

test("intercalary days become months, and the week is counted from the epoch", () => {
  expect(read).toMatchObject({
    source: "Seasons & Stars",
    today: "12-1-1",
    calendars: ["Marsh", "Marsh (Hill)"],
  });
  expect(read.calendar.clock).toEqual({ hours: 20, minutes: 50, seconds: 100 });
  expect(["10-1-1", "10-2-3", "10-3-1"].map(read.day)).toMatchObject([
    { text: "1 Thaw 10 AF", weekday: "Oak" },
    { text: "3 Eeldays 10 AF", weekday: null },
    { text: "1 Hay 10 AF", weekday: "Fir" },
  ]);
  expect(read.leapYears(1, 9, 63)).toEqual([1, 5, 9]);
  expect(read.day("13-3-1")).toMatchObject({ daysInMonth: 29, daysInYear: 69 });
});

test("seasons may leave gaps, weeks have names, and what is lost is named", () => {
  expect(["12-1-4", "12-1-5", "12-3-2", "12-3-3"].map((date) => read.day(date).season)).toEqual([
    "Between seasons",
    "Wet",
    "Wet",
    "Between seasons",
  ]);
  expect([14, 15, 30].map((day) => read.day(`12-1-${day}`).cycles[0].value)).toEqual([
    "Ebb",
    "Flow",
    "Flow",
  ]);
  expect(read.whySkipped("Owl-light")).toMatch(/by number/);
});

test("a moon is new and full on the tool's own days", () => {
  expect([1, 5, 10, 14].map((day) => read.day(`12-3-${day}`).moons[0].phase)).toEqual([
    "new",
    "full",
    "new",
    "full",
  ]);
});

test("events, with their exceptions", () => {
  expect(read.falls("Rent", "12-1-1", "14-1-1")).toEqual(["12-3-30", "13-3-29"]);
  expect(read.note("ZEBRA")).toMatchObject({
    secret: true,
    repeat: { kind: "weekday", nth: -1, weekday: 1 },
  });
  expect(read.falls("Games", "1-1-1", "40-1-1")).toEqual(["11-1-2", "17-3-9", "20-1-2"]);
  expect(read.note("Games")).toMatchObject({ days: 2, time: "19:00", secret: false });
});

test("a variant moves the years and renames, and the default one is read first", () => {
  const hill = imported(marsh, 2);
  expect(hill.day(hill.today)).toMatchObject({ text: "1 Melt 112 AF", moons: [] });
  expect(hill.day("110-1-1").weekday).toBe("Oak");
  const variants = { a: { name: "A" }, b: { name: "B", default: true } };
  expect(imported({ ...marsh, variants }).calendars).toEqual(["Marsh (B)", "Marsh (A)"]);
});

test("a file of variants alone is read if they are of the Gregorian calendar", () => {
  const variants = { a: { name: "A", overrides: { year: { currentYear: 2000 } } } };
  const found = imported({ id: "x", baseCalendar: "gregorian", variants });
  expect(found.day(found.today)).toMatchObject({
    text: "1 January 2000",
    weekday: "Saturday",
    daysInYear: 366,
  });
  expect(refusalOf(() => imported({ baseCalendar: "marsh", variants })).message).toMatch(
    /only holds variants/,
  );
});

test("a festival that no month places is listed as shifting dates", () => {
  const { skipped } = imported({ ...marsh, intercalary: [{ name: "Lost", after: "Nowhere" }] });
  expect(skipped[0]).toMatchObject({ what: 'The festival "Lost"', shiftsDates: true });
});

test("seasons and the names of years may be among a calendar's extensions", () => {
  const own = {
    seasons: [
      { name: "Wet", dayStart: 1, dayEnd: 10 },
      { name: "Dry", dayStart: 11, dayEnd: 50 },
      { name: "Wet", dayStart: 51, dayEnd: 70 },
    ],
    namedYears: { rule: "repeat", startYear: 10, names: ["Pike", "Heron", "Eel"] },
  };
  const found = imported({
    ...marsh,
    seasons: undefined,
    extensions: { "seasons-and-stars": own },
  });
  expect(found.calendar.seasons).toEqual([
    { name: "Dry", month: 1, day: 11 },
    { name: "Wet", month: 3, day: 18 },
  ]);
  expect(found.day("14-1-1").cycles[0].value).toBe("Heron");
});
