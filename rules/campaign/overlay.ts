import type { Write } from "./change.ts";
import type { Schema } from "./schema.ts";
import type { TableDefinition } from "./table.ts";
import type { Entity, Stored, TableName } from "./types.ts";
import { patched } from "./values.ts";

/** A campaign's rows, to read. The order of `all` means nothing. */
export interface Tables {
  readonly schema: Schema;
  get<T extends TableName>(table: T, id: string | undefined): Entity<T> | undefined;
  all<T extends TableName>(table: T): Entity<T>[];
}

export const ONLY = "only";

/** The row of a table that always has exactly one. */
export function the<T extends TableName>(tables: Tables, table: T): Entity<T> {
  return tables.get(table, ONLY) as Entity<T>;
}

export function definitionOf({ schema }: Tables, table: TableName): TableDefinition {
  return schema.tables.get(table) as TableDefinition;
}

/** Tables as they would be with some rows replaced, leaving the real ones alone. */
export class Overlay implements Tables {
  readonly schema: Schema;
  readonly base: Tables;
  /** Undefined marks a row as removed. */
  readonly rows: Map<TableName, Map<string, Stored | undefined>> = new Map();

  constructor(base: Tables, writes: readonly Write[] = []) {
    this.schema = base.schema;
    this.base = base;
    for (const { table, id, after } of writes)
      this.set(table, id, after && patched<Stored>(this.get(table, id), after));
  }

  get<T extends TableName>(table: T, id: string | undefined): Entity<T> | undefined {
    const rows = this.rows.get(table);
    if (id === undefined || !rows?.has(id)) return this.base.get(table, id);
    return rows.get(id) as Entity<T> | undefined;
  }

  all<T extends TableName>(table: T): Entity<T>[] {
    const rows = this.rows.get(table);
    if (!rows) return this.base.all(table);
    const all = this.base.all(table).filter(({ id }) => !rows.has(id));
    for (const entity of rows.values()) if (entity) all.push(entity as Entity<T>);
    return all;
  }

  set(table: TableName, id: string, entity: Stored | undefined): void {
    const rows = this.rows.get(table);
    if (rows) rows.set(id, entity);
    else this.rows.set(table, new Map([[id, entity]]));
  }
}
