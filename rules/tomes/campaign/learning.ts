import {
  type Character,
  defineActivity,
  type Entity,
  lengthsOf,
  log,
  sameName,
  say,
  stored,
  type Tables,
  titled,
  who,
} from "../../campaign/engine.ts";
import { learnsSpell, spellTarget, spellTimes } from "../spell.ts";
import type { Investigator } from "./fields.ts";
import { banked, noProgress, pairId, secondsInto } from "./progress.ts";
import { hasReached, readingOf } from "./reading.ts";

declare module "../../campaign/types.ts" {
  interface Activities {
    spell: { work: string };
  }
}

export function learningOf(tables: Tables, character: string, spell: string): Entity<"learnings"> {
  return tables.get("learnings", pairId(character, spell)) ?? noProgress(character, spell);
}

/** The seconds of study before the next try: all of them at first, and then a fifth. */
function trySeconds(tables: Tables, { work, attempts }: Entity<"learnings">): number {
  const { studyHours, retryHours } = spellTimes(tables.get("spells", work)?.sanity ?? "0");
  return Math.round((attempts === 0 ? studyHours : retryHours) * lengthsOf(tables).hour);
}

export function secondsToTry(tables: Tables, progress: Entity<"learnings">): number {
  const length = trySeconds(tables, progress);
  return length - secondsInto(progress, length);
}

export function knows(
  tables: Tables,
  { id, investigator }: Character,
  spell: Entity<"spells">,
): boolean {
  const learning = tables.get("learnings", pairId(id, spell.id));
  return learning?.finished || !!investigator?.spells?.some((name) => sameName(name, spell.name));
}

/** Whether a character can take up a spell without the GM: it is in no tome, or they have found it. */
export function hasFound(tables: Tables, character: string, spell: Entity<"spells">): boolean {
  if (tables.get("learnings", pairId(character, spell.id))) return true;
  return spell.tome ? hasReached(readingOf(tables, character, spell.tome), spell) : !spell.lost;
}

export const spell = defineActivity<"spell">({
  timing: "hours",
  fields: { work: stored.id },
  links: { work: "spells" },
  public: ["work"],
  describe: ({ work }) => say`learning ${titled("spells", work)}`,

  isValid: (tables, { character, activity: { work } }) =>
    !!character.investigator &&
    !!tables.get("spells", work) &&
    !learningOf(tables, character.id, work).finished,

  progress(tables, { character, activity }) {
    const learning = learningOf(tables, character.id, activity.work);
    const step = secondsToTry(tables, learning);
    return { banked: learning.spent, step, all: step };
  },

  bank(tx, { character, activity }, seconds) {
    const learning = learningOf(tx, character.id, activity.work);
    tx.put("learnings", banked(learning, trySeconds(tx, learning), seconds));
  },

  resolve(tx, { character, activity: { work } }, dice) {
    const { dice: key } = tx.get("spells", work) as Entity<"spells">;
    const { int, edition } = character.investigator as Investigator;
    const target = spellTarget(int, edition);
    const finished = learnsSpell(target, dice.roller([character.dice, key, "spell"]));
    const rolled = `rolled ${tx.rolls.at(-1)?.face} against ${target}`;
    const learning = learningOf(tx, character.id, work);
    tx.put("learnings", { ...learning, attempts: learning.attempts + 1, into: 0, of: 0, finished });
    const [kind, did] = finished
      ? ["spell.learned", "learns"]
      : ["spell.failed", "has not yet mastered"];
    log(
      tx,
      kind,
      who(character.id),
      say`${who(character.id)} ${did} ${titled("spells", work)} (${rolled}).`,
    );
    return finished;
  },
});
