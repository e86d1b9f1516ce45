import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("dice in a campaign", () => {
  const { sitAt, prepare } = useCampaigns();

  async function seats() {
    const table = await prepare({ name: "Marsh", systems: ["truths"] });
    return { table, gm: await sitAt(table.gm), player: await sitAt(table.player, PHONE) };
  }

  test("a player rolls in the open, the GM in secret, and a viewer not at all", async () => {
    const { table, gm, player } = await seats();
    await gm.fill({ "Dice to roll": "7d13", "In secret": true }, gm.section("Dice"));
    await gm.press("Roll");
    await shows(gm.section("Chronicle"), /Rolled 7d13: \d+/);

    await player.fill({ "Dice to roll": "1d1!" }, player.main);
    await player.press("Roll");
    await shows(player.toast, "would never end");
    await player.fill({ "Dice to roll": "3D6×5" }, player.main);
    await player.press("Roll");
    await shows(player.toast, /Rolled 3d6\*5: \d+, from/);
    await shows(player.section("Chronicle"), "3d6*5");
    expect(await player.main.innerText()).not.toMatch(/7d13|In secret/);

    await gm.press(/^Undo: Rolled 3d6/);
    const viewer = await sitAt(table.viewer);
    expect(await viewer.section("Dice").count()).toBe(0);
    await lacks(viewer.section("Chronicle"), "3d6*5");
  });

  test("a pasted table is the GM's until it is revealed", async () => {
    const { gm, player } = await seats();
    await gm.press("Add a table");
    await gm.fill({ Table: "Road (d4)\n1-2 1d1+2 eels\n4 Fog" });
    await gm.click(gm.dialog.locator("[type=submit]"));
    await shows(gm.dialog, "No row has 3 on 1d4");
    await gm.fill({ Table: "Road (d4)\n1-4 1d1+2 eels\n5 Fog" });
    await gm.submit();
    await gm.press("Roll on Road");
    await shows(gm.section("Chronicle"), "3 eels");

    await gm.unfold("Road");
    await gm.press("Reveal Road");
    await player.unfold("Road");
    await shows(player.section("Dice"), /1–4.*1d1\+2 eels.*100%/s);
    expect(await player.section("Chronicle").innerText()).not.toContain("eels");
    await player.press("Roll on Road");
    await shows(player.section("Chronicle"), "3 eels");
    expect([await gm.faults(), await player.faults(), player.page.errors]).toEqual([[], [], []]);
  });
});
