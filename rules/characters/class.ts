import { listField } from "../core/collections.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField } from "../core/scalars.ts";
import { capitalised, listed, plural } from "../core/words.ts";
import { characterLevelField, classOf, roles, specializationsAt } from "./roles.ts";

export const rolesField = listField(
  choiceField({
    label: "Role",
    options: roles.map((value) => ({ value, label: capitalised(value) })),
  }),
  { label: "Roles", min: 1, max: roles.length },
);

export default defineRule({
  id: "characters/class",
  title: "Class",
  about: "The class that one, two or three roles make, and what it can do.",
  inputs: { roles: rolesField, level: characterLevelField },
  example: { roles: "warrior,spy", level: "7" },

  answer(input) {
    const { level } = input;
    const chosen = classOf(input.roles);
    const { name } = chosen;
    const features = chosen.features(level);
    const specializations = specializationsAt(level);
    return {
      result: { name, specializations, features },
      summary: `A level ${level} ${name}, with ${plural(specializations, "specialization")}.`,
      working: [
        chosen.roles.length > 1
          ? `${listed(chosen.roles.map(capitalised))} make the ${name}. The post gives no rates for a mixed class, so the table sets them.`
          : `One role alone is the ${name}, whose features grow with each level.`,
        `Features: ${features.join("; ")}.`,
        `Every third level brings a specialization; the next comes at level ${3 * specializations + 3}.`,
        "No class is barred from any weapon or armour.",
      ],
    };
  },
});
