import { listField } from "../core/collections.ts";
import { type Field, optional } from "../core/field.ts";
import type { Points } from "../core/figure.ts";
import { under } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { formatNumber, listed } from "../core/words.ts";
import { listOf, oddsOf } from "./chances.ts";
import { OddsBudget } from "./distribution.ts";
import { explain } from "./explain.ts";
import { diceField, parseDice } from "./notation.ts";
import { describeDie, rollDice, type ShownDie } from "./roll.ts";

interface Odds {
  readonly mean: number;
  /** Null where there is no lowest or highest total. */
  readonly min: number | null;
  readonly max: number | null;
  /** Of each whole number from `min` up, or from `from` where there is no lowest. */
  readonly chances: readonly number[];
  readonly from?: number;
}

const COMPARED = 3;

/** Divides at semicolons and line breaks, and at any comma that is no part of a group or a number. */
function splitExpressions(typed: string): string[] {
  let depth = 0;
  const divided = typed.replace(/[({)}]|,(?!\d{3}\b)/g, (mark) => {
    if (mark !== ",") depth += "({".includes(mark) ? 1 : -1;
    return mark === "," && depth === 0 ? ";" : mark;
  });
  return divided.split(/[;\n]/).filter((text) => text.trim());
}

const diceList = listField(diceField({ label: "Dice" }), {
  label: "Compare with",
  help: `Up to ${COMPARED} more, as in 4d6kh3; 2d6+6.`,
  max: COMPARED,
});

const compareField: Field<readonly string[]> = {
  ...diceList,
  coerce: (given) =>
    diceList.coerce?.(
      typeof given === "string" && !/^\s*\[\s*["\]]/.test(given) ? splitExpressions(given) : given,
    ),
  toText: (texts) => texts.join("; "),
};

function pointsIn({ min, from = min ?? 0, chances }: Odds): Points {
  return chances.flatMap((chance, at) => (chance > 0 ? { value: from + at, chance } : []));
}

function oddsFor(text: string, work: OddsBudget): Odds {
  const odds = oddsOf(parseDice(text), work);
  const { from, chances } = listOf(odds, work);
  const [min = null, max = null] = [odds.min, odds.max].map((bound) =>
    Number.isFinite(bound) ? bound : null,
  );
  return { mean: odds.mean, min, max, chances, ...(min === null && { from }) };
}

function describe(text: string, { min, max, mean }: Odds): string {
  const range =
    min === null
      ? max === null
        ? "any total"
        : `${formatNumber(max)} or less`
      : `${formatNumber(min)} ${max === null ? "or more" : `to ${formatNumber(max)}`}`;
  return `${text} gives ${range}, and ${formatNumber(mean)} on average.`;
}

export default defineRule({
  id: "dice/odds",
  title: "Dice odds",
  about: "The exact chance of every total on a handful of dice.",
  inputs: {
    dice: diceField({ label: "Dice", help: "Such as 3D6×5, 4d6kh3, 1d6!, 8d10>=7 or 1d100b1." }),
    compare: optional(compareField),
  },
  example: { dice: "3d6" },

  answer({ dice, compare = [] }) {
    const work = new OddsBudget();
    const odds = under("dice", () => oddsFor(dice, work));
    const compared = compare.map((dice, at) => ({
      dice,
      ...under(`compare.${at}`, () => oddsFor(dice, work)),
    }));
    return {
      result: { ...odds, ...(compared.length > 0 && { compared }) },
      summary: [describe(dice, odds), ...compared.map((each) => describe(each.dice, each))].join(
        " ",
      ),
      working: [dice, ...compare].flatMap((text) => explain(parseDice(text))),
    };
  },

  roll(input, roller) {
    const dice: ShownDie[] = [];
    const total = rollDice(parseDice(input.dice), roller, "total", dice);
    const botch = dice.some(({ botched, dropped }) => botched && !dropped) ? ", with a botch" : "";
    return {
      result: { total, dice },
      summary: `${input.dice} comes to ${formatNumber(total)}${botch}.`,
      working: [
        dice.length > 0
          ? `The dice show ${listed(dice.map(describeDie))}.`
          : "There are no dice to roll.",
      ],
    };
  },

  figures: ({ dice, compare = [] }, { compared, ...odds }) => [
    {
      kind: "odds",
      title: `Totals on ${listed([dice, ...compare])}`,
      axis: "Total",
      unit: "number",
      name: dice,
      points: pointsIn(odds),
      compared: compared?.map((each) => ({ name: each.dice, points: pointsIn(each) })),
    },
  ],
});
