import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("the characters of a campaign", () => {
  const { sitAt, prepare, prepareSample } = useCampaigns();
  const card = (seat, name) => seat.main.getByRole("article", { name, exact: true });

  test("a GM and a player build an adventurer, and search a town", async () => {
    const campaign = await prepare({ name: "Delta", systems: ["skills", "characters"] });
    const gm = await sitAt(`${campaign.gm}/characters`);
    const player = await sitAt(`${campaign.player}/characters`, PHONE);

    // Only the sheets of the systems in use are offered.
    await lacks(gm.main, /investigator|magus/i);
    await gm.press("Add an adventurer");
    await gm.fill({ Name: "Tam", Warrior: true, Spy: true, Level: "6", CHA: "14" });
    await shows(gm.dialog, "Class: Assassin");
    expect(await gm.faults()).toEqual([]);
    await gm.submit();
    await shows(card(player, "Tam"), "Neutral Assassin, level 6");

    // Two people edit different parts of one sheet, and both changes stand.
    for (const seat of [gm, player]) await seat.press("Edit Tam as an adventurer");
    await gm.fill({ Procurement: "5" });
    await player.fill({ Climb: "3" });
    expect(await player.faults()).toEqual([]);
    await gm.submit();
    await player.submit();
    await shows(card(gm, "Tam"), /Climb 3[\s\S]*Procurement 5/);

    // Armour and saves reach the calculators, and a save is rolled at a tap.
    await player.press("Edit Tam as an adventurer");
    await player.press("Plate", player.dialog);
    await player.fill({ "Might save": "14" });
    await player.submit();
    const linkOf = (name) => player.main.getByRole("link", { name }).getAttribute("href");
    await expect.poll(() => linkOf("Climb 3")).toContain("armour=plate");
    expect(await linkOf("A fall")).toContain("level=3&might=14");
    await player.press("Roll Might");
    await shows(player.toast, "a Might save, at 14 or under");
    await player.press("+1 fatigue");
    await shows(card(gm, "Tam"), "1 st");

    // A class is dropped with its last role.
    await gm.complete("Edit Tam as an adventurer", { Warrior: false, Spy: false });
    await shows(card(player, "Tam"), "No class yet");

    // Specializations build a recipe.
    await player.complete("Crafting: 2 picks left", { Tool: "awl", Material: "eelskin" });
    const recipe = "With my awl I can turn eelskin into ____.";
    await player.complete("Crafting: 1 pick left", { Object: "boots", "Adds to recipe": recipe });
    await shows(card(gm, "Tam"), "With my awl I can turn eelskin into boots.");
    await player.press("Take back the last pick");
    await shows(card(gm, "Tam"), recipe);

    // A hasty search is put first, fails, and earns a strike.
    await gm.complete("Add a town", { Name: "Reedham", "Vendor target": "12", Secret: false });
    await player.complete("Add a task", { "Doing what": "Mend nets", "For how long": "9 days" });
    await player.press("Search a town");
    await player.fill({ "Looking for": "a pilot", Haste: "Half the time (70%)" });
    await shows(player.dialog, "It takes 20 h");
    await player.submit();
    await player.main.getByRole("button", { name: /^Do first: Searching/ }).press("Enter");
    await shows(card(gm, "Tam"), /Searching Reedham for a pilot[\s\S]*Mend nets/);

    await campaign.send({ type: "clock.advance", by: "3 days", faces: [20] });
    await shows(player.section("Towns"), "1 strike");
    await lacks(player.main, "Vendor target");
    await gm.press("Clear strikes");
    await shows(player.section("Towns"), "No strikes");
    expect(await player.faults()).toEqual([]);
  });

  test("a viewer can read every screen in the dark, and change nothing", async () => {
    const { viewer } = await prepareSample();
    const seat = await sitAt(viewer, { ...PHONE, colorScheme: "dark" });
    for (const tab of ["Tomes", "Seasons", "Truths", "Characters"]) {
      await seat.tab(tab);
      await shows(seat.main, /Ilse Varnhem/i);
      await lacks(seat.main, /Add |Edit|Plan$|\+1 mote|Drop/m);
      expect(await seat.faults()).toEqual([]);
    }
  });
});
