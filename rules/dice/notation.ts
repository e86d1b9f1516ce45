import * as v from "valibot";
import type { Field, FieldOptions } from "../core/field.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { formatNumber } from "../core/words.ts";
import type { Roller } from "./roller.ts";

export const diceLimits = { characters: 200, dice: 100, spread: 10_000, modifier: 1_000_000 };

export interface DiceTerm {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
}

export interface Dice {
  readonly terms: readonly DiceTerm[];
  readonly modifier: number;
  readonly min: number;
  readonly max: number;
}

// "2 d 6" is one term, but "2 d6" is two: in an address, that is how "2+d6" arrives.
const TERM = /(\s*)([-+−–]?)\s*(?:(?:(\d+)(?:\s+(?=[dw]\s))?)?[dw]\s*(\d+|%)|(\d+))/iy;

function refuse(reason: string, fix: string): never {
  throw new Refusal("bad-input", "", reason, fix);
}

function refuseRest(rest: string): never {
  if (rest.startsWith("/")) {
    refuse("A slash makes a Sanity pair, and only a Sanity input takes one.", "Give one side.");
  }
  refuse(`${quote(rest)} is not dice notation.`, "Write dice and whole numbers, as in 2d6+3.");
}

function checkLimits(dice: Dice, count: number): Dice {
  const { dice: most, spread, modifier } = diceLimits;
  if (count > most) refuse("That is too many dice.", `Roll at most ${most}.`);
  if (!(dice.max - dice.min < spread) || !(Math.abs(dice.modifier) <= modifier)) {
    const limits = `${formatNumber(spread)} possible totals and a modifier of ${formatNumber(modifier)}`;
    refuse("Those numbers are too large.", `Keep within ${limits}.`);
  }
  return dice;
}

/** @example parseDice("1D20 + 4").max // 24 */
export function parseDice(typed: string): Dice {
  if (typed.length > diceLimits.characters) {
    refuse("That is too long.", `Keep dice within ${diceLimits.characters} characters.`);
  }
  const text = typed.trim();
  const terms: DiceTerm[] = [];
  let modifier = 0;
  let min = 0;
  let max = 0;
  let dice = 0;
  let at = 0;
  do {
    TERM.lastIndex = at;
    const match = TERM.exec(text);
    if (!match || (at > 0 && !match[1] && !match[2])) refuseRest(text.slice(at).trim());
    at = TERM.lastIndex;
    const sign = match[2] === "" || match[2] === "+" ? 1 : -1;
    if (match[4] === undefined) {
      modifier += sign * Number(match[5]);
      continue;
    }
    const count = Number(match[3] ?? 1);
    const sides = match[4] === "%" ? 100 : Number(match[4]);
    if (sides === 0) refuse("A die cannot have 0 sides.", "Give it at least 1.");
    if (count === 0) continue;
    terms.push({ sign, count, sides });
    dice += count;
    min += sign > 0 ? count : -count * sides;
    max += sign > 0 ? count * sides : -count;
  } while (at < text.length);
  return checkLimits({ terms, modifier, min: min + modifier, max: max + modifier }, dice);
}

/** The usual spelling: `1d20+4`. */
export function formatDice({ terms, modifier }: Dice): string {
  let text = "";
  for (const { sign, count, sides } of terms) text += `${sign < 0 ? "-" : "+"}${count}d${sides}`;
  if (modifier !== 0 || text === "") text += modifier < 0 ? modifier : `+${modifier}`;
  return text.startsWith("+") ? text.slice(1) : text;
}

/** Rolls the dice from left to right. */
export function rollDice({ terms, modifier }: Dice, roller: Roller, purpose: string): number {
  let total = modifier;
  for (const { sign, count, sides } of terms) {
    for (let die = 0; die < count; die++) total += sign * roller.roll(sides, purpose);
  }
  return total;
}

/** Dice as text, in the spelling that `respell` gives them. */
export function diceField(
  options: FieldOptions<string> & { readonly expects?: string },
  respell: (typed: string) => string = (typed) => formatDice(parseDice(typed)),
): Field<string> {
  return {
    expects: `dice such as 2d6+3 (at most ${diceLimits.dice})`,
    ...options,
    control: { kind: "text", placeholder: "2d6" },
    schema: v.pipe(v.string(), v.maxLength(diceLimits.characters)),
    coerce: (given) =>
      typeof given === "string" || typeof given === "number" ? respell(`${given}`) : given,
  };
}
