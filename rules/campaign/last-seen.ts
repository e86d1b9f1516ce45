// While their date is hidden, travellers see the rows of those who stayed as they last saw them.
import { changedFields, type Patch, patchOf } from "./change.ts";
import { journeysUnaware, unrevealedJourneys } from "./hidden-date.ts";
import { definitionOf, Overlay, type Tables } from "./overlay.ts";
import type { Transaction } from "./transaction.ts";
import type { Journey, Stored, TableName } from "./types.ts";
import { patched } from "./values.ts";

/** The id of the row of `unseen` that keeps another as a journey's travellers last saw it. */
export function unseenId(journey: string, table: string, row: string): string {
  return `${journey}|${table}|${row}`;
}

/**
 * Follows a table's `whileHidden` before a row is written. Travellers who may not know of the
 * write keep the first value of each field that it changes; the others learn the `given` ones.
 */
export function recordLastSeen(
  tx: Transaction,
  table: TableName,
  next: Stored,
  given?: readonly string[],
): void {
  const { whileHidden: policy } = definitionOf(tx, table);
  if (policy === "current") return;
  const journeys = unrevealedJourneys(tx);
  if (journeys.length === 0) return;
  const before = tx.get(table, next.id);
  const isShared = policy === "shared";
  // Everyone meets a new character.
  if (!isShared && policy.owner === "id" && !before) return;
  const doer = isShared ? tx.onBehalfOf : ((next as Stored & Patch)[policy.owner] as string);
  const unaware = doer === undefined ? [] : journeysUnaware(tx, doer);
  const changed = changedFields(before, next).filter(
    (field) => isShared || !policy.current?.includes(field),
  );
  for (const { id: journey } of journeys) {
    const id = unseenId(journey, table, next.id);
    const known = tx.get("unseen", id);
    if (known && !known.fields) continue;
    const kept = Object.keys(known?.fields ?? {});
    if (unaware.includes(journey)) {
      if (changed.every((field) => kept.includes(field))) continue;
      const fields = before && { ...patchOf(before, changed), ...known?.fields };
      tx.put("unseen", { id, journey, table, row: next.id, fields });
    } else if (isShared && known?.fields) {
      const still = kept.filter((field) => !(given ?? changed).includes(field));
      tx.put("unseen", { ...known, fields: patchOf(known.fields, still) });
    }
  }
}

/** The tables as some journeys' travellers last saw them. Where two disagree, the earlier wins. */
export function asLastSeen(tables: Tables, journeys: readonly Journey[]): Tables {
  const seen = new Overlay(tables);
  const unseen = tables.all("unseen");
  for (const { id } of journeys.toSorted((a, b) => b.order - a.order)) {
    for (const { journey, table, row, fields } of unseen) {
      if (journey !== id) continue;
      const entity = seen.get(table as TableName, row);
      seen.set(table as TableName, row, entity && fields && patched<Stored>(entity, fields));
    }
  }
  return seen;
}
