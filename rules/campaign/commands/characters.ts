import { Refusal } from "../../core/refusal.ts";
import { wholeField } from "../../core/scalars.ts";
import { pursuits } from "../clock/jobs.ts";
import { actingFor, checkAtHand, defineCommand } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { Activity, Character, Entity } from "../entities.ts";
import { characterFields } from "../inputs/characters.ts";
import { campaignLimits, nameField, spanField, thingField } from "../inputs/common.ts";
import { againstRules } from "../refusals.ts";
import { readSpan } from "../times.ts";
import { add, defineEdit, defineRemove, labelFields } from "./keeping.ts";

export const characterField = thingField("characters", "Character");

export function activitiesOf(draft: Draft, { id }: Character): readonly Activity[] {
  return (draft.get("lives", id) as Entity<"lives">).activities;
}

export function setActivities(
  draft: Draft,
  character: Character,
  queue: readonly Activity[],
): void {
  if (queue.length > campaignLimits.activities) {
    const reason = `${character.name} would have over ${campaignLimits.activities} activities in line.`;
    againstRules("character", reason, "Let some time pass first.");
  }
  const life = draft.get("lives", character.id) as Entity<"lives">;
  draft.put("lives", { ...life, activities: [...queue] });
}

export function tellPlan(
  draft: Draft,
  character: Character,
  activity: Activity,
  verb = "plans",
): void {
  draft.tellOf(
    character.id,
    (sight) => `${character.name} ${verb}: ${pursuits[activity.kind].describe(sight, activity)}.`,
  );
}

/** Puts an activity at the end of a character's queue. */
export function enqueue(draft: Draft, character: Character, plan: Omit<Activity, "id">): string {
  const activity = { id: draft.newId(), ...plan };
  setActivities(draft, character, [...activitiesOf(draft, character), activity]);
  tellPlan(draft, character, activity);
  return activity.id;
}

const queuedFields = { character: characterField, id: thingField("activities", "Activity") };

function takeOut(draft: Draft, character: Character, typed: string): [Activity, Activity[]] {
  const queue = activitiesOf(draft, character);
  const activity = queue.find(({ id }) => id === (draft.labels.get(typed) ?? typed));
  if (activity) return [activity, queue.filter((each) => each !== activity)];
  const reason = `That is not among ${character.name}'s activities.`;
  throw new Refusal("missing", "id", reason, "It may be over, or have been removed.");
}

export const characterCommands = {
  "character.add": defineCommand({
    about: "Adds a character, with a sheet for each game that they play in.",
    role: "gm",
    fields: { ...characterFields, ...labelFields },
    decide({ as: _, ...character }, draft) {
      if (draft.all("characters").length >= campaignLimits.characters) {
        const reason = `A campaign holds at most ${campaignLimits.characters} characters.`;
        throw new Refusal("too-large", "", reason, "Remove one who is out of play.");
      }
      const id = draft.newId();
      draft.put("lives", { id, lived: 0, activities: [], seasons: [] });
      return add(draft, "characters", { id, ...character, dice: character.name });
    },
  }),

  "character.edit": defineEdit(
    "characters",
    characterFields,
    {
      about: "Changes a character. Give only the parts of a sheet that change.",
      role: "player",
      gmOnly: ["note", "secret"],
    },
    (draft, current, changes) => {
      checkAtHand(draft, current, "id");
      draft.put("characters", { ...current, ...changes });
    },
  ),

  "character.remove": defineRemove("characters", {
    about: "Removes a character, with their progress and their truths.",
    role: "gm",
  }),

  "activity.add": defineCommand({
    about: "Queues something else for a stated time.",
    role: "player",
    fields: {
      character: characterField,
      text: nameField("Doing what"),
      takes: spanField({ label: "For how long" }),
      ...labelFields,
    },
    decide({ character, text, takes }, draft) {
      const seconds = readSpan(draft.calendar, takes, "takes");
      return enqueue(draft, actingFor(draft, character), { kind: "other", text, seconds });
    },
  }),

  "activity.move": defineCommand({
    about: "Moves an activity to another place in its queue. Time spent on it is kept.",
    role: "player",
    fields: {
      ...queuedFields,
      to: wholeField({ label: "To place", min: 1, max: campaignLimits.activities, default: 1 }),
    },
    decide(input, draft) {
      const character = actingFor(draft, input.character);
      const [activity, rest] = takeOut(draft, character, input.id);
      setActivities(draft, character, rest.toSpliced(input.to - 1, 0, activity));
      tellPlan(draft, character, activity, "reschedules");
    },
  }),

  "activity.remove": defineCommand({
    about: "Takes an activity off its queue. Hours banked on a tome or a spell are kept.",
    role: "player",
    fields: queuedFields,
    decide(input, draft) {
      const character = actingFor(draft, input.character);
      const [activity, rest] = takeOut(draft, character, input.id);
      setActivities(draft, character, rest);
      tellPlan(draft, character, activity, "sets aside");
    },
  }),
};
