import { expect, test } from "vitest";
import { exportState, readState } from "../../../rules/campaign/index.ts";
import { asJson, given, givenSample, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { player } = links;
const advance = (by) => ({ type: "clock.advance", by });
const undo = (of, more) => ({ type: "undo", of, ...more });

test.each(["gm", "player"])("an undo by the %s can be undone, once", (by) => {
  const campaign = given();
  const { change } = campaign.send({ type: "note.add", title: "Write-up", text: "Long" }, player);
  const [view, entry] = [campaign.view(player), campaign.history(player)[0]];
  const slip = campaign.send(undo(change), links[by]).change;
  expect(refusalOf(() => campaign.send(undo(change), links[by])).code).toBe("conflict");
  const back = campaign.send(undo(slip), links[by]).change;
  expect(campaign.view(player)).toEqual(view);
  expect(campaign.history(player).at(-1)).toEqual(entry);
  expect(refusalOf(() => campaign.send(undo(slip), links[by])).code).toBe("conflict");
  campaign.send(undo(back), links[by]);
  expect(campaign.view().notes).toEqual([]);
});

test("notes dated from today come back with the clock, and so do their headings", () => {
  const campaign = given();
  const { change } = campaign.send(advance("1 year"));
  campaign.send({ type: "note.add", title: "Fog" }, player);
  campaign.send({ type: "note.add", title: "Fair", date: "in 9 days", secret: false });
  campaign.send({ type: "note.add", title: "Comet", date: "113-2-1", secret: false });
  const slip = campaign.send(undo(change)).change;
  const dates = () => campaign.view(player).notes.map(({ date }) => date);
  expect(dates()).toEqual(["112-1-1", "112-1-10", "113-2-1"]);
  expect(campaign.history(player).map(({ date }) => date)).toEqual(Array(3).fill("1 Meqasay 112"));
  campaign.send(undo(slip));
  expect(dates()).toEqual(["113-1-1", "113-1-10", "113-2-1"]);
  campaign.send({ type: "undo" }, player);
  expect(named(campaign.view().notes, "Fog")).toBeUndefined();
});

test("an advance is undone from under a later one", () => {
  const campaign = given();
  const { change } = campaign.send(advance("10 days"));
  const hour = campaign.send(advance("1 h")).change;
  expect(said(campaign.send(undo(change)))).toBe(
    "Undone: Time passes: 10 days.\nPlayed again: 1 change.",
  );
  expect(campaign.view().clock.text).toBe("1 Meqasay 112, 01:00");
  campaign.send(undo(hour));
  expect(campaign.view().clock.text).toBe("1 Meqasay 112");
});

test("a season is undone after the next is planned, and each plan keeps its season", () => {
  const plan = { type: "season.plan", character: "Cyr", season: 1 };
  const campaign = given(
    [
      { type: "character.add", name: "Cyr", magus: { scores: "Vim 4" } },
      { type: "book.add", title: "Cord", subject: "Vim", levels: "0/12" },
      { ...plan, books: "Cord" },
    ],
    { calendar: "gregorian", today: "1220-3-1" },
  );
  const { change } = campaign.send({ type: "season.commit" });
  campaign.send({ ...plan, kind: "season", text: "Tribunal", was: { id: null } }, player);
  campaign.send(undo(change));
  const [{ magus, activities }] = campaign.view().characters;
  expect(magus.scores[0].score).toBe(4);
  expect(activities.map(({ kind, untilText }) => [kind, untilText])).toEqual([
    ["study", "1 June 1220"],
    ["season", "1 September 1220"],
  ]);
});

test("what would no longer apply is all named, is discarded only on request, and comes back", () => {
  const campaign = given();
  const { change } = campaign.send({ type: "character.add", name: "Ana" });
  campaign.send({ type: "activity.add", character: "Ana", text: "Nets", takes: "2 days" }, player);
  campaign.send({ type: "truth.add", owner: "Ana", text: "Wet" });
  campaign.send(advance("1 day"));
  const before = campaign.view();
  const refusal = refusalOf(() => campaign.send(undo(change)));
  expect(refusal).toMatchObject({ code: "conflict", field: "discard" });
  expect(refusal.reason).toMatch(
    /^2 later changes would no longer apply: Ana plans: “Nets”.*“Wet”/,
  );
  const reply = campaign.send(undo(change, { discard: true }));
  expect(reply.lines.filter(({ kind }) => kind === "undo.discarded")).toHaveLength(2);
  expect(campaign.view()).toMatchObject({ characters: [], truths: [], clock: before.clock });
  expect(campaign.history(player).map(said)).toEqual(["Time passes: 1 day."]);
  campaign.send(undo(reply.change));
  expect(campaign.view()).toEqual(before);
});

test("undo keeps the limit on characters", () => {
  const rows = Array.from({ length: 200 }, (_, at) => ({ name: `${at}` }));
  const campaign = given([{ type: "rows.add", command: "character.add", rows }]);
  const { change } = campaign.send({ type: "character.remove", id: "7" });
  campaign.send({ type: "character.add", name: "New" });
  expect(refusalOf(() => campaign.send(undo(change))).reason).toContain("at most 200 characters");
  expect(readState(asJson(exportState(campaign.state))).all("characters")).toHaveLength(200);
});

test("a late mote counts for the scene in which it was tapped", () => {
  const campaign = given([
    { type: "character.add", name: "Ana" },
    { type: "truth.add", owner: "Ana", text: "Wet" },
    ...Array(5).fill({ type: "scene.start" }),
  ]);
  const tap = (scene) => campaign.send({ type: "truth.feature", id: "Wet", scene }, player);
  expect(said(tap(4))).toBe("Ana features “Wet” in scene 4: +1 mote.");
  expect(campaign.view().truths[0].featured).toBe(false);
  tap(5);
  expect([4, 5, 6].map((scene) => refusalOf(() => tap(scene)).code)).toEqual([
    "against-rules",
    "against-rules",
    "conflict",
  ]);
  expect(campaign.view().truths[0].motes).toBe(2);
});

test("a scene is started, and a die thrown, once for those who name it", () => {
  const campaign = given([
    { type: "character.add", name: "Ana", investigator: { languages: "Latin 50" } },
    { type: "tome.add", title: "Ostia", language: "Latin", length: 12, mythos: 3 },
    { type: "reading.log", character: "Ana", tome: "Ostia", hours: 12, ask: "players" },
  ]);
  const [{ key }] = campaign.view(player).throws;
  for (const command of [
    { type: "scene.start", was: { number: 0 } },
    { type: "roll.throw", character: "Ana", face: 7, was: { key } },
  ]) {
    campaign.send(command);
    expect(refusalOf(() => campaign.send(command)).code).toBe("conflict");
  }
  expect(campaign.view()).toMatchObject({ scene: { number: 1 }, readings: [{ passed: 1 }] });
});

test("undoing a replay brings back exactly what it replaced", () => {
  const campaign = givenSample();
  const copy = campaign.view().tomes.find(({ apparentTitle }) => apparentTitle).copy;
  const hiding = campaign.send({ type: "copy.edit", id: copy, secret: true });
  const hour = campaign.send({ type: "clock.advance", by: "1 h" });
  campaign.send({ type: "clock.advance", by: "8 days" });
  campaign.send({ type: "undo", of: hiding.change });
  const before = campaign.view();
  campaign.send({ type: "undo", of: campaign.send({ type: "undo", of: hour.change }).change });
  expect(campaign.view()).toEqual(before);
});

test("a face that waited with a die, and does not fit it, is passed over", () => {
  const campaign = givenSample();
  campaign.send({ type: "season.commit", faces: [5, 2], ask: "all" });
  const [{ character }] = campaign.view().throws;
  expect(campaign.send({ type: "roll.throw", character }).lines).not.toEqual([]);
});
