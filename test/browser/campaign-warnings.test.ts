import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const party = ["Ada", "Brim"].map((name) => ({ type: "character.add", name }));
const creation = { name: "Late", calendar: "gregorian", today: "1925-1-1" };
const departure = { type: "journey.depart", world: "muspel", characters: ["Ada"] };

describeInBrowser("what a campaign's screens say before they act", () => {
  const { sitAt, prepare, prepareSample } = useCampaigns();

  test("a note's form says who will read it, and the GM can take it from its author", async () => {
    const table = await prepare(creation, party);
    const gm = await sitAt(table.gm);
    const ada = await sitAt(await table.personal("Ada"), PHONE);
    await ada.press("Add a note");
    await shows(
      ada.dialog,
      "Everyone with a link will see it, or anyone if the campaign is published.",
    );
    await ada.fill({ Title: "My doubt", Secret: true });
    await shows(ada.dialog, "The GM and everyone who holds the link “Ada” will see it.");
    await ada.submit();

    await gm.press("Edit My doubt");
    await shows(gm.dialog, "the link “Ada” will see it, since they made it secret.");
    await gm.fill({ Secret: false });
    await gm.fill({ Secret: true });
    await shows(gm.dialog, "Only the GM will see it.");
    await gm.press("Close");
    await gm.press("Hide My doubt from its author");
    await lacks(ada.section("Coming up"), "My doubt");
  });

  test("a hidden date is kept by a note for today, and is revealed to move to a date", async () => {
    const table = await prepare(creation, [
      ...party,
      departure,
      { type: "journey.return", homeTime: "7 years" },
    ]);
    const gm = await sitAt(`${table.gm}/calendar`);
    const ada = await sitAt(await table.personal("Ada"), PHONE);
    await gm.press("Add a note");
    await gm.fill({ Title: "Dated", Date: "3 March 1932", Secret: false });
    await shows(gm.dialog, "The travellers will not, until they learn the date.");
    await gm.submit();
    await gm.complete("Add a note", { Title: "Undated", Secret: false });
    await shows(ada.section("Coming up"), /Undated\s+1 January 1925, today/);
    await lacks(ada.main, /Dated|193\d/);

    await gm.tab("Today");
    await gm.unfold("To a date or a season");
    await gm.press("A date…");
    await gm.fill({ "To the date": "1 May 1932" });
    await gm.press("Reveal the date to Ada");
    await shows(gm.dialog, "It will be 1 May 1932");
    await gm.submit();
    await shows(ada.main.locator(".dateline"), "1 May 1932");
  });

  test("the GM is told of a shared link, and of a party left away", async () => {
    const table = await prepare(creation, party);
    const gm = await sitAt(`${table.gm}/journeys`);
    await gm.press("Send a party");
    await gm.fill({ Ada: true });
    await shows(gm.dialog, "The link for Brim also acts for a traveller.");
    await table.personal("Brim");
    await lacks(gm.dialog, "also acts");
    await gm.submit();
    await gm.tab("Sharing");
    await gm.press("Name and systems");
    await lacks(gm.dialog, "cannot come home");
    await gm.fill({ Otherworlds: false });
    await shows(gm.dialog, "Ada cannot come home.");
  });

  test("an undo that plays later changes again is shown first, and can be undone", async () => {
    const table = await prepare(creation);
    await table.send({ type: "note.add", title: "Fair" });
    await table.send({ type: "note.edit", id: "Fair", text: "Geese" });
    const gm = await sitAt(table.gm);
    await gm.press(/^Undo: Added the note/);
    await shows(gm.dialog, "No longer applies: Changed the note");
    await gm.submit();
    await lacks(gm.section("Coming up"), "Fair");
    await gm.press(/^Undo: Undone/);
    await shows(gm.section("Coming up"), /Fair.*Geese/s);
  });

  test("a removal shows what goes with it, and leaves the focus on its section", async () => {
    const gm = await sitAt(`${(await prepareSample()).gm}/characters`);
    await gm.unfold("More", gm.main.getByRole("article", { name: "Tamsin Reed" }));
    await gm.press("Remove Tamsin Reed");
    await shows(gm.dialog, /Removed the character .*Tamsin Reed.*, with 1 truth/);
    await gm.submit();
    await shows(gm.page.locator("h2:focus"), /Characters/i);
  });

  test("a plan is postponed where the clock stops at it", async () => {
    const table = await prepareSample();
    await table.send({ type: "clock.advance", by: "2 weeks" });
    const gm = await sitAt(table.gm);
    await shows(gm.section("About to happen"), /The rite at the sluice.*Avert/s);
    await gm.complete("Postpone The rite at the sluice", { Date: "tomorrow" });
    await shows(
      gm.section("Coming up"),
      /The rite at the sluice.*tomorrow · The Salt Choir · planned/s,
    );
  });

  test("saving a calendar lists the dates that it loses", async () => {
    const table = await prepare({ name: "Short" }, [
      { type: "note.add", title: "Fair", date: "35 Meqasay 112" },
    ]);
    const gm = await sitAt(`${table.gm}/calendar`);
    await gm.press("Edit the calendar");
    await gm.unfold("Months", gm.dialog);
    await gm.dialog.locator("[name='months.0.days']").fill("30");
    await shows(gm.dialog, /no longer a 35 Meqasay 112, so “Fair” moves to/);
    const today = gm.dialog.getByLabel("Today’s date", { exact: true });
    expect(await today.getAttribute("placeholder")).toBe("1 Meqasay 112");
  });

  test("the planner offers no second gloss, and keeps another's plan", async () => {
    const table = await prepareSample();
    const plan = { type: "season.plan", character: "Brother Odo" };
    await table.send({ ...plan, season: 3, kind: "gloss", books: "Of Springs and Cisterns" });
    const gm = await sitAt(`${table.gm}/seasons`);
    await gm.click(gm.cell("Brother Odo", "").nth(1));
    await gm.press("Gloss a book");
    const offered = await gm.dialog.getByLabel("Book", { exact: true }).innerText();
    expect(offered).toContain("First Steps");
    expect(offered).not.toContain("Cisterns");
    await gm.fill({ Book: "Vim 0/7: First Steps in the Unseen" });
    await table.send({ ...plan, season: 2, kind: "season", text: "Fishing" });
    await gm.press("Plan it");
    await shows(gm.dialog, "Someone has changed this");
  });

  test("Back closes a form, and then leaves the tab", async () => {
    const gm = await sitAt((await prepare(creation)).gm);
    const current = gm.page.locator(".tabs [aria-current]");
    await gm.tab("Calendar");
    await gm.press("Add a note");
    await gm.dialog.waitFor();
    await gm.page.goBack();
    await gm.dialog.waitFor({ state: "detached" });
    await shows(current, "Calendar");
    await gm.complete("Add a note", { Title: "Fair" });
    await gm.page.goBack();
    await shows(current, "Today");
  });
});
