import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  describeInBrowser,
  useBrowser,
  whenLive,
} from "../support/browser.ts";
import { PHONE, useCampaigns } from "../support/campaign-page.ts";
import { describeWithPdfTools, textOf } from "../support/pdf.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("the weather calculator", () => {
  const server = useServer();
  const openPage = useBrowser();
  const QUERY = "?calendar=gregorian&date=1925-1-24&world=Arkham";

  async function visit(path) {
    const page = await openPage({ viewport: { width: 320, height: 800 } });
    await page.goto(server.url + path);
    await whenLive(page);
    return page;
  }

  const firstDay = (page) =>
    expect.poll(() => page.locator(".forecast li").first().textContent(), { timeout: 20_000 });
  const climateOf = (page) => JSON.parse(new URL(page.url()).searchParams.get("climate"));
  const ask = async (query) =>
    (await (await fetch(`${server.url}/v1/calendar/weather${query}`)).json()).result.days;

  test.each(["", "/embed"])("shows the API's days in °C or °F (%s)", async (base) => {
    const page = await visit(`${base}/calendar/weather/${QUERY}&days=365`);
    const [day] = await ask(QUERY);
    const degrees = (value) =>
      ` to ${Math.round(value)}°${day.sentence}`.replace(/^ to -/, " to −");
    await firstDay(page).toContain(degrees(day.high));
    await page.getByRole("button", { name: "°F" }).click();
    await firstDay(page).toContain(degrees(day.high * 1.8 + 32));
    expect(await page.locator(".forecast li").count()).toBe(365);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.reload();
    await firstDay(page).toContain(base ? "km/h" : "mph");
    expect(page.errors).toEqual([]);
  });

  test("takes a city's normals, with figures typed and pasted over them", async () => {
    const page = await visit(`/calendar/weather/${QUERY}`);
    const picker = page.getByLabel("Climate");
    await picker.selectOption("Like Cairo");
    await expect.poll(() => climateOf(page)?.high[6]).toBe(35);
    await page.getByText("Monthly figures").click();
    await page.locator(".normals").getByRole("button", { name: "°F" }).click();

    const high = page.getByLabel("High °F, month 2");
    await high.fill("");
    await high.pressSequentially("3");
    await page.locator(".verdict").getByText("Month 2 has its low above its high").waitFor();
    await high.fill("");
    await high.pressSequentially("69.8");
    await page.getByLabel("Fall, in, month 5").evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "Rain\t1\t1\t1\t1\t1\t0\t0\t0\t0\t1\t1\t2\t9");
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    });
    await expect.poll(() => climateOf(page).precipitation[11]).toBe(50.8);
    expect(climateOf(page).high.slice(0, 3)).toEqual([19, 21, 24]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await picker.selectOption("Ice cap");
    await firstDay(page).toMatch(/cold/);
    await picker.selectOption("Your own figures");
    expect(await page.getByLabel("Fall, in, month 12").inputValue()).toBe("2");
    expect(page.errors).toEqual([]);
  });

  describeWithPdfTools("on paper", () => {
    test("has every day", async () => {
      const page = await visit(`/calendar/weather/${QUERY}&days=31`);
      const saved = page.waitForEvent("download");
      await page.getByRole("button", { name: "Print this weather" }).click();
      const pdf = readFileSync(await (await saved).path());
      const text = textOf(pdf);
      for (const { sentence } of await ask(`${QUERY}&days=31`)) {
        expect(text).toContain(sentence.slice(0, 20));
      }
    });
  });
});

describeInBrowser("a campaign's place", () => {
  const { prepare, sitAt } = useCampaigns();

  test("takes a climate of its own, and shows it again", async () => {
    const gm = await sitAt((await prepare({ name: "Dunwich" })).gm, PHONE);
    await gm.tab("Calendar");
    await gm.press("Add a place");
    await gm.fill({ Name: "Dunwich", Latitude: "42 N", Climate: "Like Boston" });
    await gm.unfold("Monthly figures", gm.dialog);
    await gm.fill({ "High °C, month 1": "1.5" });
    expect(await gm.faults()).toEqual([]);
    await gm.submit();
    await gm.press(/^Edit.*Dunwich/);
    await gm.unfold("Monthly figures", gm.dialog);
    const high = (month) => gm.dialog.getByLabel(`High °C, month ${month}`, { exact: true });
    expect([await high(1).inputValue(), await high(7).inputValue()]).toEqual(["1.5", "28"]);
  });
});
