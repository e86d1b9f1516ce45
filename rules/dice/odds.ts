import { defineRule } from "../core/rule.ts";
import { formatNumber, formatSigned, listed } from "../core/words.ts";
import { chancesOf, meanOf, pointsOf } from "./distribution.ts";
import { diceField, parseDice, rollDice } from "./notation.ts";

export default defineRule({
  id: "dice/odds",
  title: "Dice odds",
  about: "The exact chance of every total on a handful of dice.",
  inputs: {
    dice: diceField({ label: "Dice", help: "Sums and differences, such as 3d6, d% or 2W6−1." }),
  },
  example: { dice: "3d6" },

  answer(input) {
    const dice = parseDice(input.dice);
    const { min, max } = dice;
    const mean = meanOf(dice);
    const working = dice.terms.map(
      ({ sign, count, sides }) =>
        `${count}d${sides} ${sign > 0 ? "adds" : "takes away"} ${formatNumber(count)} to ${formatNumber(count * sides)}, and ${formatNumber((count * (sides + 1)) / 2)} on average.`,
    );
    if (dice.modifier !== 0 || working.length === 0) {
      working.push(`The modifier is ${formatSigned(dice.modifier)}.`);
    }
    return {
      result: { mean, min, max, chances: chancesOf(dice) },
      summary: `${input.dice} gives ${formatNumber(min)} to ${formatNumber(max)}, and ${formatNumber(mean)} on average.`,
      working,
    };
  },

  roll(input, roller) {
    const total = rollDice(parseDice(input.dice), roller, "total");
    const faces = roller.finish().map((die) => die.face);
    return {
      result: { total },
      summary: `${input.dice} comes to ${formatNumber(total)}.`,
      working: [
        faces.length > 0 ? `The dice show ${listed(faces)}.` : "There are no dice to roll.",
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
