import { expect, test } from "vitest";
import { dungeon } from "../../rules/samples/dungeon.ts";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("timers and counters", () => {
  const { sitAt, prepare } = useCampaigns();
  const candle = (seat, name) => seat.main.locator(".candles li", { hasText: name });
  const counter = (seat, name) => seat.main.locator(".counters li", { hasText: name });
  const waxOf = async (seat, name) =>
    Number(await candle(seat, name).locator(".wax").getAttribute("height"));

  async function delve() {
    const table = await prepare(dungeon.creation, dungeon.commands);
    const own = await table.personal("Sister Aune");
    return { table, gm: await sitAt(table.gm), player: await sitAt(own, PHONE) };
  }

  test("a player lights a torch at one tap, and it burns down beside the others", async () => {
    const { table, gm, player } = await delve();
    await table.send({ type: "timer.stop", id: "Torch" });
    await player.press("Light a torch");
    await shows(candle(gm, "Torch"), /1 h[\s\S]*Sister Aune/);
    const whole = await waxOf(player, "Torch");

    await table.send({ type: "clock.advance", by: "3 turns" });
    await shows(candle(player, "Torch"), "30 min");
    expect(await waxOf(player, "Torch")).toBeLessThan(whole * 0.6);
    await shows(candle(player, "Lantern"), "3 h 30 min");
    expect(await candle(player, "Bless").innerText()).not.toMatch(/\d/);
    expect(await player.main.innerText()).not.toContain("Wanderers");
    expect(await candle(player, "Lantern").getByRole("button").count()).toBe(0);

    await player.press("Pause Torch");
    await shows(candle(gm, "Torch"), "paused");
    await player.press("Resume Torch");
    await lacks(candle(gm, "Torch"), "paused");
    await table.send({ type: "clock.advance", by: "3 turns" });
    await shows(candle(player, "Torch"), "Out");
    await player.press("Relight Torch");
    await shows(candle(gm, "Torch"), "1 h");
    expect([...(await gm.faults()), ...(await player.faults())]).toEqual([]);
  });

  test("taps on a counter from two seats both count, and it says when it runs out", async () => {
    const { gm, player } = await delve();
    await Promise.all([gm, player].map((seat) => seat.press("Spare torches, one less")));
    for (const seat of [gm, player]) await shows(counter(seat, "Spare torches"), /\b3\b/);
    await shows(counter(player, "Rations"), "runs out 23 Meaq 112");
    expect(await counter(player, "The water rises").getByRole("button").count()).toBe(0);

    await gm.complete("Add a counter", { Name: "Oil", Value: "3", "Changes by": "-1", Least: "0" });
    await shows(counter(player, "Oil"), "−1 every day");
    await gm.complete("Edit Oil", { Secret: true });
    await lacks(player.main.locator(".counters"), "Oil");
  });

  test("a task changes a counter, and offers none while the system is off", async () => {
    const table = await prepare(dungeon.creation, dungeon.commands);
    const gm = await sitAt(table.gm);
    await gm.press("Spend time: Brannock");
    await gm.unfold("More options", gm.dialog);
    await gm.fill({ "Doing what": "Foraging", "For how long": "1 turn" });
    await gm.fill({ "When it ends, change": "Rations", By: "3" });
    await gm.submit();
    await gm.press("Turn");
    await shows(counter(gm, "Rations"), /\b15\b/);

    await table.send({ type: "campaign.edit", systems: ["calendar"] });
    await lacks(gm.main, "Light a torch");
    await gm.press("Spend time: Brannock");
    await shows(gm.dialog, "Doing what");
    await lacks(gm.dialog, "More options");
  });

  test("a television spreads a delve over both columns, and keeps its type large", async () => {
    const table = await prepare(dungeon.creation, [
      ...dungeon.commands,
      ...["Oil", "Arrows"].map((name) => ({ type: "counter.add", name, value: 9, change: -1 })),
      ...["Haste", "Light"].map((name) => ({ type: "timer.start", name, lasts: "3 turns" })),
    ]);
    const { main, page } = await sitAt(`${table.viewer}/television`, {
      viewport: { width: 1920, height: 1080 },
    });
    await shows(main, "Haste");
    await page.evaluate(() => document.fonts.ready);
    const fit = () => page.evaluate(() => Number(document.documentElement.dataset.fit));
    await expect.poll(fit).toBeLessThan(4);
  });

  test("six turns of the dungeon take six taps, and one more for each wanderer", async () => {
    const { gm } = await delve();
    let previews = 0;
    for (const hour of ["21:10", "21:20", "21:30", "21:40", "21:50", "22:00"]) {
      await gm.press("Turn");
      const moved = gm.main.locator(".hour", { hasText: hour });
      await moved.or(gm.dialog).first().waitFor();
      if ((await gm.dialog.count()) === 0) continue;
      await shows(gm.dialog, /newts|diver|water rises|toll-keepers|turns over/);
      previews++;
      await gm.submit();
      await moved.waitFor();
    }
    expect(previews).toBeLessThanOrEqual(3);
    await shows(candle(gm, "Torch"), "Out");
  });
});
