// A player's undo looks only at what they set or can see, so that a secret edit cannot show.

import { hasSameClock } from "../calendar/clock.ts";
import { Refusal } from "../core/refusal.ts";
import type { Change, Patch, Write } from "./change.ts";
import { checkAtHand } from "./command.ts";
import { calendarAt } from "./core/calendar.ts";
import { breaksReferences, dependants } from "./integrity.ts";
import { log } from "./log.ts";
import { definitionOf, the } from "./overlay.ts";
import { asDifference, startsFrom } from "./replay.ts";
import type { Transaction } from "./transaction.ts";
import type { ListName, Stored } from "./types.ts";
import { patched, pick, same } from "./values.ts";
import { canSee, rowOf } from "./visibility.ts";
import { say, titled } from "./words.ts";

export function conflict(): never {
  const fix = "Ask the GM to undo it, or put things right by hand.";
  throw new Refusal("conflict", "of", "A later change touched the same things.", fix);
}

/** Whether it removes a row to which the GM can have added secrets. */
function takesAway(tx: Transaction, { table, before, after }: Write): boolean {
  return !!before && !after && "secret" in definitionOf(tx, table).fields;
}

function checkAsLeft(tx: Transaction, change: Change, writes: readonly Write[]): void {
  const { sight } = tx;
  for (const { table, id } of writes) {
    const { whileHidden: policy } = definitionOf(tx, table);
    const character =
      typeof policy === "object" && policy.owner === "id" && tx.get("characters", id);
    if (!character) continue;
    if (character.secret) conflict();
    checkAtHand(tx, character, "of");
  }
  const isRedated = change.calendar !== the(tx, "calendar").version;
  const isRetimed = isRedated && !hasSameClock(calendarAt(tx, change), tx.calendar);
  for (const write of writes) {
    const { table, id, before } = write;
    if (table === "unseen") continue;
    const { nameOf, redate, isApart } = definitionOf(tx, table);
    const now = tx.get(table, id);
    if (nameOf && now && !canSee(sight, table, id)) conflict();
    const row = now ?? (write.after as Stored | undefined);
    if (row && isApart?.(row, sight)) conflict();
    // Day numbers from before the calendar changed would now mean other dates, and seconds other hours.
    if (isRedated && redate && (!now || isRetimed)) conflict();
    const seen = (row: Stored | undefined): unknown => rowOf(sight, table as ListName, row);
    const isAsLeft = takesAway(tx, write)
      ? now && same(seen(before as Patch & Stored), seen(sight.tables.get(table, id)))
      : startsFrom(now, write);
    if (!isAsLeft) conflict();
  }
}

/**
 * The GM's secret additions to a row that a player takes away must be neither lost nor betrayed
 * by a refusal. So the GM keeps a secret copy, to which nothing points.
 */
function rescue(tx: Transaction, write: Write): Write[] {
  if (!takesAway(tx, write)) return [];
  const { table, id, before } = write;
  const gone = dependants(tx, table, new Set([id])).map(
    ([from, each]): Write => ({ table: from, id: each, before: { ...tx.get(from, each) } }),
  );
  const now = tx.get(table, id);
  if (same(now, before)) return gone;
  const { noun, fields } = definitionOf(tx, table);
  const hidden = pick({ secret: true, withheld: true }, Object.keys(fields));
  const kept = patched<Stored & Patch>({ ...now } as Stored & Patch, { id: tx.newId(), ...hidden });
  log(
    tx,
    `${noun}.kept`,
    "gm",
    say`The ${noun} ${titled(table, id)} is kept as a secret one, since the GM had added to it.`,
  );
  return [...gone, { table, id: kept.id, after: kept }];
}

/** Where later changes have moved a row that has a `sum`, only what this one added is turned. */
function onlySum(tx: Transaction, write: Write): Write {
  const { table, id, before, after } = write;
  const { sum } = definitionOf(tx, table);
  if (!sum || !before || !after || !(sum in after) || tx.state.stampOf(table, id) === write.was)
    return write;
  return asDifference(tx, { ...write, before: pick(before, [sum]), after: pick(after, [sum]) });
}

/** The writes that turn a player's change off or on, if all that they can see of it allows. */
export function playerWrites(tx: Transaction, change: Change, turned: readonly Write[]): Write[] {
  const toggles = turned.map((write) => onlySum(tx, write));
  checkAsLeft(tx, change, toggles);
  const writes = toggles.flatMap((write): Write[] => {
    const isLatest = tx.state.stampOf(write.table, write.id) === write.was;
    if (isLatest) return [write];
    return write.table === "unseen" ? [] : [{ ...write, stamp: undefined }];
  });
  writes.push(...toggles.flatMap((write) => rescue(tx, write)));
  if (breaksReferences(tx.state, writes)) conflict();
  return writes;
}
