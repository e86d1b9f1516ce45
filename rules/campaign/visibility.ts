// The one way that a row, its name or its id reaches a viewer.
import type { Patch } from "./change.ts";
import { definitionOf } from "./overlay.ts";
import type { Sight } from "./sight.ts";
import type { References } from "./table.ts";
import type { ListName, Lists, Stored, TableName } from "./types.ts";
import { pick } from "./values.ts";

function isSeen(sight: Sight, table: TableName, row: Stored | undefined): row is Stored {
  return !!row && (sight.gm || definitionOf(sight.tables, table).visible(row, sight));
}

/** Whether a row exists, and the viewer may know of it. */
export function canSee(sight: Sight, table: TableName, id: string | undefined): boolean {
  return isSeen(sight, table, sight.tables.get(table, id));
}

/** What a viewer calls a row. Undefined if it is hidden from them. */
export function nameIn(
  sight: Sight,
  table: TableName,
  row: Stored | undefined,
): string | undefined {
  if (!isSeen(sight, table, row)) return undefined;
  const definition = definitionOf(sight.tables, table);
  return (!sight.gm && definition.publicName?.(row, sight)) || definition.nameOf?.(row);
}

export function nameOf(sight: Sight, table: TableName, id: string | undefined): string | undefined {
  return nameIn(sight, table, sight.tables.get(table, id));
}

/** The fields that a viewer may have, less the ids of rows that are hidden from them or gone. */
export function permitted(
  sight: Sight,
  rules: { readonly public: readonly string[]; readonly links?: References },
  fields: object,
): Patch {
  const shown = sight.gm ? { ...(fields as Patch) } : pick(fields as Patch, rules.public);
  for (const name in rules.links) {
    const value = shown[name] as string | readonly string[] | undefined;
    if (value === undefined) continue;
    const isKnown = (id: string): boolean => canSee(sight, rules.links?.[name] as TableName, id);
    if (typeof value !== "string") shown[name] = value.filter(isKnown);
    else if (!isKnown(value)) shown[name] = undefined;
  }
  return shown;
}

/** A row as one viewer's view has it. Undefined if it is hidden from them. */
export function rowOf<L extends ListName>(
  sight: Sight,
  list: L,
  row: Stored | undefined,
): Lists[L] | undefined {
  if (!isSeen(sight, list, row)) return undefined;
  const definition = definitionOf(sight.tables, list);
  if (definition.listed?.(row, sight) === false) return undefined;
  return permitted(sight, definition, definition.view?.(row, sight) ?? {}) as unknown as Lists[L];
}
