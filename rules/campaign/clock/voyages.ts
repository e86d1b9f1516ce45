import { groupBy } from "../../core/group-by.ts";
import { journeyOf } from "../away.ts";
import { scheduleOf } from "../core/queues.ts";
import { mention, type Voyage } from "../core/whereabouts.ts";
import { journeysUnaware } from "../hidden-date.ts";
import { log } from "../log.ts";
import type { Transaction } from "../transaction.ts";
import type { Character } from "../types.ts";
import { compareText } from "../values.ts";
import { allOf, type Part, say, type Words, who } from "../words.ts";
import type { Due, Settled } from "./due.ts";

/** Writes one line for all of some characters who have the same readers, and the same `keyOf`. */
export function logTogether(
  tx: Transaction,
  kind: string,
  characters: readonly Character[],
  words: (names: Part, first: Character) => Words,
  keyOf: (character: Character) => unknown = () => "",
): void {
  const groups = groupBy(
    characters.toSorted((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id)),
    (each) => JSON.stringify([each.secret, journeysUnaware(tx, each.id), keyOf(each)]),
  );
  for (const group of groups.values()) {
    const first = group[0] as Character;
    log(tx, kind, who(first.id), words(allOf(group.map(({ id }) => who(id))), first));
  }
}

export function voyageOf(tx: Transaction, { id }: Character): Voyage | undefined {
  return scheduleOf(tx, id).voyage;
}

/** Brings some characters who are under way to where they were going. */
export function land(tx: Transaction, characters: readonly Character[]): void {
  const portOf = (each: Character): Part => mention(tx, (voyageOf(tx, each) as Voyage).to);
  const words = (names: Part, first: Character): Words =>
    say`Arrived at ${portOf(first)}: ${names}.`;
  logTogether(tx, "party.arrived", characters, words, portOf);
  for (const each of characters)
    tx.update("schedules", each.id, { at: voyageOf(tx, each)?.to, voyage: undefined });
}

/** The next arrival on a party's clock. */
export function nextLanding(tx: Transaction, journey: string | undefined): Due | undefined {
  const underWay = tx
    .all("schedules")
    .flatMap(({ id, lived, voyage }) =>
      voyage && journeyOf(tx, id)?.id === journey
        ? { id, left: Math.max(0, voyage.due - lived) }
        : [],
    );
  if (underWay.length === 0) return undefined;
  const left = Math.min(...underWay.map((each) => each.left));
  const settle = (): Settled => {
    const first = underWay.filter((each) => each.left === left);
    land(
      tx,
      first.flatMap(({ id }) => tx.get("characters", id) ?? []),
    );
    return "told";
  };
  return { left, settle };
}
