import leven from "leven";
import { type Field, type Fields, fieldText, type Input, isRequired, readField } from "./field.ts";
import { quote, Refusal, under } from "./refusal.ts";

/** Inputs as they arrive: text from an address or a form, or values from JSON. */
export type Given = Readonly<Record<string, unknown>>;

export function isGiven(value: unknown): value is Given {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The known name that a mistyped or shortened one was meant for, if any is near enough. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const name = typed.slice(0, 60).toLowerCase();
  const distances = names.map((known) => leven(name, known.toLowerCase()));
  const least = Math.min(...distances);
  if (least <= Math.ceil(name.length / 3) && least < name.length) {
    return names[distances.indexOf(least)];
  }
  return name.length < 3 ? undefined : names.find((known) => known.toLowerCase().startsWith(name));
}

/** A refusal's fix for an unknown name: the nearest known one, or else `otherwise`. */
export function suggestName(typed: string, names: readonly string[], otherwise: string): string {
  const nearest = nearestName(typed, names);
  return nearest ? `Did you mean "${nearest}"?` : otherwise;
}

interface Step {
  readonly name: string;
  readonly field: Field<unknown>;
  readonly fallback: unknown;
  readonly required: boolean;
}

// Fields come in many shapes, which makes each look at one slow. Steps have one shape.
const plans = new WeakMap<Fields, readonly Step[]>();

function planOf(fields: Fields): readonly Step[] {
  let plan = plans.get(fields);
  if (!plan) {
    plan = Object.entries(fields).map(([name, field]) => ({
      name,
      field,
      fallback: field.default,
      required: isRequired(field),
    }));
    plans.set(fields, plan);
  }
  return plan;
}

/**
 * Reads every field, filling in defaults. An unknown name is refused, never ignored.
 * `otherNames` are inputs that the caller reads itself, and so may also be suggested.
 */
export function readInputs<F extends Fields>(
  fields: F,
  given: Given,
  otherNames?: readonly string[],
): Input<F> {
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(fields, name)) continue;
    const names = [...Object.keys(fields), ...(otherNames ?? [])].filter((each) => each !== name);
    const choices = names.length > 0 ? `, or use one of: ${names.join(", ")}` : "";
    const fix = suggestName(name, names, `Leave it out${choices}.`);
    throw new Refusal("unknown-input", name.slice(0, 60), `There is no input ${quote(name)}.`, fix);
  }
  const input: Record<string, unknown> = {};
  for (const { name, field, fallback, required } of planOf(fields)) {
    const value = given[name];
    // An empty box in a form or an address counts as left out.
    if (value !== undefined && value !== null && value !== "") {
      input[name] = under(name, () => readField(field, value));
    } else if (fallback !== undefined) {
      input[name] = fallback;
    } else if (required) {
      throw new Refusal("bad-input", name, `${field.label} is missing.`, `Give ${field.expects}.`);
    }
  }
  return input as Input<F>;
}

/** Inputs that have been read, as the text that an address or a form holds. */
export function inputTexts(fields: Fields, input: Given): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const [name, field] of Object.entries(fields)) {
    if (input[name] !== undefined) texts[name] = fieldText(field, input[name]);
  }
  return texts;
}
