import type { Dice } from "./notation.ts";

/**
 * Adds one die, in place, to the first `size` chances. Any sum of dice is symmetric, so only
 * the rising half is computed: there a running sum loses no precision, even in the far tail.
 */
function addDie(chances: Float64Array, sums: Float64Array, size: number, sides: number): number {
  const grown = size + sides - 1;
  const half = (grown + 1) >> 1;
  let sum = 0;
  for (let total = 0; total < half; total++) {
    sum += chances[total] as number;
    sums[total] = sum;
    chances[total] = (total < sides ? sum : sum - (sums[total - sides] as number)) / sides;
  }
  for (let total = half; total < grown; total++) {
    chances[total] = chances[grown - 1 - total] as number;
  }
  return grown;
}

/** The chance of each total, from `dice.min` up. */
export function chancesOf(dice: Dice): number[] {
  const chances = new Float64Array(dice.max - dice.min + 1);
  const sums = new Float64Array(chances.length);
  chances[0] = 1;
  let size = 1;
  // A subtracted die has the same shape as an added one, and `min` holds the shift.
  for (const { count, sides } of dice.terms) {
    for (let die = 0; die < count; die++) size = addDie(chances, sums, size, sides);
  }
  const list: number[] = [];
  for (let total = 0; total < size; total++) list.push(chances[total] as number);
  return list;
}

export function meanOf(dice: Dice): number {
  return (dice.min + dice.max) / 2;
}

/** The mean when every total under 0 counts as 0. */
export function meanAtLeastZero(dice: Dice): number {
  if (dice.min >= 0) return meanOf(dice);
  return chancesOf(dice).reduce((sum, chance, at) => sum + chance * Math.max(0, dice.min + at), 0);
}

/** Each total with its chance, as a chart takes them. Totals under `floor` count as `floor`. */
export function pointsOf(dice: Dice, floor = dice.min): { value: number; chance: number }[] {
  const points: { value: number; chance: number }[] = [];
  chancesOf(dice).forEach((chance, at) => {
    const value = Math.max(floor, dice.min + at);
    const last = points.at(-1);
    if (last?.value === value) last.chance += chance;
    else points.push({ value, chance });
  });
  return points;
}
