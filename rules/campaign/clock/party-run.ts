// What is particular to an advance of a party's own clock.
import { isSplit, partyTime } from "../away.ts";
import type { Line } from "../change.ts";
import { arrive, logJourney } from "../core/journeys.ts";
import { ANY_PLAYER, informedSight } from "../sight.ts";
import type { Transaction } from "../transaction.ts";
import type { Journey } from "../types.ts";
import { patched } from "../values.ts";
import { canSee } from "../visibility.ts";
import { say } from "../words.ts";
import type { CommandDice } from "./dice.ts";
import type { Run } from "./run.ts";

/** A party that is catching up to rejoin goes no further than the main clock. */
export function goalWithin(tx: Transaction, { journey, goal }: Run): number {
  const party = tx.get("journeys", journey);
  return party?.rejoining && partyTime(party) <= tx.time ? Math.min(goal, tx.time) : goal;
}

export function logPartyTime(tx: Transaction, party: Journey, span: string, to: number): void {
  const hasDate = isSplit(party);
  tx.moment = hasDate ? to : undefined;
  logJourney(
    tx,
    "time.passed",
    party,
    (world, names) => say`Time passes${!hasDate && say` in ${world}`} for ${names}: ${span}.`,
  );
  tx.moment = undefined;
}

/** Ends an advance whose lines begin at `first`. */
export function endPartyRun(tx: Transaction, id: string, dice: CommandDice, first: number): void {
  const party = tx.get("journeys", id);
  if (!party || !isSplit(party)) return;
  // The open notes that a secret party passes would tell players that there is one.
  if (!canSee(informedSight(tx, ANY_PLAYER), "journeys", id))
    for (const line of tx.lines.splice(first))
      tx.lines.push(patched<Line>(line, { open: undefined, unseenBy: undefined }));
  if (party.rejoining && !tx.stopped && partyTime(party) === tx.time) arrive(tx, party, dice);
}
