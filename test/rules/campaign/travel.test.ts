import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exportState, LocalCampaign, readState } from "../../../rules/campaign/index.ts";
import { asJson, given, linkFor, links, named, onClock, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const person = (name, more = {}) => ({ type: "character.add", name, ...more });
const advance = (by) => ({ type: "clock.advance", by });
const next = { type: "clock.advance", until: "next" };
const sail = (more = {}) => ({ type: "party.travel", to: "London", takes: "1 week", ...more });
const study = (more) => ({ type: "party.study", ...more });
const kadath = { type: "place.add", name: "Kadath", latitude: -80, secret: true };

function harbour(commands = [], creation = {}) {
  const start = [
    { type: "place.add", name: "New York", latitude: 40.8, longitude: -74 },
    person("Ada", { investigator: { edu: 17, languages: "English" } }),
    person("Bo", { studyHours: 3 }),
    person("Cy"),
    { type: "tome.add", title: "Ledger", language: "English", length: "treatise", mythos: 6 },
    { type: "reading.queue", character: "Ada", tome: "Ledger" },
  ];
  return given([...start, ...commands], { calendar: "gregorian", today: "1925-1-15", ...creation });
}

const of = (campaign, name, viewer?) => named(campaign.view(viewer).characters, name);
const each = (campaign, field, viewer?) =>
  ["Ada", "Bo", "Cy"].map((name) => of(campaign, name, viewer)[field]);
const skyOf = (campaign, viewer?) => {
  const { places, place } = campaign.view(viewer);
  return places.find(({ id }) => id === place)?.name;
};
const heard = (campaign, viewer) => campaign.history(viewer).map(said).join("\n");

test("a week's crossing begun on 15 January lands on the 22nd, whatever they are reading", () => {
  const campaign = harbour();
  expect(said(campaign.send(sail({ studyHours: 2 })))).toBe(
    "Bound for London, 7 days away, with 2 h of study a day: Ada, Bo and Cy.",
  );
  expect(of(campaign, "Ada", links.player)).toMatchObject({
    placeName: "New York",
    studyHours: 6,
    studyHoursNow: 2,
    voyage: { to: "London", untilText: "22 January 1925" },
  });
  expect(skyOf(campaign)).toBe("New York");
  expect(said(campaign.send(advance("6 days")))).toContain("Ada finishes");
  expect(said(campaign.send(next))).toContain("Arrived at London: Ada, Bo and Cy.");
  expect(campaign.view().today.date).toBe("1925-1-22");
  expect(each(campaign, "studyHoursNow")).toEqual([6, 3, 6]);
  expect(skyOf(campaign, links.viewer)).toBe("London");
  campaign.send(person("Di"));
  expect(of(campaign, "Di").placeName).toBe("London");
});

test("a tome of 8 hours takes two days at 2 hours a day, and then 16 hours at 6", () => {
  const campaign = harbour([sail({ takes: "2 days", studyHours: 2 })]);
  expect(of(campaign, "Ada").activities[0].untilText).toBe("17 January 1925, 16:00");
});

test("a forecast is exact across the change of pace, however the time is divided", () => {
  const hours = fc.constantFrom(0, 0.7, 2, 11, 24);
  const spell = [
    { type: "spell.add", name: "Ward", sanity: "1" },
    { type: "character.edit", id: "Bo", investigator: { edu: 10, languages: "English" } },
    { type: "spell.queue", character: "Bo", spell: "Ward" },
  ];
  const property = fc.property(hours, fc.integer({ min: 1, max: 9999 }), (studyHours, minutes) => {
    const campaign = harbour([...spell, sail({ studyHours, takes: `${minutes} minutes` })]);
    const { until } = of(campaign, "Bo").activities[0];
    let reply = campaign.send(advance("7 minutes"));
    expect(of(campaign, "Bo").activities[0].until).toBe(until);
    while (!said(reply).includes("Ward")) reply = campaign.send(next);
    expect(campaign.view().clock.time).toBe(until);
  });
  fc.assert(property, { numRuns: 20 });
});

test("hours edited at sea hold on landing", () => {
  const edit = { type: "character.edit", id: "Ada", studyHours: 9 };
  const campaign = harbour([sail({ studyHours: 0 }), edit]);
  expect(of(campaign, "Ada").studyHoursNow).toBe(0);
  campaign.send(advance("1 week"));
  expect(of(campaign, "Ada").studyHoursNow).toBe(9);
});

test("a second tap starts nothing, and a voyage can be changed, called off or undone", () => {
  const campaign = harbour([sail()]);
  expect(refusalOf(() => campaign.send(sail())).code).toBe("conflict");
  campaign.send([advance("2 days"), sail({ to: "Cairo", takes: "10 days" })]);
  expect(of(campaign, "Cy").voyage).toMatchObject({ to: "Cairo", untilText: "27 January 1925" });
  const before = campaign.view();
  campaign.send(advance("1 month"));
  campaign.send({ type: "undo" });
  expect(campaign.view()).toEqual(before);
  campaign.send([{ type: "party.recall", characters: "Cy" }, advance("1 month")]);
  expect(each(campaign, "placeName")).toEqual(["Cairo", "Cairo", "New York"]);
});

test("a link has its own characters' sky, and the GM that of most, until one visit moves all", () => {
  const campaign = harbour([sail({ characters: "Ada", to: "sydney", takes: "0" })]);
  const ada = linkFor(campaign, "Ada");
  expect(campaign.view(ada)).toMatchObject({ south: true, today: { season: "Summer" } });
  expect([ada, links.gm, links.viewer].map((link) => skyOf(campaign, link))).toEqual([
    "Sydney",
    "New York",
    "New York",
  ]);
  campaign.send([sail({ characters: "Bo" }), { type: "place.visit", id: "New York" }]);
  expect(each(campaign, "placeName")).toEqual(["New York", "New York", "New York"]);
  expect(of(campaign, "Bo").voyage).toBeUndefined();
});

test("other words have no sky until a place has that name, and need no almanac", () => {
  const campaign = harbour([sail({ to: "Innsmouth" }), advance("1 week")]);
  expect(campaign.view()).toMatchObject({ place: null, weather: null });
  campaign.send({ type: "place.add", name: "innsmouth", latitude: 42 });
  expect(skyOf(campaign, links.player)).toBe("innsmouth");
  const plain = given([person("Ada"), sail(), next], { systems: [] });
  expect([of(plain, "Ada").placeName, plain.view().places]).toEqual(["London", []]);
});

test("a secret place stays secret unless the GM says otherwise, even once it is removed", () => {
  const campaign = harbour([kadath, sail({ to: "Kadath" }), advance("1 week")]);
  const known = () => JSON.stringify(campaign.view(links.player)) + heard(campaign, links.player);
  expect(known()).not.toContain("Kadath");
  expect(known()).toContain("Arrived at somewhere");
  expect(skyOf(campaign)).toBe("Kadath");
  campaign.send({ type: "place.remove", id: "Kadath" });
  expect(known()).not.toContain("Kadath");
  const told = harbour([kadath, sail({ to: "Kadath", reveal: true })]);
  expect(of(told, "Ada", links.player).voyage.to).toBe("Kadath");
});

test("a secret character stays behind unless named, and travels without a trace", () => {
  const campaign = harbour([person("Aa", { secret: true }), sail()]);
  expect(of(campaign, "Aa").voyage).toBeUndefined();
  const seen = () => [campaign.view(links.player), heard(campaign, links.player)];
  const before = seen();
  campaign.send(sail({ characters: "Aa", to: "Cairo", takes: "0" }));
  expect(seen()).toEqual(before);
});

test("travellers in Faerie cannot tell whether a ship at home has landed", () => {
  const seenAfter = (homeTime) => {
    const campaign = harbour([
      sail({ characters: "Ada, Bo" }),
      { type: "journey.depart", world: "faerie", characters: "Cy" },
      { type: "journey.return", homeTime },
    ]);
    const cy = linkFor(campaign, "Cy");
    const voyages = each(campaign, "voyage", cy).map(
      (voyage) => voyage && [voyage.to, voyage.until],
    );
    return [
      voyages,
      each(campaign, "placeName", cy),
      skyOf(campaign, links.viewer),
      heard(campaign, cy),
    ];
  };
  expect(seenAfter("1 year")).toEqual(seenAfter("1 day"));
});

test("a voyage keeps its days under another clock, and through an export", () => {
  const calendar = onClock(20, 50, 100, "gregorian");
  const campaign = harbour([sail(), advance("2 days"), { type: "calendar.set", calendar }]);
  const copy = new LocalCampaign(readState(asJson(exportState(campaign.state))));
  expect(of(copy, "Bo").voyage.untilText).toBe("22 January 1925");
});

test("one command pauses everyone, and each resumes at their own hours", () => {
  const campaign = harbour();
  expect(said(campaign.send(study({ paused: true })))).toBe("Study pauses for Ada, Bo and Cy.");
  expect(refusalOf(() => campaign.send(study({ paused: true }))).code).toBe("conflict");
  const { until } = of(harbour(), "Ada").activities[0];
  campaign.send(advance("3 days"));
  expect(of(campaign, "Ada").activities[0].waiting).toBe("Their study is paused.");
  campaign.send(study({ paused: false }));
  expect(each(campaign, "studyHoursNow")).toEqual([6, 3, 6]);
  expect(of(campaign, "Ada").activities[0].until).toBe(until + 3 * 86_400);
  campaign.send([study({ paused: true }), sail({ studyHours: 1 }), study({ studyHours: 4 })]);
  expect(each(campaign, "studyHoursNow")).toEqual([4, 4, 4]);
});

test("a player pauses only their own, and cannot lift the hours of a voyage", () => {
  const campaign = harbour([sail({ studyHours: 1 })]);
  const bo = linkFor(campaign, "Bo");
  campaign.send(study({ paused: true }), bo);
  expect(each(campaign, "studyHoursNow")).toEqual([1, 0, 1]);
  const another = study({ paused: true, characters: "Ada" });
  expect(refusalOf(() => campaign.send(another, bo)).code).toBe("forbidden");
  campaign.send(study({ studyHours: 8 }), bo);
  expect(of(campaign, "Bo")).toMatchObject({ studyHours: 8, studyHoursNow: 1 });
});

test("a month's voyage ends on the same day of the next month", () => {
  expect(of(harbour([sail({ takes: "1 month" })]), "Bo").voyage.untilText).toBe("15 February 1925");
});

test("a party that has split off travels on its own clock", () => {
  const campaign = harbour([
    { type: "party.split", characters: "Bo" },
    sail({ characters: "Bo" }),
    { ...next, journey: "Bo" },
  ]);
  const bo = linkFor(campaign, "Bo");
  expect([skyOf(campaign, bo), campaign.view(bo).today.date]).toEqual(["London", "1925-1-22"]);
  expect([skyOf(campaign), campaign.view().today.date]).toEqual(["New York", "1925-1-15"]);
});

test("a party that has split off has the seasons of its own hemisphere", () => {
  const split = { type: "party.split", characters: "Cy" };
  const campaign = harbour([split, sail({ characters: "Cy", to: "Sydney", takes: "0" })]);
  campaign.send({ type: "clock.advance", journey: "Cy", season: "winter" });
  expect(campaign.view().journeys[0].date).toBe("1 June 1925");
});

test("a voyage stays in the players' chronicle while they know of anyone who was on it", () => {
  const campaign = harbour([sail(), next, { type: "character.remove", id: "Ada" }]);
  expect(heard(campaign, links.player)).toContain("London, 7 days away: Bo and Cy.");
  campaign.send(["Bo", "Cy"].map((id) => ({ type: "character.edit", id, secret: true })));
  expect(heard(campaign, links.player)).not.toContain("Bound for");
});

test("a visit leaves a party that has split off where it is, and on its way", () => {
  const campaign = harbour([
    { type: "party.split", characters: ["Bo", "Cy"] },
    sail({ characters: "Cy" }),
    kadath,
    { type: "place.visit", id: "Kadath" },
  ]);
  expect(each(campaign, "placeName")).toEqual(["Kadath", "New York", "New York"]);
  expect(of(campaign, "Cy").voyage.to).toBe("London");
});
