import { Seasons } from "astronomy-engine";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";
import { dateOf, dayNumberOf } from "../../../rules/calendar/dates.ts";
import { writeDate } from "../../../rules/calendar/day.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import {
  isEarth,
  nextSunEvent,
  solarPhase,
  sunEventOn,
  sunEvents,
} from "../../../rules/calendar/sun.ts";
import { world as definitionOf } from "../../support/sky.ts";

const gregorian = calendarOf("gregorian");
const world = (parts) => calendarOf(readDefinition(definitionOf(parts)));

function eventsOf(calendar, year) {
  const first = dayNumberOf(calendar, { year, month: 1, day: 1 });
  return sunEvents.map((event) =>
    writeDate(dateOf(calendar, nextSunEvent(calendar, first, event))),
  );
}

describe("Earth's sun", () => {
  it("puts solstices and equinoxes on astronomy-engine's days, unless they are at midnight", () => {
    for (let year = 1700; year <= 2200; year += 3) {
      const { dec_solstice, mar_equinox, jun_solstice, sep_equinox } = Seasons(year);
      const ours = eventsOf(gregorian, year);
      [dec_solstice, mar_equinox, jun_solstice, sep_equinox].forEach((time, index) => {
        const days = [-0.005, 0.005].map((margin) =>
          writeDate(dateOf(gregorian, 730_119 + Math.round(time.ut + margin))),
        );
        expect(days).toContain(ours[index]);
      });
    }
  });

  it("keeps the seasons in their months to the end of the calendar", () => {
    for (const year of [-9_999_999, 1_000_000, 9_999_999]) {
      expect(eventsOf(gregorian, year).map((date) => date.split("-").at(-2))).toEqual([
        "12",
        "3",
        "6",
        "9",
      ]);
    }
  });

  it("belongs to any calendar with our moon", () => {
    expect(isEarth(calendarOf({ ...presets.gregorian, name: "Ours" }))).toBe(true);
    expect(isEarth(calendarOf("sajavedra"))).toBe(false);
    expect(isEarth(world({ moons: [{ name: "Swift", cycle: 12, real: true }] }))).toBe(false);
  });
});

describe("an invented sun", () => {
  const sun = { shortestDay: { month: 12, day: 20 }, longestDay: { month: 6, day: 10 } };
  const periodic = ["Summer", "Autumn", "Winter", "Spring"].map((name) => ({ name, days: 200 }));
  const dated = [
    { name: "High Summer", month: 1, day: 1 },
    { name: "Deep winter", month: 7, day: 1 },
  ];

  it("follows its solstices, else its seasons, else its year", () => {
    expect(eventsOf(world({ sun }), 5)).toEqual(["5-12-20", "5-3-15", "5-6-10", "5-9-15"]);
    expect(eventsOf(world({ sun: { longestDay: sun.longestDay } }), 5)[0]).toBe("5-12-10");
    expect(eventsOf(world({ seasons: dated }), 5)).toEqual([
      "5-8-16",
      "5-11-16",
      "5-2-16",
      "5-5-16",
    ]);
    expect(nextSunEvent(world({ seasons: periodic }), 0, "winter solstice")).toBe(450);
    expect(eventsOf(world({}), 5)[0]).toBe("5-12-21");
  });

  it("finds each event on a day that has it, at its phase", async () => {
    const calendars = [
      gregorian,
      world({ sun }),
      world({ seasons: periodic }),
      world({ seasons: dated }),
    ];
    const cases = [
      fc.constantFrom(...calendars),
      fc.integer(),
      fc.constantFrom(...sunEvents),
    ] as const;
    await fc.assert(
      fc.property(...cases, (calendar, from, event) => {
        const day = nextSunEvent(calendar, from, event);
        expect(sunEventOn(calendar, day)).toBe(event);
        const turn = solarPhase(calendar, day) - sunEvents.indexOf(event) / 4;
        expect(Math.abs(turn - Math.round(turn))).toBeLessThan(0.002);
      }),
    );
  });

  it("refuses a solstice that the year lacks, or one day for both", () => {
    expect(() => world({ sun: { longestDay: { month: 13, day: 1 } } })).toThrow(/12 months/);
    expect(() => world({ sun: { ...sun, longestDay: sun.shortestDay } })).toThrow(/longest day/);
  });
});
