import type { Patch, Write } from "./change.ts";
import type { Entity, Singleton, Stored, Table } from "./entities.ts";

/** A campaign's entities, to read. The order of `all` means nothing. */
export interface Tables {
  get<T extends Table>(table: T, id: string | undefined): Entity<T> | undefined;
  all<T extends Table>(table: T): Entity<T>[];
}

export const ONLY = "only";

/** The one row of a table that always has one. */
export function the<T extends Singleton>(tables: Tables, table: T): Entity<T> {
  return tables.get(table, ONLY) as Entity<T>;
}

export function patched<E extends object>(entity: E | undefined, patch: Patch): E {
  const merged: Patch = { ...entity, ...patch };
  const result: Record<string, unknown> = {};
  for (const key in merged) if ((merged[key] ?? null) !== null) result[key] = merged[key];
  return result as E;
}

/** Tables as they would be with some entities replaced, leaving the real ones alone. */
export class Overlay implements Tables {
  readonly base: Tables;
  /** Undefined marks an entity as removed. */
  readonly rows: Map<Table, Map<string, Stored | undefined>> = new Map();

  constructor(base: Tables) {
    this.base = base;
  }

  get<T extends Table>(table: T, id: string | undefined): Entity<T> | undefined {
    const rows = this.rows.get(table);
    if (id === undefined || !rows?.has(id)) return this.base.get(table, id);
    return rows.get(id) as Entity<T> | undefined;
  }

  all<T extends Table>(table: T): Entity<T>[] {
    const rows = this.rows.get(table);
    if (!rows) return this.base.all(table);
    const all = this.base.all(table).filter(({ id }) => !rows.has(id));
    for (const entity of rows.values()) if (entity) all.push(entity as Entity<T>);
    return all;
  }

  set(table: Table, id: string, entity: Stored | undefined): void {
    const rows = this.rows.get(table);
    if (rows) rows.set(id, entity);
    else this.rows.set(table, new Map([[id, entity]]));
  }

  write({ table, id, after }: Write): void {
    this.set(table, id, after && patched(this.get(table, id), after));
  }
}
