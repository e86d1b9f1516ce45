import type { ComponentChildren } from "preact";
import type { CharacterView } from "../../../rules/campaign/engine.ts";
import type { Adventurer } from "../../../rules/characters/campaign/index.ts";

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

import { editForm, type Form, rowOf } from "../../campaign/kit/index.ts";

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

export const addTownForm: Form = { type: "town.add", title: "Add a town", submit: "Add" };

export function editTownForm({ id, name }: TownView): Form {
  return editForm("town.edit", id, `Edit ${name}`, { remove: "town.remove" });
}
