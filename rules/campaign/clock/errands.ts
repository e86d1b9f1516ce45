import { plural } from "../../core/words.ts";
import { passesTask, STRIKES, type Task, taskSeconds, WORKING_HOURS } from "../../skills/haste.ts";
import { rollHirelings } from "../../skills/hirelings.ts";
import { isInStock } from "../../skills/vendor.ts";
import type { Adventurer, Entity } from "../entities.ts";
import { MAX_STRIKES } from "../inputs/characters.ts";
import { nameOf } from "../kinds.ts";
import type { Sight } from "../sight.ts";
import type { Tables } from "../tables.ts";
import { lastFace } from "./dice.ts";
import type { Job, Timed } from "./pursuit.ts";

function taskOf(tables: Tables, { character, activity }: Job): Task {
  const { procurement: level, cha: ability } = character.adventurer as Adventurer;
  const { population } = tables.get("towns", activity.work) as Entity<"towns">;
  return { skill: "procurement", level, ability, halvings: activity.halvings ?? 0, population };
}

const townIn = (sight: Sight, id: string | undefined): string =>
  nameOf(sight, "towns", id) ?? "a town";

export const searching: Timed = {
  describe: (sight, { work, text }) => `searching ${townIn(sight, work)} for ${text}`,

  stands: (tables, { character, activity }) =>
    !!character.adventurer && !!tables.get("towns", activity.work),

  length: ({ tables }, job) => Math.ceil((taskSeconds(taskOf(tables, job)) * 24) / WORKING_HOURS),

  resolve(draft, job, dice): boolean {
    const { character, activity } = job;
    const town = draft.get("towns", activity.work) as Entity<"towns">;
    const key = [character.dice, town.dice];
    const found = passesTask(taskOf(draft, job), dice.roller([...key, "search"]));
    const rolled = lastFace(draft, "CHA");
    const search = (sight: Sight): string =>
      `${character.name}'s search of ${townIn(sight, town.id)} for ${activity.text}`;
    if (!found) {
      const strikes = Math.min(MAX_STRIKES, town.strikes + 1);
      const trouble = strikes >= STRIKES ? " That means trouble." : "";
      draft.amend("towns", town.id, { strikes }, character.id);
      draft.tellOf(character.id, (sight) => {
        const count = sight.gm || !town.secret ? `: ${plural(strikes, "strike")}.${trouble}` : ".";
        return `${search(sight)} steps on toes${rolled}${count}`;
      });
      return true;
    }
    const { cost, hirelings } = activity;
    const hired = hirelings && rollHirelings(town.population, dice.roller([...key, "hirelings"]));
    const stocked =
      cost !== undefined && town.target !== undefined
        ? isInStock(cost, town.target, dice.roller([...key, "vendor"], true))
        : undefined;
    const forHire = hired
      ? ` For hire: ${plural(hired.mercenaries, "mercenary", "mercenaries")} and ${plural(hired.labourers, "labourer")}.`
      : "";
    draft.tellOf(character.id, (sight) => `${search(sight)} is done${rolled}.${forHire}`);
    if (cost !== undefined) {
      const stock = stocked ? "has it for sale" : "does not have it";
      draft.tell({
        text: `${town.name} ${stocked === undefined ? "has no vendor target" : stock}.`,
      });
    }
    return true;
  },
};

/** Anything else, for a stated time. */
export const doing: Timed = {
  describe: (_, { text }) => `“${text}”`,
  stands: () => true,
  length: (_, { activity }) => activity.seconds ?? 0,
  resolve(draft, { character, activity }): boolean {
    draft.tellOf(character.id, () => `${character.name} is done with “${activity.text}”.`);
    return true;
  },
};
