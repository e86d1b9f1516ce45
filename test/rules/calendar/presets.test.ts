import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";
import date from "../../../rules/calendar/date.ts";
import { describeDay, formatDay } from "../../../rules/calendar/day.ts";
import { monthGrid, namedDays } from "../../../rules/calendar/grid.ts";
import { presetIds, presets } from "../../../rules/calendar/presets.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { sunEventOn } from "../../../rules/calendar/sun.ts";
import { answer } from "../../../rules/core/rule.ts";
import { refusalOf } from "../../support/refusal.ts";

const on = (calendar, typed, add?) => answer(date, { calendar, date: typed, add }).result;
const phases = (calendar, typed) => on(calendar, typed).moons.map(({ phase }) => phase);

test.each([
  ["julian", "1 January 1220", "Wednesday", 366],
  ["harptos", "1 Hammer 1372 DR", "1st day", 366],
  ["greyhawk", "1 Fireseek 576 CY", "Starday", 364],
  ["eberron", "1 Zarantyr 998 YK", "Sul", 336],
  ["golarion", "1 Abadius 4725 AR", "Wealday", 365],
  ["exandria", "1 Horisal 835 PD", "Grissen", 328],
  ["dark-sun", "1 Scorch Free Year 1", "1st day", 375],
  ["warhammer", "1 Nachexen 2512 IC", "Wellentag", 400],
  ["traveller", "001-1105", null, 365],
])("%s starts on %s", (id, text, weekday, daysInYear) => {
  const calendar = calendarOf(id);
  expect(describeDay(calendar, calendar.start)).toMatchObject({ text, weekday, daysInYear });
  expect(calendar.definition.source.by).toMatch(/\w/);
});

test.each(presetIds)(
  "%s is a sound definition, and reads every date that it writes",
  async (id) => {
    expect(readDefinition(JSON.parse(JSON.stringify(presets[id])))).toEqual(presets[id]);
    const calendar = calendarOf(id);
    const reads = (day) => {
      expect(readDate(calendar, formatDay(calendar, day))).toBe(day);
    };
    for (let day = 0; day < 400; day++) reads(calendar.start + day);
    await fc.assert(fc.property(fc.integer({ min: -1e6, max: 6e6 }), reads), { seed: 1 });
  },
);

test.each([
  ["julian", "14 October 1066", { weekday: "Saturday" }],
  ["julian", "15 June 1215 AD", { weekday: "Monday" }],
  ["julian", "4 October 1582", { weekday: "Thursday" }],
  ["julian", "29 February 1300", { dayOfYear: 60 }],
  ["julian", "Michaelmas 1220", { text: "29 September 1220", dayName: "Michaelmas" }],
  ["julian", "3 Mar 1220", { text: "3 March 1220" }],
  ["harptos", "Midwinter 1372 DR", { dayOfYear: 31, weekday: null }],
  ["harptos", "Shieldmeet 1372", { dayOfYear: 214, weekday: null }],
  ["harptos", "Feast of the Moon, 1491 DR", { dayOfYear: 335 }],
  ["harptos", "Eleasis 1, 1492 DR", { weekday: "1st day" }],
  ["greyhawk", "Richfest 4, 591 CY", { weekday: "Godsday", dayName: "Midsummer" }],
  ["greyhawk", "28 Ready'reat 576", { weekday: "Freeday" }],
  ["eberron", "20 Olarune 994 YK", { weekday: "Far", dayName: "Day of Mourning" }],
  ["eberron", "3 Long Shadows 998", { text: "28 Vult 998 YK", dayName: "Long Shadows" }],
  ["golarion", "5 Desnus 4711 AR", { weekday: "Oathday" }],
  ["golarion", "Leap Day 4724", { text: "29 Calistril 4724 AR" }],
  ["exandria", "3rd of Fessuran, 835 P.D.", { dayName: "Harvest’s Close", season: "Autumn" }],
  ["warhammer", "24 Jahrdrung 2512 I.C.", { weekday: "Festag" }],
  ["warhammer", "Geheimnistag 2512", { dayOfYear: 201, weekday: null }],
  ["warhammer", "17 Nachexen 2512", { season: "Spring" }],
  ["warhammer", "16 Nachexen 2512", { season: "Winter" }],
  ["traveller", "001-1105", { dayName: "Holiday" }],
  ["traveller", "Wonday, 002-1105", { dayOfYear: 2 }],
  ["traveller", "365-1116", { weekday: "Senday" }],
])("in %s, %s", (id, typed, known) => {
  expect(on(id, typed)).toMatchObject(known);
});

test.each([
  ["harptos", "Shieldmeet 1373", /no such day of Shieldmeet/],
  ["traveller", "366-1105", /no day 366/],
  ["traveller", "000-1105", /no day 0/],
  ["eberron", "4 Long Shadows 998", /no such day/],
])("%s refuses %s", (id, typed, reason) => {
  expect(refusalOf(() => on(id, typed)).reason).toMatch(reason);
});

describe("the sky", () => {
  test("the Julian moon is the Gregorian one, ten days apart in 1582", () => {
    expect(on("julian", "5 October 1582").moons).toEqual(on("gregorian", "15 October 1582").moons);
    // The eclipse of the sun that the Anglo-Saxon Chronicle records.
    expect(phases("julian", "20 March 1140")).toEqual(["new"]);
  });

  test.each([
    ["harptos", "1 Hammer 1372", ["full"]],
    ["harptos", "1 Hammer 1492", ["full"]],
    ["greyhawk", "4 Richfest 576", ["full", "full"]],
    ["greyhawk", "4 Needfest 591", ["new", "full"]],
    ["warhammer", "Hexenstag 2512", ["full", "full"]],
    ["warhammer", "Geheimnistag 2522", ["full", "full"]],
  ])("in %s, the moons of %s", (id, typed, known) => {
    expect(phases(id, typed)).toEqual(known);
  });

  test.each([
    ["harptos", "20 Kythorn 1372", "summer solstice"],
    ["greyhawk", "4 Growfest 576", "spring equinox"],
    ["warhammer", "Mitterfruhl 2512", "spring equinox"],
    ["warhammer", "Mondstille 2512", "winter solstice"],
  ])("in %s, %s is the %s", (id, typed, event) => {
    expect(sunEventOn(calendarOf(id), on(id, typed).dayNumber)).toBe(event);
  });
});

test("Dark Sun's years have their names", () => {
  const nameOf = (typed) => on("dark-sun", typed).cycles.map(({ value }) => value);
  expect(nameOf("1 Scorch Free Year 1")).toEqual(["Priest’s", "Defiance"]);
  expect(nameOf("1 Scorch Free Year 2")).toEqual(["Wind’s", "Reverence"]);
  expect(nameOf("1 Scorch 77")).toEqual(["Guthay’s", "Agitation"]);
});

test("months are counted past festival weeks and Holiday", () => {
  expect(on("greyhawk", "15 Coldeven 576", "1 month").text).toBe("15 Planting 576 CY");
  expect(on("greyhawk", "15 Coldeven 576", "12 months").text).toBe("15 Coldeven 577 CY");
  expect(on("traveller", "002-1105", "1 month").text).toBe("030-1105");
});

describe("feasts", () => {
  const own = (feasts) => ({ ...presets.warhammer, feasts });

  test("go by the number that a day shows, and share a day", () => {
    const feasts = [
      { name: "Fair", month: 1, day: 1, days: 2 },
      { name: "Vigil", month: 1, day: 2 },
    ];
    const days = monthGrid(calendarOf(own(feasts)), 2512, 1).rows.flatMap((row) => row.days);
    expect(days.flatMap((day) => day?.name ?? [])).toEqual(["Hexenstag", "Fair", "Fair, Vigil"]);
  });

  test("are listed by their runs of days", () => {
    expect(namedDays(monthGrid(calendarOf("warhammer"), 2512, 8))).toEqual(["1–8 Pie Week"]);
  });

  test("are refused on a day that no year has", () => {
    const fieldOf = (feast) => refusalOf(() => readDefinition(own([{ name: "Fair", ...feast }])));
    expect(fieldOf({ month: 1, day: 33 }).field).toBe("feasts.0.day");
    expect(fieldOf({ month: 13, day: 1 }).field).toBe("feasts.0.month");
  });
});
