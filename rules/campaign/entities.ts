import * as v from "valibot";
import { readDefinition } from "../calendar/calendar.ts";
import type { CalendarDefinition } from "../calendar/definition.ts";
import { type Field, type Input, optional } from "../core/field.ts";
import { isGiven } from "../core/inputs.ts";
import { MAX_LEVEL } from "../study/book.ts";
import { adjusts } from "../study/scholar.ts";
import { bookFields } from "./inputs/books.ts";
import { characterFields, townFields } from "./inputs/characters.ts";
import { campaignLimits, idSchema, shapedField } from "./inputs/common.ts";
import { entriesField, factionFields, noteFields, rumourFields } from "./inputs/notes.ts";
import { settingsFields } from "./inputs/settings.ts";
import { aidFields, copyFields, printingFields, spellFields, workFields } from "./inputs/tomes.ts";
import { sceneFields, truthFields } from "./inputs/truths.ts";

// What a campaign stores. The types come from these fields, and so does the check of an import.

function kept<T>(schema: v.GenericSchema<unknown, T>): Field<T> {
  return shapedField("stored", schema, { label: "A value", expects: "what was exported" });
}

function whole(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const textSchema: v.GenericSchema<unknown, string> = v.pipe(v.string(), v.maxLength(2000));
/** Whole seconds from the start of day 0. */
export const timeSchema = whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const countSchema = whole(0, Number.MAX_SAFE_INTEGER);
const daySchema = whole(-1e11, 1e11);
const idsSchema = v.array(idSchema);
export const seemsSchema = v.record(v.string(), timeSchema);
const levelSchema = whole(0, MAX_LEVEL);

const id = kept(idSchema);
const ids = kept(idsSchema);
const text = kept(textSchema);
const flag = kept(v.boolean());
const count = kept(countSchema);
const time = kept(timeSchema);
/** The name that a thing had at first. Its dice derive from it, where an id would change. */
const dice = text;
/** A time as the travellers of each journey believed it. */
const seems = optional(kept(seemsSchema));

const activitySchema = v.strictObject({
  id: idSchema,
  kind: v.picklist(["read", "spell", "search", "other", "study", "scribe", "gloss", "season"]),
  /** The tome, spell or town. */
  work: v.optional(idSchema),
  copy: v.optional(idSchema),
  books: v.optional(v.pipe(idsSchema, v.maxLength(20))),
  text: v.optional(textSchema),
  adjust: v.optional(v.picklist(adjusts)),
  halvings: v.optional(whole(0, 20)),
  hirelings: v.optional(v.boolean()),
  cost: v.optional(v.pipe(v.number(), v.minValue(0))),
  /** Its length on the clock. A season's or a search's is fixed when it begins. */
  seconds: v.optional(countSchema),
  /** Present once it has begun. */
  spent: v.optional(countSchema),
});

const digestSchema = v.strictObject({
  /** The notes that fell while they were away, and how many more there were. */
  missed: v.array(v.strictObject({ day: daySchema, title: textSchema })),
  more: countSchema,
  repeats: v.array(v.strictObject({ title: textSchema, count: countSchema })),
  /** The absence rolls. One with no traveller is the world's. */
  happenings: v.array(
    v.strictObject({ traveller: v.optional(textSchema), period: textSchema, event: textSchema }),
  ),
});

/** One reader's work on a tome or a spell, in seconds of study. */
const progress = {
  id,
  character: id,
  work: id,
  spent: count,
  attempts: count,
  /** How far into the current session they are, and how long it was then. */
  into: count,
  of: count,
  finished: flag,
};

export const worlds = ["faerie", "muspel"] as const;

export const asks = ["nobody", "players", "all"] as const;

const { date: _date, ...storedNote } = noteFields;

export const entityFields = {
  settings: { id, ...settingsFields, seed: text },
  calendar: {
    id,
    definition: { ...kept(v.custom<CalendarDefinition>(isGiven)), coerce: readDefinition },
  },
  /** `goal` is where an advance that stopped short was going. */
  clock: { id, time, goal: optional(time) },
  scene: { id, ...sceneFields, key: id, number: count },
  lists: { id, entries: entriesField },
  dice: { id, count },
  notes: {
    id,
    ...storedNote,
    day: kept(daySchema),
    secret: flag,
    /** The player's link that wrote it, and its label. */
    link: optional(id),
    author: optional(text),
    seems,
    /** Journeys whose travellers do not know that it has happened. */
    unseenBy: optional(ids),
  },
  factions: { id, ...factionFields },
  rumours: { id, ...rumourFields },
  characters: { id, ...characterFields, dice },
  /** A character's time lived, and what they will do with more. */
  lives: {
    id,
    lived: count,
    activities: kept(v.pipe(v.array(activitySchema), v.maxLength(campaignLimits.activities))),
    /** Their latest seasons, each on the day that they took it to begin. */
    seasons: kept(v.array(v.strictObject({ day: daySchema, text: textSchema }))),
  },
  /** `wroteIn` is the scene of the character's last new truth. */
  purses: { id, grant: truthFields.motes, wroteIn: optional(id) },
  /** `copy` is the one that stands for the work where none is named. */
  tomes: { id, ...workFields, copy: id, dice },
  editions: {
    id,
    tome: id,
    name: copyFields.name,
    language: printingFields.language,
    length: kept(v.pipe(v.number(), v.gtValue(0), v.maxValue(100_000))),
    legibility: printingFields.legibility,
  },
  copies: { id, tome: id, edition: id, ...copyFields },
  spells: { id, tome: optional(id), ...spellFields, secret: flag, dice },
  readings: {
    ...progress,
    ...aidFields,
    copy: optional(id),
    passed: count,
    mythos: count,
    lost: count,
    /** The whole Sanity loss, once it is rolled. */
    loss: optional(count),
  },
  learnings: progress,
  books: {
    id,
    ...bookFields,
    dice,
    /** Planned levels that its writer has yet to write. */
    unwritten: kept(levelSchema),
    writer: optional(kept(v.strictObject({ id: idSchema, levels: countSchema }))),
    /** The book before its last scribing roll, so that the author may move the other end. */
    lastRoll: optional(
      kept(
        v.strictObject({ comprehension: levelSchema, study: levelSchema, change: whole(-1, 1) }),
      ),
    ),
    glossers: ids,
  },
  /** One reader's struggle with an Incomprehensible book. */
  puzzles: { id, character: id, book: id, progress: count, closed: flag },
  towns: { id, ...townFields, dice },
  journeys: {
    id,
    world: kept(v.picklist(worlds)),
    order: count,
    members: ids,
    carried: ids,
    departedAt: time,
    /** The time that the least informed of them believed it was when they left. */
    believedAt: time,
    seems,
    /** Journeys whose travellers had already lost sight of some of these. */
    unseenBy: optional(ids),
    /** The portents that they had seen. */
    portents: count,
    stay: count,
    goal: optional(count),
    /** When the dice say they come home, and when they did. */
    dueAt: optional(time),
    arrivedAt: optional(time),
    /** Its place among the homecomings, which may share a moment. */
    homeOrder: optional(count),
    digest: optional(kept(digestSchema)),
    revealed: flag,
  },
  /** Fields of a row as some travellers last saw them. With none, they never saw the row. */
  unseen: {
    id,
    journey: id,
    table: kept(
      v.picklist(["characters", "lives", "readings", "learnings", "spells", "books", "towns"]),
    ),
    row: id,
    fields: optional(kept(v.record(v.string(), v.unknown()))),
  },
  /** A die that the table is to throw, by character, with what to carry on with. */
  throws: {
    id,
    sides: kept(whole(1, 1e12)),
    purpose: text,
    secret: flag,
    ask: kept(v.picklist(asks)),
    afresh: optional(text),
    faces: kept(v.array(countSchema)),
    secretFaces: kept(v.array(countSchema)),
    log: optional(kept(activitySchema)),
  },
  truths: {
    id,
    ...truthFields,
    secret: flag,
    wordings: kept(v.array(textSchema)),
    featuredIn: optional(id),
  },
};

export type Table = keyof typeof entityFields;

/** Any entity. */
export type Stored = { readonly id: string };

export type Entity<T extends Table> = {
  [K in Table]: Readonly<Input<(typeof entityFields)[K]>>;
}[T] &
  Stored;

export const singletons = ["settings", "calendar", "clock", "scene"] as const;

export type Singleton = (typeof singletons)[number];

export type Note = Entity<"notes">;
export type Character = Entity<"characters">;
export type Journey = Entity<"journeys">;
export type Activity = Readonly<v.InferOutput<typeof activitySchema>>;
export type Digest = Readonly<v.InferOutput<typeof digestSchema>>;
export type Investigator = NonNullable<Character["investigator"]>;
export type Magus = NonNullable<Character["magus"]>;
export type Adventurer = NonNullable<Character["adventurer"]>;

/** The tables whose things people name in commands. */
export const namedKinds = [
  "notes",
  "factions",
  "rumours",
  "characters",
  "tomes",
  "editions",
  "copies",
  "spells",
  "books",
  "towns",
  "journeys",
  "truths",
] as const;

export type Kind = (typeof namedKinds)[number];
