// Who may act on a timer or a counter, and how the chronicle names one.
import {
  actingFor,
  type Entity,
  find,
  forbidden,
  rowOf,
  type Sight,
  sameName,
  say,
  type Transaction,
  titled,
  type Words,
  who,
} from "../../campaign/engine.ts";
import { isApart, type Kind, type Stopwatch } from "./stopwatch.ts";

/** `Mabel's “Torch”` */
export function called(table: Kind, { id, character }: Stopwatch): Words {
  return say`${!!character && say`${who(character)}'s `}${titled(table, id)}`;
}

export function isSharedLink({ viewer }: Sight): boolean {
  return viewer.role === "player" && !viewer.characters?.length;
}

export function ownerOf(tx: Transaction, typed: string | undefined): string | undefined {
  return typed === undefined ? undefined : actingFor(tx, typed).id;
}

/**
 * The row that a command names, if its sender may act on it. Many share a name such as "Torch",
 * so a name means the only one that they can act on, or the only one of those that has not ended.
 */
export function findToActOn<K extends Kind>(
  tx: Transaction,
  table: K,
  typed: string,
  field = "id",
): Entity<K> {
  const { sight } = tx;
  const own = sight.tables
    .all(table)
    .flatMap((row) => (sameName(row.name, typed) && rowOf(sight, table, row)) || [])
    .filter(({ canAct }) => canAct);
  const [only, second] = own.length > 1 ? own.filter((row) => !("ended" in row && row.ended)) : own;
  const row = find(tx, table, only && !second ? only.id : typed, field);
  if (isApart(row, sight))
    forbidden(field, "This was left at home by travellers who do not yet know the date.");
  const seen = tx.schema.tables.get(table)?.view?.(row, sight) as { canAct: boolean };
  return seen.canAct ? row : forbidden(field, "This link may not change that.");
}
