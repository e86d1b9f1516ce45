// The rows of a view, made ready to be searched.
import { capitalised } from "../../core/words.ts";
import { compareRows } from "../delta.ts";
import { definitionOf } from "../overlay.ts";
import type { Sight } from "../sight.ts";
import type { State } from "../state.ts";
import type { ListName, Stored } from "../types.ts";
import { listsOf } from "../view.ts";
import { nameIn, nameOf, rowOf } from "../visibility.ts";
import { textsIn } from "./row-text.ts";
import { matcher, mayGive } from "./text.ts";

/** Readers' rows are kept until the next write, up to this many characters in all. */
const MOST_KEPT = 1_500_000;
/** What a row costs to keep beside its text, in characters. */
const ROW_COST = 300;

export interface SearchableRow {
  readonly kind: ListName;
  readonly id: string;
  readonly title: string;
  readonly texts: readonly string[];
  has(word: string): boolean;
  hasInName(word: string): boolean;
}

/** A row that a line or a note can name. Format 1's sentences have its `trueName`. */
interface NamedRow {
  readonly id: string;
  readonly trueName: string;
  mayGive(word: string): boolean;
}

export interface Unindexed {
  readonly rows: readonly SearchableRow[];
  readonly named: readonly NamedRow[];
}

export function searchable(sight: Sight, kind: ListName, row: Stored): SearchableRow {
  const definition = definitionOf(sight.tables, kind);
  const name = nameOf(sight, kind, row.id) ?? "";
  const texts = textsIn(definition, row).filter((text) => text !== name);
  return {
    kind,
    id: row.id,
    title: name || capitalised(definition.noun ?? kind),
    texts,
    has: matcher([name, ...texts].join(" ")),
    hasInName: matcher(name),
  };
}

function readAll(sight: Sight): Unindexed {
  const { tables } = sight;
  const lists = listsOf(tables.schema).filter((list) => list !== "notes");
  const rows = lists.flatMap((list) =>
    tables
      .all(list)
      .flatMap((stored): Stored | [] => rowOf(sight, list, stored) ?? [])
      .sort(compareRows)
      .map((row) => searchable(sight, list, row)),
  );
  const named = [...tables.schema.tables.values()].flatMap(({ name: table, nameOf: trueName }) =>
    !trueName || table === "notes"
      ? []
      : tables.all(table).flatMap((row) => {
          const name = nameIn(sight, table, row);
          return name ? { id: row.id, trueName: trueName(row), mayGive: mayGive(name) } : [];
        }),
  );
  return { rows, named };
}

const kept = new WeakMap<State, { version: number; size: number; by: Map<string, Unindexed> }>();

/** Everything but the notes, as one reader has it. Views of these rest on one another, and so have no index. */
export function unindexedRows(state: State, sight: Sight): Unindexed {
  const old = kept.get(state);
  const now =
    old?.version === state.version ? old : { version: state.version, size: 0, by: new Map() };
  kept.set(state, now);
  const reader = JSON.stringify(sight.viewer);
  const known = now.by.get(reader);
  if (known) return known;
  const read = readAll(sight);
  now.size += read.rows.reduce((sum, { texts }) => sum + ROW_COST + texts.join().length, 0);
  if (now.size <= MOST_KEPT) now.by.set(reader, read);
  return read;
}
