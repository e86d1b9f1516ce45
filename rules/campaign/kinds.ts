import { capitalised, listed } from "../core/words.ts";
import type { Entity, Kind } from "./entities.ts";
import type { Sight } from "./sight.ts";

interface Naming<E> {
  readonly noun: string;
  name(entity: E): string;
  /** Whether someone other than the GM may know of it. */
  isOpen(entity: E, sight: Sight): boolean;
  /** What they know it as, if not by its name. */
  openName?(entity: E): string;
}

const unlessSecret = ({ secret }: { readonly secret: boolean }): boolean => !secret;

function isKnown(sight: Sight, kind: "characters" | "tomes", id: string): boolean {
  return sight.tables.get(kind, id)?.secret === false;
}

const kinds: { readonly [K in Kind]: Naming<Entity<K>> } = {
  notes: {
    noun: "note",
    name: (note) => note.title,
    isOpen: ({ secret, link }, { viewer }) => !secret || (!!link && link === viewer.link),
  },
  factions: { noun: "faction", name: (faction) => faction.name, isOpen: unlessSecret },
  rumours: { noun: "rumour", name: (rumour) => rumour.text, isOpen: unlessSecret },
  characters: { noun: "character", name: (character) => character.name, isOpen: unlessSecret },
  tomes: {
    noun: "tome",
    name: (tome) => tome.title,
    isOpen: unlessSecret,
    openName: (tome) => tome.apparentTitle ?? tome.title,
  },
  editions: { noun: "edition", name: (edition) => edition.name, isOpen: () => false },
  copies: {
    noun: "copy",
    name: (copy) => copy.name,
    isOpen: (copy, sight) => !copy.secret && isKnown(sight, "tomes", copy.tome),
  },
  spells: { noun: "spell", name: (spell) => spell.name, isOpen: unlessSecret },
  books: { noun: "book", name: (book) => book.title, isOpen: unlessSecret },
  towns: { noun: "town", name: (town) => town.name, isOpen: unlessSecret },
  journeys: {
    noun: "journey",
    name: (journey) => capitalised(journey.world),
    isOpen: ({ members }, sight) => members.some((id) => isKnown(sight, "characters", id)),
  },
  truths: {
    noun: "truth",
    name: (truth) => truth.text,
    isOpen: ({ secret, owner }, sight) =>
      !secret && (!owner || isKnown(sight, "characters", owner)),
  },
};

export function nounOf(kind: Kind): string {
  return kinds[kind].noun;
}

export function trueName<K extends Kind>(kind: K, entity: Entity<K>): string {
  const naming: Naming<Entity<K>> = kinds[kind];
  return naming.name(entity);
}

/** What a viewer calls a thing. Undefined if it is hidden from them. */
export function nameIn<K extends Kind>(
  sight: Sight,
  kind: K,
  entity: Entity<K> | undefined,
): string | undefined {
  const naming: Naming<Entity<K>> = kinds[kind];
  if (!entity || !(sight.gm || naming.isOpen(entity, sight))) return undefined;
  return (!sight.gm && naming.openName?.(entity)) || naming.name(entity);
}

export function nameOf(sight: Sight, kind: Kind, id: string | undefined): string | undefined {
  return nameIn(sight, kind, sight.tables.get(kind, id));
}

/** The id itself, if the viewer may know of the thing. */
export function seenId(sight: Sight, kind: Kind, id: string | undefined): string | undefined {
  return nameOf(sight, kind, id) === undefined ? undefined : id;
}

/** `“The Tide Ledger”`, or `a tome` for one that is hidden or gone. */
export function titleOf(sight: Sight, kind: Kind, id: string | undefined): string {
  const name = nameOf(sight, kind, id);
  return name === undefined ? `a ${nounOf(kind)}` : `“${name}”`;
}

export function namesOf(sight: Sight, characters: readonly string[]): string {
  return listed(characters.flatMap((id) => nameOf(sight, "characters", id) ?? []));
}
