import { expect, test } from "vitest";
import { adviseOn, forecastOf, seasonGrid } from "../../../rules/study/campaign/advice.ts";
import { given, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const commit = { type: "season.commit" };
const plan = (character, books, more) => ({ type: "season.plan", character, books, ...more });
const book = (title, subject, more) => ({
  type: "book.add",
  title,
  subject,
  levels: "0/12",
  secret: false,
  ...more,
});
const covenant = (commands) =>
  given(
    [
      ...["Aldo", "Bera"].map((name) => ({
        type: "character.add",
        name,
        magus: { scores: "Vim 4, Ignem 34" },
      })),
      book("Cord", "Vim"),
      book("Springs", "Aquam"),
      ...commands,
    ],
    { calendar: "gregorian", today: "1220-3-1" },
  );
const cellsOf = (campaign, name) =>
  seasonGrid(campaign.view()).rows.find((row) => row.character.name === name).cells;
const begin = (title, levels) => ({
  type: "scribing.begin",
  character: "Aldo",
  title,
  subject: "Ignem",
  levels,
});

test("a task ahead of a plan does not push it into the next season", () => {
  const campaign = covenant([
    { type: "activity.add", character: "Aldo", text: "Nets", takes: "1 week" },
    plan("Aldo", "Cord"),
  ]);
  expect(cellsOf(campaign, "Aldo")).toMatchObject([{ gain: 3 }]);
  expect(said(campaign.send(commit))).toMatch(/done with “Nets”.*Vim \+3/s);
  expect(campaign.view().today.date).toBe("1220-6-1");
  campaign.send(commit);
  expect(campaign.view().today.date).toBe("1220-9-1");
});

test.each([
  ["its book is removed", () => ({ type: "book.remove", id: "Cord" })],
  [
    "it is dropped",
    (campaign) => ({
      type: "activity.remove",
      character: "Aldo",
      id: cellsOf(campaign, "Aldo")[0].activity.id,
    }),
  ],
])("later plans stay in their seasons when %s", (_, change) => {
  const campaign = covenant([
    plan("Aldo", "Cord"),
    plan("Aldo", "Springs"),
    plan("Bera", "Springs"),
  ]);
  campaign.send(change(campaign));
  expect(cellsOf(campaign, "Aldo").map(({ gain }) => gain)).toEqual([undefined, 3]);
  expect(said(campaign.send(commit))).toContain("Bera studies “Springs”");
  expect(said(campaign.send(commit))).toContain("Aldo studies “Springs”: Aquam +3");
});

test("a book that is finished early leaves its spare season in place, and free for a reader", () => {
  const campaign = covenant([
    begin("Embers", "0/9"),
    plan("Aldo", "Embers", { kind: "scribe", count: 3 }),
    plan("Aldo", "Cord"),
    plan("Bera", "Embers", { season: 3 }),
    commit,
    { type: "character.edit", id: "Aldo", magus: { traits: "strong-writer", com: 1 } },
  ]);
  expect(cellsOf(campaign, "Aldo").map(({ problem }) => problem)).toEqual([
    undefined,
    "The book is already finished.",
    undefined,
  ]);
  expect(cellsOf(campaign, "Bera")[1]).toMatchObject({ clashes: [], uncertain: true });
  campaign.send(commit);
  expect(said(campaign.send(commit))).toMatch(/comes to nothing.*Bera studies “Embers”/s);
  expect(said(campaign.send(commit))).toContain("Aldo studies “Cord”");
});

test("a magus who loses a clash to a plain advance is told, and keeps the later seasons", () => {
  const campaign = covenant([plan("Aldo", "Cord"), plan("Bera", "Cord"), plan("Bera", "Springs")]);
  expect(said(campaign.send({ type: "clock.advance", by: "6 months" }))).toMatch(
    /Bera's season studying “Cord” comes to nothing.*Bera studies “Springs”/s,
  );
});

test("a plan names its season by a day, and is refused once that is over", () => {
  const campaign = covenant([]);
  const { today } = named(campaign.view().characters, "Aldo");
  campaign.send(commit);
  expect(refusalOf(() => campaign.send(plan("Aldo", "Cord", { day: today }))).code).toBe(
    "conflict",
  );
  campaign.send(plan("Aldo", "Cord", { day: today + 200 }));
  expect(cellsOf(campaign, "Aldo").map(({ activity }) => activity.kind)).toEqual([
    "season",
    "study",
  ]);
});

test("the planner offers no Knowledge that the sheet has as an Art, and no second gloss", () => {
  const campaign = covenant([
    book("Lore", "Ignem", { kind: "knowledge", levels: "30/99" }),
    plan("Aldo", "Cord", { kind: "gloss" }),
  ]);
  const view = campaign.view();
  const aldo = named(view.characters, "Aldo");
  expect(adviseOn(view, aldo).find(({ subject }) => subject === "Ignem")).toMatchObject({
    books: [],
    gain: 0,
  });
  expect(
    forecastOf(view, aldo, 2, { kind: "gloss", books: [named(view.books, "Cord").id] }).problem,
  ).toMatch(/already glossed/);
  expect(refusalOf(() => campaign.send(plan("Aldo", "Cord", { kind: "gloss" }))).reason).toMatch(
    /already plan/,
  );
});

test("beginning another book in a blank one's place takes that away, with its seasons", () => {
  const campaign = covenant([
    begin("Embers", "0/9"),
    plan("Aldo", "Embers", { kind: "scribe", count: 3 }),
  ]);
  campaign.send(
    [begin("Ashes", "0/3"), plan("Aldo", "Ashes", { kind: "scribe", season: 1 })],
    links.player,
  );
  expect(campaign.view().books.map(({ title }) => title)).toEqual(["Ashes", "Cord", "Springs"]);
  expect(cellsOf(campaign, "Aldo").map(({ activity }) => activity.label)).toEqual([
    "Scribing “Ashes”",
  ]);
});
