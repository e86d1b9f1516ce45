// The odds of one pool of dice.
import {
  certain,
  type Distribution,
  fromArray,
  mapped,
  mixtureOf,
  NEGLIGIBLE,
  type OddsBudget,
  partOf,
  repeated,
  sumOf,
} from "./distribution.ts";
import { digitsIn, isIn, keptPlaces, type Pool, scoreOf } from "./expression.ts";
import { keptOfLike } from "./keep-odds.ts";
import { withTens } from "./roll.ts";

/** For each units die, the lowest or the highest of several tens dice. */
function percentile(tens: number): Distribution {
  const chances = new Float64Array(100);
  const dice = Math.abs(tens) + 1;
  for (let units = 0; units < 10; units++) {
    const totals = Array.from({ length: 10 }, (_, ten) => withTens(units, ten)).sort((a, b) =>
      tens > 0 ? b - a : a - b,
    );
    // The nth least wanted is taken when no die does better.
    totals.forEach((total, nth) => {
      chances[total - 1] = ((nth + 1) ** dice - nth ** dice) / 10 ** (dice + 1);
    });
  }
  return fromArray(1, chances);
}

/** One throw that stands, after any rerolls and tens dice. */
function throwOf(pool: Pool): Distribution {
  const { sides, rerolls = [], rerollsOnce, tens } = pool;
  if (tens) return percentile(tens);
  const [low, size] = sides === "F" ? [-1, 3] : [1, sides];
  const digits = digitsIn(pool);
  const isRerolled = (face: number): boolean => rerolls.some((range) => isIn(range, face));
  const faces = Array.from({ length: size }, (_, at) => low + at);
  const again = faces.filter(isRerolled).length;
  const chanceOf = (face: number): number => {
    if (digits > 0) return `${face}`.length < digits || /[07-9]/.test(`${face}`) ? 0 : 6 ** -digits;
    if (rerollsOnce) return ((isRerolled(face) ? 0 : size) + again) / size ** 2;
    return isRerolled(face) ? 0 : 1 / (size - again);
  };
  return fromArray(low, faces.map(chanceOf));
}

/** The chance of each number of explosions among some dice, for as long as more are worth counting. */
function explosionChances(
  work: OddsBudget,
  dice: number,
  chance: number,
  atLeast: number,
): number[] {
  const chances = [(1 - chance) ** dice];
  for (let count = 0; ; count++) {
    const ratio = (chance * (dice + count)) / (count + 1);
    const next = (chances[count] as number) * ratio;
    // The ratio only falls, so a geometric series bounds what is left.
    if (count >= atLeast && ratio < 1 && next / (1 - ratio) < NEGLIGIBLE) return chances;
    work.spend(100);
    chances.push(next);
  }
}

/** The sum of all that some dice add by exploding, when each explosion adds `one`. */
function explosionsOf(
  work: OddsBudget,
  dice: number,
  chance: number,
  one: Distribution,
): Distribution {
  const bounds = {
    min: one.min < 0 ? -Infinity : 0,
    max: one.max > 0 ? Infinity : 0,
    mean: (dice * chance * one.mean) / (1 - chance),
  };
  let sum = certain(0);
  const parts = explosionChances(work, dice, chance, 0).map((weight, count) => {
    if (count > 0) sum = one.values.length === 1 ? certain(count * one.min) : sumOf(work, sum, one);
    return [weight, sum] as const;
  });
  return mixtureOf(work, parts, bounds);
}

export function poolOdds(work: OddsBudget, pool: Pool): Distribution {
  const { count, explodes, compounds, selections, successes } = pool;
  const score = (value: number): number => scoreOf(pool, value);
  const one = throwOf(pool);
  work.spend(20 * one.values.length);
  const isExploding = (face: number): boolean => !!explodes && isIn(explodes, face);
  const [chance, exploding] = partOf(one, isExploding);
  if (chance === 0) return keptOfLike(work, one, count, keptPlaces(selections, count), score);

  // Every die ends on a face that does not explode, after some number of those that do.
  const [, ending] = partOf(one, (face) => !isExploding(face));
  if (compounds && (selections || successes)) {
    const die = sumOf(work, explosionsOf(work, 1, chance, exploding), ending);
    return keptOfLike(work, die, count, keptPlaces(selections, count), score);
  }
  if (!selections) {
    const extra = explosionsOf(work, count, chance, mapped(work, exploding, score));
    return sumOf(work, extra, repeated(work, mapped(work, ending, score), count));
  }

  // The faces that explode are all above the others, or all below.
  const isAbove = exploding.min > ending.min;
  const placesFor = (extra: number): [number, number] => keptPlaces(selections, count + extra);
  const mostNamed = selections.reduce((sum, selection) => sum + selection.count, 0);
  const parts = explosionChances(work, count, chance, mostNamed).map((weight, extra) => {
    const kept = (die: Distribution, size: number, offset: number): Distribution => {
      const [first, end] = placesFor(extra).map((place) =>
        Math.min(size, Math.max(0, place - offset)),
      ) as [number, number];
      return keptOfLike(work, die, size, [first, end], score);
    };
    return [
      weight,
      sumOf(
        work,
        kept(exploding, extra, isAbove ? 0 : count),
        kept(ending, count, isAbove ? extra : 0),
      ),
    ] as const;
  });
  const { min, max } = mapped(work, exploding, score);
  const isOpen = selections.every(({ keeps }) => !keeps);
  return mixtureOf(work, parts, {
    ...(isOpen && min < 0 && { min: -Infinity }),
    ...(isOpen && max > 0 && { max: Infinity }),
  });
}
