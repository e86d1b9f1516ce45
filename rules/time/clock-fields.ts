import type { Field, Fields } from "../core/field.ts";
import type { UnitLengths } from "./units.ts";

/** A field that reads, writes and limits its value by a calendar's hours and minutes. */
export function fieldOnClock<T>(field: Field<T>, lengths: UnitLengths): Field<T> {
  if (!field.onClock) return field;
  // The rest may have been changed since it was declared, as `optional` does.
  const { control, schema, expects, coerce, toText } = field.onClock(lengths);
  return { ...field, control, schema, expects, coerce, toText };
}

// A file of 20,000 rows asks once for each.
const latest = new WeakMap<Fields, readonly [UnitLengths, Fields]>();

export function fieldsOnClock<F extends Fields>(fields: F, lengths: UnitLengths): F {
  const [madeFor, made] = latest.get(fields) ?? [];
  if (madeFor === lengths) return made as F;
  const entries = Object.entries(fields).map(([name, each]) => [name, fieldOnClock(each, lengths)]);
  const onClock = Object.fromEntries(entries);
  latest.set(fields, [lengths, onClock]);
  return onClock;
}
