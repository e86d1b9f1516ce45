import { optional } from "../../core/field.ts";
import { flagField, wholeField } from "../../core/scalars.ts";
import { formatHours } from "../../time/format.ts";
import { Dice, diceFields } from "../clock/dice.ts";
import { pursuits, Whereabouts } from "../clock/jobs.ts";
import { learningOf } from "../clock/learning.ts";
import { readingOf, sittingOf } from "../clock/reading.ts";
import { runLog } from "../clock/run.ts";
import { actingFor, defineCommand, sheetOf } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { Activity, Character } from "../entities.ts";
import { spanField, thingField } from "../inputs/common.ts";
import { aidFields } from "../inputs/tomes.ts";
import { nameIn, titleOf } from "../kinds.ts";
import { againstRules } from "../refusals.ts";
import { sameName } from "../same.ts";
import { HOUR, readSpan } from "../times.ts";
import { rowOf } from "../views/lists.ts";
import { activitiesOf, characterField, enqueue, setActivities, tellPlan } from "./characters.ts";
import { bringOut, changesTo, checkFresh, editable, labelFields, wasField } from "./keeping.ts";
import { tomeField } from "./tomes.ts";

type Plan = Omit<Activity, "id">;

const readFields = {
  character: characterField,
  tome: tomeField,
  copy: optional(thingField("copies", "Copy", "The quickest that is free, if left out.")),
};
const learnFields = { character: characterField, spell: thingField("spells", "Spell") };
const logFields = { hours: spanField({ label: "Hours of study" }), ...diceFields };

function readerFor(draft: Draft, typed: string): Character {
  const character = actingFor(draft, typed);
  sheetOf(character, "investigator");
  return character;
}

function copyOf(draft: Draft, tome: string, typed: string): string {
  const { sight } = draft;
  const own = draft
    .all("copies")
    .find((each) => each.tome === tome && sameName(nameIn(sight, "copies", each) ?? "", typed));
  const copy = own ?? draft.find("copies", typed, "copy");
  if (copy.tome === tome) return copy.id;
  return againstRules("copy", "That is a copy of another tome.", "Choose one of this tome's.");
}

function toRead(draft: Draft, character: Character, input: { tome: string; copy?: string }): Plan {
  const { id: work } = draft.find("tomes", input.tome, "tome");
  const copy = input.copy && copyOf(draft, work, input.copy);
  bringOut(draft, character, "tomes", work);
  if (copy) bringOut(draft, character, "copies", copy);
  const title = titleOf(draft.sight, "tomes", work);
  if (readingOf(draft, character.id, work).finished) {
    againstRules(
      "tome",
      `${character.name} has finished ${title}.`,
      "A work pays its Mythos once.",
    );
  }
  const copies = draft
    .all("copies")
    .filter((each) => (copy ? each.id === copy : each.tome === work && !each.secret));
  const isForeign = ({ id }: { id: string }): boolean =>
    sittingOf(draft, { character, activity: { id, kind: "read", work, copy: id } })?.language === 0;
  if (copies.length > 0 && copies.every(isForeign)) {
    const language = draft.get("editions", copies[0]?.edition)?.language;
    const reason = `${character.name} cannot read ${title}${copies.length === 1 ? `, which is in ${language}` : ""}.`;
    againstRules("tome", reason, "Add the language to their sheet, or find a translation.");
  }
  return { kind: "read", work, copy };
}

function toLearn(draft: Draft, character: Character, typed: string): Plan {
  const spell = draft.find("spells", typed, "spell");
  bringOut(draft, character, "spells", spell.id);
  if (!learningOf(draft, character.id, spell.id).finished) return { kind: "spell", work: spell.id };
  return againstRules(
    "spell",
    `${character.name} already knows “${spell.name}”.`,
    "Choose another.",
  );
}

function queued(draft: Draft, character: Character, { kind, work }: Plan): Activity | undefined {
  return activitiesOf(draft, character).find((each) => each.kind === kind && each.work === work);
}

/** Asking again for what is already in line changes only its copy. */
function queue(draft: Draft, character: Character, plan: Plan): string {
  const old = queued(draft, character, plan);
  if (!old) return enqueue(draft, character, plan);
  const activity = plan.copy === old.copy ? old : { id: old.id, ...plan };
  setActivities(
    draft,
    character,
    activitiesOf(draft, character).map((each) => (each === old ? activity : each)),
  );
  tellPlan(draft, character, activity);
  return old.id;
}

function log(draft: Draft, character: Character, plan: Plan, hours: string, dice: Dice): void {
  if (draft.get("throws", character.id)) {
    againstRules(
      "character",
      `A die is waiting to be thrown for ${character.name}.`,
      "Throw it, or have it rolled.",
    );
  }
  const seconds = readSpan(draft.calendar, hours, "hours");
  const copy = plan.copy ?? queued(draft, character, plan)?.copy;
  const wanted = { character, activity: { id: "log", ...plan, copy, seconds } };
  const { activity, waiting } = new Whereabouts(draft.gmSight).allot(wanted, true);
  if (waiting) againstRules("tome", waiting, "One copy serves one reader at a time, in one world.");
  draft.tellOf(character.id, (sight) => {
    const doing = pursuits[activity.kind].describe(sight, activity);
    return `${character.name} spends ${formatHours(seconds / HOUR)} ${doing}.`;
  });
  runLog(draft, dice, character.id, activity);
  dice.finish();
}

const progressFields = {
  ...aidFields,
  passed: wholeField({
    label: "Sessions passed",
    help: "The current one starts afresh.",
    min: 0,
    max: 50,
  }),
  sanityLoss: optional(
    wholeField({ label: "Whole Sanity loss", help: "In place of its roll.", min: 0, max: 1000 }),
  ),
  finished: flagField({ label: "Finished" }),
};

export const readingCommands = {
  "reading.queue": defineCommand({
    about:
      "Queues a tome to read, or changes the copy of one that is queued. Players then see the tome.",
    role: "player",
    system: "tomes",
    fields: { ...readFields, ...labelFields },
    decide(input, draft) {
      const character = readerFor(draft, input.character);
      return queue(draft, character, toRead(draft, character, input));
    },
  }),

  "reading.log": defineCommand({
    about: "Banks hours on a tome for one reader, without moving the clock.",
    role: "gm",
    system: "tomes",
    fields: { ...readFields, ...logFields },
    decide(input, draft) {
      const character = readerFor(draft, input.character);
      log(draft, character, toRead(draft, character, input), input.hours, new Dice(draft, input));
    },
  }),

  "reading.set": defineCommand({
    about:
      "Sets a reader's aids or progress on a tome by hand. It gives no Mythos and costs no Sanity.",
    role: "gm",
    system: "tomes",
    fields: {
      character: characterField,
      tome: tomeField,
      ...editable(progressFields),
      was: wasField,
    },
    decide(input, draft, given) {
      const character = readerFor(draft, input.character);
      const tome = draft.find("tomes", input.tome, "tome");
      const current = readingOf(draft, character.id, tome.id);
      checkFresh(input.was, rowOf(draft.gmSight, "readings", current));
      const { sanityLoss, ...changes } = changesTo(progressFields, current, input, given);
      const loss = given.sanityLoss === undefined ? current.loss : sanityLoss;
      const isMoved = changes.passed !== undefined && changes.passed !== current.passed;
      draft.put("readings", { ...current, ...changes, loss, ...(isMoved && { into: 0, of: 0 }) });
      draft.tell({ text: `Set ${character.name}'s reading of “${tome.title}” by hand.` });
    },
  }),

  "spell.queue": defineCommand({
    about: "Queues a spell to learn.",
    role: "player",
    system: "tomes",
    fields: { ...learnFields, ...labelFields },
    decide(input, draft) {
      const character = readerFor(draft, input.character);
      return queue(draft, character, toLearn(draft, character, input.spell));
    },
  }),

  "spell.log": defineCommand({
    about: "Banks hours on a spell for one reader, without moving the clock.",
    role: "gm",
    system: "tomes",
    fields: { ...learnFields, ...logFields },
    decide(input, draft) {
      const character = readerFor(draft, input.character);
      log(
        draft,
        character,
        toLearn(draft, character, input.spell),
        input.hours,
        new Dice(draft, input),
      );
    },
  }),

  "spell.set": defineCommand({
    about: "Sets by hand whether a character knows a spell.",
    role: "gm",
    system: "tomes",
    fields: { ...learnFields, finished: flagField({ label: "Known", default: true }) },
    decide({ finished, ...input }, draft) {
      const character = readerFor(draft, input.character);
      const { id } = draft.find("spells", input.spell, "spell");
      if (finished) bringOut(draft, character, "spells", id);
      draft.put("learnings", { ...learningOf(draft, character.id, id), finished });
      const knows = finished ? "knows" : "does not know";
      draft.tellOf(
        character.id,
        (sight) => `${character.name} ${knows} ${titleOf(sight, "spells", id)}.`,
      );
    },
  }),
};
