import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { calendarLimits } from "../../../rules/calendar/definition.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { notesByDayOf } from "../../../site/sheets/calendar/day-notes.ts";
import { fromDisk } from "../../../site/sheets/node.ts";
import { printPdf } from "../../../site/sheets/pdf/print.ts";
import { fantasy, fantasyEvent, fenland, simple, simpleNote } from "../../rules/files/exports.ts";
import { describeWithPdfTools, infoOf, pixelsOf, textOf, wordsOf } from "../../support/pdf.ts";
import { jobOf, linesIn, pagesOf, pdfOf, csv as tableOf } from "../../support/sheets.ts";

/** A table of notes that are open unless they say otherwise. */
const csv = (notes) => tableOf(notes.map((note) => ({ secret: "no", ...note })));

const names = (prefix: string, length: number) =>
  Array.from({ length }, (_, index) => `${prefix}${index + 1}`);

function calendarFile(days: number[], week: number, more = {}) {
  const months = days.map((length, index) => ({ name: `Month${index + 1}`, days: length }));
  return JSON.stringify({ name: "Test", months, weekdays: names("Day", week), ...more });
}

describeWithPdfTools("a month a page", () => {
  it("sets a ten-day week on A4 landscape: ten columns, every day, no blank page", async () => {
    const pdf = await pdfOf("calendar", [calendarFile([30, 30], 10)], { orientation: "landscape" });
    expect(infoOf(pdf)).toMatchObject({ pages: 2, width: 842, height: 595 });
    for (const page of [1, 2]) {
      const words = wordsOf(pdf).filter((word) => word.page === page);
      const heads = words.filter(({ text }) => text.startsWith("Day"));
      const days = words.filter(
        ({ text, top }) => /^\d+$/.test(text) && top > heads[0].top && top < 540,
      );
      expect(heads.toSorted((a, b) => a.x - b.x).map(({ text }) => text)).toEqual(names("Day", 10));
      expect(days.map(({ text }) => Number(text)).sort((a, b) => a - b)).toEqual(
        names("", 30).map(Number),
      );
      expect(new Set(days.map(({ left }) => Math.round(left))).size).toBe(10);
    }
  });

  it("gives the sign, and continues a crowded day in a list", async () => {
    const notes = names("Errand", 30).map((title) => ({
      date: "112-3-20",
      title,
      text: `Of ${title}.`,
    }));
    const pdf = await pdfOf("calendar", [csv(notes)], { month: 3, months: 1 });
    expect(textOf(pdf, "-l", "1")).toMatch(
      /Meaq 112 · the 12th Year of the Dog, overdue .* Errand1 .* see the list/,
    );
    expect(textOf(pdf, "-f", "2")).toContain("20 Meaq 112");
    for (const { text } of notes) expect(textOf(pdf, "-f", "2")).toContain(text);
  });

  it("tells seasons apart in black and white", async () => {
    const ribbon = async (month: number) => {
      const pdf = await pdfOf("calendar", [], { month, months: 1 });
      const { top } = wordsOf(pdf).find(({ text }) => text === "8");
      const { greys, width } = pixelsOf(pdf, 4);
      const start = Math.round((top - 3.9) * 4) * width;
      return new Set(greys.subarray(start + 200, start + 500));
    };
    const [dry, wet] = [await ribbon(1), await ribbon(5)];
    expect(dry.size).toBe(1);
    expect(dry.has(255)).toBe(false);
    expect(wet.has(255) && Math.min(...wet) < Math.min(...dry)).toBe(true);
  });

  it("inks the new moon of 23 February 1925 and leaves the full moon of the 8th white", async () => {
    const source = { kind: "calendar", calendar: "gregorian", year: 1925 };
    const pdf = await pdfOf("calendar", source, { month: 2, months: 1 });
    const pixels = pixelsOf(pdf, 4);
    const centreIsInk = (day: string) => {
      const { left, top, bottom } = wordsOf(pdf).find(({ text }) => text === day);
      const disc = pixels.inkIn({ left: left + 90, right: left + 105, top, bottom });
      return pixels.isInk(
        Math.round((disc.left + disc.right) * 2),
        Math.round((disc.top + disc.bottom) * 2),
      );
    };
    expect([centreIsInk("23"), centreIsInk("8")]).toEqual([true, false]);
  });

  it("puts a festival at the foot of the month before it", async () => {
    const months = [
      { name: "Frost", days: 30 },
      { name: "Lamplight", days: 1, festival: true },
      { name: "Thaw", days: 30 },
    ];
    const pdf = await pdfOf("calendar", [calendarFile([], 10, { months })]);
    expect(infoOf(pdf).pages).toBe(2);
    expect(textOf(pdf, "-l", "1")).toContain("30 Lamplight");
  });
});

describeWithPdfTools("a year on a page", () => {
  it.each(["portrait", "landscape"])("holds every day and note, %s", async (orientation) => {
    const notes = csv([{ date: "112-2-3", title: "Fair", days: 3 }]);
    const pdf = await pdfOf("calendar", [notes], { layout: "year", orientation });
    expect(infoOf(pdf)).toMatchObject({ pages: 1, title: "Sajavedra, 112" });
    expect(wordsOf(pdf).filter(({ text }) => text === "35").length).toBe(10);
    expect(textOf(pdf)).toContain("3 Bos 112 Fair (3 days)");
  });

  it("lists a frequent note once, and rings every day that a note covers", async () => {
    const market = { date: "112-1-2", title: "Market", repeat: "every 9 days", until: "112-3-1" };
    const text = textOf(await pdfOf("calendar", [csv([market])], { layout: "year" }));
    expect(text.match(/Market/g)).toHaveLength(1);
    expect(text).toContain("2 Meqasay 112 Market — Every 9 days, last on 30 Bos 112");
    const fair = { day: 1, days: 2, title: "Fair", repeat: { kind: "days", every: 4 } };
    const notesByDay = notesByDayOf(calendarOf("sajavedra"), [fair], [0, 17], false);
    expect([...notesByDay.keys()]).toEqual([1, 2, 5, 6, 9, 10, 13, 14, 17]);
  });

  it("tells apart weekdays that begin alike", async () => {
    const weekdays = ["I", "II", "III", "VI", "VII", "VIII"];
    const pdf = await pdfOf("calendar", [calendarFile([30], 6, { weekdays })], { layout: "year" });
    expect(textOf(pdf)).toContain(weekdays.join(" "));
  });

  it("prints a setting's feasts, and credits its publisher alone", async () => {
    const text = textOf(
      await pdfOf("calendar", [JSON.stringify(presets.eberron)], { month: "Olarune", months: 1 }),
    );
    expect(text).toMatch(/Crystalfall.*After Eberron, by Wizards of the Coast/s);
    expect(text).not.toContain("Sajavedran");
  });

  it("credits Sajavedra's author with the rules alone on another calendar", async () => {
    const year = { layout: "year" };
    expect(textOf(await pdfOf("calendar", [], year))).toContain("After The Sajavedran Calendar");
    const other = await pdfOf("calendar", [calendarFile([30], 7)], year);
    expect(textOf(other)).toContain("calendar rules are after The Sajavedran Calendar");
  });
});

describeWithPdfTools("another tool's secret note", () => {
  const zebra = (rest) => simple({}, [simpleNote("ZEBRA", rest)]);
  const page = (content, level) => ({ text: { content }, ownership: { default: level } });
  const events = [fantasyEvent("ZEBRA", [["Day", "2", ["25"]]])];
  it.each([
    ["in a hidden category", fenland],
    ["when all events are hidden", fantasy({ events, data: { settings: { hide_events: true } } })],
    ["that no player may observe", zebra({ ownership: { default: 0, gm: 3 } })],
    ["with a secret page", zebra({ pages: [page("ZEBRA", 0)] })],
    ["with a secret block", zebra({ pages: [page('<section class="secret">ZEBRA', -1)] })],
  ])("%s is printed only for the GM", async (_, file) => {
    for (const layout of ["month", "year"]) {
      const text = async (audience) =>
        textOf(
          await pdfOf("calendar", [JSON.stringify(file)], {
            layout,
            audience,
            ...(layout === "month" && { month: 1, months: 1 }),
          }),
        );
      expect(await text("player")).not.toContain("ZEBRA");
      expect(await text("gm")).toContain("ZEBRA (secret)");
    }
  });
});

describe("any calendar", () => {
  it("keeps every day and note, and stays on the paper", async () => {
    const shape = fc.record({
      days: fc.array(
        fc.oneof(
          fc.integer({ min: 1, max: 40 }),
          fc.integer({ min: 1, max: calendarLimits.daysInMonth }),
        ),
        { minLength: 1, maxLength: 14 },
      ),
      week: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 60 })),
      moons: fc.nat(12),
      layout: fc.constantFrom("month", "year"),
      orientation: fc.constantFrom("portrait", "landscape"),
    });
    await fc.assert(
      fc.asyncProperty(shape, async ({ days, week, moons: count, ...options }) => {
        const moons = names("Moon", count).map((name, index) => ({ name, cycle: 20 + index }));
        const notes = csv([{ date: `1-1-${days[0]}`, title: "ZZNOTE", text: "ZZTEXT" }]);
        const pages = await pagesOf(
          await jobOf("calendar", [calendarFile(days, week, { moons }), notes], options),
        );
        const lines = pages.flatMap(({ marks }) => linesIn(marks));
        const { width, height } = pages[0];
        expect(
          lines.filter(({ left, right, y }) => left < 30 || right > width - 30 || y > height - 20),
        ).toEqual([]);
        const numbers = lines.filter(({ text, size }) => /^\d+$/.test(text) && size < 20).length;
        expect(numbers).toBeGreaterThanOrEqual(days.reduce((sum, each) => sum + each));
        expect(lines.map(({ text }) => text).join("")).toMatch(/ZZNOTE.*ZZTEXT/);
      }),
      { numRuns: 25 },
    );
  });

  it("refuses too many notes before the first page", async () => {
    const notes = csv(
      names("Chore", 150).map((title) => ({ date: "112-1-1", title, repeat: "daily" })),
    );
    const pages: number[] = [];
    const printing = printPdf(await jobOf("calendar", [notes]), fromDisk, (done) =>
      pages.push(done),
    );
    await expect(printing).rejects.toThrow("more than 50,000 entries");
    expect(pages).toEqual([]);
  });

  it("refuses a month or a year that the calendar lacks", async () => {
    await expect(pdfOf("calendar", [], { month: 11 })).rejects.toThrow(
      "month: There is no month 11.",
    );
    await expect(pdfOf("calendar", [], { year: 0 })).rejects.toThrow(/^year: /);
  });
});

describe("what is asked for", () => {
  const linesOf = async (file, options) =>
    (await pagesOf(await jobOf("calendar", [file], options))).map(({ marks }) => linesIn(marks));

  it("takes a month by its name", async () => {
    const pages = await linesOf(calendarFile([30, 30, 30], 6), { month: "month2", months: 1 });
    expect(pages.map(([title]) => title.text)).toEqual(["Month2"]);
  });

  it("names the calendar on a year page, and each day outside the week", async () => {
    const file = calendarFile(Array(12).fill(30), 6, {
      extraDays: [
        { name: "Masks", month: 1, after: 10, festival: true },
        { name: "Lantern Nights", month: 2, days: 3, festival: true, unnumbered: true },
      ],
    });
    const [lines] = await linesOf(file, { layout: "year" });
    const words = lines.map(({ text }) => text).join(" ");
    expect(words).toMatch(/^1 Test /);
    expect(words).toContain("Masks 11");
    expect(words).toContain("Lantern Nights 1 2 3");
    expect(words).not.toContain("*");
  });
});
