import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  attempt,
  forkOf,
  given,
  linkFor,
  links,
  onClock,
  rowsOf,
  said,
} from "../../support/campaign.ts";
import { fuzzCases } from "../../support/fuzz.ts";

const party = ["Ana", "Bo"].map((name) => ({ type: "character.add", name }));
const add = (inputs) => ({ type: "counter.add", name: "Rations", ...inputs });
const rations = add({ value: 10, change: -2, every: "1 day", min: 0 });
const advance = (by, more = {}) => ({ type: "clock.advance", by, ...more });
const nudge = (by) => ({ type: "counter.nudge", id: "Rations", by });
const edit = (inputs) => ({ type: "counter.edit", id: "Rations", ...inputs });
const counterIn = (campaign, viewer?) => campaign.view(viewer).counters[0];
const valueIn = (campaign, viewer?) => counterIn(campaign, viewer).value;
const refusalOf = (campaign, command, actor?) => attempt(campaign, command, actor).refusal?.reason;
const in1925 = (commands, today = "1925-1-31") => given(commands, { calendar: "gregorian", today });

describe("a counter", () => {
  test("first changes one period after it is made, and says when it will run out", () => {
    const campaign = in1925([advance("6 h"), rations, advance("86399 s")]);
    expect(counterIn(campaign, links.viewer)).toMatchObject({
      value: 10,
      runsOut: "5 February 1925, 06:00",
    });
    const { change } = campaign.preview(advance("1 s"));
    expect(change.writes.map(({ table }) => table)).toEqual(["clock"]);
    campaign.commit(change);
    expect(valueIn(campaign)).toBe(8);
    expect(said(campaign.send(advance("1 year")))).toContain("“Rations”: none left.");
    expect([valueIn(campaign), counterIn(campaign).runsOut]).toEqual([0, undefined]);
  });

  test("stops the clock on reaching its bound, once, and again after it is topped up", () => {
    const campaign = in1925([{ ...rations, value: 5, stops: true }]);
    expect(campaign.send(advance("9 days")).stopped).toBe("event");
    expect(campaign.view().clock.text).toBe("3 February 1925");
    expect(campaign.send({ type: "clock.advance", until: "resume" }).stopped).toBeUndefined();
    campaign.send(nudge(4));
    expect(campaign.send(advance("9 days")).stopped).toBe("event");
    expect(campaign.view().clock.text).toBe("11 February 1925");
  });

  test("goes by the calendar's own months and years", () => {
    const campaign = in1925([add({ value: 0, change: 1, every: "monthly", max: 14 })]);
    expect(counterIn(campaign).runsOut).toBe("31 March 1926");
    for (const [to, value] of [
      ["1925-2-27", 0],
      ["1925-2-28", 1],
      ["1925-3-30", 1],
      ["1925-3-31", 2],
    ]) {
      campaign.send({ type: "clock.advance", to });
      expect(valueIn(campaign)).toBe(value);
    }
    const vis = add({ value: 0, change: 3, every: "year" });
    expect(valueIn(in1925([vis, advance("1 year")]))).toBe(3);
    expect(valueIn(in1925([vis, advance("1000 years")]))).toBe(3000);
  });

  test.each(["gregorian", "sajavedra"])("changes as each season turns in %s", (calendar) => {
    const campaign = given([add({ value: 0, change: 1, every: "season" })], { calendar });
    for (let seasons = 1; seasons < 30; seasons++) {
      campaign.send({ type: "season.commit" });
      expect(valueIn(campaign)).toBe(seasons);
    }
  });

  test("does not drift in fractions", () => {
    const campaign = given([add({ value: 0.3, change: -0.1, min: 0 }), advance("2 days")]);
    expect(valueIn(campaign)).toBe(0.1);
    expect(campaign.send({ type: "clock.advance", until: "next" }).lines[0].seconds).toBe(86_400);
    for (let left = 30; left > 0; left--) campaign.send(nudge(1 / 3));
    expect(valueIn(campaign)).toBe(10);
  });

  test("equals one that is kept day by day, however the time is divided", () => {
    const step = fc.record({ hours: fc.nat(100), by: fc.integer({ min: -9, max: 9 }) });
    const property = fc.property(
      fc.integer({ min: -3, max: 3 }),
      fc.array(step, { maxLength: 12 }),
      (change, steps) => {
        const campaign = given([add({ value: 5, change, min: 0, max: 12 })]);
        const within = (value) => Math.max(0, Math.min(12, value));
        let [value, hour] = [5, 0];
        for (const { hours, by } of steps) {
          const split = forkOf(campaign);
          for (const part of [hours >> 1, hours - (hours >> 1)]) split.send(advance(part));
          campaign.send(advance(hours));
          expect(rowsOf(split)).toEqual(rowsOf(campaign));
          for (let left = hours; left > 0; left--)
            if (++hour % 24 === 0) value = within(value + change);
          campaign.send(nudge(by));
          value = within(value + by);
          expect(valueIn(campaign)).toBe(value);
        }
      },
    );
    fc.assert(property, { numRuns: fuzzCases(40) });
  });

  test("keeps its value and its hour through edits, a date set by hand and another clock", () => {
    const campaign = given([{ ...rations, value: 20 }, advance("2 days 5 hours")]);
    campaign.send(edit({ change: -1, every: "daily" }));
    campaign.send({ type: "clock.set", to: "3 years ago" });
    expect(valueIn(campaign)).toBe(16);
    campaign.send(advance("5 h"));
    campaign.send({ type: "calendar.set", calendar: onClock(20, 50, 100) });
    campaign.send(advance("9 h"));
    expect(valueIn(campaign)).toBe(16);
    campaign.send(advance("1 h"));
    expect(valueIn(campaign)).toBe(15);
    campaign.send([edit({ max: 9 }), advance("1 day")]);
    expect(valueIn(campaign)).toBe(8);
    campaign.send([edit({ value: 3, change: null }), advance("1 year")]);
    expect(valueIn(campaign)).toBe(3);
  });

  test.each([
    [{ min: 3, max: 2 }, /below the least/],
    [{ max: 9 }, /outside its bounds/],
    [{ every: "0 days" }, /no time/],
    [{ every: "1d6 days" }, /dice/],
    [{ every: "1d6turns" }, /dice/],
    [{ every: "blue moon" }, /not a duration/],
  ])("refuses %o", (inputs, reason) => {
    expect(refusalOf(given(), { ...rations, ...inputs })).toMatch(reason);
  });

  test("with no least says when it will come to 0, and then goes below", () => {
    const campaign = given([add({ value: 10, change: -2, every: "1 day" })]);
    expect(counterIn(campaign).runsOut).toBe("6 Meqasay 112");
    campaign.send(advance("6 days"));
    expect([valueIn(campaign), counterIn(campaign).runsOut]).toEqual([-2, undefined]);
  });

  test("that falls and stops the clock runs out at 0, unless it has another least", () => {
    const campaign = given([add({ value: 3, change: -1, stops: true })]);
    expect(campaign.send(advance("1 week")).stopped).toBe("event");
    expect(valueIn(campaign)).toBe(0);
  });

  test.each([
    ["month", "0 days", "1925-2-1", "1 March 1925"],
    ["month", "30 days", "1925-3-3", "4 March 1925"],
    ["season", "0 days", "1925-2-1", "1 March 1925"],
    ["season", "50 days", "1925-6-2", "1 September 1925"],
  ])("of each %s, %s old, keeps to the calendar once it is set to %s", (every, by, to, next) => {
    const campaign = in1925([add({ value: 0, change: 1, every, max: 1 }), advance(by)], "1925-1-1");
    campaign.send({ type: "clock.set", to });
    expect(counterIn(campaign)).toMatchObject({ value: 0, runsOut: next });
  });

  test("turns with the true seasons at home, and for a traveller after the reveal", () => {
    const vis = (character) => add({ value: 0, change: 1, every: "season", max: 1, character });
    const depart = { type: "journey.depart", world: "faerie", characters: "Ana" };
    const campaign = in1925([...party, vis("Ana"), depart, advance("40 days"), vis("Bo")]);
    const ends = () => campaign.view().counters.map(({ runsOut }) => runsOut);
    expect(ends()).toContain("1 June 1925");
    campaign.send({ type: "journey.return", homeTime: "40 days" });
    campaign.send({ type: "journey.reveal" });
    expect(ends()).toEqual(["1 June 1925", "1 June 1925"]);
  });

  test("runs on its character's clock", () => {
    const campaign = given([...party, { ...rations, character: "Ana" }]);
    campaign.send({ type: "journey.depart", world: "faerie", characters: "Ana" });
    campaign.send(advance("1 day", { journey: "faerie" }));
    campaign.send({ type: "journey.return", homeTime: "7 years" });
    expect([valueIn(campaign), valueIn(campaign, links.player)]).toEqual([8, 8]);
  });
});

describe("a nudge", () => {
  test("is for any player on the party's counter, unless it is locked or another's", () => {
    const campaign = given([...party, rations, add({ name: "Vis", value: 1, character: "Ana" })]);
    const bo = linkFor(campaign, "Bo");
    expect(said(campaign.send(nudge(-30), bo))).toBe("“Rations”: −10, now 0.");
    expect(refusalOf(campaign, { ...nudge(1), id: "Vis" }, bo)).toMatch(/may not/);
    campaign.send(edit({ locked: true }));
    expect(refusalOf(campaign, nudge(1), bo)).toMatch(/may not/);
  });

  test("can be undone by its player and by the GM in any order, and the others stay", () => {
    const property = fc.property(
      fc.shuffledSubarray([0, 1, 2, 3]),
      fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
      (order, byGm) => {
        const campaign = given([...party, { ...rations, value: 100 }]);
        const senders = ["Ana", "Bo", "Ana", "Bo"].map((name) => linkFor(campaign, name));
        const changes = senders.map((sender, at) => {
          campaign.send(advance("12 h"));
          return campaign.send(nudge(2 ** at), sender).change;
        });
        let value = 100 - 4 + 15;
        for (const at of order) {
          campaign.send({ type: "undo", of: changes[at] }, byGm[at] ? links.gm : senders[at]);
          value -= 2 ** at;
          expect(valueIn(campaign)).toBe(value);
        }
      },
    );
    fc.assert(property, { numRuns: fuzzCases(60) });
  });
});

describe("a task", () => {
  const forage = { type: "activity.add", character: "Bo", text: "Foraging", takes: "36 h" };
  const task = { ...forage, counter: "Rations", by: 5 };

  test("changes a counter as it ends, if that is still there", () => {
    const campaign = given([...party, rations]);
    campaign.send([task, task], links.player);
    expect(said(campaign.send(advance("2 days")))).toContain("“Rations”: +5, now 13.");
    expect(valueIn(campaign)).toBe(11);
    campaign.send({ type: "counter.remove", id: "Rations" });
    expect(said(campaign.send(advance("1 day")))).toMatch(/done with “Foraging”.$/);
  });

  test("says nothing of a counter while the system is off", () => {
    const campaign = given([...party, rations, task, { type: "campaign.edit", systems: [] }]);
    expect(said(campaign.send(advance("2 days")))).toMatch(/done with “Foraging”.$/);
  });

  test("shows players nothing of a secret counter", () => {
    const seen = (queued) => {
      const campaign = given([...party, { ...rations, secret: true }]);
      campaign.send(queued);
      const before = campaign.view(links.player);
      campaign.send(advance("9 days"));
      return [before, campaign.view(links.player), campaign.history(links.player)];
    };
    expect(seen(task)).toEqual(seen(forage));
  });

  test("at home cannot change a counter that travellers are watching", () => {
    const campaign = given([
      ...party,
      { type: "journey.depart", world: "faerie", characters: "Ana" },
    ]);
    campaign.send([{ type: "journey.return", homeTime: "9 days" }, rations]);
    expect(refusalOf(campaign, task)).toMatch(/would learn the date/);
  });
});
