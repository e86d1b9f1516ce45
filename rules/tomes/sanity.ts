import type { Field, FieldOptions } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { meanAtLeastZero } from "../dice/chances.ts";
import { type Dice, formatDice } from "../dice/expression.ts";
import { diceField, parseDice } from "../dice/notation.ts";
import { rollDice } from "../dice/roll.ts";
import type { Roller } from "../dice/roller.ts";

export const spreads = ["even", "late"] as const;

export type Spread = (typeof spreads)[number];

/** One expression, or the two sides of a pair such as `1d4/2d6`. */
export function parseSanity(text: string): [Dice] | [Dice, Dice] {
  const [passed = "", failed, extra] = text.split("/", 3);
  if (
    extra !== undefined ||
    (failed && passed.split(/[({]/).length > passed.split(/[)}]/).length)
  ) {
    const reason = "A Sanity pair has two sides, and its slash does not divide.";
    throw new Refusal("bad-input", "", reason, "Write it as 1d4/2d6.");
  }
  return failed === undefined ? [parseDice(passed)] : [parseDice(passed), parseDice(failed)];
}

export function sanityField(options: FieldOptions<string>): Field<string> {
  return diceField(
    { default: "0", expects: "dice such as 2d6, or a pair such as 1d4/2d6", ...options },
    (typed) => {
      const sides = parseSanity(typed);
      // Every page that shows a loss shows its mean, so refuse now what has none within the limits.
      sides.forEach(meanAtLeastZero);
      return sides.map(formatDice).join("/");
    },
  );
}

/** The mean loss, where a pair's first side comes up with `chanceFirst`. */
export function meanSanity(sanity: string, chanceFirst: number): number {
  const [passed, failed] = parseSanity(sanity);
  if (!failed) return meanAtLeastZero(passed);
  return chanceFirst * meanAtLeastZero(passed) + (1 - chanceFirst) * meanAtLeastZero(failed);
}

/** Rolls the whole loss for a reader whose Sanity is `san`. */
export function rollSanity(sanity: string, san: number, roller: Roller): number {
  const [passed, failed] = parseSanity(sanity);
  const dice = failed && roller.roll(100, "Sanity check") > san ? failed : passed;
  return Math.max(0, rollDice(dice, roller, "Sanity loss"));
}

/** How much of the `total` has been lost after `passed` of the `sessions`. */
export function lossAfter(total: number, passed: number, sessions: number, spread: Spread): number {
  return spread === "even"
    ? Math.floor((total * passed) / sessions)
    : Math.floor((total * passed * (passed + 1)) / (sessions * (sessions + 1)));
}
