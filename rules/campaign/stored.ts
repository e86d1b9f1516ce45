// Fields that are stored and never typed. An import is checked against them.
import * as v from "valibot";
import type { Field } from "../core/field.ts";
import { shapedField } from "./fields.ts";

export function storedField<T>(schema: v.GenericSchema<unknown, T>): Field<T> {
  return shapedField("stored", schema, { label: "A value", expects: "what was exported" });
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
