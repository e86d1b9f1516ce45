import {
  type Activity,
  actingFor,
  add,
  characterField,
  defineActivity,
  defineCommand,
  defineEdit,
  defineRemove,
  defineSystem,
  defineTable,
  type Entity,
  enqueue,
  find,
  type Job,
  journeyOf,
  labelFields,
  lastFace,
  lengthsOf,
  log,
  named,
  nameField,
  revealTo,
  say,
  secretField,
  sheetOf,
  stored,
  type Tables,
  thingField,
  unlessSecret,
  type ViewRow,
  whileSeen,
  who,
} from "../../campaign/engine.ts";
import type { Adventurer } from "../../characters/campaign/index.ts";
import { type Input, optional } from "../../core/field.ts";
import { flagField, wholeField } from "../../core/scalars.ts";
import { plural } from "../../core/words.ts";
import { populationField } from "../check.ts";
import { passesTask, STRIKES, type Task, taskSeconds, WORKING_HOURS } from "../haste.ts";
import { rollHirelings } from "../hirelings.ts";
import { taskFields } from "../task.ts";
import vendor, { isInStock } from "../vendor.ts";

const MAX_STRIKES = 1_000_000;

const townFields = {
  name: nameField("Name"),
  population: { ...populationField, default: 1000 },
  target: optional(
    wholeField({ label: "Vendor target", help: "Only the GM sees it.", min: 1, max: 40 }),
  ),
  strikes: wholeField({ label: "Strikes", min: 0, max: MAX_STRIKES, default: 0 }),
  secret: secretField(true),
};

const searchFields = {
  text: nameField("Looking for"),
  halvings: taskFields.halvings,
  hirelings: flagField({ label: "Count those for hire" }),
  cost: optional({ ...vendor.inputs.cost, help: "The GM is told whether a vendor has it." }),
};

type Search = Activity<"search">;
type Own = typeof commands;
export type TownView = ViewRow<typeof towns>;

declare module "../../campaign/types.ts" {
  interface StoredRows {
    towns: Input<typeof townFields> & { dice: string };
  }
  interface Lists {
    towns: TownView;
  }
  interface Activities {
    search: Input<typeof searchFields> & { work: string };
  }
  interface Commands extends Own {}
}

const towns = defineTable("towns", {
  fields: { id: stored.id, ...townFields, dice: stored.dice },
  noun: "town",
  nameOf: (town) => town.name,
  visible: unlessSecret,
  public: ["id", "name", "population", "strikes"],
  whileHidden: "shared",
  view: ({ dice, ...town }) => town,
  reads: [],
});

function taskOf(tables: Tables, { character, activity }: Job<Search>): Task {
  const { procurement: level, cha: ability } = character.adventurer as Adventurer;
  const { population } = tables.get("towns", activity.work) as Entity<"towns">;
  return { skill: "procurement", level, ability, halvings: activity.halvings, population };
}

const search = defineActivity<"search">({
  timing: "span",
  fields: { work: stored.id, ...searchFields },
  links: { work: "towns" },
  public: ["work", "text"],
  describe: ({ work, text }) => say`searching ${named("towns", work)} for ${text}`,
  isValid: (tables, { character, activity }) =>
    !!character.adventurer && !!tables.get("towns", activity.work),
  needs: ({ tables }, { character }) =>
    journeyOf(tables, character.id)?.world ? [{ obstacle: "The town is in another world." }] : [],
  length(tables, job) {
    const lengths = lengthsOf(tables);
    const hours = lengths.day / lengths.hour;
    const work = taskSeconds(taskOf(tables, job), job.activity.halvings, lengths);
    return Math.ceil((work * hours) / Math.min(hours, WORKING_HOURS));
  },

  resolve(tx, job, dice) {
    const {
      character,
      activity: { work, text, cost, hirelings },
    } = job;
    const town = tx.get("towns", work) as Entity<"towns">;
    const [searcher, place] = [who(character.id), named("towns", work)];
    const key = [character.dice, town.dice];
    const found = passesTask(taskOf(tx, job), dice.roller([...key, "search"]));
    const rolled = lastFace(tx, "CHA");
    const subject = say`${searcher}'s search of ${place} for ${text}`;
    if (!found) {
      const strikes = Math.min(MAX_STRIKES, town.strikes + 1);
      tx.update("towns", work, { strikes });
      const count = whileSeen(
        [place],
        say`: ${plural(strikes, "strike")}.${strikes >= STRIKES && " That means trouble."}`,
        ["."],
      );
      log(tx, "search.failed", searcher, say`${subject} steps on toes${rolled}${count}`);
      return true;
    }
    const hired = hirelings && rollHirelings(town.population, dice.roller([...key, "hirelings"]));
    const canTell = cost !== undefined && town.target !== undefined;
    const isStocked =
      canTell && isInStock(cost, town.target as number, dice.roller([...key, "vendor"], true));
    const forHire =
      hired &&
      ` For hire: ${plural(hired.mercenaries, "mercenary", "mercenaries")} and ${plural(hired.labourers, "labourer")}.`;
    log(tx, "search.done", searcher, say`${subject} is done${rolled}.${forHire}`);
    const stock = !canTell
      ? "has no vendor target"
      : isStocked
        ? "has it for sale"
        : "does not have it";
    if (cost !== undefined) log(tx, "search.vendor", "gm", say`${place} ${stock}.`);
    return true;
  },
});

const commands = {
  "town.add": defineCommand({
    about: "Adds a town to search.",
    fields: { ...townFields, ...labelFields },
    decide: ({ as: _, ...town }, tx) =>
      add(tx, "towns", { id: tx.newId(), ...town, dice: town.name }),
  }),

  "town.edit": defineEdit("towns", townFields, {
    about: "Changes or reveals a town, or sets its strikes.",
  }),

  "town.remove": defineRemove("towns", { about: "Removes a town." }),

  "search.queue": defineCommand({
    about: "Queues a search of a town by Procurement, at 8 hours a day.",
    role: "player",
    fields: {
      character: characterField,
      town: thingField("towns", "Town"),
      ...searchFields,
      ...labelFields,
    },
    decide({ as: _, character: typed, town, ...search }, tx) {
      const character = actingFor(tx, typed);
      sheetOf(character, "adventurer");
      const { id: work } = find(tx, "towns", town, "town");
      revealTo(tx, character, "towns", work);
      return enqueue(tx, character, { kind: "search", work, ...search });
    },
  }),
};

export default defineSystem({ id: "skills", tables: [towns], commands, activities: { search } });
