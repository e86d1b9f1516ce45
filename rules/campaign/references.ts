import type { Stored, Table } from "./entities.ts";
import type { Tables } from "./tables.ts";

/**
 * What each entity cannot exist without: a field, and the table that it points into. Any other
 * id, such as a note's faction, may point at something that has gone.
 */
const needs: Partial<Record<Table, Readonly<Record<string, Table>>>> = {
  lives: { id: "characters" },
  purses: { id: "characters" },
  throws: { id: "characters" },
  truths: { owner: "characters" },
  editions: { tome: "tomes" },
  copies: { tome: "tomes", edition: "editions" },
  spells: { tome: "tomes" },
  readings: { character: "characters", work: "tomes" },
  learnings: { character: "characters", work: "spells" },
  puzzles: { character: "characters", book: "books" },
  unseen: { journey: "journeys" },
};

const idIn = (entity: Stored, field: string): string | undefined =>
  (entity as Stored & Record<string, string | undefined>)[field];

/** The field of an entity that points at something missing, if one does. */
export function brokenField(tables: Tables, table: Table, entity: Stored): string | undefined {
  for (const [field, target] of Object.entries(needs[table] ?? {})) {
    const id = idIn(entity, field);
    if (id !== undefined && !tables.get(target, id)) return field;
  }
  return undefined;
}

/** Everything that needs one of some entities of a table. */
export function dependants(
  tables: Tables,
  table: Table,
  ids: ReadonlySet<string>,
): (readonly [Table, string])[] {
  return (Object.keys(needs) as Table[]).flatMap((from) =>
    Object.entries(needs[from] ?? {})
      .filter(([, target]) => target === table)
      .flatMap(([field]) => tables.all(from).filter((each) => ids.has(idIn(each, field) ?? "")))
      .map(({ id }) => [from, id] as const),
  );
}
