import { describe, expect, test } from "vitest";
import { fantasy, fantasyEvent, fenland, plainMonths } from "./exports.ts";
import { imported } from "./importing.ts";

const withLeap = (leapDay, year = {}, data = {}) =>
  imported(
    fantasy({ year: { leap_days: [{ timespan: 1, offset: 0, ...leapDay }], ...year }, data }),
  );

describe("days and weeks", () => {
  test.each([
    [{ interval: "4", offset: 1 }, 1, 10, [1, 5, 9]],
    [{ interval: "+50,4", offset: 1 }, 45, 54, [45, 49, 50, 53]],
    [{ interval: "4" }, -6, 8, [-5, -1, 4, 8]],
    [{ interval: "400,!100,4" }, 96, 104, [96, 104]],
    [{ interval: "400,!100,4" }, 399, 401, [400]],
    [{ interval: "2,5", offset: 10, cyclic_interval: true }, 1, 22, [2, 5, 12, 15, 22]],
  ])("the leap rule %j", (leapDay, first, last, years) => {
    expect(withLeap(leapDay).leapYears(first, last)).toEqual(years);
  });

  test("a leap day in a leap month counts that month's appearances", () => {
    const timespans = [...plainMonths(), { name: "Extra", length: 10, interval: 3, offset: 0 }];
    const read = withLeap({ interval: "2", timespan: 12 }, { timespans });
    expect(read.leapYears(1, 13, 370)).toEqual([6, 12]);
  });

  test("thirteen staggered leap days give every year one", () => {
    const leap_days = Array.from({ length: 13 }, (_, offset) => ({
      timespan: 0,
      interval: "13",
      offset,
    }));
    const read = imported(fantasy({ year: { leap_days } }));
    expect([read.leapYears(1, 30).length, read.leapYears(1, 30, 361).length]).toEqual([30, 0]);
  });

  test("a leap month moves the moon", () => {
    const timespans = [...plainMonths(), { name: "Extra", length: 30, interval: 3, offset: 0 }];
    const read = imported(
      fantasy({ year: { timespans }, data: { moons: [{ cycle: 20, shift: 0 }] } }),
    );
    expect(read.day("4-1-1")).toMatchObject({ dayNumber: 1110, moons: [{ phase: "full" }] });
  });

  test("with a year 0, the week, moons, seasons and cycles all count from it", () => {
    const data = {
      settings: { year_zero_exists: true },
      moons: [{ cycle: 50, shift: 0 }],
      seasons: {
        data: [
          { name: "A", duration: 100 },
          { name: "B", duration: 150 },
        ],
      },
      cycles: { data: [{ names: ["x", "y", "z"] }, { names: [..."abcdefg"], type: "epoch" }] },
    };
    const read = imported(fantasy({ year: { first_day: 3 }, data }));
    expect(read.number("1-1-1") - read.number("-1-1-1")).toBe(720);
    expect(read.day("0-1-1")).toMatchObject({
      weekday: "Oak",
      season: "A",
      moons: [{ phase: "new" }],
      cycles: [{ value: "x" }, { value: "a" }],
    });
    expect(read.day("-1-12-30").season).toBe("B");
  });

  test("an inserted festival takes a place in the month, but no weekday", () => {
    const read = imported(fenland);
    const weekdays = [9, 10, 11].map((day) => read.day(`4-2-${day}`).weekday);
    expect(weekdays).toEqual(["Box", null, "Bay"]);
  });

  test("eras restart the count, and may end a year", () => {
    const era = (name, year, settings = {}, timespan = 0) => ({
      name,
      date: { year, timespan, day: 1 },
      settings: { restart: true, ...settings },
    });
    const read = imported(
      fantasy({ data: { eras: [era("I", 1), era("II", 3189), era("III", 4537)] } }),
    );
    expect([read.day("4536-1-1").text, read.day("5895-1-1").text]).toEqual([
      "1 M1 1348 II",
      "1 M1 1359 III",
    ]);
    const cut = imported(fantasy({ data: { eras: [era("Fall", 2, { ends_year: true }, 1)] } }));
    expect(cut.number("3-1-1")).toBe(391);
  });

  test("a leap rule too long to follow is listed first, as shifting dates", () => {
    const read = withLeap({ interval: "!99991,4" }, {}, { moons: [{ cycle: 1 }] });
    expect(read.skipped.map(({ shiftsDates }) => shiftsDates)).toEqual([true, false]);
    expect(read.leapYears(1, 8)).toEqual([4, 8]);
  });
});

describe("events", () => {
  const is = (subject, type, ...values) => [subject, `${type}`, values.map(String)];
  const all = (...tests) => tests.flatMap((each) => [each, ["&&"]]);
  const withEvent = (data, rest?, world = {}) =>
    imported(
      fantasy({
        data: { moons: [{ cycle: 120, shift: 0, granularity: 8 }], ...world },
        events: [fantasyEvent("E", data, rest)],
      }),
    );

  test.each([
    ["one date", all(is("Year", 0, 1), is("Month", 0, 2), is("Day", 0, 4)), ["1-3-4"]],
    ["a month by name", all(is("Month", 14, "M2"), is("Day", 0, 4)), ["1-2-4"]],
    ["the day of the year", [is("Day", 7, 31)], ["1-2-1"]],
    ["month ends", all(is("Day", 14, 1), is("Date", 5, 1, 2, 30)), ["1-1-30", "1-2-30"]],
    [
      "a weekday",
      all(is("Weekday", 0, "Oak"), is("Date", 3, 1, 0, 17)),
      ["1-1-3", "1-1-10", "1-1-17"],
    ],
    [
      "the last weekday",
      all(is("Month", 0, 0), is("Weekday", 2, 1), is("Weekday", 14, 1)),
      ["1-1-29"],
    ],
    ["every nth day", [is("Epoch", 6, 200, 5)], ["1-1-6", "1-7-26"]],
    ["full moons", [is("Moons", 0, 0, 4)], ["1-3-1", "1-7-1", "1-11-1"]],
    [
      "from the right",
      [is("Day", 0, 2), ["&&"], is("Month", 0, 0), ["||"], is("Month", 0, 5)],
      ["1-1-2", "1-6-2"],
    ],
    ["a weekday and a day", all(is("Day", 0, 13), is("Weekday", 0, "Fir")), ["1-4-13", "1-11-13"]],
    ["two intervals", all(is("Epoch", 6, 40, 0), is("Epoch", 6, 50, 0)), ["1-1-1", "1-7-21"]],
    [
      "two of three",
      [["2", [is("Day", 7, 2), is("Day", 0, 3), is("Day", 12, 40)]]],
      ["1-1-2", "1-1-3", "1-2-3"],
    ],
    ["later years only", all(is("Year", 4, 1), is("Month", 0, 0), is("Day", 0, 1)), []],
  ])("%s", (_, conditions, dates) => {
    const read = withEvent(conditions);
    expect(read.notes.length).toBeGreaterThan(0);
    expect(read.falls("E", "1-1-1", "1-12-30")).toEqual(dates);
  });

  test.each([
    [[is("Year", 0, "")], /unfinished/],
    [[is("Location", 0, 1)], /where the party is/],
    [[is("Moons", 7, 0, 4, 2)], /counts a moon's phases/],
    [{ conditions: [is("Events", 0, 0, 1)], connected_events: [0] }, /in a loop/],
    [[is("Events", 0, 0, 1)], /not in the file/],
    [all(is("Month", 0, 1), is("Day", 0, 31)), /No day could be found/],
    [{ date: [5, 1, 31] }, /no 5-2-31/],
    [{ conditions: [is("Day", 0, 1)], limited_repeat: true, limited_repeat_num: 45 }, /gap/],
  ])("%j is listed, not guessed", (conditions, why) => {
    const read = withEvent(conditions);
    expect(read.notes).toEqual([]);
    expect(read.whySkipped('"E"')).toMatch(why);
  });

  test("a chance keeps its odds, and says that its days differ", () => {
    const read = withEvent([is("Random", 0, 90, 7)]);
    expect(read.notes[0].repeat.when).toEqual({ kind: "chance", percent: 10, seed: 7 });
    expect(read.whySkipped('"E"')).toMatch(/drawn afresh/);
  });

  test("an event follows another, and is secret if that one is", () => {
    const follows = (type, days) => ({
      conditions: [is("Events", type, 0, days)],
      connected_events: ["2"],
    });
    const withFair = (settings) =>
      imported(
        fantasy({
          events: [
            fantasyEvent("Eve", follows(1, 1)),
            fantasyEvent("Sweeping", follows(3, 2)),
            fantasyEvent("Fair", all(is("Month", 0, 1), is("Day", 0, 1)), { settings }),
          ],
        }),
      );
    const read = withFair({ hide_full: true });
    expect(read.falls("Eve", "7-1-1", "7-12-30")).toEqual(["7-1-30"]);
    expect(read.falls("Sweeping", "7-1-1", "7-12-30")).toEqual(["7-2-2", "7-2-3"]);
    expect(read.notes.map(({ secret }) => secret)).toEqual([false, false, true]);
    expect(withFair({ hide: true }).notes.map(({ secret }) => secret)).toEqual([true, true, true]);
  });

  test("events that each follow the last twice over are given up on", () => {
    const twice = [is("Events", 0, 0, 1), ["||"], is("Events", 0, 0, 2)];
    const events = Array.from({ length: 60 }, (_, index) =>
      fantasyEvent(
        `E${index}`,
        index ? { conditions: twice, connected_events: [index - 1] } : { date: [1, 0, 1] },
      ),
    );
    expect(imported(fantasy({ events })).whySkipped('"E59"')).toMatch(/more conditions/);
  });

  test("a solstice opens the season with the longest days, and drifts with it", () => {
    const season = (name, hour) => ({
      name,
      transition_length: 100,
      time: { sunrise: { hour }, sunset: { hour: 24 - hour } },
    });
    const seasons = { data: [season("Dark", 8), season("Light", 4)] };
    const falls = (type) =>
      withEvent([is("Season", type, 1)], {}, { seasons }).falls("E", "1-1-1", "1-12-30");
    expect(falls(15)).toEqual(["1-4-11", "1-11-1"]);
    expect(falls(17)).toEqual(["1-2-21", "1-9-11"]);
  });

  test("a date overrides the conditions, and a duration includes its first day", () => {
    const data = {
      date: [5, 1, 3],
      conditions: [is("Day", 0, 9)],
      has_duration: true,
      duration: 3,
    };
    expect(withEvent(data).notes).toEqual([{ title: "E", date: "5-2-3", days: 3, secret: false }]);
  });

  test("every way of hiding an event keeps it secret", () => {
    const date = { date: [6, 0, 1] };
    expect(withEvent(date, { settings: { hide: true } }).notes[0].secret).toBe(true);
    expect(withEvent(date, {}, { settings: { hide_events: true } }).notes[0].secret).toBe(true);
    expect(withEvent(date, {}, { settings: { only_reveal_today: true } }).notes[0].secret).toBe(
      true,
    );
    expect(withEvent(date, { settings: { hide_full: true } }).notes[0].secret).toBe(true);
    expect(imported(fenland).note("ZEBRA").secret).toBe(true);
    expect(imported(fenland).note("Eel fair")).toMatchObject({
      secret: false,
      text: "Bring a net.",
    });
    expect(imported(fenland).note("ZEBRA").category).toBe("GM's Plots");
    const stray = fantasyEvent("E", date, { event_category_id: 609 });
    expect(imported({ ...fenland, events: [stray] }).notes[0].secret).toBe(true);
  });

  test("a calendar that hides all its moons and eras names none, and counts years as before", () => {
    const era = {
      name: "ZEBRA",
      formatting: "{{era_year}} of ZEBRA",
      date: { year: 3, timespan: 0, day: 1 },
      settings: { restart: true, use_custom_format: true },
    };
    const settings = { hide_moons: true, hide_eras: true };
    const read = imported(
      fantasy({ data: { settings, eras: [era], moons: [{ name: "ZEBRA", cycle: 9 }] } }),
    );
    expect(JSON.stringify(read.calendar)).not.toContain("ZEBRA");
    expect(read.day("5-1-1").text).toBe("1 M1 3 Era 1");
    expect(read.whySkipped("the era")).toMatch(/numbered instead/);
  });

  test("a hidden moon stays out, and events keep to the moons that are left", () => {
    const moons = [
      { name: "ZEBRA", cycle: 9, hidden: true },
      { cycle: 120, granularity: 4 },
    ];
    const read = withEvent([is("Moons", 0, 1, 2)], {}, { moons });
    expect(JSON.stringify(read.calendar)).not.toContain("ZEBRA");
    expect(read.notes[0].repeat).toEqual({ kind: "moon", moon: 1, phase: "full" });
  });
});

test.each([{ only_backwards: true }, { allow_view: false }, { only_reveal_today: true }])(
  "%j keeps events and eras that are to come from players",
  (settings) => {
    const events = [4, 8].map((year) => fantasyEvent(`Year ${year}`, { date: [year, 0, 1] }));
    const eras = [2, 9].map((year) => ({
      name: `From ${year}`,
      date: { year, timespan: 0, day: 1 },
    }));
    const found = imported(fantasy({ events, data: { settings, eras } }));
    expect(found.notes.map(({ secret }) => secret)).toEqual([false, true]);
    expect(found.calendar.eras.map(({ name }) => name)).toEqual(["From 2", "Era 2"]);
    expect(found.whySkipped("From 9")).toMatch(/numbered instead/);
  },
);

test.each([
  [{ hide: true }, true],
  [{ hide_full: true }, true],
  [{}, false],
])("an era shown as an event, in a category with %j, is secret: %s", (event_settings, secret) => {
  const settings = { show_as_event: true, event_category_id: "plots" };
  const eras = [{ name: "Fall", date: { year: 2, timespan: 0, day: 1 }, settings }];
  const categories = [{ id: 0, name: "Plots", event_settings }];
  expect(imported(fantasy({ categories, data: { eras } })).note("Fall").secret).toBe(secret);
});

test("the clock and the time of day carry over", () => {
  const data = { clock: { enabled: true, hours: 30, minutes: 40 } };
  const { calendar } = imported(fantasy({ data, dynamic_data: { year: 5, hour: 27, minute: 39 } }));
  expect(calendar).toMatchObject({
    clock: { hours: 30, minutes: 40 },
    start: { hour: 27, minute: 39 },
  });
});

test("locations become places, with the current one first", () => {
  const [fen, hill] = imported(fenland).places;
  expect([fen.name, hill.name]).toEqual(["Fen", "Hill"]);
  // 32 to 104 °F is 0 to 40 °C, and a usual day keeps to the middle half.
  expect([fen.climate.low[3], fen.climate.high[3], fen.climate.wetDays[3]]).toEqual([10, 30, 15.2]);
  // Days of 16 hours are those of about 49° north.
  expect(fen).toMatchObject({ latitude: 49, utcOffset: 2, longitude: 30 });
  const builtIn = { ...fenland, dynamic_data: { year: 5, location: "Warm Desert" } };
  expect(imported(builtIn).places[0]).toMatchObject({ name: "Warm Desert", climate: "desert" });
});

test("Earth's calendar has the real sky and Easter, but only if its moon is in step", () => {
  const days = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  const year = {
    timespans: days.map((length) => ({ length })),
    leap_days: [{ timespan: 1, interval: "400,!100,4" }],
  };
  const spring = [["Day", "9", ["80"]], ["&&"], ["Day", "10", ["109"]]];
  const events = [
    fantasyEvent("Moon", [["Moons", "0", ["0", "12"]], ["&&"], ...spring]),
    fantasyEvent("Feast", {
      conditions: [["Events", "3", [0, "7"]], ["&&"], ["Weekday", "0", ["Bay"]]],
      connected_events: [0],
    }),
  ];
  const withShift = (shift) =>
    imported(
      fantasy({
        year,
        events,
        data: { moons: [{ cycle: 29.530588853, shift }] },
        dynamic_data: { year: 2018 },
      }),
    );
  expect(withShift(10.3).calendar.moons[0].real).toBe(true);
  expect(withShift(10.3).falls("Feast", "2018-1-1", "2020-12-31")).toEqual([
    "2018-4-1",
    "2019-4-21",
    "2020-4-12",
  ]);
  expect(withShift(20).calendar.moons[0].real).toBeUndefined();
});
