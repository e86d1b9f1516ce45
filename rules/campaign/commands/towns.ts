import { optional } from "../../core/field.ts";
import { flagField } from "../../core/scalars.ts";
import { taskFields } from "../../skills/task.ts";
import vendor from "../../skills/vendor.ts";
import { actingFor, defineCommand, sheetOf } from "../command.ts";
import { townFields } from "../inputs/characters.ts";
import { nameField, thingField } from "../inputs/common.ts";
import { characterField, enqueue } from "./characters.ts";
import { add, bringOut, defineEdit, defineRemove, labelFields } from "./keeping.ts";

const gm = { role: "gm", system: "skills" } as const;

export const townCommands = {
  "town.add": defineCommand({
    ...gm,
    about: "Adds a town to search.",
    fields: { ...townFields, ...labelFields },
    decide: ({ as: _, ...town }, draft) =>
      add(draft, "towns", { id: draft.newId(), ...town, dice: town.name }),
  }),

  "town.edit": defineEdit("towns", townFields, {
    ...gm,
    about: "Changes or reveals a town, or sets its strikes.",
  }),

  "town.remove": defineRemove("towns", { ...gm, about: "Removes a town." }),

  "search.queue": defineCommand({
    about: "Queues a search of a town by Procurement, at 8 hours a day.",
    role: "player",
    system: "skills",
    fields: {
      character: characterField,
      town: thingField("towns", "Town"),
      text: nameField("Looking for"),
      halvings: taskFields.halvings,
      hirelings: flagField({ label: "Count those for hire" }),
      cost: optional({ ...vendor.inputs.cost, help: "The GM is told whether a vendor has it." }),
      ...labelFields,
    },
    decide({ text, halvings, hirelings, cost, ...input }, draft) {
      const character = actingFor(draft, input.character);
      sheetOf(character, "adventurer");
      const { id: work } = draft.find("towns", input.town, "town");
      bringOut(draft, character, "towns", work);
      return enqueue(draft, character, { kind: "search", work, text, halvings, hirelings, cost });
    },
  }),
};
