// A dice expression, as it is held once read.

/** The faces or totals from one number to another, both included. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** It was written with `>` or `<`, and so leaves out the number after that. */
  readonly strict?: true;
}

export function isIn({ from, to }: Range, value: number): boolean {
  return value >= from && value <= to;
}

/** Keeps or drops some of the highest or lowest. */
export interface Selection {
  readonly keeps: boolean;
  readonly highest: boolean;
  readonly count: number;
}

/** Dice of one kind. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  /** `F` is −1, 0 or +1. 66 and 666 are six-sided dice read as digits. */
  readonly sides: number | "F";
  rerolls?: Range[];
  rerollsOnce?: boolean;
  explodes?: Range;
  /** An explosion adds to the same die, and not another to the pool. */
  compounds?: boolean;
  selections?: Selection[];
  /** Each kept die then counts 1 if it is a success, and −1 if it is a failure. */
  successes?: Range;
  failures?: Range;
  /** Extra tens dice on a d100: bonus dice, or if negative penalty dice. */
  tens?: number;
}

export interface Sum {
  readonly kind: "sum";
  readonly terms: readonly { readonly sign: 1 | -1; readonly dice: Dice }[];
  readonly modifier: number;
}

/** Several expressions, of which some are kept or counted. `min` and `max` keep one. */
export interface Group {
  readonly kind: "group";
  readonly members: readonly Dice[];
  readonly selection?: Selection;
  readonly successes?: Range;
}

export type Dice =
  | Pool
  | Sum
  | Group
  | { readonly kind: "product"; readonly left: Dice; readonly right: Dice }
  /** It rounds down. */
  | { readonly kind: "quotient"; readonly left: Dice; readonly by: number }
  | { readonly kind: "stress"; readonly botchDice: number };

export function digitsIn({ sides }: Pool): number {
  return sides === 66 ? 2 : sides === 666 ? 3 : 0;
}

/** Whether a pool is only the sum of ordinary dice. */
export function isPlain(dice: Dice): dice is Pool & { readonly sides: number } {
  if (dice.kind !== "pool" || dice.sides === "F" || digitsIn(dice) > 0) return false;
  return !(dice.rerolls || dice.explodes || dice.selections || dice.successes || dice.tens);
}

/** The places that are kept among `size` dice sorted highest first: from `first`, up to `end`. */
export function keptPlaces(
  selections: readonly Selection[] = [],
  size: number,
): [first: number, end: number] {
  let [first, end] = [0, size];
  for (const { keeps, highest, count } of selections) {
    const some = Math.min(count, end - first);
    if (keeps) [first, end] = highest ? [first, first + some] : [end - some, end];
    else if (highest) first += some;
    else end -= some;
  }
  return [first, end];
}

/** What a kept die or total adds. */
export function scoreOf(
  { successes, failures }: Pick<Pool, "successes" | "failures">,
  value: number,
): number {
  if (!successes) return value;
  return isIn(successes, value) ? 1 : failures && isIn(failures, value) ? -1 : 0;
}

export function formatRange({ from, to, strict }: Range, equals = ""): string {
  if (strict) return to === Infinity ? `>${from - 1}` : `<${to + 1}`;
  return from === to ? `${equals}${from}` : to === Infinity ? `>=${from}` : `<=${to}`;
}

function formatSelection({ keeps, highest, count }: Selection): string {
  return `${keeps ? "k" : "d"}${highest ? "h" : "l"}${count}`;
}

function formatPool(pool: Pool): string {
  const { count, sides, rerolls = [], explodes, selections = [], successes, failures, tens } = pool;
  let text = `${count}d${sides}`;
  if (tens) text += tens > 0 ? `b${tens}` : `p${-tens}`;
  for (const faces of rerolls) text += `${pool.rerollsOnce ? "ro" : "r"}${formatRange(faces)}`;
  if (explodes) {
    // Straight after a bare `!`, a comparison would say when the dice explode.
    const isBare =
      explodes.from === sides && !explodes.strict && (!successes || selections.length > 0);
    text += `${pool.compounds ? "!!" : "!"}${isBare ? "" : formatRange(explodes)}`;
  }
  text += selections.map(formatSelection).join("");
  if (successes) text += formatRange(successes, "=");
  return failures ? `${text}f${formatRange(failures)}` : text;
}

function formatSum({ terms, modifier }: Sum): string {
  let text = "";
  for (const { sign, dice } of terms) text += `${sign < 0 ? "-" : "+"}${formatFactor(dice)}`;
  if (modifier !== 0 || text === "") text += modifier < 0 ? modifier : `+${modifier}`;
  return text.startsWith("+") ? text.slice(1) : text;
}

function formatFactor(dice: Dice, isRight = false): string {
  const isCompound =
    dice.kind === "sum"
      ? dice.terms.length > 0 || dice.modifier < 0
      : isRight && (dice.kind === "product" || dice.kind === "quotient");
  return isCompound ? `(${formatDice(dice)})` : formatDice(dice);
}

/** The usual spelling, which reads back the same: `4d6kh3+1`. */
export function formatDice(dice: Dice): string {
  switch (dice.kind) {
    case "pool":
      return formatPool(dice);
    case "sum":
      return formatSum(dice);
    case "product":
      return `${formatFactor(dice.left)}*${formatFactor(dice.right, true)}`;
    case "quotient":
      return `${formatFactor(dice.left)}/${dice.by}`;
    case "stress":
      return dice.botchDice === 1 ? "stress" : `stress(${dice.botchDice})`;
    case "group": {
      const { members, selection, successes } = dice;
      const rule = selection
        ? formatSelection(selection)
        : successes
          ? formatRange(successes, "=")
          : "";
      return `{${members.map(formatDice).join(",")}}${rule}`;
    }
  }
}
