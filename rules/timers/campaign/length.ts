// How long a timer lasts: a duration, or dice with a unit.
import { COST, readSpanFrom, type Transaction } from "../../campaign/engine.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { parseDice } from "../../dice/notation.ts";
import { rollDice } from "../../dice/roll.ts";
import type { Roller } from "../../dice/roller.ts";
import { parseHours } from "../../time/duration.ts";
import { monthsFrom } from "./stopwatch.ts";

const LONGEST = 2 ** 52;

/** The unit stands apart, since `1d6h` is a day and six hours. */
const ROLLED = /^((?:.*[^a-z])?d[\d%].*?)(?:\s+([a-z]+))?$/i;

function diceIn(lasts: string): [dice: string, unit?: string] | undefined {
  const [, dice, unit] = ROLLED.exec(lasts) ?? [];
  return dice && (unit || !/[a-z]$/i.test(dice)) ? [dice, unit] : undefined;
}

export function isRolled(lasts: string): boolean {
  return diceIn(lasts) !== undefined;
}

/** Whole seconds. Dice that come to less than `least` give that, and a duration is refused. */
export function lengthOf(
  tx: Transaction,
  { lasts, character }: { readonly lasts: string; readonly character?: string },
  roller: Roller,
  least: number,
): number {
  const { calendar } = tx;
  const [dice, unit] = diceIn(lasts) ?? [];
  if (dice === undefined) {
    const seconds = readSpanFrom(calendar, monthsFrom(tx, character), lasts, "lasts");
    if (seconds >= least) return seconds;
    const reason = least > 1 ? "A timer repeats at most once a round." : "That is no time.";
    throw new Refusal("bad-input", "lasts", reason, "Give a duration such as 6 turns.");
  }
  if (!unit) throw new Refusal("bad-input", "lasts", "The dice need a unit.", "Write 1d6 turns.");
  return under("lasts", () => {
    const each = parseHours(`1 ${unit}`, calendar.lengths) * calendar.lengths.hour;
    const total = rollDice(parseDice(dice), roller, "length");
    tx.budget.charge(tx.rolls.length * COST.die);
    return Math.min(LONGEST, Math.max(least, Math.round(total * each)));
  });
}
