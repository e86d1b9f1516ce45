import { defineRule } from "../core/rule.ts";
import { flagField } from "../core/scalars.ts";
import { plural } from "../core/words.ts";
import { motesEarned, motesField } from "./motes.ts";

export default defineRule({
  id: "truths/feature",
  title: "Feature a truth",
  about: "The motes that a truth earns when it is featured in a scene.",
  rulings: ["However many themes and properties a scene reflects, they add 1 mote, never 2."],
  inputs: {
    motes: motesField({ label: "Motes on the truth", default: 0 }),
    themed: flagField({
      label: "It reflects a theme",
      help: "A theme of the campaign or genre, or a property of the campaign or place.",
    }),
    featured: flagField({ label: "Already featured in this scene" }),
  },
  example: { motes: "3", themed: "true" },

  answer({ motes, themed, featured }) {
    const earned = motesEarned(themed, featured);
    const total = motes + earned;
    if (featured) {
      return {
        result: { earned, motes: total },
        summary: `The truth has already earned in this scene, and stays at ${plural(total, "mote")}.`,
        working: ["A truth earns motes once in each scene, with or without a theme."],
      };
    }
    return {
      result: { earned, motes: total },
      summary: `The truth earns ${plural(earned, "mote")}, and now has ${total}.`,
      working: [
        "Featuring a truth for the first time in a scene earns 1 mote.",
        themed
          ? "Reflecting a theme or property earns 1 more."
          : "It reflects no theme or property, so there is no extra mote.",
      ],
    };
  },
});
