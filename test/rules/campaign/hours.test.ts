import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { daylightOn } from "../../../rules/almanac/daylight.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { readTimeOfDay, writeTimeOfDay } from "../../../rules/calendar/time-of-day.ts";
import { aimOf } from "../../../rules/campaign/engine.ts";
import { attempt, forkOf, given, links, named, onClock, said } from "../../support/campaign.ts";

const JANUARY = { calendar: "gregorian", today: "1925-1-23 12:00" };
const note = (title, date, more = {}) => ({
  type: "note.add",
  title,
  date,
  secret: false,
  ...more,
});
const advance = (aim) => ({ type: "clock.advance", ...aim });
const at = (row) => `${row.date} ${row.time}`;
const why = (campaign, command) => attempt(campaign, command).refusal?.reason;

describe("a note's hour", () => {
  test.each([
    [{ date: "1925-1-24 09:11" }, "1925-1-24 09:11"],
    [{ date: "24 January 1925, 9:11 am" }, "1925-1-24 09:11"],
    [{ date: "tomorrow at 8pm" }, "1925-1-24 20:00"],
    [{ date: "24 January noon" }, "1925-1-24 12:00"],
    [{ date: "in 2 hours" }, "1925-1-23 14:00"],
    [{ date: "in 1 day 13 hours" }, "1925-1-25 01:00"],
    [{ date: "in 3 rounds" }, "1925-1-23 12:00:18"],
    [{ date: "in 2 days" }, "1925-1-25 undefined"],
    [{ time: "12 am" }, "1925-1-23 00:00"],
    [{ date: "tomorrow", time: "20:00" }, "1925-1-24 20:00"],
  ])("%j is %s", (inputs, expected) => {
    const campaign = given([{ type: "note.add", title: "A", ...inputs }], JANUARY);
    expect(at(campaign.view().notes[0])).toBe(expected);
  });

  test.each([
    [{ time: "24:00" }, "The day has no 24:00."],
    [{ time: "13 pm" }, "The day has no 13 pm."],
    [{ time: "teatime" }, "is not a time of day."],
    [{ date: "tomorrow 9:00", time: "10:00" }, "The date has an hour already."],
    [{ date: "in 2 hours 10:00" }, ""],
  ])("%j is refused", (inputs, reason) => {
    expect(why(given([], JANUARY), { type: "note.add", title: "A", ...inputs })).toContain(reason);
  });

  test("reads back as it is written, on any clock", () => {
    const size = (max) => fc.integer({ min: 2, max });
    return fc.assert(
      fc.property(size(100), size(130), size(130), fc.nat(), (hours, minutes, seconds, any) => {
        const calendar = calendarOf(onClock(hours, minutes, seconds));
        const second = any % calendar.lengths.day;
        expect(readTimeOfDay(calendar, writeTimeOfDay(calendar, second))).toBe(second);
      }),
    );
  });

  test("stays when the day is moved, and goes when it is cleared", () => {
    const campaign = given([note("A", "tomorrow 20:00")], JANUARY);
    const edited = (changes) => {
      campaign.send({ type: "note.edit", id: "A", ...changes });
      return at(campaign.view().notes[0]);
    };
    expect(edited({ date: "1925-2-1" })).toBe("1925-2-1 20:00");
    expect(edited({ time: "7:30" })).toBe("1925-2-1 07:30");
    expect(edited({ time: null })).toBe("1925-2-1 undefined");
  });

  test("orders its day, and stops the clock where a plan can still be averted", () => {
    const plan = { stops: true, status: "planned" };
    const campaign = given(
      [note("A", "today 20:00", plan), note("B", "today 13:00"), note("C", "today")],
      JANUARY,
    );
    expect(campaign.view().notes.map(({ title }) => title)).toEqual(["C", "B", "A"]);
    const { stopped, lines } = campaign.send(advance({ by: "1 day" }));
    expect(stopped).toBe("note");
    expect(lines.slice(1, 3).map(({ text, date }) => `${text} ${date}`)).toEqual([
      "B 23 January 1925, 13:00",
      "A 23 January 1925, 20:00",
    ]);
    expect(named(campaign.view().notes, "A").status).toBe("planned");
    campaign.send(advance({ by: "1 round" }));
    expect(named(campaign.view().notes, "A").status).toBe("happened");
  });

  test("is met once each time that it comes round, however the time is divided", () => {
    const repeats = [undefined, "daily", { kind: "when", when: { kind: "all", of: [] } }];
    const drawn = fc.tuple(fc.nat(23), fc.constantFrom(...repeats), fc.boolean());
    const steps = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(drawn, steps, ([hour, repeat, stops], steps) => {
      const campaign = given([note("Bell", `today ${hour}:00`, { repeat, stops })], JANUARY);
      let heard = 0;
      for (const by of steps) {
        for (let aim: object | undefined = { by }; aim; ) {
          const reply = campaign.send(advance(aim));
          const [line, count = 1] = /Bell(?: \((\d+) times\))?/.exec(said(reply)) ?? [];
          if (line) heard += Number(count);
          if (reply.stopped) expect(campaign.view().clock.time % 86_400).toBe(hour * 3600);
          aim = reply.stopped && { until: "resume" };
        }
      }
      const end = steps.reduce((sum, by) => sum + by, 12);
      const rings = Array.from({ length: repeat ? 12 : 1 }, (_, day) => 24 * day + hour);
      expect(heard).toBe(rings.filter((ring) => ring > 12 && ring <= end).length);
    });
    return fc.assert(property, { numRuns: 150 });
  });

  test("keeps its written time on another clock, or the last that there is", () => {
    const campaign = given([note("A", "1925-2-1 09:11"), note("B", "1925-2-1 22:30")], JANUARY);
    campaign.send({ type: "calendar.set", calendar: onClock(20, 50, 60, "gregorian") });
    expect(campaign.view().notes.map(at)).toEqual(["1925-2-1 09:11", "1925-2-1 19:49:59"]);
  });
});

describe("an advance to an hour", () => {
  const place = (name, latitude) => ({ type: "place.add", name, latitude, longitude: -74 });

  test.each([
    ["20:00", "23 January 1925, 20:00"],
    ["8 pm", "23 January 1925, 20:00"],
    ["9:00", "24 January 1925, 09:00"],
    ["noon", "24 January 1925, 12:00"],
    ["Midnight", "24 January 1925"],
    ["dawn", "24 January 1925, 06:00"],
    ["dusk", "23 January 1925, 18:00"],
  ])("goes from noon to the next %s", (to, date) => {
    expect(given([], JANUARY).send(advance({ to })).date).toBe(date);
  });

  test("divides a day of any length", () => {
    const campaign = given([], { ...JANUARY, calendar: onClock(20, 50, 100, "gregorian") });
    const hours = ["dusk", "dawn", "noon", "3 pm"].map((to) => campaign.send(advance({ to })).date);
    expect(hours.map((date) => date.slice(-5))).toEqual(["15:00", "05:00", "10:00", "13:00"]);
  });

  test("finds the sunrise and sunset that the almanac shows", () => {
    const campaign = given([place("New York", 40.71)], JANUARY);
    expect(campaign.send(advance({ to: "dawn" })).date).toBe("24 January 1925, 07:13");
    const { today, places } = campaign.view();
    const { sunset } = daylightOn(calendarOf("gregorian"), today.dayNumber, places[0]);
    expect(campaign.send(advance({ to: "dusk" })).date).toBe(`24 January 1925, ${sunset}`);
  });

  test("waits out a polar night, unless it never ends", () => {
    // At Svalbard's latitude the sun is back in the middle of February.
    const campaign = given([place("Camp", 78.2)], JANUARY);
    expect(campaign.send(advance({ to: "dawn" })).date).toMatch(/^1[56] February 1925/);
    const upright = { ...calendarOf("sajavedra").definition, sun: { tilt: 0 } };
    const pole = given([place("Pole", 90)], { calendar: upright });
    expect(why(pole, advance({ to: "dusk" }))).toContain("does not set there");
  });
});

describe("while the date is hidden", () => {
  const away = given(
    [
      { type: "character.add", name: "Ada" },
      { type: "journey.depart", world: "faerie", characters: ["Ada"] },
    ],
    JANUARY,
  );
  function home(homeTime) {
    const campaign = forkOf(away);
    campaign.send({ type: "journey.return", homeTime });
    return campaign;
  }

  test("a journey goes to an hour by its own clock", () => {
    const campaign = forkOf(away);
    campaign.send([advance({ by: "5 hours" }), advance({ to: "dusk", journey: "faerie" })]);
    expect(campaign.view().journeys[0].stay).toBe(6 * 3600);
  });

  test("home goes to an hour only where the travellers' clock agrees", () => {
    expect(home("9 days").send(advance({ to: "20:00" })).date).toBe("1 February 1925, 20:00");
    expect(why(home("9 days 5 hours"), advance({ to: "20:00" }))).toContain("tell the travellers");
  });

  test.each(["in 2 hours", "in 14 hours", "today 15:00", "tomorrow 20:00"])(
    "a note %s tells nothing of the true hour",
    (date) => {
      const seen = ["9 days", "40 days 7 hours"].map((homeTime) => {
        const campaign = home(homeTime);
        campaign.send({ type: "faction.add", name: "Cult", secret: false });
        campaign.send(note("A", date, { faction: "Cult" }));
        const before = campaign.view(links.player).notes;
        campaign.send({ type: "note.edit", id: "A", date: "in 3 days" });
        return [before, campaign.view(links.player).notes]
          .flat()
          .map((row) => at(row) + row.status);
      });
      expect(seen[0][0]).toMatch(/^1925-1-2[34] (14|02|15|20):00planned$/);
      expect(seen[1]).toEqual(seen[0]);
    },
  );
});

describe("steps", () => {
  test("are kept for the GM, whose own outlast a ready set", () => {
    const campaign = given([{ type: "campaign.edit", steps: "turn, 90 minutes, 20:00" }]);
    campaign.send({ type: "campaign.edit", steps: "dungeon" });
    expect(campaign.view()).toMatchObject({
      steps: ["round", "turn", "hour", "rest"],
      ownSteps: ["turn", "90 minutes", "20:00"],
    });
    expect(campaign.view(links.player)).toMatchObject({ steps: null, ownSteps: null });
    expect(why(campaign, { type: "campaign.edit", steps: "jiffy" })).toContain("not a unit");
    expect(why(campaign, { type: "campaign.edit", steps: "-1 day" })).toContain("forwards");
  });

  test.each([
    ["round", 6],
    ["turn", 600],
    ["watch", 4 * 3600],
    ["2 watches", 8 * 3600],
    ["rest", 8 * 3600],
    ["13:30", 5400],
  ])("%s takes %i seconds", (step, seconds) => {
    expect(given([], JANUARY).send(advance(aimOf(step))).lines[0].seconds).toBe(seconds);
  });

  test("are quiet unless they reach a stop, even at their very end", () => {
    const campaign = given(
      [note("Lunch", "today 12:30"), note("Raid", "today 14:00", { stops: true })],
      JANUARY,
    );
    const quiet = [1, 2, 3].map((by) => campaign.preview(advance({ by })).isQuiet);
    expect(quiet).toEqual([true, false, false]);
  });
});
