// A party that is away lives on its own clock. A system decides what other worlds it can go to,
// and when it is due back. One that goes to none has split off.
import * as v from "valibot";
import { type Input, optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { capitalised } from "../../core/words.ts";
import { awayJourneys, isSplit, journeyOf, partyTime } from "../away.ts";
import type { Patch } from "../change.ts";
import type { CommandDice } from "../clock/dice.ts";
import { againstRules } from "../command.ts";
import { campaignLimits, nameField } from "../fields.ts";
import { asBelieved, believedTime, mapTimes } from "../hidden-date.ts";
import { removeRow } from "../integrity.ts";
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
  world: optional(stored.text),
  name: optional(nameField("Name")),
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
  /** It has split off, and rejoins as soon as its clock and the main one meet. */
  rejoining: optional(stored.flag),
  /** Its place among the homecomings, which may share a moment. */
  homeOrder: optional(stored.count),
  /** Nothing is kept from its travellers. One that splits off openly starts so. */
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

/** The clock of a party that split off has the true date, so it is kept from those who do not. */
function wouldTellDate({ unrevealed }: Sight, journey: Journey): boolean {
  if (!isSplit(journey) || unrevealed.length === 0) return false;
  return !unrevealed.every(isSplit) || !unrevealed.some(({ id }) => id === journey.id);
}

/** Where a party that split off stands in time, while it is apart. */
function splitClock(
  sight: Sight,
  journey: Journey,
): { time?: number; date?: string; ahead?: number } {
  if (!isSplit(journey) || journey.arrivedAt !== undefined) return {};
  const time = partyTime(journey);
  return {
    time,
    date: formatTime(sight.calendar, time),
    /** The seconds by which it leads the main clock, negative if it is behind. */
    ahead: sight.unrevealed.length > 0 ? undefined : time - sight.mainTime,
  };
}

const journeys = defineTable("journeys", {
  fields: journeyFields,
  noun: "journey",
  nameOf: ({ world, name = "the party" }) => (world ? capitalised(world) : name),
  links: { members: "characters" },
  visible: (journey, sight) =>
    journey.members.some((id) => canSee(sight, "characters", id)) && !wouldTellDate(sight, journey),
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
    "name",
    "time",
    "date",
    "ahead",
  ],
  whileHidden: "current",
  view(journey, sight) {
    const { id, world, name, members, stay, revealed, dueAt, arrivedAt } = journey;
    const { tables, calendar } = sight;
    const departedAt = departure(sight, journey);
    const mayKnow = sight.gm || (revealed && sight.unrevealed.length === 0);
    const back = arrivedAt ?? dueAt;
    const names = [...tables.schema.tables.keys()];
    return {
      id,
      world,
      name,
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
      ...splitClock(sight, journey),
      /** One of the clocks has yet to catch up. */
      returning: (dueAt !== undefined && arrivedAt === undefined) || journey.rejoining,
      /** Its clock stopped short. */
      resumable: journey.goal !== undefined || undefined,
      believes:
        revealed || !world ? undefined : formatTime(calendar, believedTime(tables, journey)),
    };
  },
  limit: {
    max: campaignLimits.unrevealedJourneys,
    group: ({ revealed }) => (revealed ? undefined : "unrevealed"),
    reason: `The dates of ${campaignLimits.unrevealedJourneys} journeys are still secret.`,
    fix: "Reveal the date to those who are home.",
  },
  redate(journey, dates) {
    const { departedAt, believedAt, believedTimes, dueAt, arrivedAt, stay, goal } = journey;
    // A party that split off keeps its written date, as the main clock does.
    const span = (seconds: number): number =>
      isSplit(journey)
        ? Math.max(0, dates.time(departedAt + seconds) - dates.time(departedAt))
        : dates.span(seconds);
    return {
      stay: span(stay),
      goal: goal === undefined ? undefined : Math.max(span(stay), span(goal)),
      departedAt: dates.time(departedAt),
      believedAt: dates.time(believedAt),
      believedTimes: mapTimes(believedTimes, dates.time),
      dueAt: dueAt === undefined ? undefined : dates.time(dueAt),
      arrivedAt: arrivedAt === undefined ? undefined : dates.time(arrivedAt),
    };
  },
  upgrade: ({ seems, ...journey }) =>
    seems === undefined ? journey : { ...journey, believedTimes: seems },
});

export const journeyTables = [
  journeys,
  defineTable("unseen", { ...GM_ONLY, fields: unseenFields, needs: { journey: "journeys" } }),
];

/** A party goes by its world's name or its own, and one that split off by any member's too. */
export function isCalled(tx: Transaction, journey: Journey, typed: string): boolean {
  const members = isSplit(journey) ? journey.members : [];
  const names = [
    journey.world,
    journey.name,
    ...members.map((id) => tx.get("characters", id)?.name),
  ];
  return names.some((name) => name !== undefined && sameName(name, typed));
}

/** A party that is away, of those that `fits`: by id, by label, by name, or as the only one. */
export function awayParty(
  tx: Transaction,
  typed: string | undefined,
  field: string,
  fits = (_: Journey): boolean => true,
): Journey {
  const away = awayJourneys(tx).filter((each) => each.dueAt === undefined && fits(each));
  const called = away.filter((each) => typed === undefined || isCalled(tx, each, typed));
  if (called.length > 1)
    throw new Refusal("bad-input", field, "Several parties are away.", "Give its id.");
  const journey =
    called[0] ?? (typed === undefined ? undefined : find(tx, "journeys", typed, field));
  if (!journey) return againstRules(field, "No party is away.", "Send one first.");
  if (away.some(({ id }) => id === journey.id)) return journey;
  if (!isSplit(journey) && journey.dueAt !== undefined)
    return againstRules(field, "That party has already set out for home.", "Send one first.");
  if (journey.arrivedAt !== undefined)
    return againstRules(field, "That party has already rejoined.", "Use the main clock.");
  return isSplit(journey)
    ? againstRules(field, "That party has only split off.", "Have it rejoin.")
    : againstRules(field, "That party is in another world.", "Bring it home from its journey.");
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

/** The next party that the main clock will meet, with the time at which it does. */
export function nextArrival(tx: Transaction): Journey | undefined {
  const isMet = (party: Journey): boolean =>
    partyTime(party) >= tx.time && !party.members.some((id) => tx.get("throws", id));
  return awayJourneys(tx)
    .map((each) => (each.rejoining && isMet(each) ? { ...each, dueAt: partyTime(each) } : each))
    .filter(({ dueAt }) => dueAt !== undefined)
    .sort((a, b) => (a.dueAt as number) - (b.dueAt as number))[0];
}

/** Puts a party back on the main clock. */
function endJourney(tx: Transaction, { id }: Journey): void {
  const last = tx.all("journeys").reduce((most, each) => Math.max(most, each.homeOrder ?? 0), 0);
  const ended = { arrivedAt: tx.time, homeOrder: last + 1 };
  tx.update("journeys", id, { ...ended, goal: undefined, rejoining: undefined });
}

/** Ends all that was kept from a journey's travellers. */
export function reveal(tx: Transaction, { id }: Journey): void {
  tx.update("journeys", id, { revealed: true });
  for (const row of tx.all("unseen")) if (row.journey === id) removeRow(tx, "unseen", row.id);
  for (const system of tx.schema.systems) system.onReveal?.(tx);
}

/** A party that split off ends with its last member, and what it carried comes back. */
export function disbandIfLast(tx: Transaction, character: string): void {
  const party = journeyOf(tx, character);
  if (!party || !isSplit(party)) return;
  if (party.members.some((id) => id !== character && tx.get("characters", id))) return;
  endJourney(tx, party);
  reveal(tx, party);
}

/** Moves a party's arrival up to the line `first`, since a change is known by its first line. */
export function leadWithArrival(tx: Transaction, { id }: Journey, first: number): void {
  const at = tx.lines.findLastIndex(
    ({ kind, about }) => ["journey.arrived", "party.rejoined"].includes(kind) && about?.[1] === id,
  );
  if (at >= 0) tx.lines.splice(first, 0, ...tx.lines.splice(at, 1));
}

/** Brings a party home now. */
export function arrive(tx: Transaction, journey: Journey, dice: CommandDice): void {
  const { calendar, time } = tx;
  endJourney(tx, journey);
  for (const system of tx.schema.systems) system.onArrival?.(tx, journey, dice);
  if (isSplit(journey)) {
    logJourney(tx, "party.rejoined", journey, (_, names) => say`Back with the others: ${names}.`);
    return;
  }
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
