import { type Entity, type Kind, namedKinds, type Stored, type Table } from "../entities.ts";
import { nameIn } from "../kinds.ts";
import type { Sight } from "../sight.ts";
import type { List, Rows } from "../view.ts";
import { characterView, journeyView, throwView } from "./characters.ts";
import {
  bookView,
  factionView,
  noteView,
  puzzleView,
  rumourView,
  townView,
  truthView,
} from "./lore.ts";
import { copyView, editionView, learningView, readingView, spellView, tomeView } from "./tomes.ts";

/** A whole table, or one field of the rows that it already has. */
export type Source = Table | `${Table}.${string}`;

interface Listing<L extends List> {
  row(sight: Sight, entity: Entity<L>): Rows[L] | undefined;
  /** What else its rows are drawn from. When one of these changes, every row is looked at. */
  readonly from: readonly Source[];
}

const ACTIVITIES = ["characters", "lives", "readings", "learnings", "clock", "journeys"] as const;
const WORKS = ["tomes", "editions", "copies", "spells", "books", "towns"] as const;

export const listings: { readonly [L in List]: Listing<L> } = {
  notes: { row: noteView, from: ["calendar", "factions.secret"] },
  factions: { row: factionView, from: [] },
  rumours: { row: rumourView, from: [] },
  characters: {
    row: characterView,
    from: [...ACTIVITIES, ...WORKS, "calendar", "purses", "scene"],
  },
  tomes: {
    row: tomeView,
    from: [
      "editions.language",
      "editions.length",
      "editions.legibility",
      "copies.condition",
      "copies.edition",
      "copies.secret",
    ],
  },
  editions: { row: editionView, from: [] },
  copies: { row: copyView, from: ["tomes.secret", "editions.language"] },
  spells: { row: spellView, from: ["tomes.secret"] },
  readings: { row: readingView, from: ["characters", "tomes", "editions", "copies"] },
  learnings: { row: learningView, from: ["characters.secret", "spells"] },
  books: { row: bookView, from: ["characters.secret"] },
  puzzles: { row: puzzleView, from: ["books"] },
  towns: { row: townView, from: [] },
  journeys: {
    row: journeyView,
    from: [
      "calendar",
      "clock",
      "characters.secret",
      "tomes.secret",
      "copies.secret",
      "books.secret",
    ],
  },
  throws: { row: throwView, from: ["characters.secret", "journeys", "unseen"] },
  truths: { row: truthView, from: ["scene", "characters.secret", "truths.secret", "truths.owner"] },
};

export const lists = Object.keys(listings) as List[];

const named = new Set<List>(namedKinds);

export function isNamed(list: List): boolean {
  return named.has(list);
}

/** The one way that an entity reaches a viewer. Undefined if it is hidden from them. */
export function rowOf<L extends List>(
  sight: Sight,
  list: L,
  entity: Entity<L> | undefined,
): Rows[L] | undefined {
  if (!entity) return undefined;
  if (isNamed(list) && nameIn(sight, list as Kind, entity as Stored as Entity<Kind>) === undefined)
    return undefined;
  const listing: Listing<L> = listings[list];
  return listing.row(sight, entity);
}
