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

  test("a roll on a table is as secret as the GM's screen says", async () => {
    const { table, gm, player } = await seats();
    await table.send([
      { type: "table.add", name: "Road", table: "eels", secret: false },
      { type: "table.add", name: "Crypt", table: "bats" },
    ]);
    await gm.fill({ "In secret": true }, gm.section("Dice"));
    await gm.press("Roll on Road");
    await shows(gm.section("Chronicle"), "eels");
    await gm.fill({ "In secret": false }, gm.section("Dice"));
    await gm.unfold("Crypt");
    await gm.press("Roll with options…");
    await shows(gm.dialog, "Only the GM will see it");
    await gm.fill({ "In secret": false });
    await gm.submit();
    await shows(player.section("Chronicle"), "Rolled on a table: bats");
    expect(await player.section("Chronicle").innerText()).not.toContain("eels");
  });

  test("rumours are read as they were pasted, blank lines and all", async () => {
    const gm = await sitAt((await prepare({ name: "Marsh" })).gm);
    await gm.tab("Calendar");
    await gm.complete("Write a rumour table", {
      Entries: "1 Fog\n2 Rain\n\nNight\n1 Bats\n2 Owls",
    });
    await gm.unfold("More about rumours");
    await gm.press("Edit the table");
    const box = gm.dialog.getByLabel("Entries");
    expect(await box.inputValue()).toBe("1 Fog\n2 Rain\n# Night\n1 Bats\n2 Owls");
    await box.fill("Sun");
    await gm.submit();
    await gm.press("Draw a rumour");
    await shows(gm.section("Rumours"), "Sun");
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
