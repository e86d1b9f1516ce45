import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const NAMES = ["Ash", "Bel", "Cato", "Dov", "Eir"];

describeInBrowser("the race for motes", () => {
  const { sitAt, prepare } = useCampaigns();
  const card = (seat, name) => seat.main.getByRole("article", { name, exact: true });
  const vow = (seat, at) => card(seat, `${NAMES[at]} keeps a vow`);
  const motes = (seat) => seat.main.locator(".motes b").allInnerTexts();
  const counts = (seat, wanted) =>
    expect.poll(() => motes(seat), { timeout: 30_000 }).toEqual(wanted.map(String));

  test("five players, through double taps and lost wifi", async () => {
    const campaign = await prepare(
      { name: "Errant", systems: ["truths"] },
      NAMES.map((name) => ({ type: "character.add", name })),
    );
    const gm = await sitAt(`${campaign.gm}/truths`);
    const players = [];
    for (const name of NAMES) {
      players.push(await sitAt(`${await campaign.personal(name)}/truths`, PHONE));
    }

    // Five players write their truths, and all tap at once.
    for (const [at, player] of players.entries()) {
      await player.complete(`New truth for ${NAMES[at]}`, { Truth: `${NAMES[at]} keeps a vow` });
    }
    await gm.press("Start a scene");
    await Promise.all(players.map((player) => shows(player.main, "Scene 1")));
    await Promise.all(players.map((player) => player.press("+1 mote")));
    for (const seat of [gm, ...players]) await counts(seat, [1, 1, 1, 1, 1]);
    expect(await players[0].faults()).toEqual([]);

    // A double tap, or the GM's tap on the same truth, earns once.
    const [ash, bel] = players;
    await gm.press("Next scene");
    for (const seat of [gm, ash, bel]) await lacks(seat.main, "Earns again");
    const button = (seat, at, name) => vow(seat, at).getByRole("button", { name });
    await Promise.all([
      button(ash, 0, "+1 mote").dblclick(),
      button(bel, 1, "+2 with a theme").dispatchEvent("click"),
      button(gm, 1, "+2 with a theme").dispatchEvent("click"),
    ]);
    await counts(gm, [2, 3, 1, 1, 1]);
    await shows(ash.toast, "+1 mote");

    // A tap whose answer is lost is sent again, and counts once.
    const { page, main, press, toast } = players[2];
    let sent = 0;
    await page.route("**/commands", async (route) => {
      if (++sent > 1) return route.continue();
      await route.fetch();
      return route.abort();
    });
    await press("+1 mote");
    await expect.poll(() => sent, { timeout: 30_000 }).toBe(2);
    await lacks(main, "Sending");
    await shows(toast, "+1 mote");
    await counts(gm, [2, 3, 2, 1, 1]);

    // A tap made offline counts for its own scene, though the wifi is back only in the next.
    const dov = players[3];
    await dov.page.context().setOffline(true);
    await dov.main.getByRole("button", { name: "+1 mote" }).press("Enter");
    await shows(dov.main, /offline[\s\S]*Sending/i);
    await gm.press("Next scene");
    await shows(gm.main, "Scene 3");
    await dov.page.context().setOffline(false);
    await shows(dov.toast, "in scene 2");
    await counts(gm, [2, 3, 2, 2, 1]);
    await shows(dov.page.locator(":focus"), "+1 mote");
    await dov.press("+1 mote");
    await counts(gm, [2, 3, 2, 3, 1]);

    // A grant is spent before motes, and a rewrite keeps the rest.
    await gm.complete("Grant for Bel", { "Worth, in motes": "2" });
    await bel.unfold("More");
    await bel.complete("Upgrade", { Upgrade: "Unbreakable", Cost: "3" });
    await bel.complete("Rewrite", { Truth: "Bel broke a vow" });
    await shows(card(gm, "Bel broke a vow"), /2\s+motes\s+Once: “Bel keeps a vow”\s+Unbreakable/);
    await lacks(bel.main, "Grant:");

    // A self-owned truth keeps its hidden powers when it is revealed.
    const eir = players[4];
    const truth = { Truth: "The Stacks", "Hidden powers": "They rearrange by night" };
    await gm.complete("Add a self-owned truth", truth);
    await gm.complete("Themes", { "Themes and properties": "Nothing is lost" });
    await shows(eir.main, "Nothing is lost");
    await lacks(eir.main, "The Stacks");
    await gm.press("Reveal The Stacks");
    await card(eir, "The Stacks").waitFor();
    expect(await eir.main.innerHTML()).not.toContain("rearrange");
    await shows(card(gm, "The Stacks").locator(".secret"), "They rearrange by night");
    expect(await gm.faults()).toEqual([]);
  });
});
