// Adding, editing and removing go the same way for every table.

import { type Field, type Fields, type Input, optional, readField } from "../core/field.ts";
import { groupBy } from "../core/group-by.ts";
import { type Given, isGiven, nearestName } from "../core/inputs.ts";
import { quote, Refusal, under } from "../core/refusal.ts";
import { capitalised, formatNumber, listed, plural, withArticle } from "../core/words.ts";
import { type Patch, patchOf } from "./change.ts";
import type { CommandDefinition } from "./command.ts";
import { objectSchema, thingField, wasField } from "./fields.ts";
import { journeysUnaware } from "./hidden-date.ts";
import { removeRow } from "./integrity.ts";
import { log } from "./log.ts";
import { find } from "./lookup.ts";
import { definitionOf, Overlay } from "./overlay.ts";
import { ANY_PLAYER, informedSight, journeysUnawareOf } from "./sight.ts";
import type { Transaction } from "./transaction.ts";
import type { Entity, ListName, Stored, TableName } from "./types.ts";
import { same } from "./values.ts";
import { canSee, rowOf } from "./visibility.ts";
import { forGm, say, titled, type Words } from "./words.ts";

function described(tx: Transaction, table: TableName, id: string): [noun: string, Words] {
  const { noun = "" } = definitionOf(tx, table);
  return [noun, say`the ${noun} ${titled(table, id)}`];
}

export function add<T extends TableName>(tx: Transaction, table: T, row: Entity<T>): string {
  tx.put(table, row);
  const [noun, thing] = described(tx, table, row.id);
  // Nothing at home has touched it yet, so travellers may hear of it.
  log(tx, `${noun}.added`, titled(table, row.id), say`Added ${thing}.`, { unseenBy: [] });
  return row.id;
}

function matches(was: unknown, now: unknown): boolean {
  if (!isGiven(was) || !isGiven(now)) return same(was === "" ? null : was, now);
  return Object.keys(was).every((key) =>
    matches(was[key], Object.hasOwn(now, key) ? now[key] : null),
  );
}

/** Refuses a command if a field that its sender read is no longer what they saw. */
export function checkFresh(was: Given | undefined, row: object | undefined): void {
  const stale = Object.keys(was ?? {}).find((key) => !matches({ [key]: was?.[key] }, row ?? {}));
  if (stale === undefined) return;
  const nearest = row && !Object.hasOwn(row, stale) && nearestName(stale, Object.keys(row));
  if (nearest) {
    const fix = `Did you mean "${nearest}"?`;
    throw new Refusal("unknown-input", "was", `Your view of it has no ${quote(stale)}.`, fix);
  }
  const reason = "Someone has changed this since you read it.";
  throw new Refusal("conflict", stale.slice(0, 60), reason, "Look at it again, then try again.");
}

/** The row that a command names, unless it has changed since its sender read it. */
export function findAsRead<L extends ListName>(
  tx: Transaction,
  list: L,
  { id, was }: { readonly id: string; readonly was?: Given },
): Entity<L> {
  const current = find(tx, list, id, "id");
  const { sight } = tx;
  const blank = patchOf({}, Object.keys(definitionOf(tx, list).fields));
  if (was) checkFresh(was, { ...blank, ...rowOf(sight, list, sight.tables.get(list, current.id)) });
  return current;
}

export type Edits<F extends Fields> = { readonly [K in keyof F]: Field<unknown> };

/** Every field optional. A group is read later, once it has been laid over what is there. */
export function editable<F extends Fields>(fields: F): Edits<F> {
  const loosen = (field: Field<unknown>): Field<unknown> => {
    if (field.control.kind !== "group") return optional(field);
    const control = { kind: "group", fields: editable(field.control.fields) } as const;
    return optional({ ...field, control, schema: objectSchema, coerce: undefined });
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, loosen(field)]),
  ) as Edits<F>;
}

/** The fields that were given. Null or "" clears one, back to its default if it has one. */
export function changesTo<F extends Fields>(
  fields: F,
  current: object,
  input: Given,
  given: Given,
): Partial<Input<F>> {
  const changes: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = input[name];
    if (given[name] === undefined) continue;
    if (value === undefined && field.default === undefined && !field.optional) {
      const reason = `${field.label} cannot be empty.`;
      throw new Refusal("bad-input", name, reason, `Give ${field.expects}.`);
    }
    const old = (current as Patch)[name] as Given;
    changes[name] =
      value !== undefined && field.control.kind === "group"
        ? under(name, () => readField(field, { ...old, ...(value as Given) }))
        : (value ?? field.default);
  }
  return changes as Partial<Input<F>>;
}

/** `level 2 → 3`, `title`: the inputs whose values differ. Text is never quoted, since it may be hidden later. */
function differences(fields: Fields, before: Patch = {}, after: Patch = {}): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const [old, now] = [before[name], after[name]];
    if (same(old, now)) return [];
    if (field.control.kind === "group" && isGiven(old) && isGiven(now))
      return differences(field.control.fields, old, now);
    const label = field.label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
    const isNumber = typeof old === "number" && typeof now === "number";
    return isNumber ? `${label} ${formatNumber(old)} → ${formatNumber(now)}` : label;
  });
}

/** Makes an edit, and tells players only of what has moved in their view of the row. */
function logEdit(
  tx: Transaction,
  list: ListName,
  id: string,
  fields: Fields,
  edit: () => void,
): void {
  const views = (): (Patch | undefined)[] =>
    [tx.gmSight, informedSight(tx, ANY_PLAYER)].map(
      (sight) => rowOf(sight, list, tx.get(list, id)) as Patch | undefined,
    );
  const [gmBefore, before] = views();
  edit();
  const [gmAfter, after] = views();
  const [noun, thing] = described(tx, list, id);
  const subject = titled(list, id);
  if (!before && after) {
    log(tx, `${noun}.revealed`, subject, say`Revealed ${thing}.`);
    return;
  }
  const detail = (old?: Patch, now?: Patch): Words => {
    const what = listed(differences(fields, old, now));
    return say`${what && `: ${what}`}`;
  };
  const words = say`Changed ${thing}${forGm(detail(gmBefore, gmAfter), detail(before, after))}.`;
  // What a row was before may rest on the true date.
  const unseenBy = definitionOf(tx, list).timeDependent && journeysUnawareOf(tx.sight);
  log(tx, `${noun}.changed`, same(before, after) ? "gm" : subject, words, { unseenBy });
}

type Basics = Pick<CommandDefinition, "about" | "role" | "gmOnly"> & {
  /** The label of its `id`, where that is not the singular of the list's name. */
  readonly noun?: string;
};

const singular = (list: string): string => capitalised(list.replace(/ies$/, "y").replace(/s$/, ""));

export function defineEdit<L extends ListName, F extends Fields>(
  list: L,
  fields: F,
  { noun = singular(list), ...basics }: Basics,
  apply = (tx: Transaction, { id }: Entity<L>, changes: Partial<Input<F>>): void =>
    tx.update(list, id, changes as Partial<Entity<L>>),
): CommandDefinition<Edits<F> & { id: Field<string>; was: typeof wasField }> {
  return {
    ...basics,
    fields: { id: thingField(list, noun), ...editable(fields), was: wasField },
    decide(read, tx, given): void {
      const input = read as Given & { id: string; was?: Given };
      const current = findAsRead(tx, list, input);
      const changes = changesTo(fields, current, input, given);
      logEdit(tx, list, current.id, fields, () => apply(tx, current, changes));
    },
  };
}

/** `, with 2 copies and 1 spell` */
function companyOf(tx: Transaction, table: TableName, id: string): string {
  const counts = [...groupBy(removeRow(new Overlay(tx), table, id), (each) => each)].flatMap(
    ([from, { length }]) => {
      const { noun } = definitionOf(tx, from);
      return noun ? plural(length, noun, `${noun.replace(/y$/, "ie")}s`) : [];
    },
  );
  return counts.length > 0 ? `, with ${listed(counts)}` : "";
}

/** Removes a row and all that needs it, and says what went. */
export function remove(tx: Transaction, table: TableName, row: Stored): void {
  for (const system of tx.schema.systems) system.onRemove?.(tx, table, row);
  const [noun, thing] = described(tx, table, row.id);
  const isOpen = canSee(informedSight(tx, { role: "viewer" }), table, row.id);
  const audience = definitionOf(tx, table).whileHidden === "shared" ? "home" : "everyone";
  // Players are not told its name: it may be going because they were never meant to see it.
  const what = forGm(say`${thing}${companyOf(tx, table, row.id)}`, [withArticle(noun)]);
  log(tx, `${noun}.removed`, isOpen ? audience : "gm", say`Removed ${what}.`);
  removeRow(tx, table, row.id);
}

export function defineRemove<L extends ListName>(
  list: L,
  { noun = singular(list), ...basics }: Basics,
  prepare?: (tx: Transaction, current: Entity<L>) => void,
): CommandDefinition<{ id: Field<string>; was: typeof wasField }> {
  return {
    ...basics,
    fields: { id: thingField(list, noun), was: wasField },
    decide(input, tx): void {
      const current = findAsRead(tx, list, input);
      prepare?.(tx, current);
      remove(tx, list, current);
    },
  };
}

/** Lets players know of a row that the GM has given to one of their characters. */
export function revealTo(
  tx: Transaction,
  character: { readonly secret: boolean },
  table: TableName,
  id: string,
): void {
  if (!tx.gm || character.secret) return;
  const isSecret = (tx.get(table, id) as Patch | undefined)?.secret;
  // What is open at home may still be unknown to travellers.
  const mayBeUnseen =
    definitionOf(tx, table).whileHidden === "shared" && journeysUnaware(tx).length > 0;
  if (isSecret || mayBeUnseen) tx.update(table, id, { secret: false } as object);
}
