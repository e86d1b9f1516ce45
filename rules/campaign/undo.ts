import { optional } from "../core/field.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { flagField, textField } from "../core/scalars.ts";
import { plural } from "../core/words.ts";
import type { Change, History, Rewrite, Write } from "./change.ts";
import { linesFor } from "./chronicle.ts";
import { againstRules, defineCommand, forbidden } from "./command.ts";
import { campaignLimits } from "./fields.ts";
import { breaksReferences, checkLimits } from "./integrity.ts";
import { log } from "./log.ts";
import { Overlay, the } from "./overlay.ts";
import { conflict, playerWrites } from "./player-undo.ts";
import { type DecideAgain, movesTime, replay, reversed } from "./replay.ts";
import type { Transaction } from "./transaction.ts";
import { upgradeRecord } from "./upgrade.ts";
import { patched, unlessEmpty } from "./values.ts";
import { forGm, render, say, type Words } from "./words.ts";

declare module "./types.ts" {
  interface Commands {
    undo: typeof undoCommand;
  }
}

export const undoCommand = defineCommand({
  about:
    "Takes back one change, or an undo, with everything that it set off. It is sent on its own.",
  role: "player",
  gmOnly: ["discard"],
  fields: {
    of: optional(
      textField({ label: "Change", help: "This link's latest, if left out.", max: 100 }),
    ),
    discard: flagField({ label: "Discard the later changes that no longer apply" }),
  },
  // `decide` answers an undo that is sent alone.
  decide(): never {
    throw new Refusal(
      "bad-input",
      "type",
      "An undo cannot be part of a batch.",
      "Send it on its own.",
    );
  },
});

interface UndoOptions {
  readonly of: string | undefined;
  readonly mayDiscard: boolean;
  readonly decideAgain: DecideAgain;
}

type Undoing = Pick<Change, "writes"> & {
  readonly discarded?: Change[];
  readonly replayed?: readonly Change[];
};

function firstWords(tx: Transaction, change: Change): Words {
  return upgradeRecord(tx, change).lines[0]?.words ?? ["a change"];
}

function findChange(tx: Transaction, history: History, of: string | undefined): Change {
  const { link = "" } = tx.actor;
  const change = of === undefined ? history.latestBy(link) : history.find(of);
  const isOwn = tx.gm || change?.link === link;
  const isRead =
    change && !change.undone && linesFor(tx.sight, upgradeRecord(tx, change)).length > 0;
  if (!change || (!isOwn && !isRead)) {
    if (of === undefined) againstRules("", "This link has no change to undo.", "Name one in `of`.");
    const fix = "Check its id. Imported history and very old changes are not undone.";
    throw new Refusal("missing", "of", `There is no change ${quote(of)} to undo.`, fix);
  }
  if (!isOwn) forbidden("of", "A player undoes only their own changes.");
  if (change.undone)
    throw new Refusal("conflict", "of", "That is already undone.", "Nothing more is needed.");
  if (change.rolled && !tx.gm) forbidden("of", "That change rolled dice.");
  return change;
}

/** The changes that are to stop standing or stand again: this one, or those that this undo turned. */
function toggledBy(history: History, target: Change): Change[] {
  if (!target.undoes) return [target];
  const { off, on }: Rewrite = target.rewrite ?? { off: [target.undoes], on: [] };
  const changes = [...off, ...on]
    .flatMap((id) => history.find(id) ?? [])
    .filter(({ undoes }) => !undoes);
  if (changes.some(({ id, undone }) => !!undone !== off.includes(id))) conflict();
  return changes;
}

/** The writes that turn one change off, or on again. */
function toggleWrites(change: Change): Write[] {
  return change.undone
    ? change.writes.map((write) => ({ ...write, stamp: change.id }))
    : reversed(change);
}

function undoAsGm(
  tx: Transaction,
  history: History,
  target: Change,
  toggled: readonly Change[],
  options: UndoOptions,
): Undoing {
  const { state } = tx;
  const replaced = target.rewrite?.replaced;
  // With nothing done since, a replay is taken back exactly. A second one could come out otherwise.
  if (replaced && history.latestId() === target.id)
    return { writes: reversed(target), replayed: replaced };

  const [first] = toggled as [Change];
  const writes = toggleWrites(first);
  const isUntouched =
    toggled.length === 1 &&
    !replaced &&
    writes.every(({ table, id, was }) => state.stampOf(table, id) === was) &&
    !breaksReferences(state, writes);
  const standsAlone =
    isUntouched && !movesTime(first) && first.calendar === the(state, "calendar").version;
  if (standsAlone && !tx.schema.systems.some((system) => system.quotes?.(tx, first)))
    return { writes };
  const ids = toggled.map(({ id }) => id);
  const changes = history.since(ids, campaignLimits.replayed + ids.length);
  if ((isUntouched && changes?.length === 1) || (standsAlone && !changes)) return { writes };
  if (!changes) {
    const reason = "Too much has happened since for it all to be played again.";
    throw new Refusal("conflict", "of", reason, "Put things right by hand.");
  }

  const outcome = replay(state, changes, new Set(ids), {
    budget: tx.budget,
    past: tx.past,
    ...options,
  });
  if (
    breaksReferences(state, outcome.writes) ||
    outcome.discarded.some(({ change }) => change.id === first.id)
  )
    conflict();
  const lost = outcome.discarded.map(
    ({ change, reason }) => say`${firstWords(tx, change)} (${reason})`,
  );
  if (lost.length > 0 && !options.mayDiscard) {
    const listed = lost.slice(0, 20).map((words) => render(tx.gmSight, words));
    const reason = `${plural(lost.length, "later change")} would no longer apply: ${listed.join(" ")}`;
    throw new Refusal("conflict", "discard", reason, "Preview the undo, or send it with discard.");
  }
  if (outcome.redecided > 0)
    log(tx, "undo.replayed", "gm", say`Played again: ${plural(outcome.redecided, "change")}.`);
  for (const words of lost) log(tx, "undo.discarded", "gm", say`No longer applies: ${words}`);
  return { ...outcome, discarded: outcome.discarded.map(({ change }) => change) };
}

/** Takes back a change with everything that it set off. Undoing an undo brings the change back. */
export function undo(
  tx: Transaction,
  history: History,
  options: UndoOptions,
): Pick<Change, "undoes" | "writes" | "rewrite"> {
  const target = findChange(tx, history, options.of);
  const toggled = toggledBy(history, target);
  const [first] = toggled;
  if (!first) conflict();
  const [verb, kind] = first.undone ? ["Restored", "restored"] : ["Undone", "undone"];
  const { open, unseenBy } = upgradeRecord(tx, first).lines[0] ?? {};
  const words = forGm(say`${verb}: ${firstWords(tx, first)}`, say`A player's change was ${kind}.`);
  log(tx, `change.${kind}`, !tx.gm && open ? "everyone" : "gm", [words], { unseenBy });

  const undoing: Undoing = tx.gm
    ? undoAsGm(tx, history, target, toggled, options)
    : { writes: playerWrites(tx, first, toggleWrites(first)) };
  const { writes, discarded = [], replayed } = undoing;
  checkLimits(new Overlay(tx.state, writes));
  const off = [target, ...toggled, ...discarded].filter(({ undone }) => !undone);
  const on = toggled.filter(
    ({ id, undone }) => undone && !discarded.some((each) => each.id === id),
  );
  const ids = (changes: Change[]): string[] => [...new Set(changes.map(({ id }) => id))];
  const replaced = replayed?.map(({ id }) => patched(history.find(id), { undone: undefined }));
  return {
    undoes: target.id,
    writes,
    rewrite: { off: ids(off), on: ids(on), replayed: unlessEmpty(replayed), replaced },
  };
}
