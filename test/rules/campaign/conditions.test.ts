import { expect, test } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { formatDay } from "../../../rules/calendar/day.ts";
import { phaseNames } from "../../../rules/calendar/moons.ts";
import { nextOccurrence } from "../../../rules/calendar/occurrences.ts";
import { deltaOf, exportState, LocalCampaign, readState } from "../../../rules/campaign/index.ts";
import { planImport } from "../../../rules/files/importing.ts";
import { readFile } from "../../../rules/files/read.ts";
import { campaignTable } from "../../../rules/files/tables/write.ts";
import { asJson, given, links, named, rowsOf, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { player } = links;
const in1925 = (commands) => given(commands, { calendar: "gregorian", today: "1925-1-1" });
const on = (when) => ({ kind: "when", when });
const all = (...of) => ({ kind: "all", of });
const after = (days, note) => ({ kind: "after", days, of: { kind: "note", note } });
const note = (title, when, more) => ({
  type: "note.add",
  title,
  repeat: on(when),
  secret: false,
  ...more,
});
const advance = (by) => ({ type: "clock.advance", by });
const friday13 = all({ kind: "weekday", is: [5] }, { kind: "day", is: [13] });
const anyPhase = { kind: "moon", moon: 1, is: [...phaseNames] };
const easter = [note("Easter", { kind: "easter" }), note("Good Friday", after(-2, "Easter"))];
const rite = [
  { type: "note.add", title: "ZEBRA", date: "1925-3-10", secret: false },
  note("Omens", after(-3, "ZEBRA")),
];

function nextOf(campaign, title, link?) {
  const view = campaign.view(link);
  const { day, repeat } = named(view.notes, title);
  const calendar = calendarOf(view.calendar);
  const next = nextOccurrence(calendar, day, repeat, view.today.dayNumber);
  return next && formatDay(calendar, next);
}

test("the clock stops on each occurrence, and resumes to its goal", () => {
  const campaign = in1925([note("Ill luck", friday13, { stops: true })]);
  let reply = campaign.send(advance("1 year"));
  const dates = [];
  for (; reply.stopped; reply = campaign.send({ type: "clock.advance", until: "resume" }))
    dates.push(reply.lines.find(({ text }) => text === "Ill luck").date);
  expect(dates).toEqual(["13 February 1925", "13 March 1925", "13 November 1925"]);
  expect(campaign.view().today.date).toBe("1926-1-1");
});

test("ten steps count what one does, and a preview is exact", () => {
  const notes = [...easter, note("Storm", { kind: "chance", percent: 3, seed: 9 })];
  const counted = (campaign, steps, by) => {
    const counts = { Easter: 0, "Good Friday": 0, Storm: 0 };
    for (let step = 0; step < steps; step++) {
      const foreseen = campaign.preview(advance(by)).result;
      const reply = campaign.send(advance(by));
      expect(said(reply)).toBe(said(foreseen));
      for (const { text } of reply.lines.slice(1)) {
        const [, title, times = 1] = /^(.+?)(?: \((\d+) times\))?$/.exec(text);
        counts[title] += Number(times);
      }
    }
    return counts;
  };
  const once = counted(in1925(notes), 1, "10 years");
  expect(once).toMatchObject({ Easter: 10, "Good Friday": 10 });
  expect(counted(in1925(notes), 10, "1 year")).toEqual(once);
});

test("a million years is one advance, and a count that gave up says so", () => {
  const campaign = in1925([note("Ill luck", friday13), ...easter]);
  const reply = campaign.send(advance("1000000 years"));
  expect(campaign.view().today.year).toBe(1_001_925);
  expect(said(reply)).toContain("Ill luck (1,720,000 times)");
  expect(said(reply)).toMatch(/Easter \(at least [\d,]+ times\)/);
});

test("with 500 rare notes that stop the clock, it pauses and misses none", () => {
  const rows = Array.from({ length: 500 }, (_, seed) => ({
    title: `Rare ${seed}`,
    stops: true,
    repeat: on(all({ kind: "chance", percent: 0.05, seed }, { kind: "year", min: 1960 })),
  }));
  const campaign = in1925([{ type: "rows.add", command: "note.add", rows }]);
  const { notes, today } = campaign.view();
  const days = notes.map(({ day, repeat }) =>
    nextOccurrence(calendarOf("gregorian"), day, repeat, today.dayNumber),
  );
  expect(campaign.send(advance("1000000 years")).stopped).toBe("note");
  expect(campaign.view().today.dayNumber).toBe(Math.min(...days));
  expect(refusalOf(() => campaign.send(note("One more", friday13))).reason).toMatch(
    "more than 500",
  );
  expect(campaign.send(note("A player's", friday13), player).made).toHaveLength(1);
});

test("a note that was found is counted, though its share of the search is spent", () => {
  const when = { kind: "after", days: 0, upTo: 400, of: { kind: "not", of: anyPhase } };
  const rows = Array.from({ length: 400 }, (_, at) => ({
    title: `N${at}`,
    repeat: on({ kind: "not", of: when }),
  }));
  const campaign = in1925([{ type: "rows.add", command: "note.add", rows }]);
  expect(campaign.send(advance("1 day")).lines[1]).toMatchObject({ date: "2 January 1925" });
});

test("a search that runs out pauses the clock where it got to", () => {
  const never = all(
    { kind: "moon", moon: 1, is: ["full"] },
    { kind: "moon", moon: 1, is: ["new"] },
  );
  const when = {
    kind: "any",
    of: [
      never,
      all({ kind: "year", is: [2500] }, { kind: "dayOfYear", is: [1] }),
      { kind: "note", note: "Past" },
    ],
  };
  const campaign = in1925([
    { type: "note.add", title: "Past", date: "1900-1-1" },
    note("Doom", when, { stops: true }),
  ]);
  expect(refusalOf(() => campaign.send({ type: "clock.advance", until: "next" })).reason).toMatch(
    /scheduled up to/,
  );
  let reply = campaign.send(advance("1000 years"));
  expect([reply.stopped, said(reply).includes("Doom")]).toEqual(["limit", false]);
  while (reply.stopped === "limit")
    reply = campaign.send({ type: "clock.advance", until: "resume" });
  expect(reply.lines).toContainEqual(
    expect.objectContaining({ text: "Doom", date: "1 January 2500" }),
  );
});

test("a note follows another as it is moved, averted, undone and exported", () => {
  const campaign = in1925(rite);
  expect(nextOf(campaign, "Omens", player)).toBe("7 March 1925");
  const move = { type: "note.edit", id: "ZEBRA", date: "1925-4-2" };
  const { put } = deltaOf(campaign.state, player, campaign.preview(move).change).lists.notes;
  expect(put.map(({ title }) => title)).toEqual(["Omens", "ZEBRA"]);
  campaign.send(move);
  expect(nextOf(campaign, "Omens")).toBe("30 March 1925");
  campaign.send({ type: "note.edit", id: "ZEBRA", status: "averted" });
  expect(nextOf(campaign, "Omens")).toBeUndefined();
  campaign.send({ type: "undo" });
  const copy = new LocalCampaign(readState(asJson(exportState(campaign.state))));
  expect(copy.send(advance("1 year")).lines[1]).toMatchObject({
    text: "Omens",
    date: "30 March 1925",
  });
});

test("a view's repeat can be sent back, and its copies of other notes are not kept", () => {
  const campaign = in1925(rite);
  const before = rowsOf(campaign);
  campaign.send({
    type: "note.edit",
    id: "Omens",
    repeat: named(campaign.view().notes, "Omens").repeat,
  });
  expect(rowsOf(campaign)).toEqual(before);
});

test("a note that follows a secret one is hidden with it, even once that has gone", () => {
  const campaign = in1925([{ ...rite[0], secret: true }]);
  const [{ id: added }] = campaign.history();
  campaign.send([rite[1], note("Whispers", after(-1, "Omens"))]);
  campaign.send(advance("1 year"));
  const seen = () => JSON.stringify([campaign.view(player), campaign.history(player)]);
  expect(seen()).not.toMatch(/ZEBRA|Omens|Whispers/);
  expect(named(campaign.view().notes, "Whispers").followsSecret).toBe(true);
  const probe = (name) => refusalOf(() => campaign.send(note("?", after(1, name)), player)).reason;
  expect(probe("ZEBRA")).toBe(probe("OKAPI").replace("OKAPI", "ZEBRA"));
  campaign.send({ type: "note.edit", id: "ZEBRA", secret: false });
  expect(campaign.view(player).notes).toHaveLength(3);
  campaign.send({ type: "undo" });
  campaign.send({ type: "undo", of: added, discard: true });
  expect(seen()).not.toMatch(/ZEBRA|Omens|Whispers/);
});

test("a followed note cannot be removed, except by one who does not know that it is followed", () => {
  const campaign = in1925(rite);
  expect(refusalOf(() => campaign.send({ type: "note.remove", id: "ZEBRA" })).reason).toMatch(
    "Omens",
  );
  campaign.send({ type: "note.add", title: "Feast", date: "1925-2-1" }, player);
  campaign.send(note("Poison", after(1, "Feast"), { secret: true }));
  campaign.send({ type: "note.remove", id: "Feast" }, player);
  expect(nextOf(campaign, "Poison")).toBeUndefined();
});

test("loops and long chains are refused, from either end", () => {
  const chain = Array.from({ length: 8 }, (_, at) => note(`N${at + 1}`, after(1, `N${at}`)));
  const campaign = in1925([note("N0", friday13), ...chain, note("Other", friday13)]);
  const reason = (command) => refusalOf(() => campaign.send(command)).reason;
  const follow = (id, name) => ({ type: "note.edit", id, repeat: on(after(1, name)) });
  expect(nextOf(campaign, "N8")).toBe("21 February 1925");
  expect(reason(follow("N0", "N2"))).toMatch("in a loop");
  expect(reason(follow("Other", "Other"))).toMatch("in a loop");
  expect(reason(note("N9", after(1, "N8")))).toMatch("more than 8 notes");
  expect(reason(follow("N0", "Other"))).toMatch("That would stop");
});

test("under a changed calendar, names keep their meaning, and one that has gone is reported", () => {
  const spring = all({ kind: "season", is: [1] }, { kind: "month", is: [4] }, friday13);
  const campaign = in1925([
    note("Ill luck", spring),
    note("Howl", { kind: "moon", moon: 1, is: ["full"] }),
  ]);
  const { calendar } = campaign.view();
  const reply = campaign.send({
    type: "calendar.set",
    calendar: {
      ...calendar,
      weekdays: ["Sunday", ...calendar.weekdays.slice(0, 6)],
      firstWeekday: 2,
      seasons: [calendar.seasons[3], ...calendar.seasons.slice(0, 3)],
      moons: [],
    },
  });
  expect(nextOf(campaign, "Ill luck")).toBe("13 April 1928");
  expect(said(reply)).toContain("“Howl” no longer repeats on any day.");
});

test("travellers follow a note on the day that they have it, and no stop tells them the date", () => {
  const campaign = in1925([
    { type: "character.add", name: "Ana" },
    note("Ill luck", friday13),
    { type: "journey.depart", world: "muspel", characters: "Ana" },
    { type: "journey.return", homeTime: "200 days" },
    { type: "note.add", title: "Wedding", date: "in 9 days", secret: false },
    note("Eve", after(-1, "Wedding")),
    note("This year", { kind: "year", is: [1925] }),
    note("Dread", friday13, { stops: true }),
  ]);
  expect(nextOf(campaign, "Eve", player)).toBe("9 January 1925");
  expect(nextOf(campaign, "Eve")).toBe("28 July 1925");
  expect(named(campaign.view(player).notes, "This year")).toBeUndefined();
  expect(refusalOf(() => campaign.send(advance("1 year"))).reason).toMatch("tell the travellers");
});

test("conditions and categories go out as CSV and come back, whatever the order of the rows", async () => {
  const campaign = in1925([
    ...easter.map((each) => ({ ...each, category: "Holy day" })),
    ...rite,
    { type: "note.add", title: "Omens", date: "1925-6-6", as: "twin" },
    note("Echo", all(after(1, "@twin"), { kind: "chance", percent: 100, seed: 4 })),
    note("Ill luck", friday13),
    note("Yule", { kind: "sun", is: "winter solstice" }),
  ]);
  const csv = campaignTable(campaign.view(), "notes");
  for (const words of [
    "2 days before “Easter”",
    "Every Friday the 13th",
    "Every winter solstice",
    "Holy day",
  ])
    expect(csv).toContain(words);
  const copy = in1925([]);
  const found = await readFile(csv, ["notes"], { calendar: calendarOf("gregorian") });
  copy.send(asJson(planImport(found, copy.view()).commands));
  const lines = (text) => text.split("\r\n").sort();
  expect(lines(campaignTable(copy.view(), "notes"))).toEqual(lines(csv));
  expect(nextOf(copy, "Echo")).toBe("7 June 1925");
  expect(planImport(found, copy.view(), { update: true }).commands).toEqual([]);
});

test("a note that follows one which has gone goes out as a secret, and its table comes back", async () => {
  const campaign = in1925([]);
  campaign.send({ type: "note.add", title: "Fair", date: "1925-3-10" }, player);
  campaign.send([
    note("Theft", after(1, "Fair"), { secret: true }),
    note("Hue", after(1, "Theft")),
  ]);
  campaign.send({ type: "note.remove", id: "Fair" }, player);
  const csv = campaignTable(campaign.view(), "notes");
  const copy = in1925([]);
  const found = await readFile(csv, ["notes"], { calendar: calendarOf("gregorian") });
  copy.send(asJson(planImport(found, copy.view()).commands));
  expect(named(copy.view().notes, "Theft").repeat).toBeUndefined();
  expect([copy.view().notes.length, copy.view(player).notes]).toEqual([2, []]);
});
