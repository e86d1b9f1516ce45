import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const SHELF = [
  "title,language,length,madness,mythos",
  "The Tide Ledger,English,4 h,6,2",
  "Hymns for a Bell,English,1 h,12,1",
  "<b>Bold</b> Claims,English,2 h,0,1",
  "A Sexton's Diary,English,8 h,3,4",
  "Nine Tables,Greek,16 h,0,7",
].join("\n");

describeInBrowser("the Keeper's evening", () => {
  const { sitAt, prepare } = useCampaigns();
  const card = (seat, name) => seat.main.getByRole("listitem", { name, exact: true });

  test("from an empty shelf to a spell learned", async () => {
    const campaign = await prepare({
      name: "Arkwright",
      calendar: "gregorian",
      systems: ["tomes"],
    });
    const keeper = await sitAt(`${campaign.gm}/tomes`);

    // Sets the table from nothing, and sees everyone's time on six tomes.
    expect(await keeper.tabs()).not.toContain("Truths");
    expect(await keeper.faults()).toEqual([]);
    const scores = { POW: "11", EDU: "19", INT: "16", Languages: "English, Latin 60" };
    await keeper.complete("Add an investigator", { Name: "Ada", ...scores });
    await keeper.complete("Add an investigator", { Name: "Brim", Languages: "English" });

    await keeper.press("From a table");
    await keeper.dialog
      .locator("[type=file]")
      .setInputFiles({ name: "tomes.csv", mimeType: "text/csv", buffer: Buffer.from(SHELF) });
    await keeper.press("Add to the campaign", keeper.dialog);
    await keeper.dialog.waitFor({ state: "detached" });

    await keeper.press("Add a tome");
    await keeper.fill({ Title: "De Ostiis", Language: "Latin", "Mythos bonus": "3" });
    await shows(keeper.dialog, /Ada\s+about 6 h 40 min.*\s+Brim\s+cannot read it/);
    await keeper.unfold("More options", keeper.dialog);
    await keeper.fill({ "Apparent title": "A grey folio", "Name of spell 1": "Bar the Door" });
    await keeper.fill({ "Session of spell 1": "1" });
    expect(await keeper.faults()).toEqual([]);
    await keeper.submit();

    expect(await keeper.section("Tomes").locator("tbody tr").count()).toBe(6);
    await shows(keeper.cell("Ada", "The Tide Ledger"), "24 h");
    await shows(keeper.cell("Brim", "De Ostiis"), "No Latin");
    await shows(keeper.main, "<b>Bold</b> Claims");

    // A reference work shortens a tome that has not been begun.
    await keeper.click(keeper.cell("Ada", "The Tide Ledger"));
    await keeper.complete("Aids and progress", { "Madness aid": "2" });
    await shows(keeper.cell("Ada", "The Tide Ledger"), "16 h");

    // Tunes a tome to take 30 hours.
    await keeper.press(/^De Ostiis/);
    await keeper.press("Tune its time");
    await keeper.fill({ "Make it take": "30" });
    await keeper.dialog
      .getByRole("button", { name: /^30 h / })
      .first()
      .click();
    await keeper.submit();
    await shows(keeper.cell("Ada", "De Ostiis"), /30 h\s+Latin 60%/);

    // A player starts on what has been revealed, and learns none of its secrets.
    const ada = await sitAt(`${await campaign.personal("Ada")}/tomes`, PHONE);
    const brim = await sitAt(`${await campaign.personal("Brim")}/tomes`, PHONE);
    await shows(ada.main, "found no tome yet");
    await keeper.press("Reveal De Ostiis");

    await ada.click(ada.cell("Ada", "A grey folio"));
    expect(await ada.faults()).toEqual([]);
    await ada.press("Start reading");
    await shows(card(brim, "Ada"), "Reading “A grey folio”");
    await shows(card(keeper, "Ada"), "Reading “De Ostiis”");
    expect(await brim.cell("Ada", "A grey folio").count()).toBe(0);

    // Hours on the train are banked, and a typo is undone.
    await keeper.complete("Log hours for Ada", { "Hours of study": "9" });
    await shows(card(ada, "Ada"), "9 h banked");
    await keeper.press("Undo", keeper.toast);
    await lacks(card(ada, "Ada"), "banked");
    await keeper.complete("Log hours for Ada", { "Hours of study": "6" });
    await shows(card(ada, "Ada"), "6 h banked");
    await shows(card(keeper, "Ada"), "0 of 3 sessions passed. 24 h to go");

    // The player throws a real die, and finds a spell.
    await keeper.press("Log hours for Ada");
    await keeper.fill({ "Hours of study": "4" });
    await keeper.unfold("Throw real dice", keeper.dialog);
    await keeper.fill({ "Stop for real dice": "For the players' rolls" });
    await keeper.submit();

    await shows(brim.main, "Waiting for a d100 for Ada");
    await ada.fill({ Face: "37" }, ada.main);
    await ada.press("Use this die");
    await shows(ada.toast, "(rolled 37): +1 Mythos");
    await shows(card(keeper, "Ada"), "1 of 3 sessions passed");
    await shows(brim.section("Spells"), "Bar the Door");
    await lacks(brim.section("Spells"), "Learn it");
    for (const { main } of [ada, brim]) {
      expect(await main.innerHTML()).not.toMatch(
        /Ostiis|Mythos \+|of 3|30 h|20 h|<progress|Ledger/,
      );
    }

    // The spell is learned on a die thrown at the table.
    await ada.click(ada.cell("Ada", "Bar the Door"));
    await ada.press("Start learning");
    await shows(card(keeper, "Ada"), "Bar the Door");
    await keeper.press("Log hours for Ada");
    await keeper.fill({ "Hours of study": "20" });
    await keeper.unfold("Throw real dice", keeper.dialog);
    await keeper.dialog.locator("[name=faces]").fill("5");
    await keeper.submit();
    await shows(ada.cell("Ada", "Bar the Door"), "Known");
    await ada.tab("Characters");
    await shows(ada.main, "Spells known Bar the Door");
    await ada.tab("Tomes");
    await shows(card(ada, "Ada"), "Reading “A grey folio”");

    // A translation opens the tome to a second reader, by keyboard alone.
    const edition = { Name: "Hale's English", Language: "English", Secret: false };
    await keeper.complete("Add an edition", edition);
    await shows(brim.cell("Brim", "A grey folio"), "Read it");
    await brim.press(/^A grey folio/);
    await shows(brim.main, "Another copy (English) and First copy (Latin)");

    const { keyboard } = brim.page;
    await brim.cell("Brim", "A grey folio").focus();
    for (const key of ["Enter", "Tab", "Enter"]) await keyboard.press(key);
    await shows(card(keeper, "Brim"), "Reading “De Ostiis”");
    await shows(brim.page.locator(":focus"), "In hand");

    // Ada keeps the copy that she began. If she asks for his, one of them waits.
    await ada.click(ada.cell("Ada", "A grey folio"));
    await ada.complete("Choose a copy", { Copy: "Another copy (English)" });
    await shows(keeper.section("Tomes"), "Waiting");

    // The Keeper's own screen fits a phone.
    await keeper.page.setViewportSize(PHONE.viewport);
    expect(await keeper.faults()).toEqual([]);
    await keeper.press("Tune its time");
    await keeper.fill({ "Make it take": "2 days" });
    expect(await keeper.faults()).toEqual([]);
    expect([keeper, ada, brim].flatMap(({ page }) => page.errors)).toEqual([]);
  });
});
