import * as fc from "fast-check";
import { commands } from "../../rules/campaign/index.ts";
import { givenSample, links } from "./campaign.ts";
import { byName, commandFor } from "./campaign-commands.ts";

const pick = (...choices) => fc.constantFrom(...choices);
const number = (min, max) => fc.integer({ min, max });
const LEDGER = "The Tide Ledger";
const DOORS = "On Doors That Open Downward";
const CORD = "The Knotted Cord";
const SLUICE = "Bar the Sluice";
const RIDDLE = "Marginalia of a Sleepless Man";

const following = (note) => ({
  kind: "when",
  when: { kind: "after", days: 1, upTo: 3, of: { kind: "note", note } },
});

const sample = givenSample();
const view = sample.view(links.player);
const playerTypes = Object.keys(commands).filter((type) => commands[type].role === "player");

/** It names things, so that it can be sent to any copy of the sample campaign. */
const playerCommand = fc
  .record({ type: pick(...playerTypes), seed: fc.nat() })
  .map((move) => commandFor(sample, move, links.player, { view, refer: byName }));

/** What a GM does in the open. */
const openCommand = fc.oneof(
  ...["1 s", "7 h", "4 days", "3 weeks", "100 days"].map((by) =>
    pick({ type: "clock.advance", by }),
  ),
  fc.record({
    type: pick("note.add"),
    title: pick("Fog", "A wedding"),
    date: pick("today", "in 3 days", "112-3-20", "2 days ago"),
    status: pick("planned", undefined),
    secret: pick(false),
  }),
  pick({ type: "scene.start" }, { type: "truth.add", text: "Owes a favour", owner: "Tamsin Reed" }),
);

/** Players also try the names of things that only one of the two campaigns holds. */
const probe = pick(
  { type: "note.edit", id: "ZEBRA", text: "?" },
  { type: "note.remove", id: "ZEBRAS" },
  ...["ZEBRA", "Omens", "Fog"].map((id) => ({
    type: "note.add",
    title: "?",
    repeat: following(id),
  })),
  { type: "reading.queue", character: "Tamsin Reed", tome: "ZEBRA" },
  {
    type: "reading.queue",
    character: "Tamsin Reed",
    tome: "A lock-keeper's account book",
    copy: "ZEBRA",
  },
  { type: "spell.queue", character: "Tamsin Reed", spell: "ZEBRA" },
  { type: "season.plan", character: "Brother Odo", books: "ZEBRA" },
  { type: "search.queue", character: "Tamsin Reed", town: "ZEBRA", text: "?" },
  { type: "character.edit", id: "ZEBRA", age: 3 },
  { type: "truth.feature", id: "ZEBRA" },
  {
    type: "truth.edit",
    id: "Never lost a passenger",
    text: "Lost one",
    was: { hiddenPowers: null },
  },
  { type: "character.edit", id: "Tamsin Reed", age: 24, was: { note: null } },
);

const moveBy = (gmCommand) =>
  fc.oneof(
    fc.record({ by: fc.constant(-1), command: gmCommand }),
    fc.record({
      by: pick(0, 1),
      command: fc.oneof({ weight: 4, arbitrary: playerCommand }, probe),
    }),
  );

/** `by` is −1 for the GM, 0 for the table's link and 1 for Tamsin Reed's own. */
export function movesWith(gmCommand = openCommand) {
  return fc.array(moveBy(gmCommand), { minLength: 5, maxLength: 25, size: "max" });
}

const some = (...commands) => fc.array(fc.oneof(...commands), { maxLength: 25, size: "max" });
const one = (command) => command.map((each) => [each]);

const trip = (world, characters) =>
  fc.constant([
    { type: "journey.depart", world, characters },
    { type: "clock.advance", journey: world, by: "70 h" },
    { type: "note.add", title: `Word from ${world}`, date: "tomorrow", secret: false },
  ]);
const homecoming = (id) =>
  fc.record({
    type: pick("journey.return"),
    id: pick(id),
    homeTime: pick("5 h", "9 days", "3 years"),
  });
const leave = { muspel: trip("muspel", "Tamsin Reed"), faerie: trip("faerie", "Brother Odo") };
const back = { muspel: homecoming("muspel"), faerie: homecoming("faerie") };

/**
 * Every kind of secret, on the sample campaign. `secrets` draws a list of GM commands, the first
 * sent before play and the rest between moves. With `same`, the secret is the outcome of a change
 * that players do see.
 */
export const secretKinds = [
  {
    name: "secret things, their number, and the undoing of them",
    secrets: some(
      pick(
        { type: "note.add", title: "ZEBRA", date: "tomorrow", faction: "ZEBRA" },
        { type: "note.add", title: "ZEBRA weekly", repeat: "weekly" },
        {
          type: "rows.add",
          command: "note.add",
          rows: [{ title: "ZEBRA 1" }, { title: "ZEBRA 2" }],
        },
        { type: "note.add", title: "Omens", secret: false, repeat: following("ZEBRA") },
        { type: "note.add", title: "ZEBRA in fog", repeat: following("Fog") },
        { type: "note.edit", id: "ZEBRA", text: "Stripes" },
        { type: "note.remove", id: "ZEBRA" },
        { type: "faction.shift", id: "ZEBRA", by: 3 },
        { type: "rumour.draw", count: 2 },
        { type: "table.set", table: "world", entries: "ZEBRA" },
        { type: "tome.add", title: "ZEBRA", length: 1, mythos: 2, spells: "ZEBRA (1d4)" },
        { type: "edition.add", tome: LEDGER, name: "ZEBRA", length: 1 },
        { type: "copy.add", tome: LEDGER, name: "ZEBRA", condition: "pristine" },
        { type: "spell.add", name: "ZEBRA" },
        { type: "book.add", title: "ZEBRA", subject: "Vim", levels: "0/20" },
        { type: "town.add", name: "ZEBRA" },
        { type: "place.add", name: "ZEBRA", latitude: -40, secret: true },
        { type: "weather.set", date: "in 300 years", sentence: "ZEBRA" },
        { type: "truth.add", text: "ZEBRA" },
        { type: "character.add", name: "ZEBRA", secret: true, investigator: {}, magus: {} },
        { type: "truth.add", text: "ZEBRA's own", owner: "ZEBRA" },
        { type: "grant.give", character: "ZEBRA", amount: 2 },
        { type: "reading.queue", character: "ZEBRA", tome: "ZEBRA" },
        { type: "season.plan", character: "ZEBRA", books: "ZEBRA" },
        { type: "journey.depart", world: "faerie", characters: "ZEBRA" },
        { type: "clock.advance", journey: "faerie", by: "3 days" },
        { type: "character.remove", id: "ZEBRA" },
      ),
    ),
  },

  {
    name: "the GM's notes, hidden powers, true titles and options",
    secrets: some(
      fc.record({
        type: pick("character.edit"),
        id: pick("Tamsin Reed", "Brother Odo"),
        note: pick("ZEBRA", null),
      }),
      fc.record({
        type: pick("truth.edit"),
        id: pick("Never lost a passenger", "I have heard the Bell"),
        hiddenPowers: pick("ZEBRA", null),
      }),
      fc.record({ type: pick("book.edit"), id: pick(RIDDLE), note: pick("ZEBRA", null) }),
      fc.record({ type: pick("town.edit"), id: pick("Heron Landing"), target: number(1, 20) }),
      fc.record({
        type: pick("note.edit"),
        id: pick("Fog", "Feast of Lanterns"),
        faction: pick("ZEBRA", null),
      }),
      fc.record({ type: pick("campaign.edit"), ripVanWinkle: fc.boolean() }),
      pick({ type: "truth.edit", id: "Owes a favour", hiddenPowers: "ZEBRA" }),
      pick({ type: "note.edit", id: "A wedding", faction: "ZEBRA" }),
      pick({ type: "tome.edit", id: LEDGER, title: "ZEBRA", note: "ZEBRA" }),
    ),
  },

  {
    name: "a tome's attributes, Mythos bonus and Sanity, a reader's aids, a spell's cost, and the seed",
    // Nothing is short enough to end, since what a session or a roll brings is no secret.
    // The weather that has come is no secret either.
    setUp: [
      { type: "place.remove", id: "Heron Landing" },
      { type: "tome.edit", id: LEDGER, length: 50_000 },
      { type: "tome.edit", id: DOORS, length: 50_000 },
      { type: "spell.edit", id: "Still the Water", sanity: "50d6", secret: false },
      { type: "character.edit", id: "Kesh the Ferryman", investigator: {} },
      { type: "spell.queue", character: "Kesh the Ferryman", spell: "Still the Water" },
    ],
    seeds: ["one", "another"],
    gmCommand: fc.oneof(
      fc.record({ type: pick("clock.advance"), by: pick("1 s", "20 minutes") }),
      fc.record({
        type: pick("reading.log"),
        character: pick("Brother Odo"),
        tome: pick(DOORS),
        hours: number(1, 9),
      }),
      fc.record({
        type: pick("spell.log"),
        character: pick("Tamsin Reed"),
        spell: pick("Still the Water"),
        hours: number(1, 9),
      }),
    ),
    secrets: some(
      fc.record({
        type: pick("tome.edit"),
        id: pick(LEDGER, DOORS),
        mythos: number(0, 20),
        sanity: pick("1d4", "1d8/3d6"),
        madness: number(0, 12),
        condition: number(0, 100),
        legibility: number(0, 100),
        length: number(20_000, 90_000),
      }),
      fc.record({
        type: pick("reading.set"),
        character: pick("Tamsin Reed", "Ilse Varnhem"),
        tome: pick(LEDGER, DOORS),
        madnessAid: number(0, 9),
        sanityLoss: number(0, 9),
      }),
      fc.record({
        type: pick("spell.edit"),
        id: pick("Still the Water"),
        sanity: pick("40d6", "90d10"),
        session: number(1, 5),
      }),
      pick({ type: "spell.add", tome: LEDGER, name: "ZEBRA" }),
    ),
  },

  {
    name: "a botched Incomprehensible book, and a slow one",
    setUp: [
      { type: "note.remove", id: "The rite at the sluice" },
      { type: "reading.set", character: "Tamsin Reed", tome: LEDGER, finished: true },
      { type: "book.edit", id: RIDDLE, levels: "0/300" },
      { type: "season.plan", character: "Brother Odo", season: 1, books: RIDDLE, count: 8 },
    ],
    same: true,
    secrets: one(
      fc.record({ type: pick("season.commit"), secretFaces: pick([0, 0], [2], [0, 4], [1, 5]) }),
    ),
  },

  {
    name: "how long a trip took, with all that those at home did meanwhile",
    setUp: [
      { type: "note.add", title: "Fog", date: "in 3 days", status: "planned", secret: false },
      { type: "reading.queue", character: "Brother Odo", tome: DOORS },
      {
        type: "season.plan",
        character: "Ilse Varnhem",
        kind: "gloss",
        books: "First Steps in the Unseen",
      },
      { type: "journey.depart", world: "muspel", characters: "Tamsin Reed" },
      { type: "clock.advance", journey: "muspel", by: "3 days" },
    ],
    same: true,
    // A secret note that stops the clock would, in the story, stop it at another moment.
    gmCommand: fc.oneof({ weight: 8, arbitrary: openCommand }, pick({ type: "portent.declare" })),
    secrets: one(
      pick([1], [2], [17], [19, 4], [18, 18, 3], [20, 20, 20, 20, 9]).map((faces) => [
        { type: "note.remove", id: "The rite at the sluice" },
        { type: "journey.return", faces },
      ]),
    ),
  },
];

/** More of the same, on trips. With `onlyShared`, it is kept from links that know of everyone. */
export const tripSecrets = [
  {
    name: "what those at home did to a book, a spell or a town that the GM then changes",
    setUp: [
      { type: "note.remove", id: "The rite at the sluice" },
      { type: "faction.edit", id: "The Ferry Guild", secret: false },
      { type: "note.edit", id: "The toll is doubled", secret: false },
      { type: "character.edit", id: "Kesh the Ferryman", adventurer: { cha: 3 } },
      {
        type: "search.queue",
        character: "Kesh the Ferryman",
        town: "Heron Landing",
        text: "rope",
        halvings: 3,
      },
      { type: "character.edit", id: "Ilse Varnhem", magus: { scores: "Vim 30" } },
      { type: "season.plan", character: "Ilse Varnhem", season: 1, kind: "gloss", books: CORD },
      { type: "season.plan", character: "Brother Odo", season: 1, kind: "season" },
      { type: "character.add", name: "Wren", investigator: { languages: "Old Temple 99" } },
      { type: "reading.queue", character: "Wren", tome: DOORS },
      { type: "journey.depart", world: "muspel", characters: "Tamsin Reed" },
      { type: "clock.advance", journey: "muspel", by: "3 days" },
    ],
    same: true,
    gmCommand: fc.oneof(
      fc.record({ type: pick("book.edit"), id: pick(CORD), levels: pick("6/12", "6/15", "2/9") }),
      fc.record({ type: pick("town.edit"), id: pick("Heron Landing"), strikes: number(0, 2) }),
      fc.record({ type: pick("spell.edit"), id: pick(SLUICE), secret: fc.boolean() }),
      fc.record({
        type: pick("note.edit"),
        id: pick("The toll is doubled"),
        status: pick("planned", "happened", "averted"),
      }),
      pick(
        { type: "spell.queue", character: "Tamsin Reed", spell: SLUICE },
        { type: "spell.remove", id: SLUICE },
        { type: "undo" },
      ),
    ),
    secrets: one(
      fc.record({ type: pick("journey.return"), homeTime: pick("1 h", "20 days", "2 years") }),
    ),
  },

  ...[
    [
      "one party leaves after the other is home",
      [leave.muspel, back.muspel, leave.faerie, back.faerie],
    ],
    ["the first to leave is home first", [leave.muspel, leave.faerie, back.muspel, back.faerie]],
    ["the first to leave is home last", [leave.muspel, leave.faerie, back.faerie, back.muspel]],
    ["the same party leaves again", [leave.muspel, back.muspel, leave.muspel, back.muspel]],
    ["one party is still away", [leave.muspel, back.muspel, leave.faerie]],
  ].map(([order, legs]) => ({
    name: `how long two trips took, where ${order}`,
    setUp: [
      { type: "note.remove", id: "The rite at the sluice" },
      { type: "reading.queue", character: "Brother Odo", tome: DOORS },
    ],
    // Tamsin Reed's own link may learn what she lives through at home.
    onlyShared: true,
    same: true,
    gmCommand: fc.oneof(
      { weight: 6, arbitrary: openCommand },
      pick({ type: "clock.advance", journey: "faerie", by: "40 days" }),
    ),
    secrets: one(fc.tuple(...legs).map((commands) => commands.flat())),
  })),
];
