// What falls due on a party's clock outside any queue.
import type { Transaction } from "../transaction.ts";
import type { CommandDice } from "./dice.ts";
import { nextLanding } from "./voyages.ts";

/** `quiet` came to nothing, so `until: "next"` goes on. `stop` halts the clock, unless it is catching up. */
export type Settled = "quiet" | "told" | "stop";

export interface Due {
  /** Seconds on the party's clock until it happens. */
  readonly left: number;
  /** Called once `left` is 0. It must write whatever keeps it from falling due again. */
  settle(dice: CommandDice): Settled;
}

/**
 * The next thing of one kind for a party, or for those at home. It is asked before any time
 * passes, and again after each thing that is settled. Ties must not be broken by id alone, since
 * a preview has other ids.
 */
export type NextDue = (tx: Transaction, journey: string | undefined) => Due | undefined;

/** The engine's own, which go before the systems' in the same second. */
const engineSources: readonly NextDue[] = [nextLanding];

export function nextDue(tx: Transaction, journey: string | undefined): Due | undefined {
  let first: Due | undefined;
  for (const source of [...engineSources, ...tx.schema.systems.map((each) => each.nextDue)]) {
    const due = source?.(tx, journey);
    if (due && due.left < (first?.left ?? Infinity)) first = due;
  }
  return first;
}
