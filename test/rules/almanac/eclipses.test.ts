import {
  NextLocalSolarEclipse,
  NextLunarEclipse,
  Observer,
  SearchLocalSolarEclipse,
  SearchLunarEclipse,
} from "astronomy-engine";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { comingEclipses, eclipseOn } from "../../../rules/almanac/eclipses.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import eclipses from "../../../rules/calendar/eclipses.ts";
import sky from "../../../rules/calendar/sky.ts";
import { answer } from "../../../rules/core/rule.ts";
import { expectNear, JANUARY_2000, places, world } from "../../support/sky.ts";

const gregorian = calendarOf("gregorian");
const seen = (date, latitude, longitude, utcOffset) =>
  answer(sky, { calendar: "gregorian", date, latitude, longitude, utcOffset }).result.eclipse;
const momentOf = ({ dayNumber, peakSeconds }) =>
  dayNumber - JANUARY_2000 - 0.5 + peakSeconds / 86_400;

describe("Earth's eclipses", () => {
  it("darken upper Manhattan on 24 January 1925, but not the Battery or Sydney", () => {
    expect(seen("1925-1-24", 40.82, -73.95, -5)).toMatchObject({
      of: "sun",
      kind: "total",
      peak: "09:11",
    });
    expect(seen("1925-1-24", 40.7, -74.02, -5)).toMatchObject({ kind: "partial" });
    expect(seen("1925-1-23", 40.82, -73.95, -5)).toBeNull();
    for (const date of ["1925-1-24", "1925-1-25"])
      expect(seen(date, -33.87, 151.21, 10)).toBeNull();
  });

  // Fred Espenak's local circumstances, from EclipseWise, in Universal Time.
  it.each([
    ["2017-8-21", 28.5532, -81.3645, "partial", "17:19", "18:51", "20:15"],
    ["2024-4-8", 41.0341, -83.6523, "total", "17:56", "19:13", "20:27"],
    ["2024-10-2", -48.2051, -70.6549, "annular", "19:00", "20:25", "21:43"],
  ])("match the published one of %s", (date, latitude, longitude, kind, begins, peak, ends) => {
    const eclipse = seen(date, latitude, longitude, 0);
    expect(eclipse.kind).toBe(kind);
    expectNear(eclipse, { begins, peak, ends });
  });

  it("reach the Julian calendar: Edinburgh went dark on 2 August 1133", () => {
    const given = { calendar: "julian", date: "1133-8-2", latitude: 55.95, longitude: -3.2 };
    expect(answer(sky, given).result).toMatchObject({
      eclipse: { kind: "total" },
      accuracy: "approximate",
    });
  });

  it("have the kind that is seen above the horizon, on the local day", () => {
    // Totality ran from 10:17 to 11:42 Universal Time on 8 November 2022, and the shadow touched at 08:02.
    expect(seen("2022-11-8", 47.6, -122.3, -8)).toMatchObject({
      of: "moon",
      kind: "total",
      peak: "02:59",
    });
    expect(seen("2022-11-7", 21.3, -157.9, -11)).toMatchObject({ kind: "total", peak: "23:59" });
    expect(seen("2022-11-8", 10.5, -66.9, -4).kind).toBe("total");
    expect(seen("2022-11-8", -3.1, -60, -4).kind).toBe("partial");
    expect(seen("2022-11-8", -34.6, -58.4, -3).kind).toBe("penumbral");
    expect(seen("2022-11-8", 41.9, 12.5, 1)).toBeNull();
  });

  it("include each solar one that astronomy-engine finds high in the sky", async () => {
    const cases = [fc.integer({ min: -109_000, max: 65_000 }), places(70)] as const;
    await fc.assert(
      fc.property(...cases, (from, place) => {
        const observer = new Observer(place.latitude, place.longitude, 0);
        const first = SearchLocalSolarEclipse(from, observer);
        for (const { kind, peak } of [first, NextLocalSolarEclipse(first.peak.time, observer)]) {
          if (peak.altitude < 1) continue;
          const day = JANUARY_2000 + Math.round(peak.time.ut);
          const [ours] = comingEclipses(gregorian, day - 1, { ...place, utcOffset: 0 }).eclipses;
          expect(ours.kind).toBe(kind);
          expect(Math.abs(momentOf(ours) - peak.time.ut) * 1440).toBeLessThan(1);
        }
      }),
      { numRuns: 20 },
    );
  });

  it("include each lunar one of a century, on one side of the world or the other", () => {
    const sides = [0, 180].map((longitude) => ({ latitude: 0, longitude, utcOffset: 0 }));
    for (
      let next = SearchLunarEclipse(-36_500);
      next.peak.ut < 0;
      next = NextLunarEclipse(next.peak)
    ) {
      const day = JANUARY_2000 + Math.round(next.peak.ut);
      const ours = sides.flatMap(
        (place) => comingEclipses(gregorian, day - 1, place, { until: day + 1 }).eclipses,
      );
      const atPeak = ours.find((each) => Math.abs(momentOf(each) - next.peak.ut) * 1440 < 1);
      expect(atPeak?.kind, `${next.peak}`).toBe(next.kind);
    }
  });

  it("are listed from a date, by body and kind", () => {
    const london = { calendar: "gregorian", latitude: 51.5, longitude: -0.1 };
    const { result, summary } = answer(eclipses, {
      ...london,
      date: "1999-1-1",
      of: "sun",
      count: 2,
    });
    expect(result.eclipses.map(({ date }) => date)).toEqual(["1999-8-11", "2003-5-31"]);
    expect(summary).toBe("The next is a partial eclipse of the sun, at 10:20 on 11 August 1999.");
    const none = answer(eclipses, { ...london, date: "1999-1-1", of: "sun", atLeast: "total" });
    expect(none.summary).toMatch(/^No such eclipse is seen from there before \d+ \w+ 20[12]\d\.$/);
  });

  it.each([1_000_000, -1_000_000])("are not made up for year %d", (year) => {
    const { result } = answer(eclipses, {
      calendar: "gregorian",
      date: `${year}-1-1`,
      latitude: 0,
    });
    expect(result).toEqual({ eclipses: [], next: null, accuracy: "notional" });
  });
});

describe("an invented moon's eclipses", () => {
  const moons = [
    { name: "Pale", cycle: 30, eclipses: { every: 165 } },
    { name: "Red", cycle: 11.3, newMoon: 4, eclipses: { every: 40, from: 9 } },
  ];
  const calendar = calendarOf(world({ moons }));

  it("come at the new and full moons nearest to each turn of its cycle", () => {
    const { result } = answer(eclipses, {
      calendar: world({ moons: [moons[0]] }),
      date: "1-1-1",
      latitude: 30,
      count: 4,
    });
    expect(result.eclipses.map(({ date, of, kind }) => `${date} ${of} ${kind}`)).toEqual([
      "1-1-1 sun total",
      "1-1-16 moon penumbral",
      "1-6-16 moon total",
      "1-7-1 sun partial",
    ]);
  });

  it("are absent until it is given a cycle", () => {
    expect(answer(eclipses, { date: "112-1-1", latitude: 0 }).summary).toMatch(/no eclipses/);
  });

  it("fall on its new and full days, in any year", async () => {
    await fc.assert(
      fc.property(fc.integer(), places(90), (from, place) => {
        for (const { dayNumber, of, moon } of comingEclipses(calendar, from, place).eclipses) {
          const { phase } = describeDay(calendar, dayNumber).moons.find(
            ({ name }) => name === moon,
          );
          expect(phase).toBe(of === "sun" ? "new" : "full");
        }
      }),
    );
  });

  it("agree, like Earth's, between one list, several lists and each day's sky", async () => {
    const cases = [
      fc.constantFrom(gregorian, calendar),
      fc.integer({ min: 0, max: 900_000 }),
      places(90),
    ] as const;
    await fc.assert(
      fc.property(...cases, (either, from, place) => {
        const until = from + 500;
        const whole = comingEclipses(either, from, place, { count: 99, until }).eclipses;
        const pieces = [];
        for (let next = from; next !== null; ) {
          const list = comingEclipses(either, next, place, { count: 1, until });
          pieces.push(...list.eclipses);
          next = list.next;
        }
        expect(pieces).toEqual(whole);
        const days = Array.from({ length: 501 }, (_, day) => from + day);
        const dark = days.filter((day) => eclipseOn(either, day, place));
        expect(dark).toEqual([...new Set(whole.map(({ dayNumber }) => dayNumber))]);
      }),
      { numRuns: 20 },
    );
  });
});
