import { expect, test } from "vitest";
import { given, linkFor, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const note = (title, date, more) => ({ type: "note.add", title, date, secret: false, ...more });
const withMonths = (campaign, change) => {
  const { calendar } = campaign.view();
  const { seasons, ...rest } = calendar;
  return { type: "calendar.set", calendar: { ...rest, months: change(calendar.months) } };
};
const festival = (months) => months.toSpliced(2, 0, { name: "Lanterns", days: 1, festival: true });
const written = (campaign, link) => {
  const { calendar, notes } = campaign.view(link);
  return notes.map(({ date }) =>
    date.replace(/-(\d+)-/, (_, month) => ` ${calendar.months[month - 1].name} `),
  );
};

test("today, notes, repeats, ages and the chronicle keep their written dates", () => {
  const campaign = given([{ type: "character.add", name: "Ana", age: 30 }], { today: "402-5-20" });
  campaign.send({ type: "clock.advance", by: "10 years" });
  const until = campaign.view().today.dayNumber + 40;
  campaign.send([
    note("Fog", "412-1-3"),
    note("Fair", "412-5-21", { repeat: { kind: "weekday", nth: 1, weekday: 1, month: 6, until } }),
  ]);
  const headings = () => campaign.history(links.player).map(({ date }) => date);
  const before = headings();
  campaign.send(withMonths(campaign, festival));
  const { today, notes, characters } = campaign.view();
  expect(today.text).toBe("20 Chaet 412");
  expect(written(campaign)).toEqual(["412 Meqasay 3", "412 Chaet 21"]);
  expect(notes[1].repeat).toMatchObject({ month: 7, until: today.dayNumber + 40 });
  expect(characters[0].ageNow).toBe(40);
  expect(headings().slice(1)).toEqual(before);
});

test("dates that no longer exist are listed with where they go", () => {
  const campaign = given(
    [
      note("Fog", "412-3-35"),
      note("Rain", "412-4-9"),
      note("Snow", "412-10-9"),
      note("Sun", "412-5-1"),
    ],
    { today: "412-3-34" },
  );
  const shorter = (months) =>
    months.with(2, { name: "Mist", days: 30 }).toSpliced(9, 1).toSpliced(3, 1);
  expect(said(campaign.preview(withMonths(campaign, shorter)).result).split("\n")).toEqual([
    "Changed the calendar.",
    "There is no longer a 34 Meaq 412, so today moves to 30 Mist 412.",
    "There is no longer a 35 Meaq 412, so “Fog” moves to 30 Mist 412.",
    "There is no longer a 9 Phalqun 412, so “Rain” moves to 1 Chaet 412.",
    "There is no longer a 9 Qadeq 412, so “Snow” moves to 35 Srap 412.",
  ]);
});

test("a note brought back from before the calendar changed has its written date", () => {
  const campaign = given([], { today: "412-5-1" });
  campaign.send(note("Fog", "412-5-9"), links.player);
  const { change: of } = campaign.send({ type: "note.remove", id: "Fog" }, links.player);
  campaign.send(withMonths(campaign, festival));
  expect(refusalOf(() => campaign.send({ type: "undo", of }, links.player)).code).toBe("conflict");
  campaign.send({ type: "undo", of });
  expect(written(campaign)).toEqual(["412 Chaet 9"]);
});

test("notes written since a change of calendar keep their dates when it is undone", () => {
  const campaign = given([], { today: "412-5-1" });
  const { change: of } = campaign.send(withMonths(campaign, festival));
  campaign.send([note("Fog", "9 Chaet 412"), note("Rain", "412-6-10")]);
  campaign.send({ type: "undo", of });
  expect(written(campaign)).toEqual(["412 Chaet 9", "412 Chaet 10"]);
});

test("travellers keep their own date under a changed calendar", () => {
  const campaign = given(
    [
      { type: "character.add", name: "Ana" },
      { type: "journey.depart", world: "faerie", characters: "Ana" },
      { type: "journey.return", homeTime: "69 days" },
      { type: "clock.advance", by: "3 days" },
      note("Fog", "tomorrow"),
    ],
    { today: "412-1-1" },
  );
  campaign.send(withMonths(campaign, festival));
  const ana = linkFor(campaign, "Ana");
  expect([campaign.view().today.text, campaign.view(ana).today.text]).toEqual([
    "3 Meaq 412",
    "4 Meqasay 412",
  ]);
  expect([written(campaign), written(campaign, ana)]).toEqual([["412 Meaq 4"], ["412 Meqasay 5"]]);
});

test("a plan's status follows the date, and it can be put off or averted where the clock stops", () => {
  const campaign = given([
    { type: "note.add", title: "Rite", date: "in 3 days", faction: "Choir", stops: true },
  ]);
  const statusAfter = (command) => {
    campaign.send(command);
    return named(campaign.view().notes, "Rite").status;
  };
  expect(statusAfter({ type: "clock.advance", by: "9 days" })).toBe("planned");
  expect(statusAfter({ type: "clock.advance", by: "1 h" })).toBe("happened");
  expect(statusAfter({ type: "note.edit", id: "Rite", date: "in 2 days" })).toBe("planned");
  expect(campaign.send({ type: "clock.advance", by: "9 days" }).stopped).toBe("note");
  expect(statusAfter({ type: "faction.shift", id: "Choir", by: -1 })).toBe("happened");
  expect(statusAfter({ type: "clock.set", to: "112-1-1" })).toBe("planned");
  expect(statusAfter({ type: "note.edit", id: "Rite", status: "averted" })).toBe("averted");
  expect(statusAfter({ type: "clock.advance", by: "9 days" })).toBe("averted");
});
