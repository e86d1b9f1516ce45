// The exact odds of a whole expression.
import { formatNumber } from "../core/words.ts";
import {
  certain,
  type Distribution,
  evenDice,
  mapped,
  mixtureOf,
  NEGLIGIBLE,
  negated,
  OddsBudget,
  productOf,
  sumOf,
} from "./distribution.ts";
import { type Dice, isPlain, keptPlaces, type Sum, scoreOf } from "./expression.ts";
import { keptOfUnlike } from "./keep-odds.ts";
import { diceLimits, refuse } from "./limits.ts";
import { poolOdds } from "./pool-odds.ts";

/** A list of chances stops when less than this is left. */
const LEFT_OVER = 1e-12;

/** A 0 is zero, and each 1 doubles a reroll on which 0 is ten. */
function stressOdds(work: OddsBudget): Distribution {
  const parts = [0, 2, 3, 4, 5, 6, 7, 8, 9].map((face): [number, Distribution] => [
    0.1,
    certain(face),
  ]);
  for (let doublings = 1; 0.1 ** doublings > NEGLIGIBLE; doublings++)
    for (let face = 2; face <= 10; face++)
      parts.push([0.1 ** (doublings + 1), certain(face * 2 ** doublings)]);
  return mixtureOf(work, parts, { max: Infinity, mean: 5.75 });
}

function termsOf(dice: Dice): Pick<Sum, "terms" | "modifier"> {
  return dice.kind === "sum" ? dice : { terms: [{ sign: 1, dice }], modifier: 0 };
}

/** The ordinary dice of a sum, their lowest total with its modifier, and its other terms. */
function split(dice: Dice): {
  pools: { count: number; sides: number }[];
  min: number;
  others: Sum["terms"];
} {
  const { terms, modifier } = termsOf(dice);
  const parts = {
    pools: [] as { count: number; sides: number }[],
    min: modifier,
    others: [] as Sum["terms"][number][],
  };
  for (const term of terms) {
    const { sign, dice } = term;
    if (isPlain(dice)) {
      // A subtracted die has the same shape as an added one, and `min` holds the shift.
      parts.pools.push(dice);
      parts.min += sign > 0 ? dice.count : -dice.count * dice.sides;
    } else parts.others.push(term);
  }
  return parts;
}

function distributionOf(work: OddsBudget, dice: Dice): Distribution {
  switch (dice.kind) {
    case "stress":
      return stressOdds(work);
    case "product":
      return productOf(work, distributionOf(work, dice.left), distributionOf(work, dice.right));
    case "quotient": {
      const left = distributionOf(work, dice.left);
      const divide = (value: number): number => Math.floor(value / dice.by);
      return mapped(work, left, divide, { min: divide(left.min), max: divide(left.max) });
    }
    case "group": {
      const { members, selection, successes } = dice;
      const totals = members.map((member) => distributionOf(work, member));
      const scores = successes
        ? totals.map((total) => mapped(work, total, (value) => scoreOf(dice, value)))
        : totals;
      return keptOfUnlike(work, scores, keptPlaces(selection && [selection], members.length));
    }
    default: {
      if (dice.kind === "pool" && !isPlain(dice)) return poolOdds(work, dice);
      const { pools, min, others } = split(dice);
      return others.reduce(
        (sum, { sign, dice }) => {
          const term = distributionOf(work, dice);
          return sumOf(work, sum, sign > 0 ? term : negated(term));
        },
        evenDice(work, pools, min),
      );
    }
  }
}

/**
 * Odds that go into one answer share one `work`.
 * @example oddsOf(parseDice("4d6kh3")).mean // 12.24…
 */
export function oddsOf(dice: Dice, work: OddsBudget = new OddsBudget()): Distribution {
  return distributionOf(work, dice);
}

/** The totals worth showing: all of them, or an endless tail until next to nothing is left. */
function shownPart({ chances, min, max }: Distribution): [first: number, last: number] {
  const allowed = min === -Infinity && max === Infinity ? LEFT_OVER / 2 : LEFT_OVER;
  const cut = (from: number, step: number): number => {
    let at = from;
    // The margin covers what was never computed, and the rounding of anyone who adds the list up.
    for (let left = chances[at] as number; left < 0.99 * allowed; left += chances[at] as number)
      at += step;
    return at;
  };
  return [
    min === -Infinity ? cut(0, 1) : 0,
    max === Infinity ? cut(chances.length - 1, -1) : chances.length - 1,
  ];
}

/** The chance of each whole number, starting at `from`. */
export function listOf(
  odds: Distribution,
  work: OddsBudget,
): { from: number; chances: readonly number[] } {
  const { values, chances, min, max } = odds;
  const [first, last] = shownPart(odds);
  const from = Number.isFinite(min) ? min : (values[first] as number);
  const length = (Number.isFinite(max) ? max : (values[last] as number)) - from + 1;
  // Writing a chance as JSON takes as long as some sixty sums.
  work.spend(60 * (last - first));
  if (length === values.length && first === 0 && last === length - 1) return { from, chances };
  if (length > diceLimits.listed)
    refuse(
      `Those totals lie over ${formatNumber(diceLimits.listed)} apart, too far to list their odds.`,
      "Leave out the multiplier, or just roll them.",
    );
  work.spend(10 * length);
  const list = new Array<number>(length).fill(0);
  for (let at = first; at <= last; at++)
    list[(values[at] as number) - from] = chances[at] as number;
  return { from, chances: list };
}

/** Each total with its chance, as a chart takes them. Totals under `floor` count as `floor`. */
export function pointsOf(dice: Dice, floor = -Infinity): { value: number; chance: number }[] {
  const odds = oddsOf(dice);
  const [first, last] = shownPart(odds);
  const points: { value: number; chance: number }[] = [];
  for (let at = first; at <= last; at++) {
    const [value, chance] = [
      Math.max(floor, odds.values[at] as number),
      odds.chances[at] as number,
    ];
    const previous = points.at(-1);
    if (previous?.value === value) previous.chance += chance;
    else points.push({ value, chance });
  }
  return points;
}

/** The mean when every total under 0 counts as 0. */
export function meanAtLeastZero(dice: Dice): number {
  const { pools, min, others } = split(dice);
  if (min >= 0 && others.length === 0)
    return pools.reduce((sum, { count, sides }) => sum + (count * (sides - 1)) / 2, min);
  const { values, chances, ...odds } = oddsOf(dice);
  return odds.min >= 0
    ? odds.mean
    : chances.reduce((sum, chance, at) => sum + chance * Math.max(0, values[at] as number), 0);
}
