import { defineRule } from "../core/rule.ts";
import { numberField, wholeField } from "../core/scalars.ts";
import { formatChance, formatNumber } from "../core/words.ts";
import type { Roller } from "../dice/roller.ts";
import { checkChance } from "./check.ts";

/** Dearest first. A null modifier means that no shop stocks such things. */
export const priceBands = [
  { from: 10_000, modifier: null },
  { from: 1000, modifier: -4 },
  { from: 100, modifier: -2 },
  { from: 0, modifier: 0 },
] as const;

function modifierFor(cost: number): number | null {
  return priceBands.find(({ from }) => cost >= from)?.modifier ?? null;
}

function vendorChance(cost: number, target: number): number {
  const modifier = modifierFor(cost);
  return modifier === null ? 0 : checkChance(21 + modifier - target);
}

/** Whether a town has an item. No die is rolled for one that is too dear for any shop. */
export function isInStock(cost: number, target: number, roller: Roller): boolean {
  const modifier = modifierFor(cost);
  return modifier !== null && roller.roll(20, "vendor") + modifier >= target;
}

function explainVendor(cost: number, target: number): string[] {
  const modifier = modifierFor(cost);
  if (modifier === null) return ["Nothing that costs 10,000 or more sits in a shop."];
  return [
    `A cost of ${formatNumber(cost)} gives ${modifier < 0 ? `a modifier of ${formatNumber(modifier)}` : "no modifier"}.`,
    `To reach the town's target of ${target}, the d20 must show ${target - modifier} or more.`,
  ];
}

export default defineRule({
  id: "skills/vendor",
  title: "Is it for sale?",
  about: "The chance that a town has a rare item in stock.",
  rulings: [
    "This is the one check that rolls high: a d20 and the modifier must reach a target that the GM sets for the town.",
  ],
  inputs: {
    cost: numberField({ label: "Cost of the item", min: 0, max: 1e9, thousands: true }),
    target: wholeField({
      label: "The town's target",
      help: "Lower for a better market.",
      min: 1,
      max: 40,
    }),
  },
  example: { cost: "250", target: "11" },

  answer({ cost, target }) {
    const chance = vendorChance(cost, target);
    return {
      result: { chance, modifier: modifierFor(cost) },
      summary:
        chance > 0
          ? `The chance that the item is for sale is ${formatChance(chance)}.`
          : "There is no chance that this town has the item.",
      working: explainVendor(cost, target),
    };
  },

  roll({ cost, target }, roller) {
    const available = isInStock(cost, target, roller);
    return {
      result: { available },
      summary: available ? "The item is for sale." : "Nobody here has the item.",
      working: explainVendor(cost, target),
    };
  },

  figures: ({ cost, target }) => [
    {
      kind: "bars",
      title: "The chance in this town, by cost",
      unit: "chance",
      bars: priceBands.map(({ from }) => ({
        label: from > 0 ? `From ${formatNumber(from)}` : "Under 100",
        value: vendorChance(from, target),
      })),
      marked: priceBands.findIndex(({ from }) => cost >= from),
    },
  ],
});
