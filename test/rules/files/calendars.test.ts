import { describe, expect, test } from "vitest";
import rule from "../../../rules/calendar/import.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { answer } from "../../../rules/core/rule.ts";
import { htmlToText } from "../../../rules/files/calendars/html.ts";
import { refusalOf } from "../../support/refusal.ts";
import { calendarium, donjon, fenland, simple, simpleNote } from "./exports.ts";
import { imported } from "./importing.ts";

describe("Simple Calendar", () => {
  test("the clock, the time, a moon's resets and a note's category carry over", () => {
    const firstNewMoon = { year: 0, month: 0, day: 2, yearReset: "leap-year" };
    const changes = {
      time: { hoursInDay: 10, minutesInHour: 100, secondsInMinute: 50 },
      currentDate: { year: 10, seconds: 15_360 },
      moons: [{ cycleLength: 25, firstNewMoon }],
    };
    const read = imported(simple(changes, [simpleNote("N", {}, { categories: ["War"] })]));
    expect(read.calendar).toMatchObject({
      clock: { hours: 10, minutes: 100, seconds: 50 },
      start: { hour: 3, minute: 7 },
    });
    expect(["4-1-3", "12-1-3", "400-1-3"].map((date) => read.day(date).moons[0].phase)).toEqual([
      "new",
      "new",
      "new",
    ]);
    expect(read.note("N").category).toBe("War");
  });

  test("days count from 0, and the week from its anchor year", () => {
    const read = imported(simple());
    expect(read.day(read.today)).toMatchObject({
      date: "10-3-5",
      text: "5 Hay 10 AF",
      season: "Wet",
    });
    expect(["10-1-1", "10-2-1", "10-3-1"].map((date) => read.day(date).weekday)).toEqual([
      "Oak",
      null,
      "Fir",
    ]);
    expect(read.leapYears(-4, 8, 62)).toEqual([-4, 0, 4, 8]);
    expect(["10-3-1", "10-3-11"].map((date) => read.day(date).moons[0].phase)).toEqual([
      "new",
      "full",
    ]);
  });

  test("version 1 names a month by its label, and counts days from 1", () => {
    const [{ months, weekdays, year, leapYear }] = simple().calendars;
    const read = imported({
      monthSettings: months,
      weekdaySettings: weekdays,
      yearSettings: year,
      leapYearSettings: leapYear,
      currentDate: { year: 10, month: 2, day: 5 },
      seasonSettings: [{ name: "Wet", startingMonth: 2, startingDay: 10 }],
      moonSettings: [
        { name: "Lamp", cycleLength: 20, firstNewMoon: { year: 10, month: 2, day: 1 } },
      ],
    });
    expect(read.day(read.today)).toEqual(imported(simple()).day("10-3-5"));
    expect(read.calendar.seasons).toEqual([{ name: "Wet", month: 3, day: 10 }]);
  });

  test.each([
    [{ ownership: { default: 2 } }, false],
    [{ ownership: { default: 0, gm: 3, ann: 2, bob: 0 } }, true],
    [{ ownership: { default: 2, bob: 0 } }, true],
    [{ pages: [{ text: { content: "x" }, ownership: { default: -1, bob: 0 } }] }, true],
    [{ ownership: { default: 1, gm: 3 } }, true],
    [{ ownership: {} }, true],
    [{ ownership: undefined, permission: { default: 0 } }, true],
    [{ pages: [{ text: { content: "x" }, ownership: { default: 0 } }] }, true],
    [{ pages: [{ text: { content: '<section id="a" class="secret">x</section>' } }] }, true],
  ])("%j is secret: %s", (rest, secret) => {
    expect(imported(simple({}, [simpleNote("N", rest)])).notes[0].secret).toBe(secret);
  });

  test("notes keep their span, time and repeat", () => {
    const endDate = { year: 10, month: 1, day: 0 };
    const read = imported(
      simple({}, [simpleNote("N", {}, { endDate, allDay: false, repeats: 3 })]),
    );
    expect(read.notes).toEqual([
      {
        title: "N",
        date: "10-1-3",
        days: 29,
        time: "09:05",
        text: "Text",
        repeat: { kind: "yearly" },
        secret: false,
      },
    ]);
  });

  test("of several calendars one is read, and the rest are named", () => {
    const file = simple({}, [simpleNote("N")]);
    file.calendars.push({ ...file.calendars[0], id: "other", name: "Uplands" });
    expect(imported(file).whySkipped("Uplands")).toMatch(/number 2/);
    expect(imported(file, 2)).toMatchObject({ calendar: { name: "Uplands" }, notes: [] });
  });
});

describe("Calendarium", () => {
  const terms = (...list) =>
    list.map((each) => ({ interval: Math.abs(each), exclusive: each < 0 }));
  const leaping = (interval, offset = 0) =>
    imported(calendarium({ leapDays: [{ timespan: 0, interval, offset }] }));

  test.each([[[-100, 400, 4]], [[-3]], [[5, 7]], [[4, -6, 9]], [[4, -100, 400, -800]]])(
    "the terms %j leap as its own test does",
    (list) => {
      const sorted = terms(...list).sort((a, b) => a.interval - b.interval);
      const divides = (term, year) => term && year % term.interval === 0;
      const leaps = (year) =>
        (sorted[0].exclusive && !divides(sorted[0], year)) ||
        sorted.some(
          (term, at) =>
            !term.exclusive &&
            divides(term, year) &&
            !(sorted[at + 1]?.exclusive && divides(sorted[at + 1], year)),
        );
      const years = Array.from({ length: 1600 }, (_, index) => index + 1);
      expect(leaping(terms(...list)).leapYears(1, 1600)).toEqual(years.filter(leaps));
    },
  );

  test("an offset leap day is counted where it falls, with a warning", () => {
    const read = leaping(terms(4), 1);
    expect(read.leapYears(1, 6)).toEqual([1, 5]);
    expect(read.skipped[0]).toMatchObject({ what: "Weekdays", shiftsDates: true });
  });

  test("dates, ranges and recurring events, old and new", () => {
    const events = [
      { name: "One", type: "Date", date: { year: 5, month: 0, day: 2 } },
      { name: "Span", date: { year: 5, month: 0, day: 29 }, end: { year: 5, month: 1, day: 2 } },
      { name: "Years", type: "Recurring", date: { year: [2, 3], month: 1, day: [4, 6] } },
      { name: "Rent", date: { year: 5, month: null, day: 1 } },
      { name: "Never", date: { year: null, month: null, day: null } },
    ];
    const read = imported({ calendars: [calendarium({}, { events })] });
    expect(read.day("1-1-1").weekday).toBe("Oak");
    expect([read.today, read.note("One").date, read.note("Span").days]).toEqual([
      "5-2-3",
      "5-1-2",
      4,
    ]);
    expect([read.falls("Years", "1-1-1", "9-1-1"), read.note("Years").days]).toEqual([
      ["2-2-4", "3-2-4"],
      3,
    ]);
    expect(read.falls("Rent", "1-1-1", "9-1-1")).toHaveLength(12);
    expect(read.whySkipped("Never")).toBe("It has no date.");
  });
});

describe("donjon", () => {
  test("the counts are trusted, and the last month takes the remainder", () => {
    const read = imported(donjon());
    expect(read.calendar.months).toEqual([
      { name: "Thaw", days: 30 },
      { name: "Month 2", days: 30 },
      { name: "Month 3", days: 40 },
    ]);
    expect([412, 413, 414].map((year) => read.day(`${year}-1-1`).weekday)).toEqual([
      "Yew",
      "Box",
      "Ash",
    ]);
    expect(read.notes).toEqual([
      { title: "Eel fair", date: "412-1-9", days: 1 },
      { title: "Tom's <day>", text: "More", date: "-3-2-1", days: 1 },
    ]);
  });

  test("in the exported year, each quarter falls on the first day that donjon shows it", () => {
    const read = imported(donjon());
    const theirs = (day) => Math.floor(8 * (((412 * 100 + 3 + day - 4) % 29) / 29));
    for (let day = 0; day < 100; day++) {
      const quarter = ["new", "first quarter", "full", "last quarter"].indexOf(
        read.day(read.number("412-1-1") + day).moons[0].phase,
      );
      const opens = theirs(day) % 2 === 0 && theirs(day - 1) !== theirs(day);
      expect(quarter).toBe(opens ? theirs(day) / 2 : -1);
    }
  });
});

describe("calendar/import", () => {
  test("text and JSON give one result, and our own definition reads back", () => {
    const { result } = answer(rule, { file: fenland });
    expect(answer(rule, { file: `\ufeff${JSON.stringify(fenland, null, 2)}` }).result).toEqual(
      result,
    );
    expect(imported(result.calendar).calendar).toEqual(result.calendar);
    expect(imported(presets.sajavedra)).toMatchObject({ source: "Candlemark", today: "112-1-1" });
  });

  test("a request takes 2,000 notes, and the browser's larger files take more", () => {
    const notes = Object.fromEntries(
      Array.from({ length: 2001 }, (_, year) => [`${year}-1-1`, "a"]),
    );
    expect(refusalOf(() => imported(donjon({ notes }))).code).toBe("too-large");
    expect(imported(JSON.stringify(donjon({ notes })).padEnd(140_000)).notes).toHaveLength(2001);
  });

  test.each([
    [JSON.stringify(fenland).slice(0, 700), /cut short/],
    ["title,length", /not JSON/],
    [{ Investigator: {} }, /an investigator from The Dhole's House/],
    [{ hello: 1 }, /not an export of any tool/],
    [{ exportVersion: 2, calendars: [] }, /no calendar in it/],
    [donjon({ year_len: 80 }), /add up to 90 days/],
    [donjon({ first_day: "soon" }), /^file.first_day: "soon" is not a number/],
    [JSON.parse(`{"a":${"[".repeat(200)}${"]".repeat(200)}}`), /nested/],
  ])("a bad file is refused with the cause (%#)", (file, message) => {
    expect(refusalOf(() => answer(rule, { file })).message).toMatch(message);
  });

  test.each([
    ["<p>One&nbsp;&amp; two</p>\n<p>a<br>b</p>", "One & two\n\na\nb"],
    ["<ul><li>a</li><li><i>b</i> c</li></ul>", "• a\n• b c"],
    ['<script>alert("<p>")</script><img src=x onerror="a>b">ok<!-- no -->', "ok"],
    [
      "<P>Caf&eacute; &#x2014; &constructor; it&#39;s <a href='x>y' title=it's>here</A><b",
      "Café — &constructor; it's here",
    ],
    ["<p>&starf; &#151; caf&eacute <template><b>no</template>&amp;lt;", "★ — café &lt;"],
    ["1 < 2 &lt;b&gt;", "1 < 2 <b>"],
  ])("%j becomes plain text", (html, text) => {
    expect(htmlToText(html)).toBe(text);
  });

  test("HTML that is nested without end is refused", () => {
    expect(refusalOf(() => htmlToText("<b>".repeat(40_000))).message).toMatch(/nested more than/);
  });

  test("a note that only some players could read is listed", () => {
    const note = simpleNote("N", { ownership: { default: 0, alice: 2, bob: 0 } });
    expect(imported(simple({}, [note])).whySkipped('"N"')).toMatch(/Only some players/);
  });
});
