import { readFileSync } from "node:fs";
import { writeXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { dholesHouse, fenland } from "../rules/files/exports.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, shows, useCampaigns } from "../support/campaign-page.ts";
import { textOf } from "../support/pdf.ts";
import { programs } from "../support/programs.ts";

/** Drops a file, or with no name pastes text, as the browser would deliver it. */
function give(place, text, name?) {
  return place.locator(".chooser").evaluate(
    (chooser, [text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      chooser.dispatchEvent(
        name
          ? new DragEvent("drop", { dataTransfer: data, bubbles: true })
          : new ClipboardEvent("paste", { clipboardData: data, bubbles: true }),
      );
    },
    [text, name],
  );
}

async function saved(seat, button) {
  const [download] = await Promise.all([seat.page.waitForEvent("download"), seat.press(button)]);
  return readFileSync(await download.path());
}

function requestsOf(page) {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.url() + (request.postData() ?? "")));
  return sent;
}

describeInBrowser("people's own files", () => {
  const { server, newSeat, sitAt, prepare, prepareSample } = useCampaigns();

  test("a GM drops in a calendar and an investigator, and prints that calendar", async ({
    skip,
  }) => {
    const gm = await sitAt((await prepare({ name: "Tuesdays" })).gm);
    const sent = requestsOf(gm.page);
    await gm.tab("Calendar");
    await gm.press("A calendar from a file");
    await give(gm.dialog, JSON.stringify(fenland).slice(0, 900), "fenland.json");
    await shows(gm.dialog, "cut short");
    await give(gm.dialog, JSON.stringify(fenland), "fenland.json");
    await shows(gm.dialog, /Fenland.*08:48.*Fen, Hill.*Eel fair.*Solstice.*Left out.*latitudes/s);
    expect(await gm.faults()).toEqual([]);
    await shows(gm.dialog, /What will happen.*Changed the calendar/is);
    await gm.press("Replace the calendar", gm.dialog);
    await gm.dialog.waitFor({ state: "detached" });
    await shows(gm.main, /Eel fair.*ZEBRA/s);
    await gm.press("A calendar from a file");
    await give(gm.dialog, JSON.stringify(fenland), "fenland.json");
    await shows(gm.dialog, /already has.*Nothing will change/s);
    await gm.page.keyboard.press("Escape");

    await gm.tab("Characters");
    await gm.press("Bring characters from a file");
    await give(gm.dialog, JSON.stringify(dholesHouse()), "mabel.json");
    await shows(gm.dialog, /Mabel Quill.*Latin 25/s);
    await gm.press("Add to the campaign", gm.dialog);
    await gm.dialog.waitFor({ state: "detached" });
    await shows(gm.main, "Mabel Quill");
    expect(sent.join()).toContain("Mabel Quill");
    expect(sent.join()).not.toContain("PORTRAIT");

    await gm.tab("Calendar");
    const pdf = await saved(gm, "Print the calendar");
    expect(pdf.toString("latin1", 0, 5)).toBe("%PDF-");
    expect(gm.page.errors).toEqual([]);
    skip(!programs.poppler, "Reading the PDF needs Poppler.");
    expect(textOf(pdf)).toMatch(/M1.*Eel fair/s);
    expect(textOf(pdf)).not.toContain("ZEBRA");
  });

  test("on a phone, cells are pasted, a workbook is chosen, and the table is saved", async () => {
    const gm = await sitAt((await prepare({ name: "Tuesdays" })).gm, PHONE);
    await gm.tab("Calendar");
    await gm.press("Notes from a file");
    await give(gm.dialog, "Date\tEvent\n112-1-40\tRain\n");
    await shows(gm.dialog, /Row 2, column A \(Date\)/);
    const rows = [
      ["Date", "Event", "Mood"],
      ["112-1-4", "=Rain <b>", "Grim"],
    ];
    const buffer = Buffer.from(await writeXlsx({ sheets: [{ name: "Diary", rows }] }));
    await gm.dialog
      .getByLabel("Choose a file")
      .setInputFiles({ name: "diary.xlsx", mimeType: "", buffer });
    await shows(gm.dialog, /=Rain <b>.*Column "Mood"/s);
    expect(await gm.faults()).toEqual([]);
    await gm.dialog.getByLabel(/Let players see/).check();
    await gm.press("Add to the campaign", gm.dialog);
    await gm.dialog.waitFor({ state: "detached" });
    await shows(gm.main, "=Rain <b>");
    expect(`${await saved(gm, "Export notes as CSV")}`).toContain("'=Rain <b>,112-1-4,,,,false");
    await shows(gm.main, /CSV leaves out the calendar itself.*export the whole campaign/);
    expect(gm.page.errors).toEqual([]);
  });

  test("the GM's sheet for players has no player's secret note", async ({ skip }) => {
    const links = await prepare({ name: "Tuesdays" });
    const gm = await sitAt(links.gm);
    await fetch(`${server.url}/v1/campaigns/${links.id}/commands`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${links.player.split(".").at(-1)}`,
        "content-type": "application/json",
      },
      body: JSON.stringify([
        { type: "note.add", title: "Fair" },
        { type: "note.add", title: "ZEBRA", secret: true },
      ]),
    });
    await gm.tab("Calendar");
    await shows(gm.main, "ZEBRA");
    const sent = requestsOf(gm.page);
    const pdf = await saved(gm, "Print the calendar");
    expect(sent.join()).toContain("as=anyone");
    skip(!programs.poppler, "Reading the PDF needs Poppler.");
    expect(textOf(pdf).match(/Fair|ZEBRA/g)).toEqual(["Fair"]);
  });

  test("a campaign loads no CSV or sheet code until it is asked for", async () => {
    const { page, tab, tabs, main } = await newSeat(PHONE);
    const scripts = [];
    page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
    await page.goto((await prepareSample()).gm);
    await main.locator("section").first().waitFor();
    for (const name of await tabs()) await tab(name);
    const code = async () => (await Promise.all(scripts)).join();
    const markers = /other editions and copies|A prop with a reading log|The Ledger of Seasons/g;
    expect((await code()).match(markers)).toBeNull();
    await tab("Tomes");
    await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Export tomes as CSV").click(),
    ]);
    expect((await code()).match(markers)).toEqual(["other editions and copies"]);
  });

  test("the calculator keeps a file out of its address and off the network", async () => {
    const { page, main } = await newSeat();
    await page.goto(`${server.url}/calendar/import/`, { waitUntil: "networkidle" });
    const sent = requestsOf(page);
    await give(main, JSON.stringify(fenland));
    await shows(main, /from Fantasy-Calendar.*ZEBRA/s);
    expect(page.url() + sent.join()).not.toContain("Fenland");
    expect(page.errors).toEqual([]);
  });
});
