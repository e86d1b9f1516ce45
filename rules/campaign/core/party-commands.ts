// A party that splits off is a journey to no other world: its time runs one for one with the rest.
import { optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { flagField } from "../../core/scalars.ts";
import { awayJourneys, isSplit, partyTime } from "../away.ts";
import { checkDateIsKnown, checkNoThrow } from "../clock/commands.ts";
import { CommandDice, diceFields } from "../clock/dice.ts";
import { runClock } from "../clock/run.ts";
import { againstRules, defineCommand } from "../command.ts";
import { labelFields, nameField, thingField } from "../fields.ts";
import { journeysUnaware, unrevealedJourneys, unrevealedJourneysOf } from "../hidden-date.ts";
import { find } from "../lookup.ts";
import { formatSeconds } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { Journey } from "../types.ts";
import { sameName } from "../values.ts";
import { say } from "../words.ts";
import { departureFields, newJourney } from "./departure.ts";
import { arrive, awayParty, isCalled, leadWithArrival, logJourney, reveal } from "./journeys.ts";

type Own = typeof partyCommands;

declare module "../types.ts" {
  interface Commands extends Own {}
}

/** Their party's clock would tell them the date. */
function checkAllKnowDate(tx: Transaction, { members }: Journey): void {
  const unaware = members.find((id) => unrevealedJourneysOf(tx, [id]).length > 0);
  if (unaware === undefined) return;
  const reason = `${tx.get("characters", unaware)?.name} has yet to learn what happened while they were away.`;
  againstRules("characters", reason, "Reveal it to them first.");
}

function checkUnused(tx: Transaction, name: string): void {
  if (!awayJourneys(tx).some((each) => sameName(each.name ?? "", name))) return;
  const reason = `There is already a party called ${quote(name)}.`;
  throw new Refusal("bad-input", "name", reason, "Give another name.");
}

/** Runs whichever clock is behind up to the other. They rejoin as the two meet. */
function catchUp(tx: Transaction, party: Journey, dice: CommandDice): void {
  const time = partyTime(party);
  if (time > tx.time) checkDateIsKnown(tx, undefined);
  tx.update("journeys", party.id, { rejoining: true });
  if (time === tx.time) arrive(tx, party, dice);
  else if (time < tx.time) runClock(tx, dice, { journey: party.id, goal: tx.time });
  else runClock(tx, dice, { goal: time });
}

export const partyCommands = {
  "party.split": defineCommand({
    about: "Splits some characters off, to be played on a clock of their own until they rejoin.",
    fields: {
      characters: { ...departureFields.characters, label: "Who goes" },
      name: optional(nameField("Name of the party")),
      hidden: flagField({
        label: "Hide the others from them",
        help: "They see the others as they left them, until you reveal what happened.",
      }),
      carry: departureFields.carry,
      ...labelFields,
    },
    decide({ name, hidden, ...departure }, tx) {
      const party = {
        ...newJourney(tx, departure),
        name,
        believedTimes: undefined,
        unseenBy: undefined,
        revealed: !hidden,
      };
      checkAllKnowDate(tx, party);
      if (name !== undefined) checkUnused(tx, name);
      tx.put("journeys", party);
      logJourney(
        tx,
        "party.split",
        party,
        (called, names) =>
          say`The party splits. Going their own way${!!name && say` as ${called}`}: ${names}.`,
      );
      return party.id;
    },
  }),

  "party.rejoin": defineCommand({
    about: "Brings a party that split off back to the main clock. Whichever is behind catches up.",
    fields: {
      id: optional(thingField("journeys", "Party", "Needed only where there are several.")),
      ...diceFields,
    },
    decide({ id, ...options }, tx) {
      const party = awayParty(tx, id, "id", isSplit);
      checkNoThrow(tx, party.id);
      checkNoThrow(tx, undefined);
      const dice = new CommandDice(tx, options);
      const first = tx.lines.length;
      catchUp(tx, party, dice);
      leadWithArrival(tx, party, first);
      dice.finish();
    },
  }),

  "journey.reveal": defineCommand({
    about: "Lets travellers who are home learn the true date, and what happened without them.",
    fields: { id: optional(thingField("journeys", "Party", "All who are home, if left out.")) },
    decide({ id }, tx) {
      const home = unrevealedJourneys(tx).filter(({ arrivedAt }) => arrivedAt !== undefined);
      const called = home.filter((each) => id === undefined || isCalled(tx, each, id));
      const named =
        called.length > 0 || id === undefined ? undefined : find(tx, "journeys", id, "id");
      const journeys = named ? home.filter((each) => each.id === named.id) : called;
      if (journeys.length === 0) {
        const reason = "No such travellers are home and waiting to learn the date.";
        againstRules("id", reason, "Bring them home first.");
      }
      for (const journey of journeys) reveal(tx, journey);
      for (const journey of journeys) {
        const gone = formatSeconds(tx.calendar, (journey.arrivedAt as number) - journey.departedAt);
        const what = isSplit(journey) ? "What the others did" : "The date";
        logJourney(
          tx,
          "journey.revealed",
          journey,
          (_, names) => say`${what} is revealed to ${names}: they were gone for ${gone}.`,
          journeysUnaware(tx),
        );
      }
    },
  }),
};
