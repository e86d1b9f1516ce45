import { COST } from "./budget.ts";
import type { Line, Patch } from "./change.ts";
import { journeysUnaware } from "./hidden-date.ts";
import { definitionOf } from "./overlay.ts";
import { ANY_PLAYER, informedSight, type Sight } from "./sight.ts";
import type { Transaction } from "./transaction.ts";
import { patched, unlessEmpty } from "./values.ts";
import { canSee } from "./visibility.ts";
import type { Mention, Part, Words } from "./words.ts";

/**
 * Who reads a line beside the GM: nobody else, everyone, those who know the date, or whoever may
 * see the row that it is about, both now and when they read it.
 */
export type LineAudience = "gm" | "everyone" | "home" | Mention;

/** Adds each row's present name, and closes for good the details of those that are secret now. */
function fixed(players: Sight, words: Words): Words {
  const { tables } = players;
  const withName = (mention: Mention): Mention => {
    const row = tables.get(mention.table, mention.id);
    return row ? { ...mention, name: definitionOf(tables, mention.table).nameOf?.(row) } : mention;
  };
  return words.map((part): Part => {
    if (typeof part === "string") return part;
    if ("list" in part) return { list: part.list.map(withName) };
    if (!("secret" in part)) return withName(part);
    const isOpen = part.unless?.every(({ table, id }) => canSee(players, table, id));
    return patched<Part & object>(undefined, {
      secret: fixed(players, part.secret),
      instead: part.instead && fixed(players, part.instead),
      unless: isOpen ? part.unless : undefined,
    });
  });
}

/** The journeys that a line is kept from, by what its subject's table shows to travellers. */
function unawareOf(tx: Transaction, audience: LineAudience): string[] | undefined {
  if (typeof audience === "string") return audience === "home" ? journeysUnaware(tx) : undefined;
  const { whileHidden: policy } = definitionOf(tx, audience.table);
  if (policy === "current") return tx.moment === undefined ? undefined : journeysUnaware(tx);
  if (policy === "shared") return journeysUnaware(tx);
  const row = tx.get(audience.table, audience.id) as Patch | undefined;
  return journeysUnaware(tx, row?.[policy.owner] as string | undefined);
}

/** Adds a line to the chronicle, with the dice rolled since the last. */
export function log(
  tx: Transaction,
  kind: string,
  audience: LineAudience,
  words: Words,
  overrides: Pick<Line, "time" | "unseenBy"> = {},
): void {
  const players = informedSight(tx, ANY_PLAYER);
  const subject = typeof audience === "string" ? undefined : audience;
  const open = subject ? canSee(players, subject.table, subject.id) : audience !== "gm";
  tx.budget.charge(COST.line);
  tx.lines.push(
    patched<Line>(undefined, {
      kind,
      words: fixed(players, words),
      open: open || undefined,
      about: subject && [subject.table, subject.id],
      unseenBy: open ? unlessEmpty(overrides.unseenBy ?? unawareOf(tx, audience)) : undefined,
      time: overrides.time ?? tx.moment,
      rolls: unlessEmpty(tx.rolls.splice(0)),
    }),
  );
}
