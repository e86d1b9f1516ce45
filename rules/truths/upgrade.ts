import { defineRule } from "../core/rule.ts";
import { formatNumber, plural } from "../core/words.ts";
import { motesField, payForUpgrade } from "./motes.ts";

export default defineRule({
  id: "truths/upgrade",
  title: "Upgrade a truth",
  about: "What is left after a truth buys a rank, a power or any other upgrade.",
  rulings: ["A GM's grant is a budget for upgrades. It is spent first, and never becomes motes."],
  inputs: {
    motes: motesField({ label: "Motes on the truth" }),
    cost: motesField({ label: "Cost", help: "The post gives no prices: your table sets them." }),
    grant: motesField({ label: "Grant from the GM", help: "Free upgrades, in motes.", default: 0 }),
  },
  example: { motes: "5", cost: "6", grant: "4" },

  answer(input) {
    const left = payForUpgrade(input, input.cost);
    const working = [];
    if (input.grant > 0) {
      working.push(
        `The grant is spent first, and pays ${formatNumber(input.grant - left.grant)} of the ${formatNumber(input.cost)}.`,
      );
    }
    working.push(
      `The truth pays ${formatNumber(input.motes - left.motes)} from its ${plural(input.motes, "mote")}.`,
    );
    const grant = input.grant > 0 ? `, and ${formatNumber(left.grant)} of the grant` : "";
    return {
      result: left,
      summary: `The upgrade leaves ${plural(left.motes, "mote")}${grant}.`,
      working,
    };
  },
});
