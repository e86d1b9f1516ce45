import { wholeField } from "../core/scalars.ts";
import { formatNumber } from "../core/words.ts";
import type { Roller } from "../dice/roller.ts";

export interface StressRoll {
  readonly value: number;
  readonly botched: boolean;
}

export const botchDiceField = wholeField({
  label: "Botch dice",
  help: "Rolled when the stress die shows 0.",
  min: 0,
  max: 20,
  default: 1,
  advanced: true,
});

/** A 1 doubles a reroll, on which 0 is ten. A first 0 is zero, and calls for the botch dice. */
export function rollStress(botchDice: number, roller: Roller): StressRoll {
  let face = roller.roll(10, "stress die");
  if (face === 10) {
    let botched = false;
    for (let die = 0; die < botchDice; die++) {
      if (roller.roll(10, "botch die") === 10) botched = true;
    }
    return { value: 0, botched };
  }
  let multiplier = 1;
  while (face === 1) {
    multiplier *= 2;
    face = roller.roll(10, "stress die, doubled");
  }
  return { value: face * multiplier, botched: false };
}

export function describeStress({ value, botched }: StressRoll): string {
  return botched ? "The stress die botches" : `The stress die comes to ${formatNumber(value)}`;
}

export function chanceOfBotch(botchDice: number): number {
  return (1 - 0.9 ** botchDice) / 10;
}

/**
 * The chance that a stress die, without a botch, comes to each value from 0 to `top`.
 * The last entry is for `top` or more, which closes the die's endless tail.
 */
export function stressChances(top: number, botchDice: number): number[] {
  const chances = new Array<number>(top + 1).fill(0);
  const add = (value: number, chance: number): void => {
    (chances[Math.min(value, top)] as number) += chance;
  };
  add(0, 0.9 ** botchDice / 10);
  for (let face = 2; face <= 9; face++) add(face, 0.1);
  let reroll = 0.1;
  for (let multiplier = 2; 2 * multiplier < top; multiplier *= 2) {
    reroll /= 10;
    for (let face = 2; face <= 10; face++) add(face * multiplier, reroll);
  }
  add(top, reroll);
  return chances;
}
