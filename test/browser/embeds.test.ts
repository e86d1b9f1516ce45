import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { asWordPress, overflowOf, useBlog } from "../support/blog.ts";
import { accessibilityFaults, describeInBrowser, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const PHONE = { viewport: { width: 320, height: 640 } };
const MARKUP = `"><img src=x onerror='y'></script>&amp;`;

describeInBrowser("an embed", () => {
  const server = useServer();
  const openPage = useBrowser();
  const post = useBlog();
  const patiently = (read) => expect.poll(read, { timeout: 20_000 });
  const verdictOf = (frame) => frame.locator(".verdict p").innerText();

  async function openBuilder(path) {
    const page = await openPage();
    await page.goto(server.url + path);
    await page.getByRole("button", { name: "Embed", exact: true }).click();
    await page.getByLabel("Snippet", { exact: true }).waitFor();
    return page;
  }

  async function snippetOf(builder, way) {
    await builder.getByLabel("Share it as").selectOption(way);
    const gauge = await (
      await builder.locator(".phone-gauge iframe").elementHandle()
    ).contentFrame();
    await gauge.locator("footer").waitFor({ state: "attached" });
    await patiently(async () => (await overflowOf(gauge))[1]).toBe(0);
    return builder.getByLabel("Snippet", { exact: true }).inputValue();
  }

  async function readPost(html) {
    const page = await openPage(PHONE);
    const requests = [];
    page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    await page.goto(post(html));
    return { page, requests, frames: page.frames().slice(1) };
  }

  const fits = (frame) => patiently(() => overflowOf(frame)).toEqual([0, 0]);

  test("fits a plain frame, with only the fields that the blogger left open", async () => {
    const builder = await openBuilder("/tomes/reading-time/?length=8&madness=6&difficulty=10");
    await builder.getByLabel("Title").fill(MARKUP);
    await builder.getByRole("button", { name: "Dark" }).click();
    await builder.getByLabel("Accent").fill("#ffff00");
    await builder.getByText("Choose what readers can change").click();
    const access = { "All inputs": "Locked", Madness: "Hidden", POW: "Open" };
    for (const [field, name] of Object.entries(access)) {
      await builder.locator(`.access[aria-label="${field}"]`).getByRole("button", { name }).click();
    }
    await builder
      .frameLocator(".phone-gauge iframe")
      .getByText("Length: treatise")
      .waitFor({ state: "attached" });
    expect(await accessibilityFaults(builder)).toEqual([]);
    const snippet = await snippetOf(builder, "frame");
    expect(snippet).toContain("complexity=3&amp;edition=6&amp;pow=10");

    const {
      page,
      frames: [frame],
      requests,
    } = await readPost(snippet);
    await fits(frame);
    expect(await frame.locator("h1").innerText()).toBe(MARKUP);
    expect(await frame.locator("input").count()).toBe(1);
    expect(await frame.locator("main").innerText()).toMatch(/Difficulty: dense.*7th.*Shimmin Beg/s);
    expect(await frame.locator("main").innerText()).not.toContain("Madness");
    expect(await accessibilityFaults(frame)).toEqual([]);
    await frame.getByLabel("POW").fill("16");
    expect(await verdictOf(frame)).toContain("48 h");
    await frame.getByLabel("POW").fill("65");
    expect(await verdictOf(frame)).toContain("72 h");
    await fits(frame);

    expect(await frame.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
    expect(await page.context().cookies()).toEqual([]);
    expect(requests.filter((path) => path.startsWith("/v1"))).toEqual([]);
    expect([...builder.errors, ...page.errors]).toEqual([]);
  });

  test("is sized by the script, three to a page, as each grows and shrinks", async () => {
    const snippets = [];
    for (const path of ["/dice/odds/", "/tomes/party/", "/otherworlds/muspel/"]) {
      snippets.push(await snippetOf(await openBuilder(path), "script"));
    }
    const { page, frames } = await readPost(snippets.join("<p>Some prose.</p>"));
    expect(frames).toHaveLength(3);
    for (const frame of frames) {
      const heightNow = () => frame.evaluate(() => innerHeight);
      // By key, since a click can miss while the frames above are still being sized.
      const toggle = () => frame.getByText(/^The working/).press("Enter");
      await toggle();
      await fits(frame);
      const grown = await heightNow();
      await toggle();
      await patiently(heightNow).toBeLessThan(grown);
      await fits(frame);
    }
    expect(page.errors).toEqual([]);
  });

  test("is discovered and sized in WordPress's sandbox, and its link leads out", async () => {
    const builder = await openBuilder("/tomes/spell/?sanity=1d8");
    await builder.goto(await snippetOf(builder, "address"));
    const discovery = await builder
      .locator('[type="application/json+oembed"]')
      .getAttribute("href");
    const { html } = await (await fetch(discovery)).json();

    const {
      page,
      frames: [frame],
    } = await readPost(asWordPress(html));
    await page.locator("blockquote").waitFor({ state: "hidden" });
    await fits(frame);
    expect(await verdictOf(frame)).toContain("90 h at best");
    await frame.getByLabel("Sanity cost").fill("1");
    await frame.getByText("Play it out").click();
    await frame.getByRole("button", { name: "Roll the dice" }).click();
    await frame.getByText("The spell is learned in").waitFor();
    await frame.getByRole("link", { name: "Open in Candlemark" }).click();
    await page.waitForURL(/\/tomes\/spell\/\?sanity=1&/);
    expect(page.errors).toEqual([]);
  });

  let reader: Awaited<ReturnType<typeof openPage>>;
  test.each(catalog)("of $id gives the API's answer, and fits WordPress", async (rule) => {
    reader ??= await openPage(PHONE);
    reader.errors.length = 0;
    const query = new URLSearchParams(rule.example);
    const url = `${server.url}/${rule.id}/?${query}`;
    const { html } = await (
      await fetch(`${server.url}/oembed?${new URLSearchParams({ url })}`)
    ).json();
    await reader.goto(post(asWordPress(html)));
    await reader.locator("blockquote").waitFor({ state: "hidden" });
    const frame = reader.frames()[1];
    const { summary, working } = await (await fetch(`${server.url}/v1/${rule.id}?${query}`)).json();
    expect(await frame.locator(".verdict p").textContent()).toBe(summary);
    expect(await frame.locator("details > .steps li").allTextContents()).toEqual(working);
    await fits(frame);
    expect(reader.errors).toEqual([]);
  });

  test("never shows the example in place of the blogger's inputs, which stay text", async () => {
    const page = await openPage();
    await page.addInitScript(() => {
      window.seen = [];
      const note = () => window.seen.push(document.querySelector(".verdict")?.textContent);
      new MutationObserver(note).observe(document, {
        childList: true,
        subtree: true,
        characterData: true,
      });
    });
    const readers = JSON.stringify([{ name: MARKUP }]);
    await page.goto(
      `${server.url}/embed/tomes/party/?${new URLSearchParams({ readers, tomes: '[{"length":1}]' })}`,
    );
    const seen = new Set((await page.evaluate(() => window.seen)).filter(Boolean));
    expect([...seen]).toEqual([`${MARKUP} is quickest on Tome 1: 1 h.`]);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("reopens in the builder, from its address or its snippet", async () => {
    const page = await openPage();
    await page.goto(`${server.url}/embed/dice/odds/?dice=d8&embed.title=Eight&embed.lock=dice`);
    await page.getByRole("link", { name: "Edit this embed" }).click();
    expect(await page.getByLabel("Title").inputValue()).toBe("Eight");
    const snippet = await snippetOf(page, "script");
    expect(snippet).toContain("dice=1d8&amp;embed.title=Eight&amp;embed.lock=dice");

    const other = await openBuilder("/tomes/spell/");
    await other.getByText("Edit an embed that you made before").click();
    await other.getByLabel("Paste its address or snippet").fill(snippet);
    await patiently(() => other.getByLabel("Title").inputValue().catch(String)).toBe("Eight");
    await other.goBack();
    expect(other.url()).toContain("/tomes/spell/");
    await patiently(() => other.locator("h1").innerText()).toBe("Learning a spell");
  });

  test("keeps the builder and its title through a reload", async () => {
    const builder = await openBuilder("/tomes/spell/");
    await builder.getByLabel("Title").fill("Call the Tide");
    await patiently(() => builder.url()).toContain("Tide");
    await builder.reload();
    expect(await builder.getByLabel("Title").inputValue()).toBe("Call the Tide");
  });

  async function openEmbed(path) {
    const page = await openPage(PHONE);
    await page.goto(`${server.url}/embed${path}`);
    return page;
  }

  test("converts a locked score, and offers no Words beside a locked Length", async () => {
    const page = await openEmbed(
      "/tomes/reading-time/?length=4&madness=6&edition=7&pow=63&embed.lock=pow,length",
    );
    const before = await verdictOf(page);
    for (const [edition, pow] of [
      ["6th", 12],
      ["7th", 63],
    ]) {
      await page.getByRole("button", { name: edition }).click();
      await page.getByText(`POW: ${pow}`).waitFor();
      expect(await verdictOf(page)).toBe(before);
    }
    expect(await page.locator("[name=words]").count()).toBe(0);
  });

  test("has no control for a locked input", async () => {
    const turners = (page) => page.getByRole("button", { name: /^(Next|Previous) month/ }).count();
    expect(
      await turners(await openEmbed("/calendar/month/?year=112&month=5&embed.lock=month")),
    ).toBe(0);
    expect(
      await turners(await openEmbed("/calendar/month/?year=112&month=10&embed.lock=year")),
    ).toBe(1);
    for (const lock of ["date", "add"]) {
      const page = await openEmbed(`/calendar/date/?date=112-3-20&add=12+weeks&embed.lock=${lock}`);
      const before = await verdictOf(page);
      expect(await page.locator("button.day").count()).toBe(0);
      await page.locator(".day").first().click();
      expect([await verdictOf(page), await turners(page)]).toEqual([before, 0]);
    }
    const roles = await openEmbed("/characters/class/?roles=spy&embed.lock=roles");
    expect(await roles.locator("svg [href]").count()).toBe(0);
    expect(await accessibilityFaults(roles)).toEqual([]);
  });

  test.each(["/tomes/design/", "/tomes/party/"])("of %s shows its whole table", async (path) => {
    const table = (await openEmbed(path)).locator("figure .scroll");
    expect(
      await table.evaluate((box) => [box.clientWidth > 0, box.scrollWidth - box.clientWidth]),
    ).toEqual([true, 0]);
  });

  test.each([
    ["/study/plan/", /Season: 1 · Study: .*3\/7/],
    ["/calendar/month/", /Atit: \d+ · Chan: \d+/],
    ["/calendar/rumours/?table=A+bell&faces=1&count=1", /1 thrown at the table.*Rumour: A bell/s],
  ])("of %s leaves as text with what its view shows", async (path, shown) => {
    expect(await snippetOf(await openBuilder(path), "text")).toMatch(shown);
  });

  test("can leave as a picture", async () => {
    const builder = await openBuilder("/tomes/sessions/");
    await builder.getByLabel("Share it as").selectOption("picture");
    const download = builder.waitForEvent("download");
    await builder.getByRole("link", { name: "Download the picture" }).click();
    const png = readFileSync(await (await download).path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);
    expect(png.readUInt32BE(20)).toBeGreaterThan(600);
    expect(builder.errors).toEqual([]);
  });

  test("is the only kind of page that can be framed", async () => {
    const { page, frames } = await readPost(`<iframe src="${server.url}/tomes/spell/"></iframe>`);
    expect(await frames[0].locator(".verdict").count()).toBe(0);
    expect(page.errors.join()).toContain("frame-ancestors");
  });
});
