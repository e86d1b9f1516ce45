import { type Field, optional } from "../core/field.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { textField } from "../core/scalars.ts";
import type { Change, History, Line, Patch, Write } from "./change.ts";
import { linesFor } from "./chronicle.ts";
import { checkAtHand } from "./command.ts";
import type { Draft } from "./draft.ts";
import type { Table } from "./entities.ts";
import { brokenField, dependants } from "./references.ts";
import { forbidden } from "./refusals.ts";
import { same } from "./same.ts";
import { Overlay } from "./tables.ts";
import { veilsHiding } from "./veils.ts";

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

/** A player's undo looks only at the fields that they set, so a secret edit cannot show. */
function checkAsLeft(draft: Draft, change: Change): void {
  for (const { table, id } of change.writes) {
    const character = (table === "characters" || table === "lives") && draft.get("characters", id);
    if (character && !character.secret) checkAtHand(draft, character, "of");
  }
  for (const { table, id, after } of change.writes) {
    const now: Patch | undefined = draft.get(table, id);
    if (table === "unseen" || (!after && !now)) continue;
    if (!after || !now || Object.keys(after).some((key) => !same(after[key], now[key]))) conflict();
  }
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
  checkWhole(draft, writes);
  draft.tell(tellUndone(draft, change));
  return { undoes: change.id, writes };
}
