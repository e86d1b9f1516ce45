import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { donjon } from "../rules/files/exports.ts";
import {
  accessibilityFaults,
  describeInBrowser,
  useBrowser,
  whenLive,
} from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const setting = (page, path) => page.locator(`[name="${path}"]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const section = (page, title) => page.locator("summary", { hasText: title }).click();
const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 10_000 }).toContain(text);
const focused = (page) => page.evaluate(() => document.activeElement.title);

const tenday = {
  name: "Tenday",
  weekdays: Array.from({ length: 10 }, (_, at) => `Day ${at + 1}`),
  months: [
    { name: "Thaw", days: 30 },
    { name: "<b>Lanterns</b>", days: 2, festival: true },
  ],
  extraDays: [{ name: "Masks", month: 1, after: 10, festival: true, unnumbered: true }],
  moons: [{ name: "Pearl", cycle: 20 }],
};

describeInBrowser("calendars in the browser", () => {
  const server = useServer();
  const openPage = useBrowser();
  async function visit(path, width = 1280) {
    const page = await openPage({ viewport: { width, height: 900 } });
    await page.goto(server.url + path);
    await whenLive(page);
    return page;
  }

  test("a calendar is made, saved, kept, opened again and used", async () => {
    const page = await visit("/calendar/editor/");
    const preview = page.getByRole("region", { name: "Preview" });
    await page.getByLabel("Start again from").selectOption("Twelve plain months");
    await setting(page, "name").fill("Orrery");
    await section(page, "Months");
    await setting(page, "months.0.name").fill("Frost");
    await shows(preview, "Frost 1");

    await setting(page, "months.0.days").fill("thirty");
    await shows(preview, 'Months: "thirty" will not do');
    expect(await page.getByRole("button", { name: "Save as a file" }).isDisabled()).toBe(true);
    await setting(page, "months.0.days").fill("35");

    await section(page, "Leap days");
    await press(page, "Add an extra day");
    await setting(page, "extraDays.0.month").selectOption("Frost");
    await setting(page, "extraDays.0.leap").fill("4, skip 100, 400");
    await shows(preview, "365.2425 days on average");
    await press(page, "Move month 2 up");
    await press(page, "Remove month 12");
    await press(page, "Undo");
    expect(await accessibilityFaults(page)).toEqual([]);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save as a file"),
    ]);
    const saved = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(saved).toMatchObject({ version: 1, name: "Orrery", extraDays: [{ month: 2 }] });
    expect(saved.months).toHaveLength(12);
    expect(saved.months[1]).toEqual({ name: "Frost", days: 35 });

    await page.reload();
    expect(await setting(page, "name").inputValue()).toBe("Orrery");
    await page.getByLabel("Start again from").selectOption("Gregorian");
    await section(page, "Open a file");
    await page.locator("[type=file]").setInputFiles(await download.path());
    await press(page, "Edit this calendar");
    await shows(preview, "Month 2 1");

    await page.goto(`${server.url}/calendar/date/?date=4-2-36`);
    await whenLive(page);
    await page.getByRole("combobox", { name: "Calendar" }).selectOption("Orrery (your own)");
    await shows(page.locator("main"), "36 Frost 4, a day outside the week");
    expect(page.errors).toEqual([]);
  });

  test("each moon is drawn in its own colour, whether or not it was given one", async () => {
    const page = await visit("/calendar/editor/");
    const moons = Array.from({ length: 8 }, (_, at) => ({ name: `M${at}`, cycle: 20 }));
    const stored = JSON.stringify({ version: 1, ...tenday, moons });
    await page.evaluate((text) => localStorage.setItem("candlemark.calendar", text), stored);
    await page.reload();
    await section(page, "Moons");
    await press(page, "Add a moon");
    await press(page, "Add a moon");
    // A new moon has no lit side, so its disc must carry the colour.
    const discs = page.getByRole("region", { name: "Preview" }).locator(".moon circle[fill]");
    const colours = () => discs.evaluateAll((all) => all.map((each) => each.getAttribute("fill")));
    await expect.poll(async () => new Set(await colours()).size).toBe(10);
  });

  test("work outlives a reload with a mistake showing, and another start", async () => {
    const page = await visit("/calendar/editor/");
    const stored = JSON.stringify({ version: 1, ...tenday });
    await page.evaluate((text) => localStorage.setItem("candlemark.calendar", text), stored);
    await page.reload();
    await section(page, "Months");
    await setting(page, "months.0.days").fill("thirty");
    await setting(page, "name").fill("Orrery");
    await page.reload();
    expect(await setting(page, "name").inputValue()).toBe("Orrery");
    await page.getByLabel("Start again from").selectOption("Gregorian");
    await page.reload();
    await page.getByLabel("Start again from").selectOption("Orrery (your own)");
    expect(await setting(page, "months.0.days").inputValue()).toBe("thirty");
    expect(await setting(page, "moons.0.name").inputValue()).toBe("Pearl");
    expect(page.errors).toEqual([]);
  });

  test("a file opened in a campaign's editor brings its notes, and its date if asked", async () => {
    const page = await visit("/campaign/");
    async function openFile(year, title) {
      const buffer = Buffer.from(
        JSON.stringify(donjon({ year, notes: { [`${year}-1-1`]: title } })),
      );
      await section(page, "Open a file");
      await page
        .locator("dialog [type=file]")
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
      await page.getByLabel("Let players see the 1 that").waitFor();
      await press(page, "Edit this calendar");
    }
    await page.locator("[name=name]").fill("Tuesdays");
    await press(page, "Make your own");
    await openFile(412, "Eel fair");
    await page.reload();
    await page.locator("[name=name]").fill("Tuesdays");
    await press(page, "Make your own");
    await press(page, "Use this calendar");
    await press(page, "Start the campaign");
    await page.locator(".tabs").getByRole("link", { name: "Calendar", exact: true }).click();
    await shows(page.locator(".almanac"), "Eel fair");
    await shows(page.locator(".almanac"), "412");

    await press(page, "Edit the calendar");
    await openFile(939, "Lambing");
    await shows(page.locator("dialog"), "Changed the calendar");
    expect(await page.locator("dialog").innerText()).not.toMatch(/Set the date to/);
    await page.getByLabel(/Set the date, which is .* 412/).check();
    await shows(page.locator("dialog"), "Set the date to");
    await press(page, "Save the calendar");
    await shows(page.locator(".almanac"), "Lambing");
    await shows(page.locator(".almanac"), "939");
    expect(page.errors).toEqual([]);
  });

  test("a date is picked, and the calendar edited, inside a calculator", async () => {
    const page = await visit("/calendar/between/?from=112-1-1&to=112-1-1", 360);
    await page.getByRole("button", { name: "Pick" }).last().click();
    await press(page, "Next month");
    await press(page, "3 Bos, Angqear");
    await shows(page.locator("main"), "3 Bos 112 is 37 days after");

    await press(page, "Make your own");
    await section(page, "Months");
    await setting(page, "months.0.days").fill("40");
    await section(page, "Seasons");
    await press(page, "By length");
    await setting(page, "seasons.0.days").fill("");
    await setting(page, "seasons.0.days").pressSequentially("90.5");
    expect(await setting(page, "seasons.0.days").inputValue()).toBe("90.5");
    await press(page, "Use this calendar");
    await shows(page.locator("main"), "3 Bos 112 is 42 days after");
    expect(page.errors).toEqual([]);
  });

  test("a ten-day week fits 320 pixels and follows the keyboard", async () => {
    const query = new URLSearchParams({ calendar: JSON.stringify(tenday), year: "1", month: "1" });
    const page = await visit(`/calendar/month/?${query}`, 320);
    const spare = (element) => element.scrollWidth - element.clientWidth;
    expect(await page.locator(".month .scroll").evaluate(spare)).toBe(0);
    expect(await page.locator("html").evaluate(spare)).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByTitle("1 Thaw, Day 1, Pearl new", { exact: true }).focus();
    for (const [key, label] of [
      ["ArrowRight", "2 Thaw, Day 2"],
      ["ArrowDown", "Thaw, Masks, Pearl full"],
      ["ArrowDown", "11 Thaw, Day 1"],
      ["End", "20 Thaw, Day 10, Pearl new"],
      ["PageDown", "1 <b>Lanterns</b>"],
      ["ArrowLeft", "30 Thaw, Day 10, Pearl full"],
    ]) {
      await page.keyboard.press(key);
      await expect.poll(() => focused(page)).toBe(label);
    }
    expect(page.errors).toEqual([]);
  });
});
