import { expect, test } from "vitest";
import {
  accessibilityFaults,
  describeInBrowser,
  useBrowser,
  whenLive,
} from "../support/browser.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("a rule's own view", () => {
  const server = useServer();
  const openPage = useBrowser();

  async function visit(path) {
    const page = await openPage({ viewport: { width: 360, height: 800 } });
    await page.goto(server.url + path);
    await whenLive(page);
    const shows = (selector) => expect.poll(() => page.locator(selector).innerText());
    return { page, shows };
  }

  async function expectSound(page) {
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(page.errors).toEqual([]);
  }

  test.each(["", "/embed"])("the class diagram is tapped, or worked by keys (%s)", async (base) => {
    const { page, shows } = await visit(`${base}/characters/class/`);
    await page.locator(".class-diagram text", { hasText: "Trickster" }).click();
    await shows(".verdict").toContain("level 7 Trickster");
    await page.getByRole("link", { name: /^Polymath/ }).press("Enter");
    await shows(".verdict").toContain("level 7 Polymath");
    await expectSound(page);
  });

  test.each(["", "/embed"])("the sky follows a city, or a typed place (%s)", async (base) => {
    const { page, shows } = await visit(`${base}/calendar/sky/`);
    await shows(".verdict").toContain("total eclipse of the sun at 09:11");
    await shows("body").toContain("Astronomy Engine");
    await page.getByLabel("City").selectOption("Sydney");
    await shows(".verdict").toMatch(/rises at 05:\d\d and sets at 19:\d\d, .* of daylight\.$/);
    await page.getByLabel("Latitude").fill("78 S");
    await shows(".verdict").toContain("never sets");
    expect(await page.getByLabel("City").inputValue()).toBe("");
    await expectSound(page);
  });

  test("the list of eclipses goes on where it ended", async () => {
    const { page, shows } = await visit("/calendar/eclipses/");
    await shows(".sky table").toMatch(/24 January 1925.*19 December 1926/s);
    await page.getByRole("button", { name: "Look further ahead" }).click();
    await shows(".verdict").toContain("15 June 1927");
    await expectSound(page);
  });

  test("a crafting pick is a sentence to fill in", async () => {
    const { page, shows } = await visit("/characters/crafting/");
    await page.getByPlaceholder("material").fill("silk, raw");
    await page.getByRole("button", { name: "Add to recipe 1" }).click();
    await shows(".crafting").toContain("wool, woad and silk, raw into");
    await expect.poll(() => page.url()).toContain("silk");
    await page.reload();
    await whenLive(page);
    await shows(".crafting").toContain("The next pick comes at level 12.");
    await expectSound(page);
  });

  test("a degree of haste is chosen from the list", async () => {
    const { page, shows } = await visit("/skills/task/");
    await page.getByRole("button", { name: /1\/8 of the time/ }).click();
    await shows(".verdict").toContain("5 min, and succeeds 20%");
    await expectSound(page);
  });

  test("a plan shows its seasons, and why a book gives nothing", async () => {
    const { page, shows } = await visit("/study/plan/?score=4&target=9&books=3/7,6/12,15/20");
    await shows(".plan li:first-child").toContain("3/7 + 6/12");
    await shows(".plan dd").toContain("short of its Comprehension Level");
    await expectSound(page);
  });

  test("exploding dice are shown one by one", async () => {
    const { page, shows } = await visit("/otherworlds/muspel/?stay=3+days&faces=18,19,20,18,10");
    await shows(".trip-dice").toMatch(/3 days.*18.*explodes.*× 10.*in decades.*300 years/s);
    await expectSound(page);
  });

  test("a digest keeps a GM's entries as text, and marks repeats", async () => {
    const { page, shows } = await visit(
      "/otherworlds/absence/?away=2+months&worldTable=<b>War&seed=s",
    );
    await shows(".digest dl").toMatch(/2 months ago\s+<b>War\s+Last month\s+Again: <b>War/);
    await expectSound(page);
  });
});
