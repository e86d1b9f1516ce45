import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, useCampaigns } from "../support/campaign-page.ts";
import { qrCodeOf, textOf } from "../support/pdf.ts";
import { twoSessions } from "../support/played-campaign.ts";
import { programs } from "../support/programs.ts";

async function saved(seat, button, within = seat.main) {
  const [download] = await Promise.all([
    seat.page.waitForEvent("download"),
    seat.press(button, within),
  ]);
  return readFileSync(await download.path());
}

const filesIn = (zip) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );

describeInBrowser("taking a campaign away", () => {
  const { sitAt, prepare } = useCampaigns();
  const withPoppler = test.skipIf(!programs.poppler);

  withPoppler("the journal saves as Markdown and as a book, with secrets or without", async () => {
    const table = await prepare({ name: "Tuesdays", calendar: "gregorian", systems: ["journal"] });
    for (const command of twoSessions) await table.send(command);
    // More than one page of the journal.
    await table.send(
      Array.from({ length: 120 }, (_, at) => ({
        type: "note.add",
        title: `Day ${at}`,
        secret: false,
      })),
    );
    const gm = await sitAt(`${table.gm}/journal`);
    const open = filesIn(await saved(gm, "Export Markdown for players"));
    expect(Object.keys(open).filter((path) => path.startsWith("Notes/"))).toHaveLength(124);
    expect(open["Sessions/Session 1 The Drowned Bell.md"]).toContain("[[At the harbour]]");
    expect(JSON.stringify(open)).not.toContain("ZEBRA");
    expect(filesIn(await saved(gm, "Export Markdown with secrets"))).toHaveProperty([
      "Notes/ZEBRA plot.md",
    ]);
    const book = textOf(await saved(gm, "Print the book for players"));
    expect(book).toContain("met someone");
    expect(book).not.toContain("ZEBRA");
    expect(textOf(await saved(gm, "Print the book with secrets"))).toContain("ZEBRA plot");

    const viewer = await sitAt(`${table.viewer}/journal`, PHONE);
    expect(filesIn(await saved(viewer, "Export Markdown"))).toEqual(open);
    await lacks(viewer.main, /with secrets|recovery sheet/);
    expect([await gm.faults(), await viewer.faults(), gm.page.errors].flat()).toEqual([]);
  });

  withPoppler("the recovery sheet holds the GM's link, at the start and in Sharing", async () => {
    const table = await prepare({ name: "Tuesdays" });
    const gm = await sitAt(table.gm, PHONE);
    expect(qrCodeOf(await saved(gm, "Print a recovery sheet"))).toBe(table.gm);
    expect(await gm.faults()).toEqual([]);
    await gm.press("I have kept it");
    await gm.tab("Sharing");
    expect(textOf(await saved(gm, "Print a recovery sheet"))).toContain(table.gm);
  });
});
