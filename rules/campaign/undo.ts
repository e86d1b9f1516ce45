import { type Field, optional } from "../core/field.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { textField } from "../core/scalars.ts";
import type { Change, History, Line, Patch, Write } from "./change.ts";
import { linesFor } from "./chronicle.ts";
import { checkAtHand } from "./command.ts";
import type { Draft } from "./draft.ts";
import type { Entity, Stored, Table } from "./entities.ts";
import { nounOf, trueName } from "./kinds.ts";
import { brokenField, dependants } from "./references.ts";
import { forbidden } from "./refusals.ts";
import { same } from "./same.ts";
import { Overlay, patched } from "./tables.ts";
import { veilsHiding } from "./veils.ts";
import { rowOf } from "./views/lists.ts";

export const undoFields: { readonly of: Field<string | undefined> } = {
  of: optional(textField({ label: "Change", help: "This link's latest, if left out.", max: 100 })),
};

function conflict(fix = "Undo that one first, or put things right by hand."): never {
  throw new Refusal("conflict", "of", "A later change touched the same things.", fix);
}

function findChange(draft: Draft, history: History, of: string | undefined): Change {
  const { link = "" } = draft.actor;
  const change = of === undefined ? history.latestBy(link) : history.find(of);
  const isOwn = draft.gm || change?.link === link;
  if (!change || (!isOwn && (change.undone || linesFor(draft.sight, change).length === 0))) {
    if (of === undefined) {
      throw new Refusal(
        "against-rules",
        "",
        "This link has no change to undo.",
        "Name one in `of`.",
      );
    }
    const fix = "Check its id. Imported history is not undone.";
    throw new Refusal("missing", "of", `There is no change ${quote(of)} to undo.`, fix);
  }
  if (!isOwn) forbidden("of", "A player undoes only their own changes.");
  if (change.undone)
    throw new Refusal("conflict", "of", "That is already undone.", "Nothing more is needed.");
  if (change.undoes) {
    throw new Refusal(
      "against-rules",
      "of",
      "An undo cannot be undone.",
      "Send the command again.",
    );
  }
  if (change.rolled && !draft.gm) forbidden("of", "That change rolled dice.");
  return change;
}

function checkUntouched(draft: Draft, history: History, change: Change): void {
  for (const { table, id, after } of change.writes) {
    const stamp = draft.state.stampOf(table, id);
    if (stamp === (after && change.id)) continue;
    const later = stamp && history.find(stamp)?.lines[0]?.text;
    conflict(later ? `Undo it first, or put things right by hand. It begins: ${later}` : undefined);
  }
}

/** What a player can make that the GM can add secrets to. */
function isAuthored(table: Table): table is "notes" | "truths" | "books" {
  return table === "notes" || table === "truths" || table === "books";
}

/** A player's undo looks only at what they set or can see, so a secret edit cannot show. */
function checkAsLeft(draft: Draft, change: Change): void {
  for (const { table, id } of change.writes) {
    const character = (table === "characters" || table === "lives") && draft.get("characters", id);
    if (character && !character.secret) checkAtHand(draft, character, "of");
  }
  const { sight } = draft;
  for (const { table, id, before, after } of change.writes) {
    const now: Patch | undefined = draft.get(table, id);
    if (table === "unseen" || (!after && !now)) continue;
    if (!after || !now) conflict();
    if (!before && isAuthored(table)) {
      const made = rowOf(sight, table, after as Entity<typeof table>);
      if (!same(made, rowOf(sight, table, sight.tables.get(table, id)))) conflict();
    } else if (Object.keys(after).some((key) => !same(after[key], now[key]))) conflict();
  }
}

/**
 * When a player takes back something that they made, the GM's secret additions must be neither
 * lost nor betrayed by a refusal. So the GM keeps a secret copy, to which nothing points.
 */
function rescue(draft: Draft, { table, id, before, after }: Write): Write[] {
  if (before || !isAuthored(table)) return [];
  const gone = dependants(draft, table, new Set([id])).map(
    ([from, each]): Write => ({ table: from, id: each, before: draft.get(from, each) }),
  );
  const now = draft.get(table, id) as Entity<typeof table>;
  if (same(now, after)) return gone;
  const kept = patched<Stored>(now, { id: draft.newId(), secret: true, link: null });
  const thing = `The ${nounOf(table)} “${trueName(table, now)}”`;
  draft.tell({ text: `${thing} is kept as a secret one, since the GM had added to it.` });
  return [...gone, { table, id: kept.id, after: kept }];
}

function checkWhole(draft: Draft, writes: readonly Write[]): void {
  const undone = new Overlay(draft.state);
  const removed = new Map<Table, Set<string>>();
  for (const write of writes) {
    undone.write(write);
    if (!write.after)
      removed.set(write.table, (removed.get(write.table) ?? new Set()).add(write.id));
  }
  for (const [table, ids] of removed) if (dependants(undone, table, ids).length > 0) conflict();
  for (const { table, id } of writes) {
    const entity = undone.get(table, id);
    if (entity && brokenField(undone, table, entity)) conflict();
  }
}

function tellUndone(draft: Draft, { lines: [first], writes }: Change): Line {
  const text = `Undone: ${first?.text ?? "a change"}`;
  if (draft.gm || !first?.open) return { text };
  const life = writes.find(({ table }) => table === "lives" || table === "characters");
  const unseenBy = life && veilsHiding(draft, life.id);
  return { text, open: "A player's change was undone.", unseenBy };
}

/** The writes that take back a change, with everything that it set off. */
export function undo(
  draft: Draft,
  history: History,
  of: string | undefined,
): Pick<Change, "undoes" | "writes"> {
  const change = findChange(draft, history, of);
  if (draft.gm) checkUntouched(draft, history, change);
  else checkAsLeft(draft, change);
  const writes = change.writes.flatMap(({ table, id, before, after, was }): Write[] => {
    const isLatest = draft.state.stampOf(table, id) === (after && change.id);
    if (table === "unseen" && !isLatest) return [];
    return [{ table, id, before: after, after: before, stamp: isLatest ? was : undefined }];
  });
  draft.tell(tellUndone(draft, change));
  if (!draft.gm) writes.push(...change.writes.flatMap((write) => rescue(draft, write)));
  checkWhole(draft, writes);
  return { undoes: change.id, writes };
}
