import { classes, specializationsAt } from "../../../../rules/characters/roles.ts";
import { capitalised, listed } from "../../../../rules/core/words.ts";
import type { Section } from "../../../sheets/reference/section.ts";

export default function charactersSummary(): Section[] {
  const levels = [3, 6, 9, 12, 15, 18];
  return [
    [
      "Roles and classes",
      "Take one, two or all three of the roles: warrior, mystic and spy. Any class may use any weapon or armour.",
      {
        columns: ["Class", "Roles"],
        rows: classes.map(({ name, roles }) => [name, capitalised(listed(roles))]),
      },
    ],
    [
      "At first level",
      "The numbers grow in step with the level. The post gives none for the mixed classes.",
      {
        columns: ["Class", "Features"],
        rows: classes.map(({ name, features }) => [name, features(1).join(". ")]),
      },
    ],
    [
      "Specializations",
      "One comes at every third level. It may be spent on crafting, or on a change of class or alignment.",
      {
        columns: ["Level", ...levels.map(String)],
        rows: [["In all", ...levels.map((level) => `${specializationsAt(level)}`)]],
      },
    ],
    [
      "Crafting",
      "A recipe is a sentence: with these tools and these materials, I make these objects. Each specialization adds up to one tool, one material and one object, to a new recipe or an old one.",
      "Chaotic characters cannot craft. The GM says whether a recipe makes sense.",
    ],
  ];
}
