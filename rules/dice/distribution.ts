// The chance of each total, and ways to make one distribution from others.
import { refuse } from "./limits.ts";

export interface Distribution {
  /** The totals that can come up, lowest first, less any far along an endless tail. */
  readonly values: readonly number[];
  readonly chances: readonly number[];
  /** Exact, and infinite where there is no end. */
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

export type ExactBounds = Partial<Pick<Distribution, "min" | "max" | "mean">>;

/** An endless tail is followed until this little is left: far less than any answer shows. */
export const NEGLIGIBLE = 1e-18;
/** Sums of chances that one answer may take, which is a few milliseconds' worth. */
const MOST_WORK = 3_000_000;
const WIDEST_ARRAY = 50_000;

/** Counts an answer's work, so that one too dear to give is refused before it is done. */
export class OddsBudget {
  #left = MOST_WORK;

  spend(sums: number): void {
    this.#left -= sums;
    if (this.#left < 0)
      refuse(
        "Those odds take too long to work out exactly.",
        "Use fewer or smaller dice, or just roll them.",
      );
  }
}

function distribution(values: number[], chances: number[], bounds: ExactBounds): Distribution {
  const { min = values[0] ?? 0, max = values.at(-1) ?? 0 } = bounds;
  let mean = bounds.mean ?? 0;
  if (bounds.mean === undefined)
    for (let at = 0; at < values.length; at++)
      mean += (values[at] as number) * (chances[at] as number);
  return { values, chances, min, max, mean };
}

export function certain(value: number): Distribution {
  return distribution([value], [1], {});
}

/** From the chance of each whole number, starting at `first`. */
export function fromArray(
  first: number,
  list: ArrayLike<number>,
  bounds: ExactBounds = {},
): Distribution {
  const [values, chances]: [number[], number[]] = [[], []];
  for (let at = 0; at < list.length; at++) {
    if (list[at] === 0) continue;
    values.push(first + at);
    chances.push(list[at] as number);
  }
  return distribution(values, chances, bounds);
}

/** Gathers chances for totals in a range: in an array where that is narrow, and else in a map. */
export class ChanceTally {
  readonly #first: number;
  readonly #array: Float64Array | undefined;
  readonly #map = new Map<number, number>();

  /** `adds` is about how often `add` will be called. */
  constructor(work: OddsBudget, first: number, last: number, adds: number) {
    const width = last - first + 1;
    this.#first = first;
    if (width <= Math.min(WIDEST_ARRAY, 20 * adds + 64))
      this.#array = new Float64Array(Math.max(0, width));
    work.spend(this.#array ? adds + width + 100 : 40 * adds + 100);
  }

  add(value: number, chance: number): void {
    if (this.#array) (this.#array[value - this.#first] as number) += chance;
    else this.#map.set(value + 0, (this.#map.get(value + 0) ?? 0) + chance);
  }

  result(bounds: ExactBounds = {}): Distribution {
    if (this.#array) return fromArray(this.#first + 0, this.#array, bounds);
    const values = [...this.#map.keys()].sort((a, b) => a - b);
    return distribution(
      values,
      values.map((value) => this.#map.get(value) as number),
      bounds,
    );
  }
}

const firstOf = ({ values }: Distribution): number => values[0] ?? 0;
const lastOf = ({ values }: Distribution): number => values.at(-1) ?? 0;

/** Each total changed in the same way. `bounds` are needed if the totals have no end. */
export function mapped(
  work: OddsBudget,
  { values, chances }: Distribution,
  change: (value: number) => number,
  bounds?: ExactBounds,
): Distribution {
  const changed = values.map(change);
  let [low, high] = [changed[0] ?? 0, changed[0] ?? 0];
  for (const value of changed) [low, high] = [Math.min(low, value), Math.max(high, value)];
  const tally = new ChanceTally(work, low, high, values.length);
  for (let at = 0; at < changed.length; at++)
    tally.add(changed[at] as number, chances[at] as number);
  return tally.result(bounds);
}

export function negated({ values, chances, min, max, mean }: Distribution): Distribution {
  return {
    values: values.map((value) => 0 - value).reverse(),
    chances: chances.toReversed(),
    min: 0 - max,
    max: 0 - min,
    mean: 0 - mean,
  };
}

function combined(
  tally: ChanceTally,
  a: Distribution,
  b: Distribution,
  multiplies: boolean,
): ChanceTally {
  // Two tails that are each worth keeping need not be when they fall together.
  const least = Number.isFinite(a.min + a.max + b.min + b.max) ? 0 : NEGLIGIBLE ** 1.25;
  for (let i = 0; i < a.values.length; i++) {
    const [value, chance] = [a.values[i] as number, a.chances[i] as number];
    for (let j = 0; j < b.values.length; j++) {
      const [other, both] = [b.values[j] as number, chance * (b.chances[j] as number)];
      if (both > least) tally.add(multiplies ? value * other : value + other, both);
    }
  }
  return tally;
}

export function sumOf(work: OddsBudget, a: Distribution, b: Distribution): Distribution {
  const tally = new ChanceTally(
    work,
    firstOf(a) + firstOf(b),
    lastOf(a) + lastOf(b),
    a.values.length * b.values.length,
  );
  return combined(tally, a, b, false).result({
    min: a.min + b.min,
    max: a.max + b.max,
    mean: a.mean + b.mean,
  });
}

export function productOf(work: OddsBudget, a: Distribution, b: Distribution): Distribution {
  // An endless total times 0 is 0.
  const corners = (x: number[], y: number[]): number[] =>
    x.flatMap((each) => y.map((other) => each * other || 0));
  const held = corners([firstOf(a), lastOf(a)], [firstOf(b), lastOf(b)]);
  const all = corners([a.min, a.max], [b.min, b.max]);
  const tally = new ChanceTally(
    work,
    Math.min(...held),
    Math.max(...held),
    a.values.length * b.values.length,
  );
  return combined(tally, a, b, true).result({
    min: Math.min(...all),
    max: Math.max(...all),
    mean: a.mean * b.mean + 0,
  });
}

/** One or another, each with its weight. The weights need not add up to 1. */
export function mixtureOf(
  work: OddsBudget,
  parts: readonly (readonly [weight: number, Distribution])[],
  bounds: ExactBounds = {},
): Distribution {
  const all = parts.map(([, part]) => part);
  const adds = all.reduce((sum, { values }) => sum + values.length, 0);
  const tally = new ChanceTally(
    work,
    Math.min(...all.map(firstOf)),
    Math.max(...all.map(lastOf)),
    adds,
  );
  for (const [weight, { values, chances }] of parts)
    for (let at = 0; at < values.length; at++)
      tally.add(values[at] as number, weight * (chances[at] as number));
  return tally.result({
    min: Math.min(...all.map(({ min }) => min)),
    max: Math.max(...all.map(({ max }) => max)),
    ...bounds,
  });
}

/** The totals that pass a test, with their chances as they were, and those chances' sum. */
export function partOf(
  { values, chances }: Distribution,
  passes: (value: number) => boolean,
): [chance: number, Distribution] {
  const kept = chances.filter((_, at) => passes(values[at] as number));
  const chance = kept.reduce((sum, each) => sum + each, 0);
  return [
    chance,
    distribution(
      values.filter(passes),
      kept.map((each) => each / chance),
      {},
    ),
  ];
}

/** Fills in the falling half of `size` symmetric chances, up to `end`. */
function mirror(chances: Float64Array, size: number, end: number): void {
  for (let total = (size + 1) >> 1; total < end; total++)
    chances[total] = chances[size - 1 - total] as number;
}

/**
 * Adds one die, in place, to the rising half of `size` chances. Any sum of dice is symmetric, so
 * only that half is computed: there a running sum loses no precision, even in the far tail.
 */
function addDie(chances: Float64Array, sums: Float64Array, size: number, sides: number): number {
  const grown = size + sides - 1;
  const half = (grown + 1) >> 1;
  mirror(chances, size, Math.min(half, size));
  let sum = 0;
  for (let total = 0; total < half; total++) {
    sum += chances[total] as number;
    sums[total] = sum;
    chances[total] = (total < sides ? sum : sum - (sums[total - sides] as number)) / sides;
  }
  return grown;
}

/** The sum of some ordinary dice, whose lowest total is `min`. */
export function evenDice(
  work: OddsBudget,
  pools: readonly { readonly count: number; readonly sides: number }[],
  min: number,
): Distribution {
  const spread = pools.reduce((sum, { count, sides }) => sum + count * (sides - 1), 0);
  work.spend(spread * (5 + pools.reduce((sum, { count }) => sum + count, 0) / 2));
  const [chances, sums] = [new Float64Array(spread + 1), new Float64Array(spread + 1)];
  chances[0] = 1;
  let size = 1;
  for (const { count, sides } of pools)
    for (let die = 0; die < count; die++) size = addDie(chances, sums, size, sides);
  mirror(chances, size, size);
  return fromArray(min, chances, { min, max: min + spread, mean: min + spread / 2 });
}

/** The sum of `count` of the same. */
export function repeated(work: OddsBudget, one: Distribution, count: number): Distribution {
  const { values, chances, min, max } = one;
  const isEven =
    max - min + 1 === values.length && chances.every((chance) => chance === chances[0]);
  if (isEven) return evenDice(work, [{ count, sides: values.length }], count * min);
  let sum = certain(0);
  for (let die = 0; die < count; die++) sum = sumOf(work, sum, one);
  return sum;
}
