import type { Change } from "./change.ts";
import type { Entity, Note, Stored, Table } from "./entities.ts";
import { NoteIndex } from "./note-index.ts";
import { patched, type Tables } from "./tables.ts";

interface Row {
  readonly entity: Stored;
  /** The last standing change that touched it. */
  readonly stamp: string;
}

/** Every entity with its stamp, by table: plain JSON, for storage. */
export type Snapshot = Partial<Record<Table, Row[]>>;

/** A campaign as it stands. It holds no history, and only `evolve` changes it. */
export class State implements Tables {
  readonly rows: Map<Table, Map<string, Row>> = new Map();
  #index: NoteIndex | undefined;

  get<T extends Table>(table: T, id: string | undefined): Entity<T> | undefined {
    if (id === undefined) return undefined;
    return this.rows.get(table)?.get(id)?.entity as Entity<T> | undefined;
  }

  all<T extends Table>(table: T): Entity<T>[] {
    const all: Entity<T>[] = [];
    for (const { entity } of this.rows.get(table)?.values() ?? []) all.push(entity as Entity<T>);
    return all;
  }

  stampOf(table: Table, id: string): string | undefined {
    return this.rows.get(table)?.get(id)?.stamp;
  }

  /** Built when it is first needed, and kept up from then on. */
  get noteIndex(): NoteIndex {
    this.#index ??= new NoteIndex(this.all("notes"));
    return this.#index;
  }

  set(table: Table, id: string, entity: Stored | undefined, stamp = ""): void {
    if (table === "notes") this.#index?.replace(this.get(table, id), entity as Note | undefined);
    const rows = this.rows.get(table) ?? new Map<string, Row>();
    this.rows.set(table, rows);
    if (entity) rows.set(id, { entity, stamp });
    else rows.delete(id);
  }
}

/** Plays a change onto the state, whether it was just decided or is being replayed. */
export function evolve(state: State, change: Change): void {
  for (const { table, id, after, stamp = change.id } of change.writes) {
    state.set(table, id, after && patched(state.get(table, id), after), stamp);
  }
}

export function snapshotOf(state: State): Snapshot {
  return Object.fromEntries([...state.rows].map(([table, rows]) => [table, [...rows.values()]]));
}

/** Trusts what it is given. A file from outside goes through `readState`. */
export function fromSnapshot(snapshot: Snapshot): State {
  const state = new State();
  for (const [table, rows] of Object.entries(snapshot)) {
    for (const { entity, stamp } of rows) state.set(table as Table, entity.id, entity, stamp);
  }
  return state;
}
