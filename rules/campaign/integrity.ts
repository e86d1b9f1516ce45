// What must hold after every change, every undo and every import.
import { groupBy } from "../core/group-by.ts";
import { Refusal } from "../core/refusal.ts";
import type { Patch, Write } from "./change.ts";
import { definitionOf, Overlay, type Tables } from "./overlay.ts";
import type { Stored, TableName } from "./types.ts";

const idIn = (row: Stored, field: string): string | undefined =>
  (row as Stored & Patch)[field] as string | undefined;

/** The field of a row that needs something that is missing, if one does. */
export function brokenField(tables: Tables, table: TableName, row: Stored): string | undefined {
  return Object.entries(definitionOf(tables, table).needs ?? {}).find(([field, target]) => {
    const id = idIn(row, field);
    return id !== undefined && !tables.get(target, id);
  })?.[0];
}

/** Every row that needs one of some rows of a table. */
export function dependants(
  tables: Tables,
  table: TableName,
  ids: ReadonlySet<string>,
): (readonly [TableName, string])[] {
  return [...tables.schema.tables.values()].flatMap(({ name, needs = {} }) =>
    Object.entries(needs)
      .filter(([, target]) => target === table)
      .flatMap(([field]) => tables.all(name).filter((row) => ids.has(idIn(row, field) ?? "")))
      .map(({ id }) => [name, id] as const),
  );
}

/** Removes a row with all that needs it, and returns the table of each that went with it. */
export function removeRow(tables: Overlay, table: TableName, id: string): TableName[] {
  tables.set(table, id, undefined);
  return dependants(tables, table, new Set([id])).flatMap(([from, each]) =>
    tables.get(from, each) ? [from, ...removeRow(tables, from, each)] : [],
  );
}

/** Whether some writes would leave a row without one that it needs. */
export function breaksReferences(tables: Tables, writes: readonly Write[]): boolean {
  const after = new Overlay(tables, writes);
  return [...after.rows].some(([table, rows]) => {
    const gone = new Set([...rows].flatMap(([id, row]) => (row ? [] : id)));
    if (gone.size > 0 && dependants(after, table, gone).length > 0) return true;
    return [...rows.values()].some((row) => row && brokenField(after, table, row));
  });
}

/** Refuses a table that holds more than `slack` times its limit. */
export function checkLimit(tables: Tables, table: TableName, slack = 1): void {
  const { limit } = definitionOf(tables, table);
  if (!limit) return;
  for (const [group, rows] of groupBy(tables.all(table), (row) => limit.group(row))) {
    if (group !== undefined && rows.length > limit.max * slack)
      throw new Refusal("too-large", "", limit.reason, limit.fix);
  }
}

/** Refuses a change that adds to a table past its limit. One that is over it can still shrink. */
export function checkLimits(after: Overlay): void {
  for (const [table, rows] of after.rows) {
    const { limit } = definitionOf(after, table);
    const groupOf = (row: Stored | undefined): string | undefined => row && limit?.group(row);
    const joins = ([id, row]: [string, Stored | undefined]): boolean =>
      groupOf(row) !== undefined && groupOf(row) !== groupOf(after.base.get(table, id));
    if (limit && [...rows].some(joins)) checkLimit(after, table);
  }
}
