import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calendarOf } from "../../rules/calendar/calendar.ts";
import { describeDay, formatDay } from "../../rules/calendar/day.ts";
import { presetIds } from "../../rules/calendar/presets.ts";
import { readDate } from "../../rules/calendar/reading.ts";
import { compile } from "../../rules/files/calendars/frame.ts";
import { leapField, readKeeping } from "../../site/calendar/editor/fields.ts";
import { draftOf, followMonths, newItem, readDraft } from "../../site/calendar/editor/form.ts";
import { notesIn } from "../../site/calendar/editor/work.ts";
import { anyCalendar } from "../rules/calendar/random-calendars.ts";
import { refusalOf } from "../support/refusal.ts";

const plain = {
  name: "Plain",
  months: ["Thaw", "Hay", "Reap"].map((name) => ({ name, days: 30 })),
  weekdays: ["Ash", "Elm", "Oak"],
};
const masks = { name: "Masks", month: 1, after: 10, festival: true, unnumbered: true };

function expectSame(calendar) {
  const again = readDraft(JSON.parse(JSON.stringify(draftOf(calendar))));
  const { cycles, seasonOffset, ...rest } = compile(calendar.definition).definition;
  expect(again.definition).toMatchObject(rest);
  for (const day of [-400, 0, 59, 700_000]) {
    expect(describeDay(again, day)).toEqual(describeDay(calendar, day));
  }
}

test("any calendar comes out of the form as it went in", async () => {
  for (const id of presetIds) expectSame(calendarOf(id));
  await fc.assert(fc.property(anyCalendar, expectSame), { seed: 1 });
});

test("the clock, the sun and a moon's eclipses and resets are kept, and follow their months", () => {
  const definition = {
    ...plain,
    extraDays: [masks],
    clock: { hours: 20, minutes: 50 },
    start: { year: 5, month: 1, day: 1, hour: 19, minute: 49 },
    sun: { longestDay: { month: 1, day: 21 }, tilt: 0 },
    feasts: [{ name: "Fair", month: 1, day: 20 }],
    moons: [
      {
        name: "Lamp",
        cycle: 9,
        resets: { every: 4, gain: 0.5 },
        eclipses: { every: 99, from: 7.25 },
      },
    ],
  };
  const draft = draftOf(calendarOf(definition));
  expect(draft.sun.longestDay.day).toBe("20");
  expect(readDraft(draft).definition).toEqual(definition);
  const moved = readDraft(followMonths(draft, { ...draft, months: draft.months.toReversed() }));
  expect([moved.definition.sun.longestDay.month, moved.definition.feasts[0].month]).toEqual([3, 3]);
});

test("a setting that the form does not show is kept", () => {
  expect(readKeeping({ leap: leapField }, { leap: "", later: 1 })).toEqual({ later: 1 });
});

test("typed dates stay when a festival is added or a month is moved", () => {
  const date = { day: "20", year: "1100" };
  const typed = {
    ...plain,
    start: date,
    moons: [{ name: "Lamp", cycle: "1000", newMoon: date }],
    seasons: [
      { name: "Wet", month: "1", day: "20" },
      { name: "Dry", month: "3", day: "1" },
    ],
  };
  const withMasks = { ...typed, extraDays: [masks] };
  const moved = followMonths(withMasks, { ...withMasks, months: plain.months.toReversed() });
  for (const calendar of [typed, withMasks, moved].map(readDraft)) {
    expect(formatDay(calendar, calendar.start)).toBe("20 Thaw 1100");
    expect(calendar.definition.moons[0].newMoon).toBe(calendar.start);
    const seasons = [-1, 0].map((step) => describeDay(calendar, calendar.start + step).season);
    expect(seasons).toEqual(["Dry", "Wet"]);
  }
});

test("an unnumbered day can be named, and a day that is not there is refused by its field", () => {
  const on = (day) => readDraft({ ...plain, extraDays: [masks], start: { day, year: 5 } });
  expect(formatDay(on("10+1"), on("10+1").start)).toBe("Masks 5");
  for (const day of ["31", "11+1"]) expect(refusalOf(() => on(day)).field).toBe("start");
});

test("leap rules are typed general rule first", () => {
  const leap = "every 4 from 1, skip 100, every 400";
  const [read] = readDraft({ ...plain, extraDays: [{ month: 1, leap }] }).definition.extraDays;
  expect(read.leap).toEqual([{ every: 400 }, { every: 100, skip: true }, { every: 4, offset: 1 }]);
  expect(leapField.toText(read.leap)).toBe(leap);
});

test("each new moon has a colour of its own", () => {
  const moons = [];
  while (moons.length < 12) moons.push(newItem("moons", { moons }));
  expect(new Set(moons.map(({ colour }) => colour)).size).toBe(12);
});

test("a file's notes keep their written dates through edits, or are named", () => {
  const notes = [
    { title: "Fair", date: "412-1-20" },
    { title: "Eve", date: "412-2-30" },
  ];
  const months = [plain.months[2], plain.months[0], { name: "Hay", days: 28 }];
  const edited = calendarOf({ ...plain, months, extraDays: [{ ...masks, month: 2 }] });
  const now = notesIn({ calendar: edited.definition, file: { calendar: plain, notes } });
  const dates = now.notes.map(({ date }) => formatDay(edited, readDate(edited, date)));
  expect([dates, now.changed]).toEqual([["20 Thaw 412", "28 Hay 412"], ["Eve"]]);
});
