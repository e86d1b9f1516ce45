import { createRequire } from "node:module";
import { type Calendar, calendarOf } from "../../rules/calendar/calendar.ts";
import type { Condition } from "../../rules/calendar/condition.ts";
import { dayNumberOf } from "../../rules/calendar/dates.ts";
import { describeDay } from "../../rules/calendar/day.ts";
import type { CalendarDate } from "../../rules/calendar/definition.ts";
import { countOccurrences, occurrences } from "../../rules/calendar/occurrences.ts";
import { type PresetId, presetIds } from "../../rules/calendar/presets.ts";
import { readDate } from "../../rules/calendar/reading.ts";
import type { Repeat } from "../../rules/calendar/repeat.ts";
import { between, many, oneOf } from "../fresh.ts";
import { against, cpuOf, interleave, type Suite } from "../measure.ts";

const DreamDate = createRequire(import.meta.url)("dream-date/calendar/gregorian");
const gregorian = calendarOf("gregorian");
const VARIED = 1000;

function datesNear(year: number): (call: number) => CalendarDate {
  const dates = many(VARIED, () => ({
    year: year + between(-200, 200),
    month: between(1, 12),
    day: between(1, 28),
  }));
  return (call) => dates[call % VARIED] as CalendarDate;
}

/** To a day number and back, with all that the calendar says of the day. */
function ours(year: number): () => Promise<number> {
  const date = datesNear(year);
  return cpuOf((call) => describeDay(gregorian, dayNumberOf(gregorian, date(call))), 50_000);
}

/** To a timestamp and back, with the weekday. */
function theirs(year: number): () => Promise<number> {
  const date = datesNear(year);
  return cpuOf((call) => {
    const { year, month, day } = date(call);
    const made = new DreamDate(year, month, day);
    return [made.year, made.month, made.date, made.dayName];
  }, 100);
}

function counting(years: number): () => Promise<number> {
  const notes = many(VARIED, () => ({
    first: between(730_000, 730_365),
    repeat: oneOf<Repeat>(
      { kind: "monthly" },
      { kind: "weekly" },
      { kind: "weekday", nth: between(1, 5), weekday: between(1, 7) },
      { kind: "moon", moon: 1, phase: "full" },
      { kind: "yearly" },
    ),
  }));
  return cpuOf((call) => {
    const { first, repeat } = notes[call % VARIED] as (typeof notes)[number];
    return countOccurrences(gregorian, first, repeat, first, first + 365 * years);
  }, 20_000);
}

/** From a day to its text and back, in each of these presets in turn. */
function reading(ids: readonly PresetId[]): () => Promise<number> {
  const calendars = ids.map(calendarOf);
  return cpuOf((call) => {
    const calendar = calendars[call % calendars.length] as Calendar;
    return readDate(calendar, describeDay(calendar, calendar.start + (call % 1000)).text);
  }, 10_000);
}

/** Listing a year of a note by condition, as a year's page does. */
function listing(year: number): () => Promise<number> {
  const from = dayNumberOf(gregorian, { year, month: 1, day: 1 });
  const conditions = many(VARIED, () =>
    oneOf<Condition>(
      {
        kind: "all",
        of: [
          { kind: "weekday", is: [between(1, 7)] },
          { kind: "day", is: [13] },
        ],
      },
      { kind: "after", days: between(-50, 50), of: { kind: "easter" } },
      { kind: "sun", is: "winter solstice" },
      { kind: "chance", percent: 5, seed: between(0, 1e6) },
    ),
  );
  return cpuOf((call) => {
    const when = conditions[call % VARIED] as Condition;
    return occurrences(gregorian, 0, { kind: "when", when }, from, from + 364);
  }, 5000);
}

const suite: Suite = async (report) => {
  const { near, far, peer } = await interleave({
    near: ours(2000),
    far: ours(1e6),
    peer: theirs(2000),
  });
  report({ name: "A date in year 1,000,000 / in year 2,000", atMost: 1.2, ...against(far, near) });
  report({
    name: "A date in year 1,000,000 / dream-date in year 2,000",
    atMost: 0.5,
    ...against(far, peer),
  });
  const { earth, all } = await interleave({
    earth: reading(["gregorian"]),
    all: reading(presetIds),
  });
  report({
    name: "A written date in every preset / in the Gregorian",
    atMost: 4,
    ...against(all, earth),
  });
  const { one, ages } = await interleave({ one: counting(1), ages: counting(10_000) });
  report({
    name: "Counting repeats over 10,000 years / over one",
    atMost: 1.5,
    ...against(ages, one),
  });
  const { soon, late } = await interleave({ soon: listing(2000), late: listing(1e6) });
  report({
    name: "A year of a repeat by condition in year 1,000,000 / in year 2,000",
    atMost: 1.5,
    ...against(late, soon),
  });
};

export default suite;
