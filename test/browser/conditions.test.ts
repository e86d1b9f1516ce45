import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("repeats by condition", () => {
  const { sitAt, prepare } = useCampaigns();

  test("Easter, Good Friday and a Friday the 13th are made on a phone, and reach a player", async () => {
    const table = await prepare({ name: "Arkham", calendar: "gregorian", systems: ["calendar"] });
    const gm = await sitAt(`${table.gm}/calendar`, PHONE);
    const player = await sitAt(table.player, PHONE);
    const begin = async (values) => {
      await gm.press("Add a note");
      await gm.fill({ Secret: false, ...values });
    };

    await begin({ Title: "Easter", Repeats: "At Easter" });
    await gm.unfold("More options", gm.dialog);
    await gm.fill({ Category: "Holy day" });
    await shows(gm.dialog, "Next: Sunday 12 April 1925; Sunday 4 April 1926");
    await gm.submit();
    await begin({ Title: "Good Friday", Repeats: "Days before or after a note" });
    await gm.fill({ "Which note": "Easter (Every Easter Sunday)" });
    await shows(gm.dialog, "2 days before “Easter”. Next: Friday 10 April 1925");
    await gm.submit();

    await begin({ Title: "Ill luck", Repeats: "Friday the 13th" });
    await shows(gm.dialog, "Next: Friday 13 February 1925; Friday 13 March 1925");
    await gm.press("Add a condition", gm.dialog);
    await gm.fill({ "Condition 3 is about": "The month" });
    await gm.fill({ February: true, January: false, "Condition 3 is about": "Not this" });
    await shows(gm.dialog, "the month is not February. Next: Friday 13 March 1925");
    expect(await gm.faults()).toEqual([]);
    await gm.submit();
    await shows(player.main, /10 April 1925, in 99 days · 2 days before “Easter”/);

    await gm.search("holy");
    await gm.dialog.getByRole("link", { name: /Easter/ }).click();
    await shows(gm.section("12 April 1925"), "Holy day");
    await gm.search("10 April 1925");
    await gm.dialog.getByRole("link", { name: "Go to 10 April 1925" }).click();
    await gm.press("Edit Good Friday");
    await gm.fill({ Days: "3" });
    await gm.submit();
    await shows(player.main, "9 April 1925");
    await gm.press(/^9 April/);
    await shows(gm.main, "3 days before “Easter”");
    await gm.fill({ "Show a category": "Holy day" }, gm.main);
    await lacks(gm.main, "Good Friday");
    expect(await gm.faults()).toEqual([]);
  });

  test("in the south, the summer solstice is December's", async () => {
    const table = await prepare({ name: "Antipodes", calendar: "gregorian" }, [
      { type: "place.add", name: "Sydney", latitude: -33.87, longitude: 151.21 },
    ]);
    const gm = await sitAt(`${table.gm}/calendar`, PHONE);
    await gm.press("Add a note");
    await gm.fill({ Title: "Regatta", Repeats: "At the summer solstice" });
    await shows(gm.dialog, "Every summer solstice. Next: Tuesday 22 December 1925");
  });
});
