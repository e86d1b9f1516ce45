import { expect, test } from "vitest";
import { donjon, oldFen } from "../rules/files/exports.ts";
import { accessibilityFaults, describeInBrowser, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const press = (page, name) => page.getByRole("button", { name }).click();
const textOf = (page, part = "main") =>
  expect.poll(() => page.locator(part).innerText(), { timeout: 10_000 });
const openMonth = (page) =>
  page.locator(".tabs").getByRole("link", { name: "Calendar", exact: true }).click();

describeInBrowser("the gallery of calendars", () => {
  const server = useServer();
  const openPage = useBrowser();
  async function visit(path) {
    const page = await openPage({ viewport: { width: 360, height: 800 } });
    await page.goto(server.url + path);
    return page;
  }

  test("a card starts a campaign with its feasts, and another setting can replace it", async () => {
    const page = await visit("/campaign/");
    await page.locator("[name=name]").fill("Mighty Nine");
    await page.locator(".calendar-cards label", { hasText: "Critical Role" }).click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Start the campaign");
    await textOf(page).toMatch(/New Dawn.*1 Horisal 835 PD/is);
    await openMonth(page);
    await textOf(page, ".almanac .feasts").toContain("27 Hillsgold");

    await press(page, "Edit the calendar");
    await page.getByLabel("Start again from").selectOption("Eberron");
    await textOf(page, "dialog").toContain("Set the date to 1 Zarantyr 998 YK");
    await press(page, "Save the calendar");
    await textOf(page, ".almanac").toContain("Zarantyr 998 YK");
    expect(page.errors).toEqual([]);
  });

  test("another tool's file starts a campaign, notes and all", async () => {
    const page = await visit("/campaign/");
    await page.getByText("Import your own").click();
    const buffer = Buffer.from(
      JSON.stringify(donjon({ year: 412, notes: { "412-1-2": "Eel fair" } })),
    );
    await page
      .locator(".file-drop [type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await press(page, "Start from this file");
    await openMonth(page);
    await textOf(page, ".almanac").toMatch(/412.*Eel fair \(secret\)/s);
    await textOf(page, ".jottings").toContain("Eel fair");
    expect(page.errors).toEqual([]);
  });

  test("a file's places turn the almanac on, and its time of day comes with them", async () => {
    const page = await visit("/campaign/");
    await page.getByText("Import your own").click();
    const buffer = Buffer.from(JSON.stringify(oldFen));
    await page
      .locator(".file-drop [type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await press(page, "Start from this file");
    await page.locator(".tabs").waitFor();
    for (const words of ["5 Hay 12 AD", "13:07"]) await textOf(page, "body").toContain(words);
    await textOf(page).toMatch(/Fen.*(sunrise|rises)/is);
    expect(page.errors).toEqual([]);
  });

  test.each(["/calendar/date/", "/embed/calendar/date/"])(
    "%s credits the publisher",
    async (path) => {
      const page = await visit(`${path}?calendar=traveller&date=001-1105`);
      await textOf(page).toContain("After Traveller, by Mongoose Publishing.");
      await textOf(page).not.toContain("Cubic Dystopias");
      await page.getByRole("combobox", { name: "Calendar" }).selectOption("sajavedra");
      await page.locator("[name=date]").fill("112-1-1");
      await textOf(page).toContain("Cubic Dystopias");
    },
  );
});
