import type { Lists as Rows, View } from "../../../rules/campaign/index.ts";
import type { Option } from "../../../rules/core/field.ts";
import { capitalised, listed } from "../../../rules/core/words.ts";

type Kind = Exclude<keyof Rows, "readings" | "learnings" | "puzzles" | "throws">;

const ofTome = (row: { tome: string; name: string }, view: View): string =>
  `${nameOf(view, "tomes", row.tome)} (${row.name})`;

const labels: { readonly [K in Kind]: (row: Rows[K], view: View) => string } = {
  notes: (note) => note.title,
  factions: (faction) => faction.name,
  rumours: (rumour) => rumour.text,
  characters: (character) => character.name,
  tomes: (tome) => tome.title,
  editions: ofTome,
  copies: ofTome,
  spells: (spell) => spell.name,
  books: (book) => book.title,
  towns: (town) => town.name,
  journeys: ({ members, world }, view) => `${namesOf(view, members)} in ${capitalised(world)}`,
  truths: (truth) => truth.text,
};

export function isKind(name: string): name is Kind {
  return Object.hasOwn(labels, name);
}

/** Some things of one kind, or all of them, as a picker offers them. */
export function optionsOf<K extends Kind>(
  view: View,
  kind: K,
  rows = view[kind] as readonly Rows[K][],
): Option<string>[] {
  return rows.map((row) => ({ value: row.id, label: labels[kind](row, view) }));
}

export function rowOf<K extends Kind>(view: View, kind: K, id: unknown): Rows[K] | undefined {
  return (view[kind] as readonly Rows[K][]).find((row) => row.id === id);
}

export function nameOf<K extends Kind>(view: View, kind: K, id: unknown): string | undefined {
  const row = rowOf(view, kind, id);
  return row && labels[kind](row, view);
}

/** `Ada, Brim and Cass` */
export function namesOf(view: View, characters: readonly string[]): string {
  return listed(characters.flatMap((id) => nameOf(view, "characters", id) ?? []));
}
