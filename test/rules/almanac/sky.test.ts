import { Body, Observer, SearchRiseSet } from "astronomy-engine";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { daylightOn } from "../../../rules/almanac/daylight.ts";
import { skyOn } from "../../../rules/almanac/sky.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import sky from "../../../rules/calendar/sky.ts";
import { answer } from "../../../rules/core/rule.ts";
import { expectNear, JANUARY_2000, places, world } from "../../support/sky.ts";

const gregorian = calendarOf("gregorian");
const at = (date, latitude, longitude = 0, utcOffset = 0, calendar = "gregorian") =>
  answer(sky, { calendar, date, latitude, longitude, utcOffset }).result;

describe("Earth's sky", () => {
  // The US Naval Observatory's tables, in Universal Time.
  it.each([
    ["1750-1-1", "01:26", "12:42"],
    ["1750-6-21", "00:31", "13:32"],
    ["1750-11-15", "01:02", "12:28"],
  ])("has the sun of %s at 15 N 75 E", (date, sunrise, sunset) => {
    expectNear(at(date, 15, 75), { sunrise, sunset });
  });

  it.each([
    ["2019-1-1", "08:12", "19:34"],
    ["2019-1-7", "13:27", null],
    ["2019-1-22", null, "13:32"],
    ["2019-8-14", "23:52", "09:56"],
    ["2019-12-25", "11:37", "22:14"],
  ])("has the moon of %s at 29 N 81 W", (date, moonrise, moonset) => {
    expectNear(at(date, 29, -81), { moonrise, moonset });
  });

  it("has Orlando's published twilight of 7 November 2021", () => {
    const { civil, nautical, astronomical } = at("2021-11-7", 28.538, -81.379, -5).twilight;
    expectNear(civil, { dawn: "06:17", dusk: "18:00" });
    expectNear(nautical, { dawn: "05:49", dusk: "18:28" });
    expectNear(astronomical, { dawn: "05:21", dusk: "18:56" });
  });

  it("rises and sets within a minute of astronomy-engine's own searches", async () => {
    const days = fc.integer({ min: -109_000, max: 73_000 });
    await fc.assert(
      fc.property(days, places(80), (day, place) => {
        const midnight = day - 0.5 - place.utcOffset / 24;
        const observer = new Observer(place.latitude, place.longitude, 0);
        const theirs = (body, direction) => {
          const time = SearchRiseSet(body, observer, direction, midnight, 1);
          return (
            time && new Date((time.ut - midnight) * 864e5 + 30_000).toISOString().slice(11, 16)
          );
        };
        const ours = skyOn(gregorian, JANUARY_2000 + day, place);
        expectNear(ours, {
          sunrise: theirs(Body.Sun, 1),
          sunset: theirs(Body.Sun, -1),
          moonrise: theirs(Body.Moon, 1),
          moonset: theirs(Body.Moon, -1),
        });
        expect(ours).toMatchObject(daylightOn(gregorian, JANUARY_2000 + day, place));
      }),
      { numRuns: 300 },
    );
  });

  it("has polar day and night", () => {
    const never = { sunrise: null, sunset: null };
    expect(at("1931-1-10", -78, 166, 12)).toMatchObject({
      ...never,
      polar: "day",
      daylightHours: 24,
    });
    expect(at("1925-12-21", 90)).toMatchObject({ ...never, polar: "night", daylightHours: 0 });
    expect(at("1925-12-21", 69.65, 18.96, 1).twilight.civil.dawn).toMatch(/^09:/);
  });

  it("takes part of an hour as an offset, and guesses a missing one", () => {
    expectNear(at("1750-1-1", 15, 75, "5:45"), { sunrise: "07:11" });
    const { input } = answer(sky, {
      calendar: "gregorian",
      date: "1925-1-24",
      latitude: 41,
      longitude: "74 W",
    });
    expect(input.utcOffset).toBe(-5);
  });

  it("turns the seasons over in the south, on the same days", () => {
    const south = ["1925-2-28", "1925-3-1", "1925-8-31", "1925-9-1"].map(
      (date) => at(date, -34).season,
    );
    expect(south).toEqual(["Summer", "Autumn", "Winter", "Spring"]);
    expect(at("112-6-1", -10, 0, 0, "sajavedra").season).toBe("Dry");
  });

  it("is the same under another count of years", () => {
    const [moon] = presets.gregorian.moons;
    const later = { ...presets.gregorian, moons: [{ ...moon, newMoon: moon.newMoon + 146_097 }] };
    const { date, text, dayNumber, ...same } = at("1925-1-24", 40.82, -73.95, -5);
    expect(at("2325-1-24", 40.82, -73.95, -5, later)).toMatchObject(same);
  });

  it.each([
    [1699, "approximate"],
    [1700, "good"],
    [2200, "good"],
    [2201, "approximate"],
    [-1999, "approximate"],
    [1_000_000, "notional"],
    [-9_999_999, "notional"],
  ])("calls year %d %s, and keeps its summer long", (year, accuracy) => {
    const { result, summary } = answer(sky, {
      calendar: "gregorian",
      date: `${year}-6-21`,
      latitude: 51.5,
    });
    expect(result.accuracy).toBe(accuracy);
    expect(summary.includes("1700 to 2200")).toBe(accuracy !== "good");
    expect(Math.abs(result.daylightHours - 16.6)).toBeLessThan(0.2);
    expect(result.sunrise).toMatch(/^03:[345]/);
  });
});

describe("an invented sky", () => {
  const sun = { longestDay: { month: 6, day: 10 }, shortestDay: { month: 12, day: 10 } };
  const on = (date, latitude, parts = {}) => at(date, latitude, 0, 0, world({ sun, ...parts }));

  it("has daylight from its solstices, tilt and latitude", () => {
    // London's longest and shortest days are 16 h 38 min and 7 h 50 min.
    expect(on("3-6-10", 51.5).daylightHours).toBeCloseTo(16.64, 1);
    expect(on("3-12-10", 51.5).daylightHours).toBeCloseTo(7.83, 1);
    expect(on("3-6-10", -51.5).daylightHours).toBeCloseTo(7.83, 1);
    expect(on("3-6-10", 51.5, { sun: { ...sun, tilt: 45 } }).polar).toBe("day");
    expect(on("3-6-10", 0, { sun: { tilt: 0 } })).toMatchObject({
      sunrise: "05:57",
      sunset: "18:03",
      moonrise: null,
    });
  });

  it("raises each moon later as it ages", () => {
    const moons = [
      { name: "Pale", cycle: 28 },
      { name: "Red", cycle: 56 },
    ];
    const rises = (date) =>
      on(date, 0, { moons }).moons.map(({ rise }) =>
        Math.round(rise.slice(0, 2) * 1 + rise.slice(3) / 60),
      );
    expect(["1-1-1", "1-1-15"].map(rises)).toEqual([
      [6, 6],
      [18, 12],
    ]);
  });

  it("keeps the calendar's own clock", () => {
    const clock = { hours: 10, minutes: 100, seconds: 100 };
    expect(on("3-3-10", 0, { clock })).toMatchObject({
      sunrise: "02:48",
      sunset: "07:52",
      daylightHours: 5.05,
    });
  });
});

it("gives the moon's phase on the local day, so that an eclipsed sun has a new moon", () => {
  // Totality reached Cairns on the 14th, when it was still the 13th at Greenwich.
  const inCairns = (date) => at(date, -16.92, 145.77, 10);
  expect(inCairns("2012-11-14")).toMatchObject({
    eclipse: { of: "sun" },
    moons: [{ phase: "new" }],
  });
  expect(inCairns("2012-11-13").moons[0].phase).toBe("waning crescent");
});
