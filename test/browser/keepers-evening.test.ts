import { beforeAll, expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import {
  lacks,
  PHONE,
  type Prepared,
  type Seat,
  shows,
  useCampaigns,
} from "../support/campaign-page.ts";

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
  let campaign: Prepared;
  let keeper: Seat;
  let ada: Seat;
  let brim: Seat;
  const card = (seat, name) => seat.main.getByRole("listitem", { name, exact: true });

  beforeAll(async () => {
    campaign = await prepare({ name: "Arkwright", calendar: "gregorian", systems: ["tomes"] });
    keeper = await sitAt(`${campaign.gm}/tomes`);
  });

  test("sets the table from nothing, and sees everyone's time on six tomes", async () => {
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
  });

  test("a reference work shortens a tome that has not been begun", async () => {
    await keeper.cell("Ada", "The Tide Ledger").click();
    await keeper.complete("Aids and progress", { "Madness aid": "2" });
    await shows(keeper.cell("Ada", "The Tide Ledger"), "16 h");
  });

  test("tunes a tome to take 30 hours", async () => {
    await keeper.press(/^De Ostiis/);
    await keeper.press("Tune its time");
    await keeper.fill({ "Make it take": "30" });
    await keeper.dialog
      .getByRole("button", { name: /^30 h / })
      .first()
      .click();
    await keeper.submit();
    await shows(keeper.cell("Ada", "De Ostiis"), /30 h\s+Latin 60%/);
  });

  test("a player starts on what has been revealed, and learns none of its secrets", async () => {
    ada = await sitAt(`${await campaign.personal("Ada")}/tomes`, PHONE);
    brim = await sitAt(`${await campaign.personal("Brim")}/tomes`, PHONE);
    await shows(ada.main, "found no tome yet");
    await keeper.press("Reveal De Ostiis");

    await ada.cell("Ada", "A grey folio").click();
    expect(await ada.faults()).toEqual([]);
    await ada.press("Start reading");
    await shows(card(brim, "Ada"), "Reading “A grey folio”");
    await shows(card(keeper, "Ada"), "Reading “De Ostiis”");
    expect(await brim.cell("Ada", "A grey folio").count()).toBe(0);
  });

  test("hours on the train are banked, and a typo is undone", async () => {
    await keeper.complete("Log hours for Ada", { "Hours of study": "9" });
    await shows(card(ada, "Ada"), "9 h banked");
    await keeper.press("Undo", keeper.toast);
    await lacks(card(ada, "Ada"), "banked");
    await keeper.complete("Log hours for Ada", { "Hours of study": "6" });
    await shows(card(ada, "Ada"), "6 h banked");
    await shows(card(keeper, "Ada"), "0 of 3 sessions passed. 24 h to go");
  });

  test("the player throws a real die, and finds a spell", async () => {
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
    for (const { main } of [ada, brim]) {
      expect(await main.innerHTML()).not.toMatch(
        /Ostiis|Mythos \+|of 3|30 h|20 h|<progress|Ledger/,
      );
    }
  });

  test("the spell is learned on a die thrown at the table", async () => {
    await ada.cell("Ada", "Bar the Door").click();
    await ada.press("Start learning");
    await shows(card(keeper, "Ada"), "Bar the Door");
    await keeper.press("Log hours for Ada");
    await keeper.fill({ "Hours of study": "20" });
    await keeper.unfold("Throw real dice", keeper.dialog);
    await keeper.dialog.locator("[name=faces]").fill("5");
    await keeper.submit();
    await shows(ada.cell("Ada", "Bar the Door"), "Known");
    await shows(card(ada, "Ada"), "Reading “A grey folio”");
  });

  test("a translation opens the tome to a second reader, by keyboard alone", async () => {
    const edition = { Name: "Hale's English", Language: "English", Secret: false };
    await keeper.complete("Add an edition", edition);
    await shows(brim.cell("Brim", "A grey folio"), "Read it");

    const { keyboard } = brim.page;
    await brim.cell("Brim", "A grey folio").focus();
    for (const key of ["Enter", "Tab", "Enter"]) await keyboard.press(key);
    await shows(card(keeper, "Brim"), "Reading “De Ostiis”");
    await shows(brim.page.locator(":focus"), "Waiting");

    // Ada takes the quicker copy, until she is given the one that only she can read.
    await ada.cell("Ada", "A grey folio").click();
    await ada.complete("Choose a copy", { Copy: "First copy (Latin)" });
    await shows(brim.cell("Brim", "A grey folio"), "In hand");
  });

  test("the Keeper's own screen fits a phone", async () => {
    await keeper.page.setViewportSize(PHONE.viewport);
    expect(await keeper.faults()).toEqual([]);
    await keeper.press("Tune its time");
    await keeper.fill({ "Make it take": "2 days" });
    expect(await keeper.faults()).toEqual([]);
    expect([keeper, ada, brim].flatMap(({ page }) => page.errors)).toEqual([]);
  });
});
