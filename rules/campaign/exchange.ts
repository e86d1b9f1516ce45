// Whole campaigns, with every system: new ones, snapshots, exports and imports.

import * as v from "valibot";
import { calendarOf } from "../calendar/calendar.ts";
import { startingTime } from "../calendar/clock.ts";
import { readField } from "../core/field.ts";
import { isGiven, nearestName, readInputs } from "../core/inputs.ts";
import { quote, Refusal, under } from "../core/refusal.ts";
import { awayJourneys, isSplit, partyTime } from "./away.ts";
import type { Change, ChangeRecord, Patch } from "./change.ts";
import { ownCalendar } from "./core/calendar.ts";
import { creationFieldsFor } from "./core/settings.ts";
import { shapedField } from "./fields.ts";
import { brokenField, checkLimit } from "./integrity.ts";
import { definitionOf, ONLY, the } from "./overlay.ts";
import { informedSight } from "./sight.ts";
import { type StampedRow, State } from "./state.ts";
import { schemas } from "./stored.ts";
import { campaignSystems, schema } from "./systems.ts";
import type { TableDefinition } from "./table.ts";
import { checkTime, readTime, startOfDay } from "./times.ts";
import type { Stored, TableName } from "./types.ts";
import { tableNamed, upgradeChange, upgradeRow } from "./upgrade.ts";
import { patched, same } from "./values.ts";
import type { Words } from "./words.ts";

/** A campaign's rows by table: its state as an export holds it. */
export type ExportedState = Partial<Record<TableName, readonly Stored[]>>;
/** Every row with its stamp, by table: plain JSON, for storage. */
export type Snapshot = Partial<Record<TableName, StampedRow[]>>;

export const creationFields = creationFieldsFor(campaignSystems.map(({ id }) => id));

const tables = [...schema.tables.keys()];
/** An undo in format 1 could take a table past its limit, and that campaign must still open. */
const LIMIT_SLACK = 10;

function refuse(
  field: string,
  reason: string,
  fix = "Export the campaign again, and import that file unchanged.",
): never {
  throw new Refusal("bad-input", field, reason, fix);
}

/** A state with only the single rows that tables start with. */
function blankState(): State {
  const state = new State(schema);
  for (const { name, initial } of schema.tables.values())
    if (initial) state.set(name, ONLY, { id: ONLY, ...initial });
  return state;
}

/** Takes a row that this or an earlier version stored. A file from outside goes through `readState`. */
function loadRow(state: State, name: string, row: object, stamp?: string): void {
  const table = tableNamed(schema, name) as TableDefinition;
  const entity = upgradeRow(schema, table, row as Patch) as Patch & Stored;
  state.set(table.name, entity.id, entity, stamp);
}

/** A new campaign. Every roll that it will make follows from `seed`, so keep that secret. */
export function createCampaign(given: unknown, seed: string): State {
  if (!isGiven(given)) refuse("", "A campaign is an object.", 'Send { "name": "…" }.');
  const { name, calendar: choice, systems, today } = readInputs(creationFields, given);
  const calendar = calendarOf(choice);
  const start = startOfDay(calendar, calendar.start) + startingTime(calendar);
  const time = today === undefined ? start : readTime(calendar, start, today, "today");
  const state = blankState();
  loadRow(state, "settings", { id: ONLY, name, systems, seed });
  loadRow(state, "calendar", { id: ONLY, definition: ownCalendar(choice) });
  loadRow(state, "clock", { id: ONLY, time });
  return state;
}

export function snapshotOf(state: State): Snapshot {
  return Object.fromEntries([...state.rows].map(([table, rows]) => [table, [...rows.values()]]));
}

export function fromSnapshot(snapshot: Snapshot): State {
  const state = blankState();
  for (const [table, rows] of Object.entries(snapshot))
    for (const { entity, stamp } of rows) loadRow(state, table, entity, stamp);
  return state;
}

/** A change that this or an earlier version stored. */
export function fromStored(change: Change): Change {
  return upgradeChange(schema, change);
}

export function exportState(state: State): ExportedState {
  const held = tables.filter((table) => state.rows.get(table)?.size);
  return Object.fromEntries(held.map((table) => [table, state.all(table)]));
}

function readRow(table: TableDefinition, row: unknown): Stored {
  if (!isGiven(row)) refuse("", "This is not an object.");
  return readInputs(table.fields, upgradeRow(schema, table, row)) as Patch & Stored;
}

function checkUnseen(state: State): void {
  state.all("unseen").forEach(({ table: name, row, fields }, at) => {
    const table = schema.tables.get(name as TableName);
    const policy = table?.whileHidden ?? "current";
    if (!table || policy === "current")
      refuse(`unseen.${at}.table`, "Nothing in that table is unseen.");
    if (!fields && typeof policy === "object" && policy.owner === "id")
      refuse(`unseen.${at}`, "It has no fields.");
    const entity = state.get(table.name, row);
    if (!entity || !fields) return;
    const seen = patched<Stored>(entity, fields);
    const read = under(`unseen.${at}.fields`, () => readRow(table, seen));
    if (!same(read, seen) || seen.id !== row)
      refuse(`unseen.${at}.fields`, "These are not that row's fields.");
  });
}

/** Checks what no single row can show. */
function checkWhole(state: State): void {
  for (const table of ["settings", "calendar", "clock"] as const)
    if (!state.get(table, ONLY)) refuse(table, "It is missing.");
  for (const table of tables) {
    state.all(table).forEach((row, at) => {
      const field = brokenField(state, table, row);
      if (field)
        refuse(`${table}.${at}.${field}`, "It names something that the file does not hold.");
    });
    under(table, () => checkLimit(state, table, LIMIT_SLACK));
  }
  if (state.all("characters").some(({ id }) => !state.get("schedules", id)))
    refuse("schedules", "A character has none.");
  checkUnseen(state);
  const { calendar } = informedSight(state, { role: "gm" });
  under("clock.0.time", () => checkTime(calendar, the(state, "clock").time));
  for (const party of awayJourneys(state).filter(isSplit))
    under("journeys", () => checkTime(calendar, partyTime(party)));
}

/** Reads the state of an export, or refuses it by the place of its first fault. */
export function readState(given: unknown): State {
  if (!isGiven(given)) refuse("", "This is not a campaign.");
  const state = blankState();
  for (const [name, rows] of Object.entries(given)) {
    const table = tableNamed(schema, name);
    const nearest = table ? undefined : nearestName(name, tables);
    if (!table)
      refuse(
        name.slice(0, 60),
        `A campaign has no ${quote(name)}.`,
        nearest && `Did you mean "${nearest}"?`,
      );
    if (!Array.isArray(rows)) refuse(name, "This is not a list.");
    for (const [at, each] of rows.entries()) {
      const row = under(`${name}.${at}`, () => readRow(table, each));
      if (!definitionOf(state, table.name).initial && state.get(table.name, row.id))
        refuse(`${name}.${at}.id`, "Two rows have this id.");
      state.set(table.name, row.id, row);
    }
  }
  checkWhole(state);
  return state;
}

const sentence = v.pipe(v.string(), v.maxLength(100_000));
const short = v.pipe(v.string(), v.maxLength(500));
const table = v.picklist(tables);
const mention = v.strictObject({
  table,
  id: schemas.id,
  bare: v.optional(v.literal(true)),
  name: v.optional(sentence),
});
const words: v.GenericSchema<unknown, Words> = v.array(
  v.union([
    sentence,
    mention,
    v.strictObject({ list: v.array(mention) }),
    v.lazy(() =>
      v.strictObject({
        secret: words,
        instead: v.optional(words),
        unless: v.optional(v.array(mention)),
      }),
    ),
  ]),
);
const anyLine = {
  about: v.optional(v.strictTuple([table, schemas.id])),
  unseenBy: v.optional(schemas.ids),
  time: v.optional(schemas.time),
  seconds: v.optional(schemas.count),
  rolls: v.optional(
    v.array(
      v.strictObject({ sides: v.number(), face: v.number(), purpose: short, thrown: v.boolean() }),
    ),
  ),
};
const line = v.strictObject({ kind: short, words, open: v.optional(v.literal(true)), ...anyLine });
const format1Line = v.strictObject({
  text: sentence,
  open: v.optional(v.union([v.literal(true), sentence])),
  ...anyLine,
});

const recordField = shapedField(
  "stored",
  v.strictObject({
    id: schemas.id,
    at: short,
    link: v.optional(schemas.id),
    by: short,
    time: schemas.time,
    believedTimes: v.optional(schemas.believedTimes),
    seems: v.optional(schemas.believedTimes),
    calendar: v.optional(schemas.id),
    lines: v.array(v.lazy((given) => (isGiven(given) && "text" in given ? format1Line : line))),
    rolled: v.optional(v.literal(true)),
    undoes: v.optional(schemas.id),
    undone: v.optional(v.boolean()),
  }),
  { label: "Change", expects: "a change as it was exported" },
);

/** Reads one change of an export's history. */
export function readRecord(given: unknown): ChangeRecord {
  return readField(recordField, given) as ChangeRecord;
}
