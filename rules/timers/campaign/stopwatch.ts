// What timers and counters share: each measures time on its owner's clock, and is not written as
// that clock moves. Travellers who have lost sight of one keep a copy that has stopped.
import {
  canSee,
  type Entity,
  isSplit,
  type Journey,
  journeyOf,
  journeysUnaware,
  type Limit,
  log,
  ONLY,
  type Patch,
  partyTime,
  patched,
  type Sight,
  scheduleOf,
  sightOf,
  stored,
  type Tables,
  type Transaction,
  the,
  titled,
  unlessEmpty,
  unrevealedJourneys,
  unseenId,
  type Words,
  wasOn,
} from "../../campaign/engine.ts";
import { type Input, optional } from "../../core/field.ts";

export type Kind = "timers" | "counters";

const MOST = 200;

export const stopwatchFields = {
  id: stored.id,
  character: optional(stored.id),
  /** The seconds that it had run at `since`, a reading of its owner's clock. With none, it stands still. */
  elapsed: stored.count,
  since: optional(stored.time),
  /** The journeys that were home when it began, whose travellers learn nothing by watching it. */
  witnesses: optional(stored.ids),
};

export type Stopwatch = Input<typeof stopwatchFields> & {
  readonly name: string;
  readonly secret: boolean;
};

/** What travellers see as it is now, even of one that they have lost sight of. */
const CURRENT = ["id", "character", "name", "secret", "secretLength", "witnesses"];

export function ownerClock(tables: Tables, character: string | undefined): number {
  return character ? scheduleOf(tables, character).lived : the(tables, "clock").time;
}

/** The party with which an owner has split off. */
export function splitWith(tables: Tables, character: string | undefined): Journey | undefined {
  const party = character === undefined ? undefined : journeyOf(tables, character);
  return party && isSplit(party) ? party : undefined;
}

/** The date from which an owner's months count. How long the true one is would tell travellers which it is. */
export function monthsFrom(tables: Tables, character: string | undefined): number {
  const party = splitWith(tables, character);
  const unaware = journeysUnaware(tables, character);
  const isWatched = unrevealedJourneys(tables).some(
    ({ id, arrivedAt }) => arrivedAt !== undefined || !unaware.includes(id),
  );
  if (!isWatched) return party ? partyTime(party) : the(tables, "clock").time;
  const { time, unrevealed } = sightOf(tables, { role: "viewer" });
  return party && unrevealed.every(isSplit) ? partyTime(party) : time;
}

export function elapsedOf(tables: Tables, { character, elapsed, since }: Stopwatch): number {
  return since === undefined
    ? elapsed
    : Math.max(0, elapsed + ownerClock(tables, character) - since);
}

export function halted<R extends Stopwatch>(tables: Tables, row: R): R {
  return { ...row, elapsed: elapsedOf(tables, row), since: undefined };
}

/** Going on from now. All its time is put in `since`, so that equal timers are equal rows. */
export function running<R extends Stopwatch>(tables: Tables, row: R): R {
  return { ...row, elapsed: 0, since: ownerClock(tables, row.character) - row.elapsed };
}

/** The journeys whose travellers would learn the date from it. */
export function unawareOf(tables: Tables, { character, witnesses }: Stopwatch): string[] {
  return journeysUnaware(tables, character).filter((id) => !witnesses?.includes(id));
}

export function isApart(row: Stopwatch, sight: Sight): boolean {
  return sight.unrevealed.length > 0 && wasOn(sight, unawareOf(sight.tables, row));
}

export function isVisible({ secret, character }: Stopwatch, sight: Sight): boolean {
  return !secret && (!character || canSee(sight, "characters", character));
}

/** Travellers cannot watch a row whose owner has split off, since that party's clock has the true date. */
export function unwitnessed<K extends Kind>(tx: Transaction, table: K, row: Entity<K>): Entity<K> {
  if (!row.witnesses || !splitWith(tx, row.character)) return row;
  const next = { ...row, witnesses: undefined };
  write(tx, table, next);
  return next;
}

/** Gives each journey that has just lost sight of a row its copy, which `stop` makes. */
export function keepLastSeen<K extends Kind>(
  tx: Transaction,
  table: K,
  row: Entity<K>,
  stop: (tx: Transaction, row: Entity<K>) => Entity<K> | undefined,
): void {
  for (const journey of unawareOf(tx, row)) {
    const id = unseenId(journey, table, row.id);
    if (tx.get("unseen", id)) continue;
    const copy = stop(tx, row) as Patch | undefined;
    const names = Object.keys(tx.schema.tables.get(table)?.fields ?? {});
    const kept = names.filter((name) => !CURRENT.includes(name));
    const fields = copy && Object.fromEntries(kept.map((name) => [name, copy[name] ?? null]));
    tx.put("unseen", { id, journey, table, row: row.id, fields });
  }
}

/** Writes a row past the engine's `whileHidden`, which `keepLastSeen` stands in for. */
export function write<K extends Kind>(tx: Transaction, table: K, row: Entity<K>): void {
  tx.set(table, row.id, patched<Stopwatch>(undefined, row));
}

/** Starts a row from nothing, in full view of the travellers who are home. */
export function begin<K extends Kind>(tx: Transaction, table: K, row: Entity<K>): Entity<K> {
  const home = unrevealedJourneys(tx).flatMap(({ id, arrivedAt }) =>
    arrivedAt === undefined ? [] : id,
  );
  for (const journey of home) tx.set("unseen", unseenId(journey, table, row.id), undefined);
  const begun = { ...row, witnesses: splitWith(tx, row.character) ? undefined : unlessEmpty(home) };
  keepLastSeen(tx, table, begun, () => undefined);
  write(tx, table, begun);
  return begun;
}

/** Makes later advances rest on this change, so that the GM's undo of it plays them again. */
export function touchClock(tx: Transaction, { character }: Stopwatch): void {
  if (character) tx.update("schedules", character, {});
  else tx.update("clock", ONLY, {});
}

export function tell(
  tx: Transaction,
  table: Kind,
  row: Stopwatch,
  kind: string,
  words: Words,
): void {
  log(tx, kind, titled(table, row.id), words, { unseenBy: unawareOf(tx, row) });
}

/** Each owner's open and secret ones are counted apart, so that no refusal tells of a secret. */
export function groupOf({ character = "", secret }: Stopwatch): string {
  return `${character} ${secret}`;
}

export function limitOf(table: Kind): Limit<Stopwatch & { readonly ended?: unknown }> {
  return {
    max: MOST,
    group: (row) => (row.ended ? undefined : groupOf(row)),
    reason: `A character, or the party, has at most ${MOST} ${table}.`,
    fix: "Clear away one that is not needed.",
  };
}
