import { Refusal } from "../core/refusal.ts";
import { formatNumber } from "../core/words.ts";
import { type Dice, digitsIn, isIn, keptPlaces, type Pool, type Range } from "./expression.ts";

export const diceLimits = {
  characters: 200,
  dice: 100,
  /** With rerolls and explosions, on average. */
  throws: 1000,
  /** Possible totals, before any explosion. */
  spread: 10_000,
  modifier: 1_000_000,
  total: 1e12,
  members: 10,
  tensDice: 5,
  botchDice: 20,
  /** The length of `chances`, which has every whole number from the lowest total on. */
  listed: 200_000,
} as const;

export function refuse(reason: string, fix: string): never {
  throw new Refusal("bad-input", "", reason, fix);
}

export function refuseLarge(): never {
  const { spread, modifier } = diceLimits;
  const limits = `${formatNumber(spread)} possible totals and numbers up to ${formatNumber(modifier)}`;
  return refuse("Those numbers are too large.", `Keep within ${limits}.`);
}

/** How many dice a die that is rerolled or explodes takes on average. Refuses one that never ends. */
function throwsFor({ sides, rerolls = [], rerollsOnce, explodes }: Pool): number {
  const [low, high] = sides === "F" ? [-1, 1] : [1, sides];
  const isRerolled = (face: number): boolean => rerolls.some((range) => isIn(range, face));
  let [standing, ending] = [0, 0];
  // Faces between the ends of ranges fare alike, so a d10000 costs no more than a d6.
  const edges = [...rerolls, ...(explodes ? [explodes] : [])].flatMap(({ from, to }) => [
    from,
    to + 1,
  ]);
  for (let face = low, next = 0; face <= high; face = next) {
    next = edges.reduce((least, edge) => (edge > face && edge < least ? edge : least), high + 1);
    if (!rerollsOnce && isRerolled(face)) continue;
    standing += next - face;
    if (!explodes || !isIn(explodes, face)) ending += next - face;
  }
  if (standing === 0)
    refuse(
      "Every face is rerolled, so the roll would never end.",
      "Reroll fewer faces, or use ro to reroll once.",
    );
  if (ending === 0)
    refuse("Every face explodes, so the roll would never end.", "Explode on fewer faces.");
  return (high - low + 1) / ending;
}

function checkPool(pool: Pool): void {
  const { sides, rerolls, explodes, selections, successes, failures, tens } = pool;
  if (sides === 0) refuse("A die cannot have 0 sides.", "Give it at least 1.");
  if (typeof sides === "number" && sides > diceLimits.spread) refuseLarge();
  if (tens && (sides !== 100 || rerolls || explodes))
    refuse("Bonus and penalty dice go only with a plain d100.", "Write 1d100b1 or 1d100p2.");
  if (Math.abs(tens ?? 0) > diceLimits.tensDice)
    refuse("That is too many tens dice.", `Add at most ${diceLimits.tensDice}.`);
  if ((explodes && sides === "F") || (digitsIn(pool) > 0 && (explodes || rerolls)))
    refuse(`A d${sides} cannot ${explodes ? "explode" : "be rerolled"}.`, "Use an ordinary die.");
  if (failures && !successes)
    refuse("Failures are counted only beside successes.", "Write it as 8d10>=7f1.");
  const isAtAnEnd = ({ from, to }: Range): boolean => from <= 1 || to >= Number(sides);
  if (explodes && selections && !pool.compounds && !isAtAnEnd(explodes))
    refuse(
      "Dice that are kept or dropped explode only on their highest or lowest faces.",
      "Use !! to add to the same die.",
    );
}

/** Refuses what is too large to roll or to work out, without doing either. */
export function checkLimits(whole: Dice): Dice {
  let [count, throws] = [0, 0];
  const countDice = (more: number): void => {
    count += more;
    if (count > diceLimits.dice)
      refuse("That is too many dice.", `Roll at most ${diceLimits.dice}.`);
  };
  /** How far apart its totals lie in steps, and how far from 0, before any explosion. */
  const measure = (dice: Dice): [spread: number, reach: number] => {
    switch (dice.kind) {
      case "pool": {
        countDice(dice.count);
        checkPool(dice);
        throws += dice.count * (dice.rerolls || dice.explodes ? throwsFor(dice) : 1);
        const [first, end] = keptPlaces(dice.selections, dice.count);
        const sides = dice.successes || dice.sides === "F" ? 3 : dice.sides;
        return [(end - first) * (sides - 1), (end - first) * sides];
      }
      case "stress":
        countDice(1);
        return [10, 10];
      case "quotient": {
        const [spread, reach] = measure(dice.left);
        return [spread, reach / dice.by];
      }
      case "product": {
        const [left, right] = [measure(dice.left), measure(dice.right)];
        if (left[1] * right[1] > diceLimits.total) refuseLarge();
        return [(left[0] + 1) * (right[0] + 1) - 1, left[1] * right[1]];
      }
      default: {
        const isSum = dice.kind === "sum";
        const sizes: [number, number] = [0, isSum ? Math.abs(dice.modifier) : 0];
        if (!(sizes[1] <= diceLimits.modifier)) refuseLarge();
        for (const each of isSum ? dice.terms : dice.members) {
          const [spread, reach] = measure("sign" in each ? each.dice : each);
          sizes[0] += spread;
          sizes[1] += reach;
        }
        return sizes;
      }
    }
  };
  const [spread] = measure(whole);
  if (!(spread < diceLimits.spread)) refuseLarge();
  if (throws > diceLimits.throws)
    refuse(
      `That takes over ${formatNumber(diceLimits.throws)} throws on average.`,
      "Reroll or explode fewer faces.",
    );
  return whole;
}

export const tableLimits = {
  characters: 100_000,
  rows: 2000,
  tables: 50,
  rolls: 200,
  dice: 2000,
} as const;

export function refuseLongTable(): never {
  const { rows, tables } = tableLimits;
  return refuse(
    "That is too long.",
    `Keep within ${tables} tables and ${formatNumber(rows)} lines.`,
  );
}
