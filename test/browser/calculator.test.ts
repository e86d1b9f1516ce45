import { readFileSync } from "node:fs";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import calendarImport from "../../rules/calendar/import.ts";
import { describeInBrowser, useBrowser } from "../support/browser.ts";
import { longTable } from "../support/long-table.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("a calculator", () => {
  const server = useServer();
  const openPage = useBrowser();
  const patiently = (read) => expect.poll(read, { timeout: 20_000 });
  const verdict = (page) => patiently(() => page.locator(".verdict p").innerText());
  const box = (page, label) => page.getByLabel(label, { exact: true });
  const api = async (path) => (await fetch(`${server.url}/v1${path}`)).json();

  async function visit(path, options = {}) {
    const page = await openPage(options);
    await page.goto(server.url + path);
    await page.locator("[data-rule]:enabled").waitFor();
    return page;
  }

  test("changes a tome's condition, shows the new time and prints its card", async () => {
    const page = await visit("/tomes/reading-time/");
    await verdict(page).toContain("needs 16 h");
    await box(page, "Condition by name").selectOption("ruined");
    await verdict(page).toContain("needs 32 h");
    await box(page, "Condition").fill("+35%");
    await verdict(page).toContain("21 h 36 min");
    await patiently(() => page.url()).toContain("condition=%2B35%25");
    await page.reload();
    await verdict(page).toContain("21 h 36 min");

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Print this tome" }).click();
    const card = await PDFDocument.load(readFileSync(await (await download).path()));
    expect(card.getPageCount()).toBeGreaterThan(0);
    expect(page.errors).toEqual([]);
  });

  test("shows its example with no script, and the home page's is live", async () => {
    const still = await openPage({ javaScriptEnabled: false });
    await still.goto(`${server.url}/tomes/spell/`);
    await verdict(still).toContain("70 h at best");

    const home = await openPage({ viewport: { width: 360, height: 640 } });
    await home.goto(server.url);
    await home.locator("astro-island:not([ssr])").waitFor({ state: "attached" });
    const { y, height } = await box(home, "Length").boundingBox();
    expect(y + height).toBeLessThan(640);
    await box(home, "Length").fill("1 h");
    await verdict(home).toContain("6 h");
  });

  test("refuses an unknown name in the API's words, and a bad value beside its field", async () => {
    const page = await visit("/tomes/reading-time/?length=4&madnes=6");
    await verdict(page).toBe((await api("/tomes/reading-time?length=4&madnes=6")).detail);
    await page.getByRole("button", { name: "Leave it out" }).click();
    await verdict(page).toContain("needs 4 h");
    await box(page, "Length").fill("1,500 h");
    const field = page.locator(".field", { has: page.locator("[aria-invalid=true]") });
    expect(await field.innerText()).toMatch(/^Length.*ambiguous/s);
    await verdict(page).toMatch(/^Length: .*ambiguous/);
  });

  test("keeps the same reader when the edition is switched", async () => {
    const page = await visit("/tomes/reading-time/?length=4&madness=6&pow=14");
    await page.getByRole("button", { name: "7th" }).click();
    expect(await box(page, "POW").inputValue()).toBe("70");
    await verdict(page).toContain("needs 12 h");
    await box(page, "POW").fill("14");
    await page.getByText("look like 6th edition scores").waitFor();
  });

  test("edits a list of groups, which survives a reload", async () => {
    const page = await visit("/tomes/party/");
    await page.getByRole("button", { name: "Add reader" }).click();
    const reader = page.locator(".item[open]");
    await box(reader, "Name").pressSequentially("Fr. Okoro, SJ");
    await box(reader, "Languages").pressSequentially("English, Latin");
    await box(reader, "EDU").pressSequentially("21");
    await verdict(page).toContain("Fr. Okoro, SJ is quickest on De Ostiis: 8 h");
    await patiently(() => decodeURIComponent(page.url())).toContain('"edu":"21"');
    await page.reload();
    await page.locator("summary", { hasText: "Fr. Okoro" }).click();
    await page.getByRole("button", { name: "Remove reader 3" }).click();
    await verdict(page).toContain("Dr Ashby is quickest on De Ostiis");
  });

  test("rolls what its curl line rolls, and takes thrown dice", async () => {
    const page = await visit("/dice/odds/");
    await page.getByRole("button", { name: "Roll the dice" }).click();
    const [, address] = /^curl '(.*)'$/.exec(await page.locator("pre").textContent());
    expect(await page.locator(".rolled").innerText()).toBe(
      (await (await fetch(address)).json()).summary,
    );
    await page.getByText("Your own dice").click();
    await box(page, "Thrown dice").fill("6, 5, 4");
    expect(await page.locator(".rolled").innerText()).toBe("3d6 comes to 15.");
  });

  test("asks which edition a shared link's mixed scores are in, after a reload too", async () => {
    const page = await visit(
      "/tomes/reading-time/?length=4&madness=6&edition=7&pow=50&edu=75&int=65",
    );
    await box(page, "POW").fill("14");
    await box(page, "EDU").fill("16");
    await verdict(page).toContain("Which are they in?");
    await patiently(() => page.url()).toContain("edu=16");
    await verdict(await visit(page.url().replace(server.url, ""))).toContain("Which are they in?");
    await page.getByRole("button", { name: "6th" }).click();
    expect(await box(page, "INT").inputValue()).toBe("13");
    await verdict(page).toContain("needs 12 h");
  });

  test("puts the seed of a thrown roll in the address, and marks the thrown dice", async () => {
    const page = await visit("/otherworlds/muspel/?stay=3+days&faces=18");
    const rolled = await page.locator(".rolled").innerText();
    await patiently(() => page.url()).toContain("seed=");
    await page.reload();
    await patiently(() => page.locator(".rolled").innerText()).toBe(rolled);
    expect(await page.locator(".die", { hasText: "thrown" }).innerText()).toMatch(/^18/);
  });

  test("keeps a table too long for its address, through the skip link and a reload", async () => {
    const page = await visit("/calendar/rumours/");
    const table = longTable(290);
    await box(page, "Your rumour table").fill(table);
    await page.waitForFunction(() => history.state);
    await page.getByRole("link", { name: "Skip to the content" }).press("Enter");
    await page.waitForURL(/#main/);
    await page.reload();
    await patiently(() => box(page, "Your rumour table").inputValue()).toBe(table);
  });

  test("agrees with its address after Back from the skip link", async () => {
    const page = await visit("/dice/odds/?dice=d4");
    await page.getByRole("link", { name: "Skip to the content" }).press("Enter");
    await page.locator("[name=dice]").fill("d12");
    await patiently(() => page.url()).toContain("d12");
    await page.goBack();
    await patiently(() => page.url()).toBe(`${server.url}/dice/odds/?dice=d12`);
    expect(await page.locator("[name=dice]").inputValue()).toBe("d12");
  });

  test("leads from a reading time to rolling that reading", async () => {
    const page = await visit("/tomes/reading-time/?length=16&condition=50&legibility=-20");
    await page.getByRole("link", { name: "Roll this reading" }).click();
    await page.getByRole("button", { name: "Roll the dice" }).click();
    await page.getByText("The reader finishes in 20 h 48 min").waitFor();
  });

  test("offers no link to a calendar file of the user's own", async () => {
    const page = await visit("/calendar/import/");
    const sharing = page.getByRole("button", { name: /^(Copy link|Embed)$/ });
    expect(await sharing.count()).toBe(2);
    const buffer = Buffer.from(calendarImport.example.file.replace("412", "500"));
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await verdict(page).toContain("500");
    expect(await sharing.count()).toBe(0);
  });

  test("keeps the box being typed in still on a phone", async () => {
    const page = await visit("/tomes/reading-time/", { viewport: { width: 360, height: 740 } });
    const length = box(page, "Length");
    await length.focus();
    const { y } = await length.boundingBox();
    for (const typed of ["1,500 h", "1", "99999 h", "x", "2"]) {
      await length.fill(typed);
      expect(Math.abs((await length.boundingBox()).y - y), typed).toBeLessThan(1.5);
    }
  });

  test("says so when a script does not load", async () => {
    for (const path of ["/", "/tomes/spell/", "/campaign/"]) {
      const page = await openPage();
      await page.route("**/_astro/*.js*", (route) => route.abort());
      await page.goto(server.url + path);
      await page.getByText("Part of this page did not load").waitFor();
    }
    const page = await visit("/tomes/spell/");
    await page.context().setOffline(true);
    await page.getByRole("button", { name: "Embed" }).click();
    await page.getByText("Part of this page did not load").waitFor();
  });

  test("reads its chart three ways", async () => {
    const page = await visit("/dice/odds/?dice=2d6");
    await page.getByRole("button", { name: "At least" }).click();
    await page.locator(".odds svg").hover();
    await page.getByText("At least 7: 58.3%").waitFor();
    await page.getByText("The table of odds").click();
    await page.getByRole("row", { name: "7 16.7% 58.3% 58.3%" }).waitFor();
  });
});
