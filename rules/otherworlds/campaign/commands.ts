import {
  againstRules,
  awayParty,
  believedTimesOf,
  type Character,
  CommandDice,
  campaignLimits,
  checkNoThrow,
  checkTime,
  defineCommand,
  diceFields,
  find,
  formatSeconds,
  type Journey,
  journeysUnaware,
  labelFields,
  log,
  logJourney,
  readSpan,
  removeRow,
  render,
  runClock,
  sameName,
  say,
  scheduleOf,
  schedulerOf,
  spanField,
  type Transaction,
  the,
  thingField,
  timeFor,
  unlessEmpty,
  unrevealedJourneys,
  unrevealedJourneysOf,
  unseenId,
} from "../../campaign/engine.ts";
import { listField } from "../../core/collections.ts";
import { optional } from "../../core/field.ts";
import { quote, Refusal, under } from "../../core/refusal.ts";
import { choiceField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import muspel from "../muspel.ts";
import { explainDice } from "../report.ts";
import { type Bracket, rollFaerie, rollMuspel } from "../trip.ts";
import { partyKey } from "./digest.ts";

export const worldField = choiceField({
  label: "To",
  options: (["faerie", "muspel"] as const).map((value) => ({ value, label: capitalised(value) })),
});

/** What some characters' queues call for, and is free to go. */
function luggageOf(tx: Transaction, members: readonly Character[]): string[] {
  const scheduler = schedulerOf(tx.gmSight);
  return members.flatMap((character) =>
    scheduleOf(tx, character.id).activities.flatMap((activity) => {
      const { waiting, uses } = scheduler.allot({ character, activity }, true);
      return waiting ? [] : uses;
    }),
  );
}

function pack(tx: Transaction, typed: string, field: string): string {
  const thing = tx.schema.systems.map((system) => system.luggage?.(tx, typed, field)).find(Boolean);
  if (!thing)
    throw new Refusal(
      "missing",
      field,
      `There is nothing called ${quote(typed)} to carry.`,
      "Give its name or its id.",
    );
  if (!schedulerOf(tx.gmSight).journeyOf(thing.id)) return thing.id;
  return againstRules(
    field,
    render(tx.gmSight, say`${thing} is already in another world.`),
    "Leave it out.",
  );
}

function rollHomeSeconds(
  tx: Transaction,
  journey: Journey,
  dice: CommandDice,
  bracket?: Bracket,
): number {
  const { lengths } = tx.calendar;
  const stay = journey.stay / lengths.hour;
  const roller = dice.roller([...partyKey(tx, journey), "return"]);
  let seconds = 0;
  dice.atOnce(() => {
    const trip =
      journey.world === "faerie"
        ? rollFaerie(stay, the(tx, "settings").ripVanWinkle, roller, lengths)
        : rollMuspel(stay, roller, lengths, bracket);
    log(tx, "journey.rolled", "gm", [explainDice(stay, trip, lengths).join(" ")]);
    seconds = Math.round(trip.homeHours * lengths.hour);
  });
  return seconds;
}

export const commands = {
  "journey.depart": defineCommand({
    about: "Sends a party to Faerie or Muspel, where it lives on its own clock.",
    fields: {
      world: worldField,
      characters: listField(thingField("characters", "Traveller"), {
        label: "Travellers",
        min: 1,
        max: campaignLimits.characters,
      }),
      carry: optional(
        listField(thingField("carried", "Tome, copy or book"), {
          label: "They carry",
          help: "What their queues call for, if left out.",
          max: 200,
        }),
      ),
      ...labelFields,
    },
    decide({ world, characters, carry }, tx) {
      const scheduler = schedulerOf(tx.gmSight);
      const travellers = characters.map((typed, at) => {
        const character = find(tx, "characters", typed, `characters.${at}`);
        if (!scheduler.journeyOf(character.id)) return character;
        return againstRules(
          `characters.${at}`,
          `${character.name} is already away.`,
          "Bring them home first.",
        );
      });
      checkNoThrow(tx, undefined);
      const members = [...new Set(travellers.map(({ id }) => id))];
      const carried =
        carry?.map((typed, at) => pack(tx, typed, `carry.${at}`)) ?? luggageOf(tx, travellers);
      const portents = tx.calendar.definition.signs?.portents?.length ?? 0;
      const hasLostSight = (journey: string): boolean =>
        members.some((id) => tx.get("unseen", unseenId(journey, "schedules", id)));
      const journey = {
        id: tx.newId(),
        world,
        order: tx.all("journeys").reduce((most, { order }) => Math.max(most, order), 0) + 1,
        members,
        carried: [...new Set(carried)],
        departedAt: tx.time,
        believedAt: timeFor(tx, members),
        believedTimes: believedTimesOf(tx),
        unseenBy: unlessEmpty(journeysUnaware(tx).filter(hasLostSight)),
        portents: Math.min(
          portents,
          ...unrevealedJourneysOf(tx, members).map((each) => each.portents),
        ),
        stay: 0,
        revealed: false,
      };
      tx.put("journeys", journey);
      logJourney(tx, "journey.begun", journey, (world, names) => say`Gone to ${world}: ${names}.`);
      return journey.id;
    },
  }),

  "journey.return": defineCommand({
    about: "Brings a party home. The dice settle how long has passed, and home catches up.",
    fields: {
      id: optional(thingField("journeys", "Party", "Needed only where there are several.")),
      homeTime: optional(
        spanField({ label: "Time at home", help: "In place of the dice.", advanced: true }),
      ),
      bracket: muspel.inputs.bracket,
      faces: diceFields.faces,
      secretFaces: diceFields.secretFaces,
      afresh: diceFields.afresh,
    },
    decide({ id, homeTime, bracket, ...options }, tx) {
      const journey = awayParty(tx, id, "id");
      checkNoThrow(tx, journey.id);
      checkNoThrow(tx, undefined);
      const dice = new CommandDice(tx, options);
      const first = tx.lines.length;
      const rolls = homeTime === undefined && journey.stay > 0;
      const seconds = rolls
        ? rollHomeSeconds(tx, journey, dice, bracket)
        : readSpan(tx.calendar, homeTime ?? "0", "homeTime");
      const dueAt = under("homeTime", () => checkTime(tx.calendar, journey.departedAt + seconds));
      tx.update("journeys", journey.id, { dueAt });
      runClock(tx, dice, { goal: Math.max(tx.time, dueAt), catchingUp: true });
      // A change is known by its first line.
      const home = tx.lines.findLastIndex(
        ({ kind, about }) => kind === "journey.arrived" && about?.[1] === journey.id,
      );
      if (home >= 0) tx.lines.splice(first, 0, ...tx.lines.splice(home, 1));
      dice.finish();
    },
  }),

  "journey.reveal": defineCommand({
    about: "Lets travellers who are home learn the true date.",
    fields: { id: optional(thingField("journeys", "Party", "All who are home, if left out.")) },
    decide({ id }, tx) {
      const home = unrevealedJourneys(tx).filter(({ arrivedAt }) => arrivedAt !== undefined);
      const byWorld = home.filter(({ world }) => id === undefined || sameName(world, id));
      const named =
        byWorld.length > 0 || id === undefined ? undefined : find(tx, "journeys", id, "id");
      const journeys = named ? home.filter((each) => each.id === named.id) : byWorld;
      if (journeys.length === 0)
        againstRules(
          "id",
          "No such travellers are home and waiting to learn the date.",
          "Bring them home first.",
        );
      for (const journey of journeys) {
        tx.update("journeys", journey.id, { revealed: true });
        for (const row of tx.all("unseen"))
          if (row.journey === journey.id) removeRow(tx, "unseen", row.id);
      }
      for (const journey of journeys) {
        const gone = formatSeconds(tx.calendar, (journey.arrivedAt as number) - journey.departedAt);
        logJourney(
          tx,
          "journey.revealed",
          journey,
          (_, names) => say`The date is revealed to ${names}: they were gone for ${gone}.`,
          journeysUnaware(tx),
        );
      }
    },
  }),
};
