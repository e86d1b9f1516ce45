import { expect, test } from "vitest";
import {
  anniversaryIn,
  formatAnniversary,
  readAnniversary,
} from "../../../rules/calendar/anniversaries.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { given, linkFor, links, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const born = (birthday, more = {}) =>
  given([{ type: "character.add", name: "Ada", birthday, ...more }], {
    calendar: "gregorian",
    today: "1925-1-15",
  });
const ada = (campaign, viewer?) => campaign.view(viewer).characters[0];
const goTo = (campaign, to) => said(campaign.send({ type: "clock.advance", to }));

test.each([
  ["3 March 1890", {}],
  ["March 3rd", { age: 34 }],
])("%s is told on its day, when the age turns", (birthday, more) => {
  const campaign = born(birthday, more);
  expect(goTo(campaign, "1925-3-2 23:59")).not.toContain("birthday");
  expect(Math.floor(ada(campaign).ageNow)).toBe(34);
  expect(goTo(campaign, "1925-3-3")).toContain("Ada has a birthday, aged 35.");
  expect(ada(campaign, links.viewer).ageNow).toBe(35);
  expect(goTo(campaign, "1925-3-4")).not.toContain("birthday");
});

test("a leap day's birthday is on the 28th in other years", () => {
  const campaign = born("29 February");
  expect(ada(campaign)).toMatchObject({ birthday: "29 February", ageNow: undefined });
  expect(goTo(campaign, "1925-2-28")).toContain("Ada has a birthday.");
  expect(goTo(campaign, "1928-2-28")).toContain("Ada has 2 birthdays.");
  expect(goTo(campaign, "1928-2-29")).toContain("Ada has a birthday.");
});

test("a thousand years of them are one line", () => {
  expect(goTo(born("1890-3-3"), "2925-1-15").split("\n")).toEqual([
    "Time passes: 1,000 years.",
    "Ada has 1,000 birthdays, the last aged 1,034.",
  ]);
});

test.each(Object.keys(presets))("each day of %s is read back, and comes once a year", (preset) => {
  const calendar = calendarOf(preset);
  const { days } = calendar;
  for (let day = days.before(4); day < days.before(5); day++) {
    const text = formatAnniversary(calendar, { day, hasYear: false });
    expect(formatAnniversary(calendar, readAnniversary(calendar, text))).toBe(text);
    expect(days.ordinalAt(anniversaryIn(calendar, day, 7))).toBe(7);
    expect(anniversaryIn(calendar, day, 4)).toBe(day);
  }
});

test("it keeps its written date in another calendar, and can be cleared", () => {
  const campaign = born("3 March 1890");
  campaign.send({ type: "calendar.set", calendar: "julian" });
  expect(ada(campaign).birthday).toMatch(/^3 March 1890/);
  campaign.send({ type: "character.edit", id: "Ada", birthday: null });
  expect(ada(campaign).born).toBeUndefined();
});

test.each(["30 February", "3 Smarch", "3 March 1990"])("%s is refused", (birthday) => {
  expect(refusalOf(() => born(birthday)).field).toMatch(/birthday$/);
});

test("years missed in Faerie add no age, and travellers keep their birthday by their own date", () => {
  const campaign = born("3 March 1890");
  campaign.send([
    { type: "journey.depart", world: "faerie", characters: "Ada" },
    { type: "journey.return", homeTime: "3753 days" },
  ]);
  const link = linkFor(campaign, "Ada");
  expect(campaign.history().map(said).join()).not.toContain("birthday");
  campaign.send({ type: "clock.advance", by: "47 days" });
  expect(said(campaign.history(link)[0])).toContain("Ada has a birthday, aged 35.");
  expect([ada(campaign, link).ageNow, ada(campaign).ageNow]).toEqual([35, 35]);
  campaign.send({ type: "journey.reveal" });
  expect(ada(campaign, link).ageNow).toBe(35);
  expect(goTo(campaign, "1936-3-3")).toContain("Ada has a birthday, aged 35.");
});
