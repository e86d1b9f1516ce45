import { describe, expect, test } from "vitest";
import { readFile } from "../../../rules/files/read.ts";
import { hasSamples, sample } from "./exports.ts";
import { imported } from "./importing.ts";

const json = (name) => JSON.parse(sample(`${name}.json`).toString());
const mod = (a, b) => ((a % b) + b) % b;

describe.skipIf(!hasSamples)("real exports", () => {
  test.each(["gregorian-export", "harptos-custom-export", "imperial-export"])(
    "Fantasy-Calendar's %s agrees with its cached epochs and its moons' formula",
    (name) => {
      const file = json(`fantasy-calendar/${name}`);
      const read = imported(file);
      const zero = read.number(file.static_data.settings.year_zero_exists ? "0-1-1" : "1-1-1");
      const { epoch } = file.dynamic_data;
      expect(read.number(read.today) - zero).toBe(epoch);
      for (const { name, date, settings } of file.static_data.eras) {
        if (settings.starting_era) continue;
        expect(read.day(zero + date.epoch).era).toBe(name);
        expect(read.day(zero + date.epoch - 1).era).not.toBe(name);
      }
      for (const [index, { cycle, shift }] of file.static_data.moons.entries()) {
        if (read.calendar.moons[index].real) continue;
        expect(read.day(read.today).moons[index].age).toBeCloseTo(
          mod((epoch - shift) / cycle, 1),
          2,
        );
      }
      const lost = read.skipped.filter(({ what }) => what.startsWith("The note "));
      expect(read.notes.length + lost.length).toBe(file.events.length);
      expect(JSON.stringify(read.notes)).not.toMatch(/<\/?p|&nbsp;|&#39;/);
      expect(read.skipped.filter(({ shiftsDates }) => shiftsDates)).toEqual([]);
    },
  );

  test("Fantasy-Calendar's Gregorian is the real one", () => {
    const read = imported(json("fantasy-calendar/gregorian-export"));
    expect(read.day(read.today)).toMatchObject({
      date: "2022-2-1",
      weekday: "Tuesday",
      season: "Winter",
    });
    expect(read.day("1000000-1-1").weekday).toBe("Saturday");
    expect(read.calendar.start).toMatchObject({ hour: 8, minute: 48 });
    expect(read.notes).toHaveLength(16);
    expect(read.note("Easter").category).toBe("Christian Holidays");
    expect(read.places).toMatchObject([{ name: "Equatorial" }]);
  });

  test.each([
    ["Christmas", "12-25 12-25 12-25 12-25 12-25"],
    ["Paschal Full Moon", "4-16 4-6 3-25 4-13 4-2"],
    ["Easter", "4-17 4-9 3-31 4-20 4-5"],
    ["Good Friday", "4-15 4-7 3-29 4-18 4-3"],
    ["Easter Monday", "4-18 4-10 4-1 4-21 4-6"],
    ["Pentecost", "6-5 5-28 5-19 6-8 5-24"],
    ["Spring Equinox", "3-20 3-20 3-20 3-20 3-20"],
    ["Summer Solstice", "6-21 6-21 6-20 6-21 6-21"],
    ["Autumn Equinox", "9-23 9-23 9-22 9-22 9-23"],
    ["Winter Solstice", "12-21 12-22 12-21 12-21 12-21"],
  ])("its %s falls from 2022 to 2026 as in Greenwich", (title, days) => {
    const read = imported(json("fantasy-calendar/gregorian-export"));
    expect(read.falls(title, "2022-1-1", "2026-12-31")).toEqual(
      days.split(" ").map((day, index) => `${2022 + index}-${day}`),
    );
  });

  test.each([
    ["calendaria/gregorian", "1 January 1970 CE", "Thursday", 365, 18],
    ["calendaria/harptos", "1 Hammer 1501 DR", "Onesday", 365, 10],
    ["calendaria/renescara", "1 Thawmoon 0 DC", "Solday", 365, 13],
    ["seasons-and-stars/gregorian", "1 January 2024 CE", "Monday", 366, 16],
    ["seasons-and-stars/roshar", "1 Jesnan 1173", "Jesdes", 500, 0],
    ["seasons-and-stars/warhammer", "1 Nachexen 2522", "Bezahltag", 400, 0],
  ])("%s opens on %s", (name, text, weekday, daysInYear, notes) => {
    const read = imported(json(name));
    expect(read.day(read.today)).toMatchObject({ text, weekday, daysInYear });
    expect(read.notes).toHaveLength(notes);
    expect(JSON.stringify([read.calendar, read.notes, read.places])).not.toContain("CALENDARIA");
    expect(read.skipped.filter(({ shiftsDates }) => shiftsDates)).toEqual([]);
    expect(read.calendar.moons?.[0].real ?? false).toBe(name.endsWith("gregorian"));
  });

  test("Simple Calendar's Selûne resets as its formula says", () => {
    const read = imported(json("simple-calendar/harptos"));
    for (const year of [1372, 1373, 1495, 1496, 1499, 9003]) {
      const since = read.number(`${year}-3-9`) - read.number(`${year - (year % 4)}-2-1`) - 15;
      // Our moments are half a day later, so that a phase shows on the same day.
      const age = mod((since + (year % 4) / 4 + 0.5 - 0.499) / 30.45, 1);
      expect(read.day(`${year}-3-9`).moons[0].age).toBeCloseTo(age, 2);
    }
  });

  test("Harptos keeps Shieldmeet to leap years, and the Imperial holiday out of the week", () => {
    const harptos = imported(json("fantasy-calendar/harptos-custom-export"));
    expect(harptos.falls("Shieldmeet", "1490-1-1", "1499-1-1")).toEqual(["1492-10-2", "1496-10-2"]);
    expect(harptos.day("1498-2-1").weekday).toBeNull();
    const imperial = imported(json("fantasy-calendar/imperial-export"));
    expect([1, 2].map((day) => imperial.day(`1135-1-${day}`).weekday)).toEqual([null, "Wonday"]);
  });

  test.each([
    ["gregorian", "2022-3-29", 365],
    ["harptos", "1495-1-1", 365],
    ["darksun", "1-1-1", 375],
    ["earthdawn-export", "1517-12-1", 365],
    ["full-export-example", "2024-12-16", 366],
  ])(
    "Simple Calendar's %s has its date, and weekdays as a plain count gives them",
    (name, today, days) => {
      const file = json(`simple-calendar/${name}`);
      const source = file.calendar ?? file.calendars[0];
      const read = imported(file);
      expect(read.day(read.today)).toMatchObject({ date: today, daysInYear: days });
      const { yearZero, firstWeekday = 0 } = source.year ?? source.years;
      const { rule, customMod } = source.leapYear;
      const leaps = (year) =>
        rule === "gregorian"
          ? year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
          : rule === "custom" && year % customMod === 0;
      let weekday = firstWeekday;
      for (let year = yearZero; year <= source.currentDate.year; year++) {
        expect(read.day(`${year}-1-1`).weekday).toBe(
          source.weekdays[weekday % source.weekdays.length].name,
        );
        for (const month of source.months) {
          if (month.intercalary && !month.intercalaryInclude) continue;
          weekday += leaps(year) ? month.numberOfLeapYearDays : month.numberOfDays;
        }
      }
      expect(read.notes).toHaveLength(file.notes?.length ?? 0);
    },
  );

  test("Simple Calendar's presets keep their year names, moons and holidays", () => {
    const athas = imported(json("simple-calendar/darksun"));
    expect(athas.day("1-1-1").cycles[0].value).toBe(
      json("simple-calendar/darksun").calendar.year.yearNames[102 % 77],
    );
    expect(athas.day("1-2-14").moons[0].phase).toBe("new");
    expect(imported(json("simple-calendar/gregorian")).day("2022-3-29").weekday).toBe("Tuesday");
    const harptos = imported(json("simple-calendar/harptos"));
    expect(harptos.falls("Midwinter", "1495-1-1", "1496-3-1")).toEqual(["1495-2-1", "1496-2-1"]);
  });

  test("Calendarium's Golarion", () => {
    const read = imported(json("calendarium/golarion-user-data-1.3"));
    const days = 4719 * 365 + Math.floor(4719 / 8) + 14;
    const today = read.day(read.today);
    expect(today).toMatchObject({ date: "4720-1-15", dayNumber: days, daysInYear: 366 });
    expect(today.weekday).toBe(read.calendar.weekdays[days % 7]);
    expect(today.moons[0].age).toBeCloseTo(mod((days - 9.5) / 29.5, 1), 2);
    expect(read.falls("Saint Alika's Birthday", "4720-1-1", "4720-12-31")).toEqual(["4720-8-31"]);
    expect(read.skipped.filter(({ why }) => why === "It has no date.")).toHaveLength(25);
    expect(read.notes).toHaveLength(58);
  });

  test("The Dhole's House", async () => {
    const { characters } = await readFile(sample("dholes-house.json"), ["characters"]);
    expect(characters).toMatchObject([
      {
        name: "Ричард Смит",
        investigator: {
          edition: 7,
          int: 60,
          pow: 40,
          edu: 70,
          sanity: 40,
          mythos: 0,
          languages: [{ name: "English" }],
        },
      },
    ]);
  });
});
