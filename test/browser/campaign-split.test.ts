import { expect, test } from "vitest";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const { prepare, sitAt } = useCampaigns();
const creation = { name: "Cairo", calendar: "gregorian", today: "1925-1-10", systems: ["tomes"] };
const cast = [
  ...["Ada", "Brim", "Cass"].map((name) => ({ type: "character.add", name })),
  { type: "activity.add", character: "Brim", text: "Digging", takes: "5 days" },
];
const date = (seat) => seat.main.locator(".dateline .date");
const card = (seat, name) => seat.main.getByRole("listitem", { name, exact: true });

test("a party splits, is played ahead past the eclipse, and rejoins", {
  timeout: 180_000,
}, async () => {
  const eclipse = { type: "note.add", title: "Eclipse", date: "1925-1-14", stops: true };
  const table = await prepare(creation, [...cast, eclipse]);
  const [gm, ada] = [await sitAt(table.gm), await sitAt(await table.personal("Ada"), PHONE)];
  await gm.complete("Split the party", { Ada: true, "Name of the party": "Scouts" });
  const scouts = card(gm, "Scouts");
  await gm.press("+1 day", scouts);
  await shows(scouts, /11 January 1925\s+1 day ahead.*Eclipse\s*: in 3 days/s);
  await shows(date(ada), "11 January 1925");
  await shows(card(ada, "The others"), /Brim and Cass\s+10 January 1925/);
  await shows(date(gm), "10 January 1925");

  await gm.complete("Longer…", { "How long": "6 days" }, scouts);
  await shows(scouts, /Eclipse\s*: now/);
  await gm.complete("Carry on", {}, scouts);
  await shows(date(ada), "17 January 1925");
  for (const seat of [gm, ada]) {
    expect(await seat.faults()).toEqual([]);
    expect(await seat.main.innerText()).not.toMatch(/faerie|muspel/i);
  }

  await gm.complete("Rejoin", {}, scouts);
  await shows(date(gm), "14 January 1925");
  await gm.press("Carry on rejoining", scouts);
  await shows(gm.dialog, "Brim is done with “Digging”.");
  await gm.submit();
  await shows(date(gm), "17 January 1925");
  await lacks(ada.main, "The others");
});

test("a hidden party learns what the others did when the GM says", {
  timeout: 180_000,
}, async () => {
  const table = await prepare(creation, cast);
  const ada = await sitAt(await table.personal("Ada"), PHONE);
  const gm = await sitAt(table.gm, PHONE);
  await gm.press("Split the party");
  await gm.fill({ Ada: true, "Hide the others from them": true });
  expect(await gm.faults()).toEqual([]);
  await gm.submit();
  await table.send({ type: "clock.advance", by: "6 days" });
  await shows(ada.main, /as last seen/i);
  await shows(date(ada), "10 January 1925");
  await shows(card(gm, "Ada"), "6 days behind");
  await gm.complete("Rejoin");
  await shows(date(ada), "16 January 1925");
  await lacks(ada.main, "is done with");
  await gm.press("Reveal what the others did");
  await shows(ada.main, "Brim is done with “Digging”.");
});
