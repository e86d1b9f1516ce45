import { learnsSpell, spellTarget, spellTimes } from "../../tomes/spell.ts";
import type { Entity, Investigator } from "../entities.ts";
import { titleOf } from "../kinds.ts";
import type { Tables } from "../tables.ts";
import { HOUR } from "../times.ts";
import { banked, noProgress, pairId, type Studious, secondsInto } from "./pursuit.ts";

export function learningOf(tables: Tables, character: string, spell = ""): Entity<"learnings"> {
  return tables.get("learnings", pairId(character, spell)) ?? noProgress(character, spell);
}

/** The seconds of study before the next try: all of them at first, and then a fifth. */
function trySeconds(tables: Tables, { work, attempts }: Entity<"learnings">): number {
  const { studyHours, retryHours } = spellTimes(tables.get("spells", work)?.sanity ?? "0");
  return Math.round((attempts === 0 ? studyHours : retryHours) * HOUR);
}

export function secondsToTry(tables: Tables, progress: Entity<"learnings">): number {
  const length = trySeconds(tables, progress);
  return length - secondsInto(progress, length);
}

export const learning: Studious = {
  describe: (sight, { work }) => `learning ${titleOf(sight, "spells", work)}`,

  stands: (tables, { character, activity: { work } }) =>
    !!character.investigator &&
    !!tables.get("spells", work) &&
    !learningOf(tables, character.id, work).finished,

  left(tables, { character, activity }): ReturnType<Studious["left"]> {
    const step = secondsToTry(tables, learningOf(tables, character.id, activity.work));
    return { step, all: step };
  },

  bank(draft, { character, activity }, seconds): void {
    const progress = learningOf(draft, character.id, activity.work);
    draft.put("learnings", banked(progress, trySeconds(draft, progress), seconds));
  },

  resolve(draft, { character, activity }, dice): boolean {
    const spell = draft.get("spells", activity.work) as Entity<"spells">;
    const { int, edition } = character.investigator as Investigator;
    const target = spellTarget(int, edition);
    const finished = learnsSpell(target, dice.roller([character.dice, spell.dice, "spell"]));
    const rolled = `rolled ${draft.rolls.at(-1)?.face} against ${target}`;
    const progress = learningOf(draft, character.id, spell.id);
    draft.put("learnings", {
      ...progress,
      attempts: progress.attempts + 1,
      into: 0,
      of: 0,
      finished,
    });
    draft.tellOf(character.id, (sight) => {
      const did = finished ? "learns" : "has not yet mastered";
      return `${character.name} ${did} ${titleOf(sight, "spells", spell.id)} (${rolled}).`;
    });
    return finished;
  },
};
