import type { Command } from "./campaign/index.ts";
import type { Given } from "./core/inputs.ts";

const people: Command[] = [
  {
    type: "character.add",
    name: "Ilse Varnhem",
    age: 34,
    investigator: { pow: 11, edu: 19, int: 16, languages: "Common, Old Temple 60" },
    magus: { int: 3, com: 1, scores: "Vim 4, Ignem 18", languages: "Latin 5/4" },
  },
  {
    type: "character.add",
    name: "Brother Odo",
    age: 51,
    investigator: { pow: 16, edu: 14, int: 12, languages: "Common, Old Temple 30" },
    magus: { int: 1, concentration: 2, traits: "book-learner", scores: "Vim 6, Aquam 9" },
  },
  {
    type: "character.add",
    name: "Tamsin Reed",
    age: 23,
    investigator: { pow: 13, edu: 11, int: 15, languages: "Common" },
    adventurer: {
      level: 3,
      roles: "spy",
      cha: 14,
      procurement: 4,
      tinkering: 3,
      picks: "awl/eelskin/boots",
    },
  },
  {
    type: "character.add",
    name: "Kesh the Ferryman",
    age: 40,
    adventurer: {
      level: 2,
      roles: "warrior",
      str: 15,
      con: 14,
      might: 13,
      armour: "chain",
      swim: 3,
    },
  },
];

const tomes: Command[] = [
  {
    type: "tome.add",
    title: "The Tide Ledger",
    apparentTitle: "A lock-keeper's account book",
    look: "Swollen with damp. The later pages list tides for a river that has none.",
    language: "Common",
    length: "book",
    condition: "worn",
    madness: "unhinged",
    mythos: 3,
    sanity: "1d6",
    spells: [{ name: "Still the Water", sanity: "1d3", session: 2 }],
    secret: false,
  },
  {
    type: "tome.add",
    title: "On Doors That Open Downward",
    look: "Palm leaves between two boards, tied with wire.",
    note: "Names the rite that the Salt Choir means to sing.",
    language: "Old Temple",
    length: "treatise",
    legibility: "crabbed",
    difficulty: "dense",
    complexity: "thoughtful",
    mythos: 6,
    sanity: "1d4/2d6",
    spells: "Bar the Sluice (1d6)",
    secret: false,
  },
  {
    type: "tome.add",
    title: "Hymns for the Drowned Bell",
    language: "Common",
    length: "booklet",
    madness: "raving",
    mythos: 1,
    sanity: "1d4",
  },
  { type: "reading.queue", character: "Tamsin Reed", tome: "The Tide Ledger" },
];

const library: Command[] = [
  {
    type: "rows.add",
    command: "book.add",
    rows: [
      { title: "First Steps in the Unseen", subject: "Vim", levels: "0/7", secret: false },
      { title: "The Knotted Cord", subject: "Vim", levels: "6/12", secret: false },
      { title: "Of Springs and Cisterns", subject: "Aquam", levels: "5/20", secret: false },
      {
        title: "Marginalia of a Sleepless Man",
        subject: "Aquam",
        levels: "8/14",
        incomprehensible: true,
        secret: false,
      },
    ],
  },
  {
    type: "scribing.begin",
    character: "Ilse Varnhem",
    title: "A Primer of Embers",
    subject: "Ignem",
    levels: "1/9",
  },
  {
    type: "season.plan",
    character: "Ilse Varnhem",
    books: ["First Steps in the Unseen", "The Knotted Cord"],
  },
  {
    type: "season.plan",
    character: "Ilse Varnhem",
    kind: "scribe",
    books: "A Primer of Embers",
    count: 2,
  },
  { type: "season.plan", character: "Brother Odo", books: "Of Springs and Cisterns" },
];

const world: Command[] = [
  {
    type: "note.add",
    title: "Market at the landing",
    repeat: "weekly",
    date: "in 2 days",
    secret: false,
  },
  {
    type: "note.add",
    title: "Feast of Lanterns",
    repeat: "yearly",
    date: "in 20 days",
    days: 3,
    secret: false,
  },
  {
    type: "note.add",
    title: "The Choir buys up every bell in town",
    date: "in 4 days",
    faction: "The Salt Choir",
  },
  {
    type: "note.add",
    title: "The rite at the sluice",
    date: "in 9 days",
    faction: "The Salt Choir",
    stops: true,
  },
  {
    type: "note.add",
    title: "The toll is doubled",
    date: "in 6 weeks",
    faction: "The Ferry Guild",
  },
  {
    type: "table.set",
    table: "rumours",
    entries: [
      "The herons stand facing upstream, and will not feed",
      "A child came back from the reeds older than her mother",
      "The lock-keeper was paid in wet coins",
      "Someone sings under the landing at low water",
      "The Guild has a boat that it never launches",
      "There is a warm door in the side of the burnt hill",
    ],
  },
  { type: "place.add", name: "Heron Landing", latitude: 12, climate: "sajavedra" },
  { type: "town.add", name: "Heron Landing", population: 800, target: 12, secret: false },
  {
    type: "search.queue",
    character: "Kesh the Ferryman",
    town: "Heron Landing",
    text: "a pilot who knows the reeds",
    hirelings: true,
  },
];

const truths: Command[] = [
  { type: "campaign.edit", themes: "Every crossing has a price; Old things are still listening" },
  {
    type: "truth.add",
    text: "The Drowned Bell",
    hiddenPowers: "Rung under water, it opens a way to Faerie.",
    secret: false,
  },
  {
    type: "truth.add",
    text: "I have heard the Bell",
    owner: "Tamsin Reed",
    about: "The Drowned Bell",
    motes: 2,
  },
  {
    type: "truth.add",
    text: "Never lost a passenger",
    owner: "Kesh the Ferryman",
    motes: 4,
    upgrades: [{ kind: "rank", text: "Rank 1", cost: 3 }],
  },
  { type: "truth.add", text: "I finish every book I start", owner: "Ilse Varnhem" },
  { type: "truth.add", text: "A vow I no longer understand", owner: "Brother Odo", motes: 1 },
  {
    type: "scene.start",
    name: "Dawn at the ferry",
    place: "Heron Landing",
    properties: "Everyone here owes the Guild",
  },
];

/** An invented campaign: what to create, and one batch. */
export interface Sample {
  readonly creation: Given & { readonly name: string };
  readonly commands: readonly Command[];
}

/** It has something to do in each of the house rules. */
export const sampleCampaign: Sample = {
  creation: { name: "The Drowned Bell" },
  commands: [...people, ...tomes, ...library, ...world, ...truths],
};
