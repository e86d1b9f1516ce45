import { listField } from "../core/collections.ts";
import { optional } from "../core/field.ts";
import { under } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { formatNumber, listed } from "../core/words.ts";
import { listOf, oddsOf, pointsOf } from "./chances.ts";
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

function oddsFor(text: string): Odds {
  const odds = oddsOf(parseDice(text));
  const { from, chances } = listOf(odds);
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
    compare: optional(
      listField(diceField({ label: "Dice" }), {
        label: "Compare with",
        help: `Up to ${COMPARED} more, on lines of their own or with semicolons between.`,
        max: COMPARED,
        // A comma inside brackets belongs to a group.
        separator: /[;\n]|,(?![^({]*[)}])(?!\d{3}\b)/,
      }),
    ),
  },
  example: { dice: "3d6" },

  answer({ dice, compare = [] }) {
    const odds = under("dice", () => oddsFor(dice));
    const compared = compare.map((dice, at) => ({
      dice,
      ...under(`compare.${at}`, () => oddsFor(dice)),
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

  figures: ({ dice }) => [
    {
      kind: "odds",
      title: `Totals on ${dice}`,
      axis: "Total",
      unit: "number",
      points: pointsOf(parseDice(dice)),
    },
  ],
});
