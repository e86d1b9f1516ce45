import { listField } from "../core/collections.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField } from "../core/scalars.ts";
import { capitalised, plural } from "../core/words.ts";
import { alignments, craftRecipes, MAX_PICKS, pickField, recipeSentence } from "./recipes.ts";
import { characterLevelField, specializationsAt } from "./roles.ts";

export const alignmentField = choiceField({
  label: "Alignment",
  options: alignments.map((value) => ({ value, label: capitalised(value) })),
});

export default defineRule({
  id: "characters/crafting",
  title: "Crafting",
  about: "What a character can make, built up a tool, a material and an object at a time.",
  inputs: {
    level: { ...characterLevelField, default: undefined },
    alignment: alignmentField,
    picks: listField(pickField, {
      label: "Picks",
      help: "One for each specialization spent on Crafting.",
      max: MAX_PICKS,
      default: [],
    }),
  },
  example: { level: "9", alignment: "neutral", picks: "loom/wool/cloaks,1:dye vat/woad/banners" },

  answer({ level, alignment, picks }) {
    const recipes = craftRecipes(level, alignment, picks).map(recipeSentence);
    const specializations = specializationsAt(level);
    const picksLeft = specializations - picks.length;
    return {
      result: { recipes, specializations, picksLeft },
      summary: `The character knows ${plural(recipes.length, "recipe")}, with ${plural(picksLeft, "pick")} left.`,
      working: [
        `Level ${level} has ${plural(specializations, "specialization")}, with ${picks.length} spent on Crafting.`,
        ...recipes.map((sentence, at) => `Recipe ${at + 1}: ${sentence}`),
        "Whether a recipe makes sense is the GM's call.",
      ],
    };
  },
});
