import * as fc from "fast-check";
import { expect, test } from "vitest";
import { presets } from "../../../rules/calendar/presets.ts";
import { ask, exportState, LocalCampaign, readState } from "../../../rules/campaign/index.ts";
import { asJson, given, linkFor, links, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const newYork = { type: "place.add", name: "New York", latitude: "40.8 N", longitude: "74 W" };
const sydney = { type: "place.add", name: "Sydney", latitude: -33.9, longitude: 151.2 };
const advance = (by) => ({ type: "clock.advance", by });
const start = (commands = [], seed?) =>
  given([newYork, ...commands], { calendar: "gregorian", today: "1925-1-15" }, seed);
const weatherOf = (campaign, viewer, inputs) => ask(campaign.state, viewer, "weather", inputs).days;
const january = { date: "1925-1-1", days: 31 };

test("the party is at the first place, with the offset of its longitude", () => {
  const { place, places, weather } = start([sydney]).view(links.player);
  expect(places.find(({ id }) => id === place)).toMatchObject({ name: "New York", utcOffset: -5 });
  expect(weather.date).toBe("1925-1-15");
});

test("the GM sees the forecast, and players the same days up to today", () => {
  const campaign = start();
  const forecast = weatherOf(campaign, links.gm, january);
  expect(forecast).toHaveLength(31);
  expect(weatherOf(campaign, links.player, january)).toEqual(forecast.slice(0, 15));
  expect(weatherOf(campaign, links.viewer, { date: "tomorrow" })).toEqual([]);
  campaign.send(advance("3 days"));
  expect(campaign.view(links.viewer).weather).toEqual(forecast[17]);
});

test("the weather follows the secret seed, and outlasts a new name and an export", () => {
  const campaign = start();
  const forecast = weatherOf(campaign, links.gm, january);
  expect(weatherOf(start([], "another"), links.gm, january)).not.toEqual(forecast);
  campaign.send({ type: "place.edit", id: "New York", name: "Harlem" });
  const copy = new LocalCampaign(readState(asJson(exportState(campaign.state))));
  expect(weatherOf(copy, links.gm, january)).toEqual(forecast);
});

test("an overruled day is secret until it comes, and can be undone or given back", () => {
  const campaign = start();
  const tomorrow = () => weatherOf(campaign, links.gm, { date: "1925-1-16" })[0];
  const [usual, before] = [tomorrow(), campaign.view(links.player)];
  const storm = { type: "weather.set", date: "1925-1-16", sky: "thunderstorm", high: 31 };
  campaign.send(storm);
  expect(tomorrow()).toMatchObject({ sky: "thunderstorm", high: 31 });
  expect(tomorrow().sentence).toMatch(/thunder|lightning/i);
  expect(campaign.view(links.player)).toEqual(before);
  campaign.send({ type: "undo" });
  expect(tomorrow()).toEqual(usual);

  campaign.send([storm, { ...storm, sentence: "Frogs." }, advance("1 day")]);
  expect(campaign.view().overruledDays).toHaveLength(1);
  expect(campaign.view(links.player).weather).toMatchObject({ high: 31, sentence: "Frogs." });
  expect(campaign.history(links.player).map(said).join()).not.toMatch(/verrule/);
  campaign.send({ type: "weather.set" });
  expect(campaign.view(links.player).weather).toEqual(usual);
  expect(refusalOf(() => campaign.send({ ...storm, low: 40 })).field).toBe("low");
});

test("a removed place takes its overruled days and the party's whereabouts", () => {
  const campaign = start([{ type: "weather.set", sky: "fog" }]);
  const before = campaign.view();
  campaign.send({ type: "place.remove", id: "New York" });
  expect(campaign.view()).toMatchObject({ place: null, weather: null, overruledDays: [] });
  campaign.send({ type: "undo" });
  expect(campaign.view()).toEqual(before);
});

test("a second place of one name is refused", () => {
  expect(refusalOf(() => start().send({ ...newYork, name: "new york" })).field).toBe("name");
});

test("a secret place answers as a missing one, until the party goes there", () => {
  const campaign = start([{ ...sydney, secret: true }]);
  const asked = (each) => refusalOf(() => weatherOf(each, links.player, { place: "Sydney" }));
  expect(asked(campaign).message).toBe(asked(start()).message);
  campaign.send({ type: "place.visit", id: "Sydney" });
  expect(weatherOf(campaign, links.player, {})).toHaveLength(1);
  campaign.send({ type: "place.edit", id: "Sydney", secret: true });
  expect(campaign.view(links.player)).toMatchObject({ place: null, weather: null, south: false });
});

test("seasons turn over in the south, for the date and for the clock", () => {
  const campaign = start([sydney, { type: "place.visit", id: "Sydney" }]);
  expect(campaign.view(links.player).today.season).toBe("Summer");
  campaign.send({ type: "clock.advance", season: "Winter" });
  expect(campaign.view().today).toMatchObject({ date: "1925-6-1", season: "Winter" });
  campaign.send({ type: "campaign.edit", systems: ["calendar"] });
  expect(campaign.view()).toMatchObject({ weather: null, today: { season: "Summer" } });
  expect(refusalOf(() => weatherOf(campaign, links.gm, {})).reason).toContain("does not use");
});

test("under a changed calendar, today keeps its luck and an overruled day its date", () => {
  const campaign = start([{ type: "weather.set", date: "1925-3-1", sentence: "Frogs." }]);
  const winds = () => weatherOf(campaign, links.gm, { days: 10 }).map((day) => day.windFrom);
  const before = winds();
  campaign.send({ type: "calendar.set", calendar: { ...presets.gregorian, extraDays: [] } });
  expect(winds()).toEqual(before);
  expect(weatherOf(campaign, links.gm, { date: "1925-3-1" })[0].sentence).toBe("Frogs.");
});

test("a place that is added again under a shorter calendar does not repeat its past", () => {
  const campaign = start();
  const winds = (inputs) => weatherOf(campaign, links.gm, inputs).map((day) => day.windFrom);
  const past = winds({ date: "600 days ago", days: 600 }).join();
  campaign.send({ type: "calendar.set", calendar: { ...presets.gregorian, extraDays: [] } });
  campaign.send([{ type: "place.remove", id: "New York" }, newYork]);
  expect(past).not.toContain(winds({ days: 30 }).join());
});

test("travellers get no weather from the day they left until they learn the date", () => {
  const lengths = fc.constantFrom("1 h", "2 days", "40 days", "3 years");
  const seenAfter = (stay, homeTime) => {
    const campaign = start([
      { type: "character.add", name: "Ana" },
      { type: "character.add", name: "Bo" },
      { type: "journey.depart", world: "faerie", characters: "Ana" },
      { type: "clock.advance", journey: "faerie", by: stay },
      { type: "journey.return", homeTime },
      { type: "weather.set", sky: "fog" },
    ]);
    const [ana, bo] = ["Ana", "Bo"].map((name) => linkFor(campaign, name));
    expect(campaign.view(bo).weather.sky).toBe("fog");
    expect(campaign.view(ana).weather).toBeNull();
    const seen = weatherOf(campaign, ana, { ...january, days: 1000 });
    campaign.send({ type: "journey.reveal" });
    expect(campaign.view(ana).weather.sky).toBe("fog");
    return seen;
  };
  const known = weatherOf(start(), links.gm, { ...january, days: 14 });
  return fc.assert(
    fc.property(lengths, lengths, (stay, home) => {
      expect(seenAfter(stay, home)).toEqual(known);
    }),
    { numRuns: 15 },
  );
});

test("a changed calendar does not move the past weather by how long travellers were away", () => {
  const seenAfter = (homeTime, calendar) => {
    const campaign = start([
      { type: "character.add", name: "Ana" },
      { type: "journey.depart", world: "faerie", characters: "Ana" },
      { type: "journey.return", homeTime },
      { type: "calendar.set", calendar },
    ]);
    return weatherOf(campaign, linkFor(campaign, "Ana"), january);
  };
  const noLeaps = { ...presets.gregorian, extraDays: [] };
  expect(seenAfter("20 years", noLeaps)).toEqual(seenAfter("2 days", noLeaps));
  expect(seenAfter("20 years", { ...presets.gregorian, name: "Ours" })).toEqual(
    weatherOf(start(), links.gm, { ...january, days: 14 }),
  );
});
