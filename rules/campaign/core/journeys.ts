// A party that is away lives on its own clock. A system decides where parties go, and when they are due.
import * as v from "valibot";
import { type Input, optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { capitalised } from "../../core/words.ts";
import type { Patch } from "../change.ts";
import type { CommandDice } from "../clock/dice.ts";
import { againstRules } from "../command.ts";
import { campaignLimits } from "../fields.ts";
import { asBelieved, believedTime, mapTimes, unrevealedJourneys } from "../hidden-date.ts";
import { log } from "../log.ts";
import { find } from "../lookup.ts";
import { type Sight, wasOn } from "../sight.ts";
import { stored, storedField } from "../stored.ts";
import { defineTable, GM_ONLY, type ViewRow } from "../table.ts";
import { formatSeconds, formatTime } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { Journey } from "../types.ts";
import { sameName } from "../values.ts";
import { canSee } from "../visibility.ts";
import { allOf, forGm, named, type Part, say, type Words, who } from "../words.ts";

const journeyFields = {
  id: stored.id,
  world: stored.text,
  order: stored.count,
  members: stored.ids,
  carried: stored.ids,
  departedAt: stored.time,
  /** The time that the least informed of them believed it was when they left. */
  believedAt: stored.time,
  believedTimes: optional(stored.believedTimes),
  /** Journeys whose travellers had already lost sight of some of these. */
  unseenBy: optional(stored.ids),
  /** The portents that they had seen. */
  portents: stored.count,
  stay: stored.count,
  goal: optional(stored.count),
  /** What keeps their reckoning as it was written, once the length of the day has changed. */
  drift: optional(stored.time),
  /** When they are to come home, and when they did. */
  dueAt: optional(stored.time),
  arrivedAt: optional(stored.time),
  /** Its place among the homecomings, which may share a moment. */
  homeOrder: optional(stored.count),
  revealed: stored.flag,
};

/** Fields of a row as some travellers last saw them. With none, they never saw the row. */
const unseenFields = {
  id: stored.id,
  journey: stored.id,
  table: stored.id,
  row: stored.id,
  fields: optional(storedField<Patch>(v.record(v.string(), v.unknown()))),
};

declare module "../types.ts" {
  interface Journey extends Readonly<Input<typeof journeyFields>> {}
  interface JourneyView extends ViewRow<typeof journeys> {}
  interface StoredRows {
    journeys: Journey;
    unseen: Input<typeof unseenFields>;
  }
  interface Lists {
    journeys: JourneyView;
  }
}

export function departure(sight: Sight, journey: Journey): number {
  return asBelieved(sight.unrevealed, journey.departedAt, journey.believedTimes);
}

/** What a party took with it. That follows from their queues, so it is as hidden as those are. */
export function carriedBy(sight: Sight, journey: Journey): readonly string[] {
  return wasOn(sight, journey.unseenBy) ? [] : journey.carried;
}

const journeys = defineTable("journeys", {
  fields: journeyFields,
  noun: "journey",
  nameOf: (journey) => capitalised(journey.world),
  links: { members: "characters" },
  visible: ({ members }, sight) => members.some((id) => canSee(sight, "characters", id)),
  public: [
    "id",
    "world",
    "members",
    "carried",
    "departed",
    "departedAt",
    "stay",
    "away",
    "revealed",
    "homeSeconds",
  ],
  whileHidden: "current",
  view(journey, sight) {
    const { id, world, members, stay, revealed, dueAt, arrivedAt } = journey;
    const { tables, calendar } = sight;
    const departedAt = departure(sight, journey);
    const mayKnow = sight.gm || (revealed && sight.unrevealed.length === 0);
    const back = arrivedAt ?? dueAt;
    const names = [...tables.schema.tables.keys()];
    return {
      id,
      world,
      members,
      carried: carriedBy(sight, journey).filter((thing) =>
        names.some((table) => canSee(sight, table, thing)),
      ),
      departed: formatTime(calendar, departedAt),
      departedAt,
      /** The seconds that the travellers have lived there. */
      stay,
      away: arrivedAt === undefined,
      revealed,
      homeSeconds: mayKnow && back !== undefined ? back - journey.departedAt : undefined,
      /** Home has yet to catch up. */
      returning: (dueAt !== undefined && arrivedAt === undefined) || undefined,
      /** Its clock stopped short. */
      resumable: journey.goal !== undefined || undefined,
      believes: revealed ? undefined : formatTime(calendar, believedTime(tables, journey)),
    };
  },
  limit: {
    max: campaignLimits.unrevealedJourneys,
    group: ({ revealed }) => (revealed ? undefined : "unrevealed"),
    reason: `The dates of ${campaignLimits.unrevealedJourneys} journeys are still secret.`,
    fix: "Reveal the date to those who are home.",
  },
  redate: ({ departedAt, believedAt, believedTimes, dueAt, arrivedAt, stay, goal }, dates) => ({
    stay: dates.span(stay),
    goal: goal === undefined ? undefined : Math.max(dates.span(stay), dates.span(goal)),
    departedAt: dates.time(departedAt),
    believedAt: dates.time(believedAt),
    believedTimes: mapTimes(believedTimes, dates.time),
    dueAt: dueAt === undefined ? undefined : dates.time(dueAt),
    arrivedAt: arrivedAt === undefined ? undefined : dates.time(arrivedAt),
  }),
  upgrade: ({ seems, ...journey }) =>
    seems === undefined ? journey : { ...journey, believedTimes: seems },
});

export const journeyTables = [
  journeys,
  defineTable("unseen", { ...GM_ONLY, fields: unseenFields, needs: { journey: "journeys" } }),
];

/** A party that is away: by id, by label, by its world's name, or as the only one. */
export function awayParty(tx: Transaction, typed: string | undefined, field: string): Journey {
  const away = unrevealedJourneys(tx).filter(({ dueAt }) => dueAt === undefined);
  const fitting = away.filter(({ world }) => typed === undefined || sameName(world, typed));
  if (fitting.length > 1)
    throw new Refusal("bad-input", field, "Several parties are away.", "Give its id.");
  const journey =
    fitting[0] ?? (typed === undefined ? undefined : find(tx, "journeys", typed, field));
  if (journey && journey.dueAt === undefined) return journey;
  const reason = journey ? "That party has already set out for home." : "No party is away.";
  return againstRules(field, reason, "Send one first.");
}

/** Logs something that travellers know of, since it happened to them. */
export function logJourney(
  tx: Transaction,
  kind: string,
  { id, members }: Journey,
  words: (world: Part, travellers: Part) => Words,
  unseenBy: readonly string[] = [],
): void {
  const world = named("journeys", id);
  log(tx, kind, world, words(world, allOf(members.map(who))), { unseenBy });
}

/** Brings a party home now. */
export function arrive(tx: Transaction, journey: Journey, dice: CommandDice): void {
  const { calendar, time } = tx;
  const last = tx.all("journeys").reduce((most, each) => Math.max(most, each.homeOrder ?? 0), 0);
  tx.update("journeys", journey.id, { arrivedAt: time, homeOrder: last + 1, goal: undefined });
  for (const system of tx.schema.systems) system.onArrival?.(tx, journey, dice);
  const lived = formatSeconds(calendar, journey.stay);
  const gone = forGm(
    say` At home it has been ${formatSeconds(calendar, time - journey.departedAt)}.`,
  );
  logJourney(
    tx,
    "journey.arrived",
    journey,
    (world, names) => say`Home from ${world}, ${lived} older: ${names}.${gone}`,
  );
  const late = time - (journey.dueAt ?? time);
  if (late <= 0) return;
  const passed = formatSeconds(calendar, late);
  log(
    tx,
    "journey.late",
    "gm",
    say`The dice would have had them back ${passed} ago, so they arrive now.`,
  );
}
