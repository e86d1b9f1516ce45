// The odds of keeping only the highest or lowest.
import {
  ChanceTally,
  certain,
  type Distribution,
  fromArray,
  mapped,
  mixtureOf,
  NEGLIGIBLE,
  negated,
  type OddsBudget,
  partOf,
  repeated,
  sumOf,
} from "./distribution.ts";

/** The chance of each number of successes, up to `most`, in some tries. */
function binomial(tries: number, chance: number, miss: number, most: number): number[] {
  const chances: number[] = [];
  for (let count = 0, ways = 1; count <= most; ways *= (tries - count) / ++count)
    chances.push(ways * chance ** count * miss ** (tries - count));
  return chances;
}

/** Chances by running total, of which only those from `low` to `high` are in use. */
interface Totals {
  readonly chances: Float64Array;
  low: number;
  high: number;
}

function addShifted(
  to: Totals,
  { chances, low, high }: Totals,
  shift: number,
  weight: number,
): void {
  const sums = to.chances;
  for (let at = low; at <= high; at++)
    (sums[at + shift] as number) += (chances[at] as number) * weight;
  to.low = Math.min(to.low, low + shift);
  to.high = Math.max(to.high, high + shift);
}

/**
 * The score of the dice in places `first` up to `end`, among `count` like dice sorted highest first.
 * It deals out each face in turn from the nearer end, and stops once the kept places are filled.
 */
export function keptOfLike(
  work: OddsBudget,
  die: Distribution,
  count: number,
  [first, end]: readonly [number, number],
  score: (value: number) => number,
): Distribution {
  const kept = end - first;
  const isOpen = die.max === Infinity;
  const scored = mapped(
    work,
    die,
    score,
    isOpen && score(Infinity) === Infinity ? { max: Infinity } : {},
  );
  if (kept <= 0) return certain(0);
  if (kept === count) return repeated(work, scored, count);
  const fromTop = end <= count - first;
  const [skip, stop] = fromTop ? [first, end] : [count - end, count - first];
  const order = die.values.map((_, at) => (fromTop ? die.values.length - 1 - at : at));
  // Added up from the far end, so that a small remainder keeps its precision.
  const rest = order.map(() => 0);
  for (let at = order.length - 2; at >= 0; at--)
    rest[at] = (rest[at + 1] as number) + (die.chances[order[at + 1] as number] as number);

  const least = scored.values[0] as number;
  const width = kept * ((scored.values.at(-1) as number) - least) + 1;
  work.spend(width * (stop + 1));
  // By how many dice have been dealt. The last holds every roll that has filled the kept places.
  const dealt = Array.from(
    { length: stop + 1 },
    (): Totals => ({ chances: new Float64Array(width), low: width, high: -1 }),
  );
  Object.assign(dealt[0] as Totals, { low: 0, high: 0 }).chances[0] = 1;
  order.forEach((index, turn) => {
    const points = score(die.values[index] as number) - least;
    const [here, later] = [die.chances[index] as number, rest[turn] as number];
    for (let placed = stop - 1; placed >= 0; placed--) {
      const from = dealt[placed] as Totals;
      if (isOpen)
        while (from.high >= from.low && (from.chances[from.high] as number) < NEGLIGIBLE ** 1.25)
          from.chances[from.high--] = 0;
      if (from.high < from.low) continue;
      const left = count - placed;
      const chances = binomial(left, here / (here + later), later / (here + later), left);
      work.spend((from.high - from.low + 4) * (stop - placed + 1) + 20 * left);
      const scoring = (more: number): number =>
        (Math.max(skip, placed + more) - Math.max(skip, placed)) * points;
      for (let more = 1; placed + more < stop; more++)
        addShifted(dealt[placed + more] as Totals, from, scoring(more), chances[more] as number);
      const filling = chances.slice(stop - placed).reduce((sum, chance) => sum + chance, 0);
      addShifted(dealt[stop] as Totals, from, scoring(stop - placed), filling);
      for (let at = from.low; at <= from.high; at++)
        (from.chances[at] as number) *= chances[0] as number;
    }
  });
  return fromArray(kept * least, (dealt[stop] as Totals).chances, {
    min: kept * scored.min,
    max: kept * scored.max,
  });
}

/** The higher of two totals. */
function higherOf(work: OddsBudget, a: Distribution, b: Distribution): Distribution {
  const low = Math.max(a.values[0] as number, b.values[0] as number);
  const tally = new ChanceTally(
    work,
    low,
    Math.max(a.values.at(-1) as number, b.values.at(-1) as number),
    a.values.length + b.values.length,
  );
  // A tie goes to `a`, so that it counts once.
  for (const [winner, loser, margin] of [
    [a, b, 0],
    [b, a, 1],
  ] as const) {
    let [next, below] = [0, 0];
    winner.values.forEach((value, at) => {
      while ((loser.values[next] ?? Infinity) <= value - margin)
        below += loser.chances[next++] as number;
      if (below > 0) tally.add(value, (winner.chances[at] as number) * below);
    });
  }
  return tally.result({ min: Math.max(a.min, b.min), max: Math.max(a.max, b.max) });
}

/** The sum of the `kept` highest of some unlike totals, taking in turn each value that the last of them can have. */
function highestOfUnlike(
  work: OddsBudget,
  members: readonly Distribution[],
  kept: number,
): Distribution {
  if (kept === 1) return members.reduce((a, b) => higherOf(work, a, b));
  const outcomes: [number, Distribution][] = [];
  for (const last of new Set(members.flatMap(({ values }) => values))) {
    // By how many are above it and how many are not below it: the chance, and the sum of those above.
    let states = [{ above: 0, reaching: 0, weight: 1, sum: certain(0) }];
    for (const member of members) {
      work.spend(10 * member.values.length + 200 * states.length);
      const [over, higher] = partOf(member, (value) => value > last);
      const [level] = partOf(member, (value) => value === last);
      const [under] = partOf(member, (value) => value < last);
      const next = states.flatMap(({ above, reaching, weight, sum }) => {
        const more = Math.min(kept, reaching + 1);
        const isRoom = above + 1 < kept && over > 0;
        return [
          { above, reaching, weight: weight * under, sum },
          { above, reaching: more, weight: weight * level, sum },
          ...(isRoom
            ? [
                {
                  above: above + 1,
                  reaching: more,
                  weight: weight * over,
                  sum: sumOf(work, sum, higher),
                },
              ]
            : []),
        ].filter(({ weight }) => weight > 0);
      });
      const alike = new Map<number, typeof next>();
      for (const state of next) {
        const key = state.above * 100 + state.reaching;
        alike.set(key, [...(alike.get(key) ?? []), state]);
      }
      states = Array.from(alike.values(), (same) => ({
        ...(same[0] as (typeof next)[number]),
        weight: 1,
        sum: mixtureOf(
          work,
          same.map(({ weight, sum }) => [weight, sum]),
        ),
      }));
    }
    for (const { above, reaching, sum } of states)
      if (reaching === kept) outcomes.push([1, sumOf(work, sum, certain((kept - above) * last))]);
  }
  const top = (bounds: number[]): number =>
    bounds
      .sort((a, b) => b - a || 0)
      .slice(0, kept)
      .reduce((sum, each) => sum + each);
  return mixtureOf(work, outcomes, {
    min: top(members.map(({ min }) => min)),
    max: top(members.map(({ max }) => max)),
  });
}

/** The sum of the totals in places `first` up to `end`, highest first. One end is always kept. */
export function keptOfUnlike(
  work: OddsBudget,
  members: readonly Distribution[],
  [first, end]: readonly [number, number],
): Distribution {
  if (end <= first) return certain(0);
  if (end - first === members.length) return members.reduce((a, b) => sumOf(work, a, b));
  if (first === 0) return highestOfUnlike(work, members, end);
  return negated(highestOfUnlike(work, members.map(negated), end - first));
}
