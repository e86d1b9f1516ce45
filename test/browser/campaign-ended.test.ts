import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows } from "../support/campaign-page.ts";
import { creation, kept, rope, useCellar } from "../support/cellar.ts";

describeInBrowser("a link that stops working", () => {
  const { sitAt, prepare, api, seated } = useCellar();
  const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

  /** A player who left with one note waiting and another half written. */
  async function leftWithWords() {
    const seat = await seated();
    await kept(seat.page).toContain("Rope");
    await seat.cut();
    await seat.write("Last words");
    await seat.press("Add a note");
    await seat.fill({ Title: "Half a thought" });
    await kept(seat.page).toContain("Last words");
    await seat.page.goto("about:blank");
    seat.network.isDown = false;
    return seat;
  }

  /** A GM who has typed a name into the calendar's editor, and not saved it. */
  async function renamingCalendar(name) {
    const table = await prepare(creation);
    const seat = await sitAt(table.gm);
    await seat.tab("Calendar");
    await seat.press("Edit the calendar");
    await seat.dialog.getByLabel("Name", { exact: true }).first().fill(name);
    return { ...seat, table };
  }

  test.each([
    ["revoked", "/links/player"],
    ["deleted", ""],
  ])(
    "%s while the page was closed, it shows what never arrived and clears all",
    async (how, path) => {
      const { page, main, table, faults } = await leftWithWords();
      await api(table.gm, path, "DELETE");
      await page.goto(table.player);
      await shows(main, new RegExp(`has been ${how}.*Last words.*Half a thought`, "s"));
      await kept(page).toBe("[]");
      expect(await stored(page)).not.toContain(table.id);
      expect(await faults()).toEqual([]);
      await page.reload();
      await shows(main, `has been ${how}`);
      await lacks(main, "Last words");
      await page.waitForFunction(() => !document.querySelector(".fonts-later"));
    },
  );

  test("it offers a calendar that was being edited as a file", async () => {
    const { page, main, press, table } = await renamingCalendar("Reckoning of Mud");
    await expect.poll(() => stored(page)).toContain("Reckoning of Mud");
    await api(table.gm, "", "DELETE");
    await shows(main, /has been deleted.*1 change did not arrive/s);
    await expect.poll(() => stored(page)).not.toContain("Mud");
    const saved = page.waitForEvent("download");
    await press("Save the edited calendar as a file");
    const file = JSON.parse(readFileSync(await (await saved).path(), "utf8"));
    expect(file).toMatchObject({ version: 1, name: "Reckoning of Mud" });
  });

  test("it shows the edits that a mistake keeps out of that file", async () => {
    const { page, main, dialog, table } = await renamingCalendar("");
    const months = dialog.locator("details", {
      has: page.locator("summary", { hasText: /^Months/ }),
    });
    await months.locator("summary").first().click();
    await months.getByRole("textbox").first().fill("Mudmonth");
    await expect.poll(() => stored(page)).toContain("Mudmonth");
    await api(table.gm, "", "DELETE");
    await shows(main, /has been deleted.*lacks your last edits.*"Mudmonth"/s);
  });

  test("on a server that does not know it, it keeps what was written until Forget", async () => {
    const { page, main, press, dialog, table } = await leftWithWords();
    const headers = { authorization: `Bearer ${"0".repeat(32)}` };
    await page.route("**/v1/**", (route) => route.continue({ headers }));
    await page.goto(table.player);
    await shows(main, /no longer works.*Last words/s);
    await kept(page).not.toContain("Rope");
    await kept(page).toContain("Last words");
    expect(await stored(page)).toContain("Half a thought");
    await main.getByRole("link", { name: "Your campaigns" }).click();
    await press("Forget Cellar");
    await press("Forget", dialog);
    await kept(page).toBe("[]");
  });

  test("a GM who revokes their own link keeps the one that they made in its place", async () => {
    const { main, dialog, press, fill, tab } = await sitAt((await prepare(creation)).gm);
    await tab("Sharing");
    await press("New link");
    await press("A GM", dialog);
    await fill({ Name: "Fresh" });
    await dialog.locator("[type=submit]").click();
    await shows(dialog, "Not for players");
    await press("Close");
    await press("Revoke GM");
    await press("Revoke", dialog);
    await main.getByRole("link", { name: "Your campaigns" }).click();
    await main.getByRole("link", { name: "Cellar" }).click();
    await shows(main.locator(".title-page"), /Fresh/i);
  });

  test("a deleted campaign leaves nothing, of any link that the browser has opened", async () => {
    const table = await prepare(creation, [
      rope,
      { type: "note.add", title: "Ambush", secret: true },
      { type: "session.start" },
    ]);
    const [{ id }] = (await api(table.gm)).sessions;
    await table.send({ type: "session.end", id });
    await table.send({ type: "session.edit", id, recap: "They went down." });
    const { page, main, press } = await sitAt(table.gm, PHONE);
    await press("Dismiss “The recap”");
    await kept(page).toContain("Ambush");
    await page.goto(table.player);
    await kept(page).toMatch(/^(?=.*role\W+gm)(?=.*role\W+player)/);
    await api(table.gm, "", "DELETE");
    await shows(main, "has been deleted");
    await kept(page).toBe("[]");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(table.id);
  });
});
