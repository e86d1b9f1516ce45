import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("the steps of the clock", () => {
  const { sitAt, prepare } = useCampaigns();

  async function inDungeon(commands = [], device?) {
    const table = await prepare(
      { name: "Barrow", calendar: "gregorian", today: "1925-1-23 12:00" },
      [{ type: "campaign.edit", steps: "dungeon" }, ...commands],
    );
    const gm = await sitAt(table.gm, device);
    const posts = [];
    gm.page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    const turn = gm.main.getByRole("button", { name: "Turn", exact: true });
    return { table, gm, posts, turn, date: gm.section("The date") };
  }

  test("six quick taps are six turns, six requests and one entry", async () => {
    const { gm, posts, turn, date } = await inDungeon();
    await turn.click({ clickCount: 6 });
    await shows(gm.section("Chronicle"), /Time passes: 1 hour\.\s+GM · 6 steps/);
    await shows(date, "13:00");
    expect(posts).toHaveLength(6);
    await gm.press("Undo", gm.toast);
    await shows(date, "12:50");
    expect(await gm.faults()).toEqual([]);
  });

  test("a double tap is one turn, and keys work except in a box", async () => {
    const { gm, turn, date } = await inDungeon();
    await turn.dblclick();
    await gm.page.keyboard.type("333");
    await shows(date, "15:10");
    await gm.main.getByRole("textbox").first().pressSequentially("2");
    await gm.press("Road");
    await gm.press("Dusk");
    await shows(gm.toast, "2 h 50 min");
  });

  test("taps made offline arrive in order, and go no further than a stop", async () => {
    const raid = { type: "note.add", title: "Raid", time: "12:30", stops: true, status: "planned" };
    const { gm, turn, date } = await inDungeon([raid]);
    await gm.page.context().setOffline(true);
    await turn.click({ clickCount: 5 });
    await gm.page.context().setOffline(false);
    await shows(gm.dialog, /It will be 23 January 1925, 12:30[\s\S]*2 later taps moved nothing/);
    await shows(date, "12:20");
    await gm.submit();
    await shows(gm.section("About to happen"), "Raid");
    await lacks(gm.section("Coming up"), "Raid");
  });

  test("a phone chooses its own steps, and reaches an earlier Undo", async () => {
    const { gm, date } = await inDungeon([], PHONE);
    await gm.press("Choose steps…");
    await gm.fill({ Steps: "90 minutes, 20:00" });
    await gm.press("Dawn", gm.dialog);
    expect(await gm.faults()).toEqual([]);
    await gm.submit();
    await gm.press("To 20:00");
    await shows(date, "20:00");
    await gm.press("Downtime");
    await gm.press("My own");
    await gm.main.getByRole("button", { name: "Dawn", exact: true }).waitFor();
    await gm.section("Chronicle").getByText("Time passes: 8 h.").tap();
    await gm.main.getByRole("button", { name: /^Undo: Time passes/ }).tap();
    await shows(date, "12:00");
  });
});
