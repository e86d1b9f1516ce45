import { Refusal } from "../core/refusal.ts";

/** Rough relative costs. A line and a first write must also be stored and sent. */
export const COST = {
  scan: 1,
  read: 5,
  step: 8,
  character: 20,
  die: 50,
  rewrite: 50,
  line: 300,
  write: 300,
} as const;
const MAX_COST = 45_000_000;

/** Counts a change's work in a way that is the same on every machine. */
export class Budget {
  spent = 0;

  charge(cost: number): void {
    this.spent += cost;
    if (this.spent <= MAX_COST) return;
    const fix = "Send it in smaller parts.";
    throw new Refusal("too-large", "", "That is too much for one change.", fix);
  }

  /** The clock pauses at a third of the budget, so that the change can still be saved. */
  get shouldPause(): boolean {
    return this.spent > MAX_COST / 3;
  }
}
