// Fields that are stored and never typed. An import is checked against them.
import * as v from "valibot";
import type { Field, Fields } from "../core/field.ts";
import { type Given, isGiven } from "../core/inputs.ts";
import { shapedField } from "./fields.ts";

export function storedField<T>(schema: v.GenericSchema<unknown, T>): Field<T> {
  return shapedField("stored", schema, { label: "A value", expects: "what was exported" });
}

function filled({ control }: Field<unknown>, value: unknown): unknown {
  if (control.kind === "group" && isGiven(value)) return withDefaults(control.fields, value);
  const isList = control.kind === "list" && Array.isArray(value);
  return isList ? value.map((item) => filled(control.item, item)) : value;
}

/** A stored value with the defaults of fields added since, at any depth. A patch gains no field. */
export function withDefaults(fields: Fields, given: Given, isWhole = true): Given {
  const values = { ...given };
  for (const name in fields) {
    const field = fields[name] as Field<unknown>;
    const value = filled(field, given[name]) ?? field.default;
    if (value !== undefined && (isWhole || name in given)) values[name] = value;
  }
  return values;
}

export function between(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const id: v.GenericSchema<unknown, string> = v.pipe(v.string(), v.minLength(1), v.maxLength(2000));
const text: v.GenericSchema<unknown, string> = v.pipe(v.string(), v.maxLength(2000));
const time = between(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const schemas = {
  id,
  ids: v.array(id),
  text,
  count: between(0, Number.MAX_SAFE_INTEGER),
  /** Whole seconds from the start of day 0. */
  time,
  day: between(-1e11, 1e11),
  believedTimes: v.record(v.string(), time),
};

export const stored = {
  id: storedField(id),
  ids: storedField(schemas.ids),
  text: storedField(text),
  flag: storedField(v.boolean()),
  count: storedField(schemas.count),
  time: storedField(time),
  day: storedField(schemas.day),
  believedTimes: storedField(schemas.believedTimes),
  /** The name that a row had at first. Its dice derive from it, where an id would change. */
  dice: storedField(text),
};
