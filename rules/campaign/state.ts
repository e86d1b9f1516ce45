import type { Change } from "./change.ts";
import { NoteIndex } from "./core/note-index.ts";
import type { Note } from "./core/notes.ts";
import type { Tables } from "./overlay.ts";
import type { Schema } from "./schema.ts";
import type { Entity, Stored, TableName } from "./types.ts";
import { patched } from "./values.ts";

export interface StampedRow {
  readonly entity: Stored;
  /** The last standing change that touched it. */
  readonly stamp: string;
}

/** A campaign as it stands. It holds no history, and only `evolve` changes it. */
export class State implements Tables {
  readonly schema: Schema;
  readonly rows: Map<TableName, Map<string, StampedRow>> = new Map();
  /** Moves with every write, so that what is worked out from the rows can be kept until then. */
  version = 0;
  #index: NoteIndex | undefined;

  constructor(schema: Schema) {
    this.schema = schema;
  }

  get<T extends TableName>(table: T, id: string | undefined): Entity<T> | undefined {
    if (id === undefined) return undefined;
    return this.rows.get(table)?.get(id)?.entity as Entity<T> | undefined;
  }

  all<T extends TableName>(table: T): Entity<T>[] {
    const all: Entity<T>[] = [];
    for (const { entity } of this.rows.get(table)?.values() ?? []) all.push(entity as Entity<T>);
    return all;
  }

  stampOf(table: TableName, id: string): string | undefined {
    return this.rows.get(table)?.get(id)?.stamp;
  }

  /** Built when it is first needed, and kept up from then on. */
  get noteIndex(): NoteIndex {
    this.#index ??= new NoteIndex(this.all("notes"));
    return this.#index;
  }

  set(table: TableName, id: string, entity: Stored | undefined, stamp = ""): void {
    this.version++;
    if (table === "notes") this.#index?.replace(this.get(table, id), entity as Note | undefined);
    const rows = this.rows.get(table) ?? new Map<string, StampedRow>();
    this.rows.set(table, rows);
    if (entity) rows.set(id, { entity, stamp });
    else rows.delete(id);
  }

  /** Rows are never changed in place, so the two share them. */
  clone(): State {
    const copy = new State(this.schema);
    for (const [table, rows] of this.rows) copy.rows.set(table, new Map(rows));
    return copy;
  }
}

/** Plays a change onto the state, whether it was just decided or is being replayed. */
export function evolve(state: State, change: Pick<Change, "id" | "writes">): void {
  for (const { table, id, after, stamp = change.id } of change.writes) {
    state.set(table, id, after && patched<Stored>(state.get(table, id), after), stamp);
  }
}
