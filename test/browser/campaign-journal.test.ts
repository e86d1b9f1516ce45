import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const creation = { name: "Masks", calendar: "gregorian", today: "1925-1-20" };
const setUp = [
  { type: "character.add", name: "Jack", investigator: { edu: 17, languages: "English" } },
  {
    type: "tome.add",
    title: "Voyage of the Ivory Wind",
    language: "English",
    length: "treatise",
    mythos: 2,
  },
  { type: "faction.add", name: "The Bloody Tongue" },
  { type: "reading.queue", character: "Jack", tome: "Voyage of the Ivory Wind" },
];
const rain = { type: "note.add", title: "Rain", text: "It **pours**.", secret: false };

describeInBrowser("the journal", () => {
  const { sitAt, prepare } = useCampaigns();

  test("an evening is recapped, shared, and opens the next", async () => {
    const table = await prepare(creation, setUp);
    const [gm, player] = [await sitAt(table.gm), await sitAt(table.player, PHONE)];
    await player.tab("Journal");
    await gm.press("Start a session");
    await shows(gm.main, "Session 1 is under way");
    await table.send([rain, { type: "note.add", title: "The butler" }]);
    for (const by of ["1 day", "59 days"]) await table.send({ type: "clock.advance", by });
    await shows(player.main, /Session 1.*Rain.*Jack/s);
    await lacks(player.main, /butler|Added/);

    await gm.press("End the session");
    await shows(gm.section("The recap"), /Only you.*Rain.*Jack/s);
    await lacks(gm.section("The recap"), "butler");
    expect(await gm.faults()).toEqual([]);
    await gm.complete("Edit Session 1", { Title: "Ashore", "Share the recap": true });
    await shows(player.main, /Session 1: Ashore.*All that happened/s);
    expect(await player.faults()).toEqual([]);

    await player.tab("Today");
    await gm.press("Start a session");
    await shows(player.section("Previously"), "Rain");
    await player.press("Dismiss “Previously”");
    await player.page.reload();
    await player.section("Chronicle").waitFor();
    await lacks(player.main, "Previously");
    await shows(gm.main, "Previously");
    expect([...gm.page.errors, ...player.page.errors]).toEqual([]);
  });

  test("a day, a character's story and the search work with the system off", async () => {
    const table = await prepare({ ...creation, systems: ["tomes"] }, [
      ...setUp,
      rain,
      { type: "clock.advance", by: "1 day" },
      { type: "clock.advance", until: "next" },
    ]);
    const gm = await sitAt(table.gm);
    await gm.tab("Calendar");
    await shows(gm.main.locator(".happened"), "Jack");
    await lacks(gm.main, "Nothing is noted");

    await gm.tab("Characters");
    await gm.main.getByRole("link", { name: "The whole story of Jack" }).click();
    await shows(gm.section("The story of Jack"), "Voyage");
    await lacks(gm.main, /Rain|Added/);
    await gm.fill({ Bookkeeping: true }, gm.main);
    await shows(gm.main, "Added the character");

    await gm.tab("Today");
    await gm.page.keyboard.press("/");
    await gm.fill({ "Words or a date": "voy" });
    await shows(gm.dialog, /Tome.*Chronicle/s);
    expect(await gm.faults()).toEqual([]);
    await gm.dialog.getByRole("searchbox").press("Enter");
    await shows(gm.page.locator(":focus"), /^Voyage of the Ivory Wind/);

    await gm.search("voy");
    await gm.dialog
      .getByRole("link", { name: /^Chronicle/ })
      .first()
      .click();
    await shows(gm.main.locator(".story :focus"), "Voyage");
    await gm.search("pours");
    await gm.dialog.getByRole("link", { name: /Rain/ }).click();
    await shows(gm.section("20 January 1925"), "It pours.");
    expect(gm.page.errors).toEqual([]);

    await gm.page.context().setOffline(true);
    await gm.search("rain");
    await shows(gm.dialog, /You are offline.*Rain/s);
  });
});
