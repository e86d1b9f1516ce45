import { expect, test } from "vitest";
import { calendarOf } from "../../rules/calendar/calendar.ts";
import { wholeJournal } from "../../rules/campaign/search/journal.ts";
import { sourceOf } from "../../rules/campaign/search/source.ts";
import { passagesOf } from "../../site/campaign/journal/story.ts";
import { given, links } from "../support/campaign.ts";

test("the story has a passage for each day with something on it, and the time between", () => {
  const campaign = given([
    { type: "note.add", title: "Rain" },
    { type: "note.add", title: "The ball", date: "in 3 days" },
    { type: "note.add", title: "The duel", date: "in 5 days" },
  ]);
  for (const by of ["1 day", "2 days", "7 days", "1 day"])
    campaign.send({ type: "clock.advance", by });
  const source = sourceOf(campaign.state, [...campaign.changes.values()]);
  const items = wholeJournal(source, links.gm, { order: "oldest", bookkeeping: false });
  const { calendar, today } = campaign.view();
  const told = passagesOf(calendarOf(calendar), items).map(({ day, items }) => [
    day === undefined ? "" : day - today.dayNumber,
    ...items.map((item) => item.note?.title ?? item.line.text),
  ]);
  expect(told).toEqual([
    [-11, "Rain"],
    ["", "Time passes: 3 days."],
    [-8, "The ball"],
    [-6, "The duel"],
    ["", "Time passes: 1 day."],
  ]);
});
