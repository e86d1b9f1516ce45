import { expect, test } from "vitest";
import { asWordPress, overflowOf, useBlog } from "../support/blog.ts";
import {
  accessibilityFaults,
  describeInBrowser,
  useBrowser,
  whenLive,
} from "../support/browser.ts";
import { longTable } from "../support/long-table.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("dice and tables", () => {
  const server = useServer();
  const openPage = useBrowser();
  const post = useBlog();
  const patiently = (read) => expect.poll(read, { timeout: 20_000 });

  async function visit(path) {
    const page = await openPage({ viewport: { width: 320, height: 640 } });
    await page.goto(server.url + path);
    await whenLive(page);
    return page;
  }

  test.each(["/dice/odds/", "/embed/dice/odds/"])(
    "%s compares four and shows each die",
    async (path) => {
      const page = await visit(`${path}?dice=4d6kh3&faces=3,1,6,3`);
      await page.getByLabel("Compare with").fill("3d6; 2d6+6; 1d20");
      await page.getByRole("button", { name: "At least" }).click();
      await page.getByText("The table of odds").click();
      expect(await page.locator(".odds polyline").count()).toBe(4);
      expect(await page.locator(".odds tbody tr:nth-child(18) td").allInnerTexts()).toEqual([
        "18",
        "1.6%",
        "0.5%",
        "2.8%",
        "15%",
      ]);
      expect(await page.locator(".every-die i").allTextContents()).toEqual(["", "dropped", "", ""]);
      expect((await overflowOf(page))[0]).toBe(0);
      expect([...(await accessibilityFaults(page)), ...page.errors]).toEqual([]);
    },
  );

  test.each(["/dice/odds/", "/embed/dice/odds/"])(
    "%s rolls dice whose odds it refuses",
    async (path) => {
      const page = await visit(`${path}?dice=100d100kh50&seed=x`);
      expect(await page.locator(".verdict").innerText()).toContain("too long to work out");
      await page.getByRole("button", { name: "Roll again" }).click();
      expect(await page.locator('.every-die [data-marks="dropped"]').count()).toBe(50);
    },
  );

  test("a table of 100 rows goes from the calculator through oEmbed to a blog, and back", async () => {
    const table = longTable();
    const page = await visit("/dice/table/");
    await page.getByLabel("Table", { exact: true }).fill(table);
    await page.getByLabel("Author").fill("Zoë Marsh");
    await page.getByRole("button", { name: "Embed", exact: true }).click();
    await page.getByLabel("Share it as").selectOption("address");
    const address = await page.getByLabel("Snippet", { exact: true }).inputValue();

    const html = await (await fetch(address)).text();
    const discovery = /oembed" href="([^"]+)/.exec(html)[1].replace("&amp;", "&");
    expect(discovery.length).toBeLessThan(16_000);
    const reply = await (await fetch(discovery)).json();
    expect(reply.html).toContain("each row has a chance of 1%. (By Zoë Marsh)");

    await page.goto(post(asWordPress(reply.html)));
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Roll the dice" }).click();
    const rolled = await frame.locator(".rolled").innerText();
    expect(await frame.locator(".marked td").nth(1).innerText()).toBe(rolled);
    await patiently(() => frame.locator("footer").innerText()).toBe(
      "By Zoë Marsh. Open in Candlemark",
    );
    expect((await overflowOf(page.frames()[1]))[0]).toBe(0);

    await frame.getByRole("link", { name: "Open in Candlemark" }).click();
    await page.waitForURL(/packed/);
    await whenLive(page);
    expect(await page.getByLabel("Table", { exact: true }).inputValue()).toBe(table);
    expect(await page.locator(".rolled").innerText()).toBe(rolled);
    expect([...(await accessibilityFaults(page)), ...page.errors]).toEqual([]);
  });
});
