// Commands name a row by its id, by its name, or by a label given earlier in the batch.
import { nearestName } from "../core/inputs.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { definitionOf } from "./overlay.ts";
import type { Transaction } from "./transaction.ts";
import type { Entity, Stored, TableName } from "./types.ts";
import { foldName, sameName } from "./values.ts";
import { canSee, nameIn } from "./visibility.ts";

/** Ids by name, since each of thousands of imported rows may name something. */
export class NameIndex {
  /** What the batch has made, by the label that it gave. */
  readonly labels: Map<string, string> = new Map();
  readonly #tx: Transaction;
  readonly #ids = new Map<TableName, Map<string, Set<string>>>();

  constructor(tx: Transaction) {
    this.#tx = tx;
  }

  label(as: unknown, id: string): void {
    if (typeof as === "string") this.labels.set(`@${as.replace(/^@/, "")}`, id);
  }

  note(table: TableName, row: Stored): void {
    const ids = this.#ids.get(table);
    if (!ids) return;
    const name = foldName(definitionOf(this.#tx, table).nameOf?.(row) ?? "");
    ids.set(name, (ids.get(name) ?? new Set<string>()).add(row.id));
  }

  /** Whatever has had this name during the change. */
  onceCalled(table: TableName, name: string): Stored[] {
    const tx = this.#tx;
    if (!this.#ids.has(table)) {
      this.#ids.set(table, new Map());
      // The state has its own index of notes, which are too many to walk.
      const rows = table === "notes" ? (tx.rows.get(table)?.values() ?? []) : tx.all(table);
      for (const row of rows) if (row) this.note(table, row);
    }
    const ids = new Set(this.#ids.get(table)?.get(foldName(name)));
    if (table === "notes") for (const id of tx.state.noteIndex.called(name)) ids.add(id);
    return [...ids].flatMap((id) => tx.get(table, id) ?? []);
  }
}

export function isId(typed: string): boolean {
  return /^[0-9a-f]{16}$/.test(typed);
}

/** The row with this id, label or name, among those that the sender can see. */
export function lookUp<T extends TableName>(
  tx: Transaction,
  table: T,
  typed: string,
  field: string,
): Entity<T> | undefined {
  const { sight } = tx;
  const id = tx.names.labels.get(typed) ?? typed;
  if (canSee(sight, table, id)) return tx.get(table, id);
  const isIndexed = tx.gm || table === "notes";
  const candidates = isIndexed ? tx.names.onceCalled(table, typed) : sight.tables.all(table);
  const called = candidates.filter((row) => sameName(nameIn(sight, table, row) ?? "", typed));
  if (called.length <= 1) return tx.get(table, called[0]?.id);
  const reason = `More than one ${definitionOf(tx, table).noun} is called ${quote(typed)}.`;
  throw new Refusal("bad-input", field, reason, "Give its id.");
}

/** As `lookUp`, but refuses a hidden row and a missing one in the same words. */
export function find<T extends TableName>(
  tx: Transaction,
  table: T,
  typed: string,
  field: string,
): Entity<T> {
  const found = lookUp(tx, table, typed, field);
  if (found) return found;
  const { sight } = tx;
  const { noun } = definitionOf(tx, table);
  if (isId(typed))
    throw new Refusal("missing", field, `That ${noun} is not there.`, "It may have been removed.");
  const names = sight.tables.all(table).flatMap((row) => nameIn(sight, table, row) ?? []);
  const nearest = names.length > 1000 ? undefined : nearestName(typed, names.sort());
  const fix = nearest ? `Did you mean ${quote(nearest)}?` : "It may have been removed.";
  throw new Refusal("missing", field, `There is no ${noun} ${quote(typed)}.`, fix);
}
