import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";
import { dateMap } from "../../../rules/calendar/date-map.ts";
import { addDuration } from "../../../rules/calendar/moving.ts";
import { formatTime, readTime } from "../../../rules/campaign/index.ts";
import { readFile } from "../../../rules/files/read.ts";
import { textsOf } from "../../../rules/files/tables/texts.ts";
import { parseHours } from "../../../rules/time/duration.ts";
import { formatHours, formatSpan } from "../../../rules/time/format.ts";
import {
  attempt,
  given,
  linkFor,
  links,
  named,
  onClock,
  rowsOf,
  said,
} from "../../support/campaign.ts";

// Roshar's clock: a minute is 100 s, an hour 5,000 and a day 100,000.
const roshar = onClock(20, 50, 100, "gregorian");
const calendar = calendarOf(roshar);
const today = "1925-3-20";
const ada = {
  type: "character.add",
  name: "Ada",
  studyHours: 5,
  investigator: { pow: 10, edu: 10, int: 10 },
  adventurer: { level: 1, procurement: 5 },
};
const bo = { type: "character.add", name: "Bo" };
const tome = {
  type: "tome.add",
  title: "Tides",
  length: 30,
  difficulty: 0,
  complexity: 0,
  secret: false,
};
const read = { type: "reading.queue", character: "Ada", tome: "Tides" };
const advance = (by, journey?) => ({ type: "clock.advance", by, journey });
const setCalendar = (calendar) => ({ type: "calendar.set", calendar });
const onRoshar = (...commands) => given(commands, { calendar: roshar, today });
const onEarth = (...commands) => given(commands, { calendar: "gregorian", today });
const dateIn = (campaign, link?) => campaign.view(link).clock.text;
const doing = (campaign, name) => named(campaign.view().characters, name).activities[0];
const anyClock = fc
  .tuple(...[200, 150, 60].map((max) => fc.integer({ min: 1, max })))
  .map((sizes) => calendarOf(onClock(...sizes)));

describe("a calendar's clock", () => {
  test.each([
    ["1 day", 20],
    ["1 week", 140],
    ["25 minutes", 0.5],
    ["2:25", 2.5],
    ["0:00:75", 0.015],
    ["1 turn", 0.2],
    ["10 rounds", 0.02],
  ])("reads %s as %d hours", (typed, hours) =>
    expect(parseHours(typed, calendar.lengths)).toBe(hours),
  );

  test("writes durations, and adds them to dates", () => {
    const { lengths } = calendar;
    expect([0.015, 0.5, 1.98].map((hours) => formatHours(hours, lengths))).toEqual([
      "75 s",
      "25 min",
      "1 h 49 min",
    ]);
    expect([20, 24, 45, 300].map((hours) => formatSpan(hours, lengths))).toEqual([
      "1 day",
      "24 h",
      "2 days 5 h",
      "2 weeks 1 day",
    ]);
    expect(["19 h", "60 h", "-1000 min"].map((add) => addDuration(calendar, 0, add))).toEqual([
      0, 3, -1,
    ]);
    expect(() => parseHours("1:55", lengths)).toThrow();
  });

  test.each([
    [{ clock: { hours: 0 } }, "clock.hours"],
    [{ clock: { minutes: 1.5 } }, "clock.minutes"],
    [{ clock: { hours: 1000, minutes: 1000 } }, "clock"],
    [{ clock: { hours: 1000 } }, "clock"],
    [{ start: { year: 1, month: 1, day: 1, hour: 20 } }, "start.hour"],
    [{ start: { year: 1, month: 1, day: 1, minute: 50 } }, "start.minute"],
  ])("refuses %j", (part, field) =>
    expect(() => readDefinition({ ...roshar, ...part })).toThrow(
      expect.objectContaining({ field }),
    ),
  );

  test("reads back any minute that it writes", () =>
    fc.assert(
      fc.property(anyClock, fc.integer({ min: -1e8, max: 1e8 }), (any, minutes) => {
        const time = minutes * any.lengths.minute;
        expect(readTime(any, 0, formatTime(any, time), "")).toBe(time);
      }),
    ));

  test("keeps times in order when it changes, and each on its day", () =>
    fc.assert(
      fc.property(anyClock, anyClock, fc.integer(), fc.nat(5000), (from, to, time, later) => {
        const dates = dateMap(from, to);
        expect(dates.time(time)).toBeLessThanOrEqual(dates.time(time + later));
        expect(Math.floor(dates.time(time) / to.lengths.day)).toBe(
          Math.floor(time / from.lengths.day),
        );
      }),
    ));
});

describe("a campaign with days of 20 hours", () => {
  test("starts at its calendar's time, and counts its hours", () => {
    const start = { year: 1925, month: 3, day: 20, hour: 18, minute: 45 };
    const campaign = given([], { calendar: { ...roshar, start } });
    expect(dateIn(campaign)).toBe("20 March 1925, 18:45");
    expect(said(campaign.send(advance("1 h 10 min")))).toBe("Time passes: 1 h 10 min.");
    expect(dateIn(campaign)).toBe("21 March 1925, 00:05");
    for (const to of ["tomorrow 20:00", "tomorrow 10:50"])
      expect(attempt(campaign, { type: "clock.advance", to }).refusal.fix).toBe(
        "Give a time from 00:00 to 19:49.",
      );
  });

  test("reads 30 hours in 6 days, and searches 40 hours in 5", () => {
    const reader = onRoshar(ada, tome, read, advance("2 days 10 h"));
    expect(reader.view().readings[0].hours).toBe(12.5);
    expect(doing(reader, "Ada").untilText).toBe("26 March 1925");
    const search = { type: "search.queue", character: "Ada", town: "Kholinar", text: "rope" };
    const searcher = onRoshar(ada, { type: "town.add", name: "Kholinar" }, search);
    expect(doing(searcher, "Ada").untilText).toBe("25 March 1925");
  });

  test("counts a stay of 20 hours in Muspel's bracket of days", () => {
    const depart = { type: "journey.depart", world: "muspel", characters: "Bo" };
    const campaign = onRoshar(bo, depart, advance("20 h", "muspel"));
    const reply = campaign.send({ type: "journey.return", faces: [18, 2] });
    expect(said(reply)).toContain("1 week × 2 is 2 weeks");
    expect(dateIn(campaign)).toBe("3 April 1925");
  });

  test("limits the hours of study to those of its day", () => {
    const refusalIn = (calendar, studyHours) =>
      attempt(given([], { calendar }), { ...bo, studyHours }).refusal?.fix;
    expect(refusalIn(roshar, 20)).toBeUndefined();
    expect(refusalIn(roshar, 21)).toMatch(/0 to 20\b/);
    expect(refusalIn("gregorian", 25)).toMatch(/0 to 24\b/);
    expect(refusalIn(onClock(30, 60, 60), 30)).toBeUndefined();
    expect(given([bo], { calendar: onClock(4, 60, 60) }).view().characters[0].studyHours).toBe(4);
  });

  test("takes a tome's length in its own minutes, typed or in a file", async () => {
    const rows = [{ title: "Waves", length: "1 day" }];
    const campaign = onRoshar(
      { ...tome, length: "25 min" },
      { type: "rows.add", command: "tome.add", rows },
    );
    expect(campaign.view().tomes.map(({ length }) => length)).toEqual([0.5, 20]);
    const { tomes } = await readFile("title,length\nTides,75 min\n", ["tomes"], { calendar });
    expect(tomes[0].length).toBe(1.5);
    expect(textsOf("tomes", tomes[0], calendar).length).toBe("1 h 25 min");
  });
});

describe("a change of clock", () => {
  const task = { type: "activity.add", character: "Bo", text: "Sailing", takes: "3 days" };

  test("keeps the time of day, work and the chronicle, and is undone", () => {
    const campaign = onEarth(ada, bo, tome, read, task, advance("1 day 12 h"));
    const [before, entries] = [rowsOf(campaign), campaign.history()];
    campaign.send(setCalendar(roshar));
    expect(dateIn(campaign)).toBe("21 March 1925, 12:00");
    expect(campaign.view().readings[0]).toMatchObject({ hours: 7.5, hoursLeft: 22.5 });
    expect(doing(campaign, "Bo").untilText).toBe("23 March 1925");
    // The advance keeps its day and 12 hours, each hour now of 5,000 seconds.
    entries[0].lines.find(({ seconds }) => seconds).seconds = 32 * 5000;
    expect(campaign.history().slice(1)).toEqual(entries);
    campaign.send({ type: "undo" });
    expect(rowsOf(campaign)).toEqual(before);
  });

  test("moves a time that has gone to the last before it, and says so", () => {
    const campaign = onEarth({ ...bo, studyHours: 24 }, task, advance("2 days 22 h 30 min"));
    expect(said(campaign.send(setCalendar(roshar)))).toContain(
      "no longer has 22:30, so the time moves to 19:49",
    );
    expect(dateIn(campaign)).toBe("22 March 1925, 19:49");
    expect(doing(campaign, "Bo").untilText).toBe("23 March 1925");
    expect(campaign.view().characters[0].studyHours).toBe(20);
    campaign.send(setCalendar("gregorian"));
    expect(campaign.view().characters[0].studyHours).toBe(24);
  });

  test("keeps the hours that wait on a thrown die", () => {
    const log = { type: "reading.log", character: "Ada", tome: "Tides", hours: 14, ask: "all" };
    const campaign = onEarth(ada, { ...tome, mythos: 3, sanity: "1d6" }, log, setCalendar(roshar));
    campaign.send({ type: "roll.throw", character: "Ada", face: 1 });
    expect(campaign.view().readings[0].hours).toBe(14);
  });

  const depart = (characters) => ({ type: "journey.depart", world: "muspel", characters });

  test("keeps the travellers' date, their stay, and how long they were gone", () => {
    const campaign = onEarth(
      bo,
      advance("18 h"),
      depart("Bo"),
      advance("10 h", "muspel"),
      setCalendar(roshar),
    );
    expect(dateIn(campaign, links.player)).toBe("21 March 1925, 04:00");
    campaign.send([{ type: "journey.return", homeTime: "9 days" }, advance("5 h")]);
    campaign.send(setCalendar(onClock(30, 60, 60, "gregorian")));
    expect([dateIn(campaign, links.player), dateIn(campaign)]).toEqual([
      "21 March 1925, 09:00",
      "30 March 1925, 03:00",
    ]);
    expect(campaign.view().journeys[0].stay).toBe(36_000);
    expect(said(campaign.send({ type: "journey.reveal" }))).toContain("gone for 9 days.");
  });

  test("waits while two parties believe in different dates", () => {
    const campaign = onEarth(ada, bo, depart("Bo"), advance("7 h"), depart("Ada"));
    expect(attempt(campaign, setCalendar(roshar)).refusal.reason).toMatch(/two parties/);
    expect(attempt(campaign, setCalendar("sajavedra")).refusal).toBeUndefined();
    expect(
      attempt(onEarth(ada, bo, depart("Bo"), depart("Ada")), setCalendar(roshar)).refusal,
    ).toBeUndefined();
  });

  test("leaves an earlier change to the GM's undo, which counts it on the new clock", () => {
    const campaign = onEarth(bo, task);
    const player = linkFor(campaign, "Bo");
    const remove = { type: "activity.remove", character: "Bo", id: doing(campaign, "Bo").id };
    const { change: of } = campaign.send(remove, player);
    campaign.send(setCalendar(roshar));
    expect(attempt(campaign, { type: "undo", of }, player).refusal.code).toBe("conflict");
    campaign.send({ type: "undo", of });
    expect(doing(campaign, "Bo").untilText).toBe("23 March 1925");
  });
});
