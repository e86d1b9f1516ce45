// Setting out goes the same way for a party that splits off and one bound for another world.
import { listField } from "../../core/collections.ts";
import { type Input, optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { elsewhere, isSplit } from "../away.ts";
import { checkNoThrow } from "../clock/commands.ts";
import { schedulerOf } from "../clock/scheduler.ts";
import { againstRules } from "../command.ts";
import { campaignLimits, thingField } from "../fields.ts";
import { believedTimesOf, journeysUnaware, timeFor, unrevealedJourneysOf } from "../hidden-date.ts";
import { unseenId } from "../last-seen.ts";
import { find } from "../lookup.ts";
import type { Transaction } from "../transaction.ts";
import type { Character, Journey } from "../types.ts";
import { unlessEmpty } from "../values.ts";
import { render, say } from "../words.ts";
import { scheduleOf } from "./queues.ts";

export const departureFields = {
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
};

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
  if (!thing) {
    const reason = `There is nothing called ${quote(typed)} to carry.`;
    throw new Refusal("missing", field, reason, "Give its name or its id.");
  }
  const journey = schedulerOf(tx.gmSight).journeyOf(thing.id);
  if (!journey) return thing.id;
  const reason = render(tx.gmSight, say`${thing} is already ${elsewhere(journey)}.`);
  return againstRules(field, reason, "Leave it out.");
}

/** The journey on which some characters would set out now, with its date hidden. */
export function newJourney(
  tx: Transaction,
  { characters, carry }: Input<typeof departureFields>,
): Journey {
  const scheduler = schedulerOf(tx.gmSight);
  const travellers = characters.map((typed, at) => {
    const character = find(tx, "characters", typed, `characters.${at}`);
    const journey = scheduler.journeyOf(character.id);
    if (!journey) return character;
    const [state, fix] = isSplit(journey)
      ? ["with a party that has split off", "Have it rejoin first."]
      : ["already away", "Bring them home first."];
    return againstRules(`characters.${at}`, `${character.name} is ${state}.`, fix);
  });
  checkNoThrow(tx, undefined);
  const members = [...new Set(travellers.map(({ id }) => id))];
  const carried =
    carry?.map((typed, at) => pack(tx, typed, `carry.${at}`)) ?? luggageOf(tx, travellers);
  const portents = tx.calendar.definition.signs?.portents?.length ?? 0;
  const hasLostSight = (journey: string): boolean =>
    members.some((id) => tx.get("unseen", unseenId(journey, "schedules", id)));
  return {
    id: tx.newId(),
    order: tx.all("journeys").reduce((most, { order }) => Math.max(most, order), 0) + 1,
    members,
    carried: [...new Set(carried)],
    departedAt: tx.time,
    believedAt: timeFor(tx, members),
    believedTimes: believedTimesOf(tx),
    unseenBy: unlessEmpty(journeysUnaware(tx).filter(hasLostSight)),
    portents: Math.min(portents, ...unrevealedJourneysOf(tx, members).map((each) => each.portents)),
    stay: 0,
    revealed: false,
  };
}
