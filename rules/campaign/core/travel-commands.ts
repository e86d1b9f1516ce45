// What is done for several characters at once: a voyage, and their hours of study.
import { listField } from "../../core/collections.ts";
import { type Field, optional } from "../../core/field.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { flagField } from "../../core/scalars.ts";
import { formatHours } from "../../time/format.ts";
import { isSplit, journeyOf, partyTime } from "../away.ts";
import { land, logTogether, voyageOf } from "../clock/voyages.ts";
import { againstRules, checkAtHand, defineCommand } from "../command.ts";
import { campaignLimits, characterField, nameField, spanField } from "../fields.ts";
import { localTime, timeFor } from "../hidden-date.ts";
import { find } from "../lookup.ts";
import { isApart } from "../sight.ts";
import { checkTime, formatSeconds, readSpan, readSpanFrom } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { Character } from "../types.ts";
import { patched, same } from "../values.ts";
import { say } from "../words.ts";
import { studyHoursField } from "./characters.ts";
import { scheduleOf } from "./queues.ts";
import { mention, placesOf, type Voyage } from "./whereabouts.ts";

type Own = typeof travelCommands;

declare module "../types.ts" {
  interface Commands extends Own {}
}

function charactersField(label: string, help: string): Field<readonly string[] | undefined> {
  return optional(
    listField(characterField, { label, help, min: 1, max: campaignLimits.characters }),
  );
}

function findAll(tx: Transaction, typed: readonly string[]): Character[] {
  const found = typed.map((name, at) => {
    const character = find(tx, "characters", name, `characters.${at}`);
    checkAtHand(tx, character, `characters.${at}`);
    return [character.id, character] as const;
  });
  return [...new Map(found).values()];
}

function openAtHome(tx: Transaction): Character[] {
  return tx.all("characters").filter(({ id, secret }) => !secret && !journeyOf(tx, id));
}

/** While some are under way, the rest; or all, if they sail as one. */
function atHand(tx: Transaction): Character[] {
  const open = openAtHome(tx);
  const ashore = open.filter((each) => !voyageOf(tx, each));
  if (ashore.length > 0) return ashore;
  if (new Set(open.map((each) => voyageOf(tx, each)?.to.name)).size === 1) return open;
  const reason = open.length > 0 ? "Everyone is already under way." : "Nobody is at hand.";
  return againstRules("characters", reason, "Name those who are to go.");
}

/** Everyone that the sender acts for, and sees as they now are. */
function everyone(tx: Transaction): Character[] {
  const { sight } = tx;
  return tx
    .all("characters")
    .filter(({ id }) => tx.gm || (sight.own.has(id) && !isApart(sight, id)));
}

/** Months are counted as an advance counts them, so that the same duration brings them to port. */
function lengthOf(tx: Transaction, party: readonly Character[], takes: string): number {
  const ids = party.map(({ id }) => id);
  const journey = journeyOf(tx, ids[0] as string);
  if (journey && !isSplit(journey)) return readSpan(tx.calendar, takes, "takes");
  // The true month's length would tell travellers which one it is.
  const now = journey ? partyTime(journey) : timeFor(tx, ids);
  return readSpanFrom(tx.calendar, now, takes, "takes");
}

function hoursADay(tx: Transaction, hours: number): string {
  const { day, hour } = tx.calendar.lengths;
  const studied = Math.min(hours, day / hour);
  if (studied === 0) return "no study";
  return `${formatHours(studied, tx.calendar.lengths)} of study a day`;
}

function setHours(tx: Transaction, characters: readonly Character[], studyHours: number): void {
  for (const { id } of characters) {
    const { voyage } = scheduleOf(tx, id);
    tx.update("characters", id, { studyHours });
    // What a voyage allows is the GM's ruling, so only the GM's hours replace it.
    const ruled = tx.gm && voyage && { voyage: patched<Voyage>(voyage, { studyHours: undefined }) };
    tx.update("schedules", id, { studyPaused: undefined, ...ruled });
  }
  const hours = hoursADay(tx, studyHours);
  logTogether(tx, "study.set", characters, (names) => say`From now on, ${hours} for ${names}.`);
}

export const travelCommands = {
  "party.travel": defineCommand({
    about: "Sets characters on their way now, while their queues go on. It replaces their voyage.",
    fields: {
      characters: charactersField("Who goes", "Everyone at hand, if left out."),
      to: {
        ...nameField("To", "A place, a city, or any other words."),
        control: { kind: "custom", name: "destination" },
      } satisfies Field<string>,
      takes: spanField({ label: "Takes" }),
      studyHours: optional({ ...studyHoursField(), help: "On the way. Their own, if left out." }),
      reveal: flagField({
        label: "Reveal the place",
        help: "A secret place otherwise stays secret, even once they are there.",
        default: false,
      }),
    },
    decide({ characters, to: typed, takes, studyHours, reveal }, tx) {
      const party = characters ? findAll(tx, characters) : atHand(tx);
      const seconds = lengthOf(tx, party, takes);
      const isOpen = party.some(({ secret }) => !secret);
      const to = placesOf(tx)?.resolve(tx, typed, { isOpen, reveal }) ?? { name: typed };
      const leaving = party.filter(({ id }) => {
        const { lived, voyage: old } = scheduleOf(tx, id);
        under("takes", () => checkTime(tx.calendar, localTime(tx, id) + seconds));
        const voyage = patched<Voyage>(undefined, {
          to,
          seconds,
          due: lived + seconds,
          studyHours,
        });
        if (same(old, voyage)) return false;
        tx.update("schedules", id, { voyage });
        return true;
      });
      if (leaving.length === 0 && !reveal)
        throw new Refusal("conflict", "to", "They have already set out.", "Move the clock on.");
      if (seconds === 0) return land(tx, leaving);
      const pace = studyHours !== undefined && `, with ${hoursADay(tx, studyHours)}`;
      const way = say`${mention(tx, to)}, ${formatSeconds(tx.calendar, seconds)} away${pace}`;
      logTogether(tx, "party.left", leaving, (names) => say`Bound for ${way}: ${names}.`);
    },
  }),

  "party.recall": defineCommand({
    about: "Calls off a voyage. They are where they set out from, and keep what they have studied.",
    fields: { characters: charactersField("Whose voyage", "Everyone's at hand, if left out.") },
    decide({ characters }, tx) {
      const named = characters ? findAll(tx, characters) : openAtHome(tx);
      const party = named.filter((each) => voyageOf(tx, each));
      if (party.length === 0)
        againstRules("characters", "They are not under way.", "They may have arrived.");
      for (const { id } of party) tx.update("schedules", id, { voyage: undefined });
      logTogether(tx, "party.recalled", party, (names) => say`The voyage is off for ${names}.`);
    },
  }),

  "party.study": defineCommand({
    about: "Pauses or resumes study, or sets its hours, for several characters at once.",
    role: "player",
    fields: {
      characters: charactersField("For whom", "Everyone that you act for, if left out."),
      paused: optional(
        flagField({ label: "Paused", help: "Each keeps their hours, for when they resume." }),
      ),
      studyHours: optional({ ...studyHoursField(), help: "It also ends a pause." }),
    },
    decide({ characters, paused, studyHours }, tx) {
      if (studyHours === undefined ? paused === undefined : paused) {
        const fix = 'Give "paused": true, "paused": false, or studyHours.';
        throw new Refusal("bad-input", "paused", "Study can pause, resume or take new hours.", fix);
      }
      const party = characters ? findAll(tx, characters) : everyone(tx);
      if (party.length === 0)
        againstRules("characters", "There is nobody to act for.", "The GM can add a character.");
      if (studyHours !== undefined) return setHours(tx, party, studyHours);
      const changing = party.filter(({ id }) => !!scheduleOf(tx, id).studyPaused !== paused);
      if (changing.length === 0) {
        const reason = paused ? "Study is already paused." : "Study is not paused.";
        throw new Refusal("conflict", "paused", reason, "There is nothing more to do.");
      }
      for (const { id } of changing)
        tx.update("schedules", id, { studyPaused: paused || undefined });
      const [kind, verb] = paused ? ["paused", "pauses"] : ["resumed", "resumes"];
      logTogether(tx, `study.${kind}`, changing, (names) => say`Study ${verb} for ${names}.`);
    },
  }),
};
