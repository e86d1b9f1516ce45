import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const party = ["Ada", "Brim", "Cass", "Dunstan"].map((name) => ({ type: "character.add", name }));

describeInBrowser("the referee's evening", () => {
  const { sitAt, prepare, prepareSample } = useCampaigns();

  test("three days in Muspel are twelve weeks at home, and the travellers do not know it", async () => {
    const table = await prepare({ name: "Ash", systems: ["calendar", "otherworlds"] }, party);
    const gm = await sitAt(table.gm);
    const ada = await sitAt(await table.personal("Ada"), PHONE);
    const dunstan = await sitAt(await table.personal("Dunstan"), PHONE);
    const dateOf = (seat) => seat.main.locator(".dateline .date");

    await gm.tab("Calendar");
    await gm.complete("Add a faction", { Name: "The Cinder Court" });
    await gm.complete("Add a plan for The Cinder Court", {
      Title: "The granary burns",
      Date: "in 20 days",
    });
    await gm.complete("Shift plans of The Cinder Court", { By: "1 week" });
    await shows(gm.section("Factions"), "28 Meqasay 112, in 27 days");

    await gm.tab("Journeys");
    await gm.press("Send a party");
    await gm.press("Muspel", gm.dialog);
    await gm.fill({ Ada: true, Brim: true, Cass: true });
    await gm.submit();
    await shows(dunstan.section("Who is doing what"), /Ada\s+In Muspel/);
    await gm.complete("Longer…", { "How long": "3 days" });
    await shows(dateOf(ada), "4 Meqasay 112");

    // An 18 moves the three days up to three weeks, which the 4 then multiplies.
    await gm.press("Bring them home");
    await gm.unfold("Throw real dice", gm.dialog);
    await gm.fill({ "Thrown dice": "18, 4" });
    await shows(gm.dialog.locator(".foreseen"), /15 Meaq 112.*12 weeks.*The granary burns/s);
    expect(await dateOf(dunstan).innerText()).toBe("1 Meqasay 112");
    await gm.submit();

    await shows(gm.main.locator(".digest"), /28 Meqasay 112 The granary burns.*In the world/s);
    await shows(dateOf(dunstan), "15 Meaq 112");
    await lacks(ada.section("Who is doing what"), "In Muspel");
    expect(await dateOf(ada).innerText()).toBe("4 Meqasay 112");
    for (const tab of ["Calendar", "Journeys", "Today"]) {
      await ada.tab(tab);
      expect(await ada.page.content()).not.toMatch(/Meaq|12 weeks|granary|Cinder/);
    }

    await gm.tab("Today");
    await gm.section("Chronicle").getByRole("button", { name: "Partly secret" }).first().click();
    await shows(gm.section("Chronicle"), "Players read: Home from Muspel");
    await gm.tab("Journeys");
    await gm.press("Reveal the date");
    await shows(dateOf(ada), "15 Meaq 112");
    await gm.press("Undo", gm.toast);
    await shows(dateOf(ada), "4 Meqasay 112");
    expect([gm, ada, dunstan].flatMap(({ page }) => page.errors)).toEqual([]);
  });

  test("the clock stops at a note, carries on, and is undone from the chronicle", async () => {
    const gm = await sitAt((await prepareSample()).gm);
    const date = gm.main.locator(".dateline .date");
    await gm.press("Longer…");
    await gm.fill({ "How long": "a while" });
    await gm.dialog.locator("[name=by][aria-invalid=true]").waitFor();
    await gm.fill({ "How long": "2 weeks" });
    await shows(gm.dialog, "The clock stops there, at a note.");
    await gm.submit();
    await shows(date, "10 Meqasay 112");
    await gm.complete("Carry on to 15 Meqasay 112");
    await shows(date, "15 Meqasay 112");
    await gm.section("Chronicle").getByRole("button", { name: /^Undo/ }).first().click();
    await shows(date, "10 Meqasay 112");
    await shows(gm.section("Chronicle").locator(".undone"), "undone");
  });

  test("the clock waits for a player to throw a real die", async () => {
    const table = await prepareSample();
    const gm = await sitAt(table.gm);
    const kesh = await sitAt(await table.personal("Kesh the Ferryman"), PHONE);
    await gm.press("+1 week");
    await gm.unfold("Throw real dice", gm.dialog);
    await gm.fill({ "Stop for real dice": "For the players' rolls" });
    await shows(gm.dialog, "for a die to be thrown");
    await gm.submit();
    await shows(kesh.main, /Throw a d\d+ for Kesh/);
    expect(await kesh.faults()).toEqual([]);
    await kesh.fill({ Face: "999" }, kesh.main);
    await kesh.press("Use this die");
    await shows(kesh.main.locator(".throw"), "has no 999");
    await kesh.fill({ Face: "1" }, kesh.main);
    await kesh.press("Use this die");
    await kesh.toast.waitFor();
    await kesh.press("Roll it for me");
    await shows(gm.section("Chronicle"), /d\d+: 1, thrown/);
  });

  test("repeats, rumours, a portent and a reformed calendar reach a player", async () => {
    const table = await prepare({ name: "Reeds", systems: ["calendar"] });
    const gm = await sitAt(`${table.gm}/calendar`);
    const player = await sitAt(`${table.player}/calendar`, PHONE);

    await gm.press(/^3 Meqasay/);
    await gm.press("Add a note");
    await gm.unfold("More options", gm.dialog);
    await gm.fill({ Title: "Toll day", Secret: false, Repeats: "Every so many days" });
    await gm.fill({ "Days apart": "10", "Last day, if it ends": "25 Meqasay 112" });
    await gm.submit();
    const tolls = player.main.getByRole("button", { name: /Toll day/ });
    await expect.poll(() => tolls.count()).toBe(3);

    await gm.complete("Write a rumour table", { Entries: "The herons, oddly, will not feed" });
    await gm.press("Draw a rumour");
    await gm.press("Reveal The herons, oddly, will not feed");
    await shows(player.section("Rumours"), "The herons, oddly, will not feed");
    await gm.complete("Declare a portent", { "The mood it sets": "Hunger" });
    await shows(player.section("Portents"), "the Pig comes with the new year");

    await gm.press("Edit the calendar");
    await gm.dialog.getByLabel("Name", { exact: true }).first().fill("The Reed Count");
    await gm.fill({ "Today’s date": "2 Bos 112" });
    await gm.press("Save the calendar");
    await player.section("2 Bos 112").waitFor();

    await player.search("toll");
    await shows(player.dialog, /Note · .*Toll day/s);
  });
});
