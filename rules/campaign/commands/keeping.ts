import * as v from "valibot";
import { type Field, type Fields, type Input, optional, readField } from "../../core/field.ts";
import { type Given, isGiven, nearestName } from "../../core/inputs.ts";
import { quote, Refusal, under } from "../../core/refusal.ts";
import { textField } from "../../core/scalars.ts";
import { capitalised, listed } from "../../core/words.ts";
import type { Patch } from "../change.ts";
import { type CommandDefinition, defineCommand } from "../command.ts";
import { type Draft, isShared } from "../draft.ts";
import type { Character, Entity, Kind } from "../entities.ts";
import { shapedField, thingField } from "../inputs/common.ts";
import { nameOf, nounOf, titleOf } from "../kinds.ts";
import { same } from "../same.ts";
import type { Sight } from "../sight.ts";
import { veilsHiding, veilsIn } from "../veils.ts";
import { rowOf } from "../views/lists.ts";

// Adding, editing and removing go the same way for every kind of thing.

export const labelFields = {
  as: optional(
    textField({
      label: "Label",
      help: 'Later commands in the batch may call it "@label".',
      max: 60,
      advanced: true,
    }),
  ),
};

const objectSchema = v.custom<Given>(isGiven);

export const wasField: Field<Given | undefined> = optional(
  shapedField("was", objectSchema, {
    label: "As you read it",
    help: "Fields as your view had them. If one has changed since, the edit is refused.",
    advanced: true,
    expects: "an object with some of the thing's fields",
  }),
);

/** What players would see of a thing: everyone, or a player who may be its only reader. */
function audience(draft: Draft): Sight {
  return draft.gm ? draft.openSight : { ...draft.openSight, viewer: draft.actor };
}

interface Telling {
  /** For the GM alone. */
  readonly detail?: string;
  readonly isSeen?: boolean;
  /** Whether there is anything to tell can turn on what happened unseen at home. */
  readonly isTimed?: boolean;
}

function tellAbout(
  draft: Draft,
  kind: Kind,
  id: string,
  verb: string,
  { detail = "", isSeen = true, isTimed = false }: Telling = {},
): void {
  const say = (sight: Sight): string => `${verb} the ${nounOf(kind)} ${titleOf(sight, kind, id)}`;
  const text = `${say(draft.gmSight)}${detail}.`;
  const sight = audience(draft);
  if (!isSeen || nameOf(sight, kind, id) === undefined) return void draft.tell({ text });
  const open = `${say(sight)}.`;
  const character = kind === "characters" ? id : undefined;
  const unseenBy = character || isTimed ? veilsHiding(draft, character) : undefined;
  draft.tell({ text, open: open === text || open, about: [kind, id], unseenBy });
}

export function add<K extends Kind>(draft: Draft, kind: K, entity: Entity<K>): string {
  draft.put(kind, entity);
  tellAbout(draft, kind, entity.id, "Added");
  return entity.id;
}

function matches(was: unknown, now: unknown): boolean {
  if (!isGiven(was) || !isGiven(now)) return same(was === "" ? null : was, now);
  return Object.keys(was).every((key) =>
    matches(was[key], Object.hasOwn(now, key) ? now[key] : null),
  );
}

/** Refuses an edit if a field that its sender read is no longer what they saw. */
export function checkFresh(was: Given | undefined, row: object | undefined): void {
  const stale = Object.keys(was ?? {}).find((key) => !matches({ [key]: was?.[key] }, row ?? {}));
  if (stale === undefined) return;
  if (row && !Object.hasOwn(row, stale)) {
    const fix = `Did you mean "${nearestName(stale, Object.keys(row))}"?`;
    throw new Refusal("unknown-input", "was", `Your view of it has no ${quote(stale)}.`, fix);
  }
  const reason = "Someone has changed this since you read it.";
  throw new Refusal(
    "conflict",
    stale.slice(0, 60),
    reason,
    "Look at it again, then send your edit.",
  );
}

function findAsRead<K extends Kind>(draft: Draft, kind: K, typed: string, was?: Given): Entity<K> {
  const current = draft.find(kind, typed, "id");
  const { sight } = draft;
  if (was) checkFresh(was, rowOf(sight, kind, sight.tables.get(kind, current.id)));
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
  current: Patch,
  input: Given,
  given: Given,
): Partial<Input<F>> {
  const changes: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = input[name];
    if (given[name] === undefined) continue;
    if (value === undefined && field.default === undefined && !field.optional) {
      throw new Refusal(
        "bad-input",
        name,
        `${field.label} cannot be empty.`,
        `Give ${field.expects}.`,
      );
    }
    changes[name] =
      value !== undefined && field.control.kind === "group"
        ? under(name, () => readField(field, { ...(current[name] as Given), ...(value as Given) }))
        : (value ?? field.default);
  }
  return changes as Partial<Input<F>>;
}

/** Makes a change to a thing, and tells players only if what they see of it has moved. */
export function revise(
  draft: Draft,
  kind: Kind,
  id: string,
  what: string,
  change: () => void,
): void {
  const seen = (): unknown => rowOf(audience(draft), kind, draft.get(kind, id));
  const before = seen();
  change();
  const after = seen();
  if (!before && after) tellAbout(draft, kind, id, "Revealed", { isTimed: isShared(kind) });
  else {
    const isTimed = isShared(kind) || (kind === "notes" && draft.gm);
    const detail = what && `: ${what}`;
    tellAbout(draft, kind, id, "Changed", { detail, isSeen: !same(before, after), isTimed });
  }
}

type Basics = Pick<CommandDefinition, "about" | "role" | "system" | "gmOnly">;

export function defineEdit<K extends Kind, F extends Fields>(
  kind: K,
  fields: F,
  basics: Basics,
  apply: (draft: Draft, current: Entity<K>, changes: Partial<Input<F>>) => void = (
    draft,
    current,
    changes,
  ) =>
    isShared(kind)
      ? draft.amend(kind, current.id, changes as object)
      : draft.put(kind, { ...current, ...changes }),
): CommandDefinition<Edits<F> & { id: Field<string>; was: typeof wasField }> {
  return {
    ...basics,
    fields: { id: thingField(kind, capitalised(nounOf(kind))), ...editable(fields), was: wasField },
    decide(read, draft, given): void {
      const input = read as Given & { id: string; was?: Given };
      const current = findAsRead(draft, kind, input.id, input.was);
      const changes = changesTo(fields, current, input, given);
      const what = listed(
        Object.keys(changes).map((name) => fields[name]?.label.toLowerCase() ?? name),
      );
      revise(draft, kind, current.id, what, () => apply(draft, current, changes));
    },
  };
}

export function defineRemove<K extends Kind>(
  kind: K,
  basics: Basics,
  prepare?: (draft: Draft, current: Entity<K>) => void,
): CommandDefinition<{ id: Field<string>; was: typeof wasField }> {
  return defineCommand({
    ...basics,
    fields: { id: thingField(kind, capitalised(nounOf(kind))), was: wasField },
    decide({ id, was }, draft) {
      const current = findAsRead(draft, kind, id, was);
      prepare?.(draft, current);
      const noun = nounOf(kind);
      // Players are not told its name: it may be going because they were never meant to see it.
      const open = nameOf(draft.openSight, kind, current.id) && `Removed a ${noun}.`;
      draft.tell({
        text: `Removed the ${noun} ${titleOf(draft.gmSight, kind, current.id)}.`,
        open,
        unseenBy: isShared(kind) ? veilsHiding(draft) : undefined,
      });
      draft.remove(kind, current.id);
    },
  });
}

/** Lets players know of a thing that one of their characters has taken up. */
export function bringOut(
  draft: Draft,
  character: Character,
  kind: "tomes" | "copies" | "spells" | "books" | "towns",
  id: string,
): void {
  const thing = draft.get(kind, id);
  if (!thing || !draft.gm || character.secret) return;
  // What is open at home may still be unknown to travellers.
  if (isShared(kind) && veilsIn(draft).length > 0)
    draft.amend(kind, id, { secret: false }, character.id);
  else if (thing.secret) draft.put(kind, { ...thing, secret: false });
}
