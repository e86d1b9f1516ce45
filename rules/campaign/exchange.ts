import * as v from "valibot";
import { readField } from "../core/field.ts";
import { isGiven, nearestName, readInputs } from "../core/inputs.ts";
import { quote, Refusal, under } from "../core/refusal.ts";
import type { ChangeRecord } from "./change.ts";
import {
  entityFields,
  namedKinds,
  type Stored,
  seemsSchema,
  singletons,
  type Table,
  timeSchema,
} from "./entities.ts";
import { campaignLimits, idSchema, shapedField } from "./inputs/common.ts";
import { brokenField } from "./references.ts";
import { same } from "./same.ts";
import { informedSight } from "./sight.ts";
import { State } from "./state.ts";
import { ONLY, patched, the } from "./tables.ts";
import { checkTime } from "./times.ts";

/** A campaign's entities by table: its state as an export holds it. */
export type ExportedState = Partial<Record<Table, readonly Stored[]>>;

const tables = Object.keys(entityFields) as Table[];

const FIX = "Export the campaign again, and import that file unchanged.";

function refuse(field: string, reason: string, fix = FIX): never {
  throw new Refusal("bad-input", field, reason, fix);
}

export function exportState(state: State): ExportedState {
  const held = tables.filter((table) => state.rows.get(table)?.size);
  return Object.fromEntries(held.map((table) => [table, state.all(table)]));
}

function readRow(table: Table, row: unknown): Stored {
  if (!isGiven(row)) refuse("", "This is not an object.");
  return readInputs(entityFields[table], row) as Stored;
}

/** Checks what no single row can show. */
function checkWhole(state: State): void {
  for (const table of singletons) if (!state.get(table, ONLY)) refuse(table, "It is missing.");
  for (const table of tables) {
    state.all(table).forEach((row, at) => {
      const field = brokenField(state, table, row);
      if (field)
        refuse(`${table}.${at}.${field}`, "It names something that the file does not hold.");
    });
  }
  const characters = state.all("characters");
  if (characters.length > campaignLimits.characters) refuse("characters", "There are too many.");
  if (characters.some(({ id }) => !state.get("lives", id)))
    refuse("lives", "A character has none.");
  state.all("unseen").forEach(({ table, row, fields }, at) => {
    const entity = state.get(table, row);
    if (!fields && (table === "characters" || table === "lives"))
      refuse(`unseen.${at}`, "It has no fields.");
    if (!entity || !fields) return;
    const seen = patched<Stored>(entity, fields);
    if (
      !same(
        under(`unseen.${at}.fields`, () => readRow(table, seen)),
        seen,
      ) ||
      seen.id !== row
    ) {
      refuse(`unseen.${at}.fields`, "These are not that row's fields.");
    }
  });
  const { calendar } = informedSight(state, { role: "gm" });
  under("clock.0.time", () => checkTime(calendar, the(state, "clock").time));
}

/** Reads the state of an export, or refuses it by the place of its first fault. */
export function readState(given: unknown): State {
  if (!isGiven(given)) refuse("", "This is not a campaign.");
  const state = new State();
  for (const [name, rows] of Object.entries(given)) {
    const table = tables.find((each) => each === name);
    if (!table)
      refuse(
        name.slice(0, 60),
        `A campaign has no ${quote(name)}.`,
        `Did you mean "${nearestName(name, tables)}"?`,
      );
    if (!Array.isArray(rows)) refuse(table, "This is not a list.");
    under(table, () => {
      for (const [at, each] of rows.entries()) {
        const row = under(at, () => readRow(table, each));
        if (state.get(table, row.id)) refuse(`${at}.id`, "Two rows have this id.");
        state.set(table, row.id, row);
      }
    });
  }
  checkWhole(state);
  return state;
}

const sentence = v.pipe(v.string(), v.maxLength(100_000));
const short = v.pipe(v.string(), v.maxLength(500));

const lineSchema = v.strictObject({
  text: sentence,
  open: v.optional(v.union([v.literal(true), sentence])),
  about: v.optional(v.strictTuple([v.picklist(namedKinds), idSchema])),
  unseenBy: v.optional(v.array(idSchema)),
  time: v.optional(timeSchema),
  rolls: v.optional(
    v.array(
      v.strictObject({ sides: v.number(), face: v.number(), purpose: short, thrown: v.boolean() }),
    ),
  ),
});

const recordField = shapedField<ChangeRecord>(
  "stored",
  v.strictObject({
    id: idSchema,
    at: short,
    link: v.optional(idSchema),
    by: short,
    time: timeSchema,
    seems: v.optional(seemsSchema),
    lines: v.array(lineSchema),
    rolled: v.optional(v.literal(true)),
    undoes: v.optional(idSchema),
    undone: v.optional(v.boolean()),
  }),
  { label: "Change", expects: "a change as it was exported" },
);

/** Reads one change of an export's history. */
export function readRecord(given: unknown): ChangeRecord {
  return readField(recordField, given);
}
