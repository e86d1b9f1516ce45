import { defineRule } from "../core/rule.ts";
import { formatNumber, plural } from "../core/words.ts";
import { meanAtLeastZero, pointsOf } from "../dice/chances.ts";
import { type Dice, formatDice } from "../dice/expression.ts";
import { parseDice } from "../dice/notation.ts";
import { rollDice } from "../dice/roll.ts";
import type { Roller } from "../dice/roller.ts";
import { populationField } from "./check.ts";

export interface Hirelings {
  readonly mercenaries: number;
  readonly labourers: number;
}

interface LabourMarket {
  readonly halvings: number;
  readonly mercenaries: Dice;
  readonly labourers: Dice;
}

/** The dice for a town, which lose 1 and 4 for each whole halving of 1,000 people. */
export function labourMarket(population: number): LabourMarket {
  let halvings = 0;
  while (population * 2 ** (halvings + 1) <= 1000) halvings++;
  return {
    halvings,
    mercenaries: parseDice(`1d4-${halvings}`),
    labourers: parseDice(`4d6-${4 * halvings}`),
  };
}

export function rollHirelings(population: number, roller: Roller): Hirelings {
  const market = labourMarket(population);
  return {
    mercenaries: Math.max(0, rollDice(market.mercenaries, roller, "mercenaries")),
    labourers: Math.max(0, rollDice(market.labourers, roller, "labourers")),
  };
}

function explainMarket(
  population: number,
  { halvings, mercenaries, labourers }: LabourMarket,
): string[] {
  return [
    halvings > 0
      ? `A place of ${population} is ${plural(halvings, "whole halving")} below 1,000, and each costs 1 mercenary and 4 labourers.`
      : `A place of ${formatNumber(population)} is more than half of 1,000, so nothing comes off.`,
    `That gives ${formatDice(mercenaries)} mercenaries and ${formatDice(labourers)} labourers, and never fewer than none.`,
  ];
}

function describe({ mercenaries, labourers }: Hirelings): string {
  return `${plural(mercenaries, "mercenary", "mercenaries")} and ${plural(labourers, "labourer")}`;
}

export default defineRule({
  id: "skills/hirelings",
  title: "Hirelings",
  about: "The mercenaries and labourers that a search of a town turns up.",
  rulings: ["Only whole halvings of 1,000 people count, so a town of 501 hires like one of 1,000."],
  inputs: { population: populationField },
  example: { population: "250" },

  answer({ population }) {
    const market = labourMarket(population);
    const mercenaries = meanAtLeastZero(market.mercenaries);
    const labourers = meanAtLeastZero(market.labourers);
    return {
      result: { halvings: market.halvings, meanMercenaries: mercenaries, meanLabourers: labourers },
      summary: `A search finds ${describe({ mercenaries, labourers })} on average.`,
      working: explainMarket(population, market),
    };
  },

  roll({ population }, roller) {
    const result = rollHirelings(population, roller);
    const working = explainMarket(population, labourMarket(population));
    return { result, summary: `The search finds ${describe(result)}.`, working };
  },

  figures: ({ population }) =>
    (["mercenaries", "labourers"] as const).map((kind) => ({
      kind: "odds",
      title: `How many ${kind}`,
      axis: "Number found",
      unit: "number",
      points: pointsOf(labourMarket(population)[kind], 0),
    })),
});
