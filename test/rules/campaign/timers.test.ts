import { describe, expect, test } from "vitest";
import {
  attempt,
  given,
  linkFor,
  links,
  named,
  onClock,
  rowsOf,
  said,
} from "../../support/campaign.ts";

const party = ["Ana", "Bo"].map((name) => ({ type: "character.add", name }));
const start = (name, lasts, more = {}) => ({ type: "timer.start", name, lasts, ...more });
const advance = (by, more = {}) => ({ type: "clock.advance", by, ...more });
const torch = start("Torch", "6 turns", { character: "Ana" });
const left = (campaign, viewer?) =>
  Object.fromEntries(campaign.view(viewer).timers.map((each) => [each.name, each.secondsLeft]));
const refusalOf = (campaign, command, actor?) => attempt(campaign, command, actor).refusal?.reason;
const story = (campaign, viewer) => campaign.history(viewer).map(said).join("\n");

describe("a timer", () => {
  test("runs beside others and beside the queue", () => {
    const task = { type: "activity.add", character: "Ana", text: "Digging", takes: "1 day" };
    const campaign = given([...party, task, torch, start("Bless", "3 turns"), advance("2 turns")]);
    expect(left(campaign, links.viewer)).toEqual({ Bless: 600, Torch: 2400 });
    const reply = campaign.send({ type: "clock.advance", until: "next" });
    expect(said(reply)).toBe("Time passes: 10 min.\n“Bless” runs out.");
  });

  test("is paused, resumed and stopped by its player, who can undo each", () => {
    const campaign = given(party);
    const ana = linkFor(campaign, "Ana");
    campaign.send(torch, ana);
    campaign.send(advance("1 turn"));
    for (const [type, after] of [
      ["timer.pause", { Torch: 3000 }],
      ["timer.resume", { Torch: 2400 }],
      ["timer.stop", {}],
    ]) {
      const before = rowsOf(campaign);
      campaign.send({ type, id: "Torch" }, ana);
      campaign.send({ type: "undo" }, ana);
      expect(rowsOf(campaign)).toEqual(before);
      campaign.send({ type, id: "Torch" }, ana);
      campaign.send(advance("1 turn"));
      expect(left(campaign)).toEqual(after);
    }
  });

  test("is another player's to see but not to touch, and a name means one's own", () => {
    const campaign = given([...party, torch, start("Fire", "1 h")]);
    const bo = linkFor(campaign, "Bo");
    for (const id of ["Torch", "Fire"])
      expect(refusalOf(campaign, { type: "timer.pause", id }, bo)).toMatch(/may not/);
    campaign.send({ type: "timer.pause", id: "Fire" }, links.player);
    campaign.send(
      [
        { ...torch, character: "Bo" },
        { type: "timer.pause", id: "Torch" },
      ],
      bo,
    );
    const torches = campaign.view(bo).timers.filter(({ name }) => name === "Torch");
    expect(torches.map(({ canAct, paused }) => [canAct, !!paused]).sort()).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test("is carried by a personal link's only character", () => {
    const campaign = given(party);
    const [bo, both] = [linkFor(campaign, "Bo"), linkFor(campaign, "Ana", "Bo")];
    expect(said(campaign.send(start("Lamp", "1 h"), bo))).toBe("Started Bo's “Lamp”: 1 h.");
    expect(refusalOf(campaign, start("Lamp", "1 h"), both)).toMatch(/its own characters/);
  });

  test("that repeats each month keeps to its day", () => {
    const rent = start("Rent", "1 month", { repeats: true });
    const campaign = given([rent], { calendar: "gregorian", today: "1925-1-1" });
    const dates = campaign.send(advance("3 months")).lines.flatMap(({ date }) => date ?? []);
    expect(dates).toEqual(["1 February 1925", "1 March 1925", "1 April 1925"]);
  });

  test("burns out in an advance that follows an undone pause", () => {
    const campaign = given([...party, torch]);
    const { change } = campaign.send({ type: "timer.pause", id: "Torch" });
    campaign.send(advance("2 h"));
    campaign.send({ type: "undo", of: change });
    expect(campaign.view().timers).toMatchObject([{ ended: true }]);
  });

  test("stays for a day once out, keeps its lines, and is lit again in the same row", () => {
    const campaign = given([...party, torch, advance("24 h")]);
    expect(campaign.view(links.viewer).timers).toMatchObject([{ ended: true, secondsLeft: 0 }]);
    campaign.send({ type: "timer.restart", id: "Torch" }, links.player);
    expect(left(campaign)).toEqual({ Torch: 3600 });
    campaign.send(advance("25 h"));
    expect(campaign.view().timers).toEqual([]);
    expect(story(campaign, links.viewer)).toContain("Ana's “Torch” runs out.");
    campaign.send(torch);
    expect(rowsOf(campaign).timers).toHaveLength(1);
    for (let at = 0; at < 80; at++) campaign.send([start(`Spell ${at}`, "1 turn"), advance("1 h")]);
    expect(rowsOf(campaign).timers).toHaveLength(52);
  });

  test.each([
    ["1d6 turns", [4], 2400],
    ["2d4+1 hours", [1, 3], 18_000],
    ["d6 Turns", [1], 600],
    ["1d4-2 turns", [1], 1],
    ["1d6h", undefined, 108_000],
    ["1d 6h", undefined, 108_000],
  ])("lasts %s", (lasts, faces, seconds) => {
    expect(left(given([start("Haste", lasts, { faces })]))).toEqual({ Haste: seconds });
  });

  test.each([
    [{ lasts: "1d6" }, /need a unit/],
    [{ lasts: "1d6 watts" }, /not a unit/],
    [{ lasts: "0" }, /no time/],
    [{ lasts: "1 s", repeats: true }, /once a round/],
    [{ chance: "7 in 6" }, /./],
  ])("refuses %o", (inputs, reason) => {
    expect(refusalOf(given(), start("Haste", "1 h", inputs))).toMatch(reason);
  });

  test("keeps a secret length from players until it ends", () => {
    const seen = (face) => {
      const campaign = given([start("Haste", "1d6 turns", { secretLength: true, faces: [face] })]);
      campaign.send(advance("1 turn"));
      return JSON.stringify([campaign.view(links.player), story(campaign, links.player)]);
    };
    expect(seen(2)).toBe(seen(6));
    expect(seen(1)).toContain("runs out");
  });

  test("stops the clock, which resumes", () => {
    const campaign = given([start("Fuse", "1 h", { stops: true })]);
    expect(campaign.send(advance("3 h")).stopped).toBe("event");
    expect(campaign.view().clock.text).toMatch(/01:00$/);
    campaign.send({ type: "clock.advance", until: "resume" });
    expect(campaign.view().clock.text).toMatch(/03:00$/);
  });

  test("loses no time to a date set by hand, and keeps its hours on another clock", () => {
    const campaign = given([...party, torch, start("Siege", "3 days 2 hours"), advance("20 min")]);
    campaign.send({ type: "clock.set", to: "in 9 years" });
    expect(left(campaign)).toEqual({ Torch: 2400, Siege: 74 * 3600 - 1200 });
    campaign.send({ type: "calendar.set", calendar: onClock(20, 50, 100) });
    expect(left(campaign)).toEqual({ Torch: 3000, Siege: 62 * 5000 - 2000 });
  });

  test("cannot be unpaused by a player's undo onto a date that has since been set", () => {
    const campaign = given([start("Fire", "1 h"), advance("1 turn")]);
    campaign.send({ type: "timer.pause", id: "Fire" }, links.player);
    campaign.send({ type: "clock.set", to: "in 9 years" });
    expect(refusalOf(campaign, { type: "undo" }, links.player)).toMatch(/later change/);
  });

  test("leaves nothing behind when its player undoes its start after a pause", () => {
    const campaign = given(party);
    const { change } = campaign.send(torch, links.player);
    campaign.send(advance("1 turn"));
    for (const type of ["timer.pause", "timer.resume"]) campaign.send({ type, id: "Torch" });
    campaign.send({ type: "undo", of: change }, links.player);
    expect(rowsOf(campaign).timers ?? []).toEqual([]);
  });

  test("goes with its character, into secrecy or out of the campaign", () => {
    const campaign = given([...party, torch, { type: "character.edit", id: "Ana", secret: true }]);
    expect([left(campaign, links.player), story(campaign, links.player)]).toEqual([
      {},
      expect.not.stringContaining("Torch"),
    ]);
    campaign.send({ type: "character.remove", id: "Ana" });
    expect(left(campaign)).toEqual({});
  });
});

describe("a check", () => {
  const table = { type: "table.add", name: "Crypt", table: "1 Ghouls\n2 Bats" };
  const check = start("Wanderers", "2 turns", { chance: "1-in-6", table: "Crypt" });

  test("that misses is the GM's alone, is summed up, and leaves the step quiet", () => {
    const campaign = given([table, check]);
    const step = advance("2 turns", { secretFaces: [4] });
    expect(campaign.preview(step).isQuiet).toBe(true);
    expect(said(campaign.send(step))).toContain("“Wanderers”: nothing (rolled 4).");
    expect(said(campaign.send(advance("6 turns", { secretFaces: [2, 3, 6] })))).toBe(
      "Time passes: 1 h.\n“Wanderers”: nothing, 3 times.",
    );
    expect(story(campaign, links.player)).not.toContain("nothing");
  });

  test("is the next thing that happens only when it comes up", () => {
    const campaign = given([table, check]);
    const step = { type: "clock.advance", until: "next", secretFaces: [5, 5, 1, 2] };
    expect(campaign.preview(step).isQuiet).toBe(false);
    const text = said(campaign.send(step));
    expect(text).toContain("Time passes: 1 h.");
    expect(text).toContain("“Wanderers” comes up (rolled 1), on “Crypt”: Bats");
    expect(story(campaign, links.player)).not.toMatch(/comes up|Crypt/);
  });

  test("follows its table as that is revealed, renamed, hidden and removed", () => {
    const campaign = given([table, check, { type: "table.edit", id: "Crypt", secret: false }]);
    campaign.send({ type: "table.edit", id: "Crypt", name: "Tomb" });
    campaign.send(advance("2 turns", { secretFaces: [1, 1] }));
    expect(story(campaign, links.viewer)).toContain("“Wanderers” comes up, on “Tomb”: Ghouls");
    campaign.send({ type: "table.edit", id: "Tomb", secret: true });
    expect(story(campaign, links.viewer)).not.toMatch(/Ghouls|Tomb/);
    campaign.send({ type: "table.remove", id: "Tomb" });
    expect(said(campaign.send(advance("2 turns", { secretFaces: [1] })))).toMatch(/been removed/);
  });

  test("comes up about as often as its chance says", () => {
    const campaign = given([start("Rain", "1 h", { chance: "25%" })]);
    const hits = campaign.send(advance("2000 h")).lines.filter(({ kind }) => kind === "check.hit");
    // Four standard deviations of 2,000 draws at a quarter.
    expect(Math.abs(hits.length - 500)).toBeLessThan(78);
  });

  test("that is secret moves nobody else's dice", () => {
    const told = (secrets) => {
      const campaign = given([start("Rain", "1d4 h", { chance: "1 in 2" })]);
      for (const each of secrets) campaign.send(each);
      campaign.send([start("Haste", "1d100 turns"), advance("2 days")]);
      return story(campaign, links.player);
    };
    expect(told([start("Rain", "1d6 turns", { chance: "1 in 2", secret: true })])).toBe(told([]));
  });
});

describe("with a party in Faerie", () => {
  const afterTrip = (homeTime) => {
    const campaign = given([...party, torch, start("Siege", "30 days")]);
    campaign.send([
      start("Fever", "9 days", { character: "Bo" }),
      { type: "counter.add", name: "Stores", value: 50, change: -1, min: 0 },
      advance("1 turn"),
      { type: "journey.depart", world: "faerie", characters: "Ana" },
      advance("2 turns", { journey: "faerie" }),
    ]);
    campaign.send({ type: "journey.return", homeTime });
    return campaign;
  };

  test("each timer runs on its owner's clock, and travellers see home's as they left them", () => {
    const campaign = afterTrip("10 days");
    const day = 86_400;
    expect(left(campaign)).toEqual({ Torch: 1800, Siege: 20 * day - 600 });
    expect(left(campaign, links.player)).toEqual({
      Torch: 1800,
      Siege: 30 * day - 600,
      Fever: 9 * day - 600,
    });
    expect(refusalOf(campaign, { type: "timer.pause", id: "Siege" }, links.player)).toMatch(
      /left at home/,
    );
    campaign.send({ type: "journey.reveal" });
    expect(left(campaign, links.player)).toEqual(left(campaign));
  });

  test("those started since their return burn for them, and nothing tells how long they were gone", () => {
    const seen = ["2 days", "70 days 5 hours"].map((homeTime) => {
      const campaign = afterTrip(homeTime);
      campaign.send(start("Fire", "2 h"), links.player);
      campaign.send([start("Lamp", "3 h", { character: "Bo" }), advance("1 h")]);
      expect(left(campaign, links.player)).toMatchObject({ Fire: 3600, Lamp: 7200 });
      expect(named(campaign.view(links.player).counters, "Stores").value).toBe(50);
      campaign.send({ type: "calendar.set", calendar: onClock(9, 30, 60) });
      return [campaign.view(links.player), campaign.history(links.player)];
    });
    expect(seen[0]).toEqual(seen[1]);
  });

  test("a homecoming that paused at the limit is resumed past a timer that stops", () => {
    const campaign = given([
      ...party,
      start("Bell", "1 h", { repeats: true }),
      start("Fuse", "50 days", { stops: true }),
      { type: "journey.depart", world: "faerie", characters: "Ana" },
    ]);
    expect(campaign.send({ type: "journey.return", homeTime: "60 days" }).stopped).toBe("limit");
    expect(said(campaign.send({ type: "clock.advance", until: "resume" }))).toContain("Home from");
    expect(story(campaign, links.player)).not.toMatch(/Time passes|runs out/);
  });

  test("an advance may not stop at a timer whose length they know", () => {
    const campaign = afterTrip("10 days");
    campaign.send({ type: "timer.edit", id: "Siege", stops: true });
    expect(refusalOf(campaign, advance("40 days"))).toMatch(/tell the travellers/);
  });
});

test("a check that travellers knew of cannot end their advance, though its table is secret", () => {
  for (const [stops, aim] of [
    [true, { by: "60 days" }],
    [false, { until: "next" }],
  ]) {
    const campaign = given([
      { type: "character.add", name: "Ana" },
      { type: "table.add", name: "Omens", table: "a crow" },
      { type: "timer.start", name: "Omen", lasts: "40 days", table: "Omens", stops },
      { type: "journey.depart", world: "faerie", characters: "Ana" },
      { type: "journey.return", homeTime: "13 days" },
    ]);
    const { refusal } = attempt(campaign, { type: "clock.advance", ...aim });
    expect(refusal?.reason).toContain("would tell the travellers the date");
  }
});
