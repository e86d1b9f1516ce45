import type { ComponentChildren } from "preact";
import type { CharacterView } from "../../../rules/campaign/index.ts";
import type { Adventurer } from "../../../rules/characters/campaign/index.ts";
import { pickField } from "../../../rules/characters/recipes.ts";
import type { Option } from "../../../rules/core/field.ts";
import { formatChance } from "../../../rules/core/words.ts";
import type { TownView } from "../../../rules/skills/campaign/index.ts";
import {
  formatHaste,
  formatWork,
  taskChance,
  taskSeconds,
  taskSkills,
} from "../../../rules/skills/haste.ts";
import { taskFields } from "../../../rules/skills/task.ts";
import type { Commands } from "../client/index.ts";
import { type Form, partsOf, rowOf } from "../kit/index.ts";

export function errandForm({ id, name }: CharacterView): Form {
  return {
    type: "activity.add",
    title: `A task for ${name}`,
    submit: "Queue it",
    given: { character: id },
  };
}

function hasteOptions(ability: number): Option<string>[] {
  const options = [];
  for (let halvings = 0; taskChance(ability, halvings) > 0; halvings++) {
    const chance = formatChance(taskChance(ability, halvings));
    options.push({ value: `${halvings}`, label: `${formatHaste(halvings)} (${chance})` });
  }
  return options;
}

export function searchForm({ id, name }: CharacterView, { cha, procurement }: Adventurer): Form {
  return {
    type: "search.queue",
    title: `${name} searches a town`,
    submit: "Queue the search",
    given: { character: id },
    initial: { halvings: "0" },
    fields: { halvings: { ...taskFields.halvings, label: "Haste", help: undefined } },
    choices: { halvings: () => hasteOptions(cha) },
    show: ["town", "text", "halvings", "hirelings"],
    aside(drafts, view): ComponentChildren {
      const town = rowOf(view, "towns", drafts.town);
      if (!town) return null;
      const halvings = Number(drafts.halvings);
      const { population } = town;
      const task = { level: procurement, ability: cha, halvings, population };
      return (
        <p class="notice">
          It takes {formatWork(taskSeconds({ skill: "procurement", ...task }))}.
          {halvings > 0 && ` A failure ${taskSkills.procurement.failure}.`}
        </p>
      );
    },
  };
}

/** Spends one specialization, on a new recipe or on one of `recipes`. */
export function pickForm({ id, name }: CharacterView, recipes: readonly string[]): Form {
  const options = recipes.map((label, at) => ({ value: `${at + 1}`, label }));
  const words = ["tool", "material", "object"];
  return {
    type: "character.edit",
    title: `A crafting pick for ${name}`,
    submit: "Take the pick",
    given: { id },
    fields: partsOf(pickField),
    choices: { recipe: () => options },
    show: recipes.length > 0 ? [...words, "recipe"] : words,
    fold: [],
    aside: ({ tool, material, object, recipe }) =>
      !recipe && (
        <p class="notice">
          A new recipe: with my {tool || "____"} I can turn {material || "____"} into{" "}
          {object || "____"}.
        </p>
      ),
    build({ id: _, ...pick }, view): Commands {
      const picks = rowOf(view, "characters", id)?.adventurer?.picks ?? [];
      const was = { adventurer: { picks } };
      return { type: "character.edit", id, adventurer: { picks: [...picks, pick] }, was };
    },
  };
}

export const addTownForm: Form = { type: "town.add", title: "Add a town", submit: "Add" };

export function editTownForm({ id, name }: TownView): Form {
  return {
    type: "town.edit",
    title: `Edit ${name}`,
    given: { id },
    current: (view) => rowOf(view, "towns", id),
    remove: { type: "town.remove", id },
  };
}
