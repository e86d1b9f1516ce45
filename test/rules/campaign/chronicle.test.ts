import { expect, test } from "vitest";
import { deltaOf } from "../../../rules/campaign/index.ts";
import { given, linkFor, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { player, viewer } = links;
const all = (campaign, link) => JSON.stringify([campaign.view(link), campaign.history(link)]);
const chronicle = (campaign, link) => campaign.history(link).map(said).join("\n");
const ana = { type: "character.add", name: "Ana", investigator: {}, adventurer: { level: 2 } };

test.each([
  [{ apparentTitle: "A ledger" }, "Ana plans: reading “A ledger”."],
  [{ secret: true }, "Ana plans: reading a tome."],
  [{ title: "Hymns" }, "Ana plans: reading “Hymns”."],
])("a line names a tome as its reader may know it now, after %o", (edit, line) => {
  const campaign = given([
    ana,
    { type: "tome.add", title: "NECRONOMICON", length: 5 },
    { type: "reading.queue", character: "Ana", tome: "NECRONOMICON" },
    { type: "clock.advance", by: "1 week" },
  ]);
  const { change } = campaign.preview({ type: "tome.edit", id: "NECRONOMICON", ...edit });
  expect(deltaOf(campaign.state, player, change).reread).toBe(true);
  campaign.commit(change);
  expect(chronicle(campaign, player)).toContain(line);
  expect(all(campaign, viewer)).not.toContain("NECRONOMICON");
});

test("a town made secret leaves the players' lines, and the GM reads a removed one's name", () => {
  const campaign = given([
    ana,
    { type: "town.add", name: "ZEBRA" },
    { type: "search.queue", character: "Ana", town: "ZEBRA", text: "rope" },
    { type: "clock.advance", by: "30 days" },
  ]);
  campaign.send({ type: "town.edit", id: "ZEBRA", secret: true });
  expect(chronicle(campaign, player)).toContain("Ana's search of a town for rope is done");
  expect(all(campaign, player)).not.toContain("ZEBRA");
  campaign.send({ type: "town.remove", id: "ZEBRA" });
  expect(chronicle(campaign)).toContain("Ana's search of ZEBRA for rope is done");
});

test("a line has a kind, and the ids of what its reader may know", () => {
  const campaign = given([ana, { type: "tome.add", title: "Ostia", length: 5 }]);
  campaign.send({ type: "reading.queue", character: "Ana", tome: "Ostia" });
  campaign.send({ type: "tome.edit", id: "Ostia", secret: true });
  const { characters, tomes } = campaign.view();
  const plan = (link) =>
    campaign
      .history(link)
      .flatMap(({ lines }) => lines)
      .find(({ kind }) => kind === "activity.planned");
  expect(plan().mentions).toEqual([characters[0].id, tomes[0].id]);
  expect(plan(player).mentions).toEqual([characters[0].id]);
});

test("a wording from while the owner was secret stays the GM's", () => {
  const campaign = given([
    { ...ana, secret: true },
    { type: "truth.add", owner: "Ana", text: "ZEBRA" },
    { type: "truth.edit", id: "ZEBRA", text: "Kind" },
    { type: "character.edit", id: "Ana", secret: false },
    { type: "truth.edit", id: "Kind", text: "Kinder" },
  ]);
  expect(campaign.view().truths[0].wordings).toEqual(["ZEBRA", "Kind"]);
  expect(campaign.view(player).truths[0].wordings).toEqual(["Kind"]);
  expect(all(campaign, player)).not.toContain("ZEBRA");
});

test("a secret author is not named on a book, and a known one outlasts their character", () => {
  const campaign = given([
    { type: "character.add", name: "ZEBRA", secret: true, magus: { scores: "Vim 20" } },
    { type: "scribing.begin", character: "ZEBRA", title: "Cord", subject: "Vim", levels: "0/5" },
    { type: "book.edit", id: "Cord", secret: false },
  ]);
  expect(all(campaign, player)).not.toContain("ZEBRA");
  campaign.send({ type: "character.remove", id: "ZEBRA" });
  expect(all(campaign, player)).not.toContain("ZEBRA");
  campaign.send({ type: "undo" });
  campaign.send({ type: "character.edit", id: "ZEBRA", name: "Cyr", secret: false });
  campaign.send({ type: "character.remove", id: "Cyr" });
  expect(campaign.view(player).books[0].author).toBe("Cyr");
});

test("a copy named after its edition keeps the apparent title's secret", () => {
  const name = "Mysteries of the Worm (1821)";
  const campaign = given([
    { type: "tome.add", title: "De Vermis", apparentTitle: "A herbal", length: 5, secret: false },
    { type: "edition.add", tome: "De Vermis", name, language: "English", length: 4 },
    { type: "copy.add", tome: "De Vermis", edition: name, name, secret: false },
  ]);
  expect(all(campaign, player)).not.toMatch(/Worm|Vermis/);
  expect(campaign.view(player).copies.map((copy) => copy.name)).toEqual([
    "Another copy, in English",
    "First copy",
  ]);
});

test("an edit says what changed, and a removal what went with it", () => {
  const campaign = given([
    ana,
    { type: "tome.add", title: "Ostia", length: 5, spells: "Ward, Bind (1d4)" },
  ]);
  campaign.send({ type: "character.edit", id: "Ana", adventurer: { level: 3 }, note: "Doomed" });
  expect(said(campaign.history(player)[0])).toBe("Changed the character “Ana”: level 2 → 3.");
  expect(said(campaign.history()[0])).toBe(
    "Changed the character “Ana”: level 2 → 3 and GM's note.",
  );
  expect(said(campaign.send({ type: "tome.remove", id: "Ostia" }))).toBe(
    "Removed the tome “Ostia”, with 1 edition, 1 copy and 2 spells.",
  );
});

test("a row that has gone is not named by its id", () => {
  const campaign = given();
  const [{ id }] = campaign.send({ type: "note.add", title: "Fog" }).made;
  campaign.send({ type: "note.remove", id });
  expect(refusalOf(() => campaign.send({ type: "note.remove", id })).reason).toBe(
    "That note is not there.",
  );
});

test("what the GM makes secret is kept from the player who wrote it", () => {
  const campaign = given();
  campaign.send({ type: "note.add", title: "Fog", secret: true }, player);
  const { change: of } = campaign.send({ type: "note.edit", id: "Fog", secret: false }, player);
  campaign.send({ type: "note.edit", id: "Fog", text: "ZEBRA", secret: true });
  expect(all(campaign, player)).not.toMatch(/Fog|ZEBRA/);
  expect(
    refusalOf(() => campaign.send({ type: "note.edit", id: "Fog", secret: false }, player)).code,
  ).toBe("missing");
  expect(refusalOf(() => campaign.send({ type: "undo", of }, player)).code).toBe("conflict");
  campaign.send({ type: "note.edit", id: "Fog", secret: false });
  expect(campaign.view(player).notes).toMatchObject([{ text: "ZEBRA", mine: true }]);
});

test("the GM is told that a player's secret note has another reader", () => {
  const campaign = given([ana]);
  const own = linkFor(campaign, "Ana");
  campaign.send({ type: "note.add", title: "Fog", secret: true }, own);
  expect(named(campaign.view().notes, "Fog").authorReads).toBe(true);
  // The same key, handed to the whole table, is no longer its author.
  expect(campaign.view({ ...own, characters: [] }).notes).toEqual([]);
  expect(campaign.view({ ...own, link: "new" }).notes).toHaveLength(1);
});

test("thousands of daily notes make a short entry, which counts no secret ones", () => {
  const rows = (secret) =>
    Array.from({ length: 300 }, (_, at) => ({ title: `${at}`, repeat: "daily", secret }));
  const campaign = given(
    [true, false].map((secret) => ({ type: "rows.add", command: "note.add", rows: rows(secret) })),
  );
  const { lines } = campaign.send({ type: "clock.advance", by: "1 day" });
  expect(lines).toHaveLength(202);
  expect(lines.at(-1)).toMatchObject({
    text: "And 400 more repeating notes.",
    open: "And 200 more repeating notes.",
  });
});
