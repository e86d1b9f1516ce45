import { formatNumber, formatSigned, listed, plural } from "../core/words.ts";
import {
  type Dice,
  digitsIn,
  formatDice,
  formatRange,
  isPlain,
  type Pool,
  type Range,
  type Selection,
} from "./expression.ts";

function faces({ from, to }: Range): string {
  return from === to
    ? formatNumber(from)
    : to === Infinity
      ? `${formatNumber(from)} or more`
      : `${formatNumber(to)} or less`;
}

function choosing({ keeps, highest, count }: Selection): string {
  return `${keeps ? "keeps" : "drops"} the ${highest ? "highest" : "lowest"}${count === 1 ? "" : ` ${count}`}`;
}

function poolSteps(pool: Pool): string[] {
  const { sides, rerolls, explodes, selections = [], successes, failures, tens } = pool;
  const digits = digitsIn(pool);
  return [
    sides === "F" && "has faces of −1, 0 and +1",
    digits > 0 && `reads ${digits} six-sided dice as digits`,
    tens &&
      `takes the ${tens > 0 ? "lowest" : "highest"} of ${plural(Math.abs(tens) + 1, "tens die", "tens dice")}`,
    rerolls &&
      `rerolls ${listed(rerolls.map(faces))} ${pool.rerollsOnce ? "once" : "until it is gone"}`,
    explodes &&
      `${pool.compounds ? "adds to the same die" : "adds a die"} on each ${faces(explodes)}`,
    ...selections.map(choosing),
    successes && `counts each ${faces(successes)}`,
    failures && `takes one away for each ${faces(failures)}`,
  ].filter((step) => typeof step === "string");
}

/** Roll20 reads `>7` as 7 or more, so a macro from there would otherwise go wrong unseen. */
function strictness(ranges: readonly (Range | undefined)[]): string[] {
  return ranges.flatMap((range) => {
    if (!range?.strict) return [];
    const written = formatRange(range);
    const [sign, number] = [written[0], written.slice(1)];
    return `${written} leaves out ${number} itself. To include it, as Roll20 does, write ${sign}=${number}.`;
  });
}

/** How each part of an expression was understood. */
export function explain(dice: Dice, sign = 1): string[] {
  const says = (what: string): string => `${formatDice(dice)} ${what}.`;
  switch (dice.kind) {
    case "pool": {
      const { rerolls = [], explodes, successes, failures } = dice;
      if (!isPlain(dice))
        return [
          says(listed(poolSteps(dice))),
          ...strictness([...rerolls, explodes, successes, failures]),
        ];
      const { count, sides } = dice;
      const range = `${formatNumber(count)} to ${formatNumber(count * sides)}`;
      return [
        says(
          `${sign > 0 ? "adds" : "takes away"} ${range}, and ${formatNumber((count * (sides + 1)) / 2)} on average`,
        ),
      ];
    }
    case "stress":
      return [
        `A stress die counts 0 as zero, with ${plural(dice.botchDice, "botch die", "botch dice")}, and each 1 doubles a reroll.`,
      ];
    case "sum": {
      const steps = dice.terms.flatMap((term) => explain(term.dice, term.sign));
      return dice.modifier !== 0 || steps.length === 0
        ? [...steps, `The modifier is ${formatSigned(dice.modifier)}.`]
        : steps;
    }
    case "product":
      return [
        ...[dice.left, dice.right].flatMap(withDice),
        `${formatDice(dice.left)} is multiplied by ${formatDice(dice.right)}.`,
      ];
    case "quotient":
      return [
        ...withDice(dice.left),
        `${formatDice(dice.left)} is divided by ${formatNumber(dice.by)}, rounding down.`,
      ];
    case "group": {
      const { members, selection, successes } = dice;
      const rule = selection
        ? `${choosing(selection)} of its totals`
        : successes
          ? `counts each total of ${faces(successes)}`
          : "adds up its totals";
      return [...members.flatMap(withDice), says(rule), ...strictness([successes])];
    }
  }
}

function withDice(dice: Dice): string[] {
  return dice.kind === "sum" && dice.terms.length === 0 ? [] : explain(dice);
}
