import * as v from "valibot";
import {
  type Field,
  type FieldOptions,
  type Fields,
  fieldText,
  type Input,
  readField,
} from "./field.ts";
import { isGiven, readInputs } from "./inputs.ts";
import { Refusal, under } from "./refusal.ts";
import { formatNumber, plural } from "./words.ts";

/** Structured inputs travel in an address as JSON text. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const fix = "Check its brackets and quotes, and percent-encode it in an address.";
    throw new Refusal("bad-input", "", "This is not valid JSON.", fix);
  }
}

const JSON_LIST = /^\s*(\[\s*(["{[\]-]|\d+\s*[,\]])|\{\s*")/;

function itemsOf(given: unknown, separator?: RegExp): readonly unknown[] {
  if (typeof given !== "string") return Array.isArray(given) ? given : [given];
  if (JSON_LIST.test(given)) return itemsOf(readJson(given));
  // Sentences hold commas, so text that has line breaks is split at those.
  const items = given.split(separator ?? (given.includes("\n") ? "\n" : ","));
  return items.filter((item) => item.trim() !== "");
}

interface ListOptions<T> extends FieldOptions<readonly T[]> {
  readonly min?: number;
  readonly max: number;
  /** What separates typed items, where that is more than commas or line breaks. */
  readonly separator?: RegExp;
}

/** An array, or its items separated by commas or line breaks. */
export function listField<T>(item: Field<T>, options: ListOptions<T>): Field<readonly T[]> {
  const { min = 0, max, separator } = options;
  const expects = `a list of ${min} to ${formatNumber(max)}, each ${item.expects}`;
  return {
    ...options,
    control: { kind: "list", item, max },
    // Each item has been through its own field by the time this is checked.
    schema: v.custom<readonly T[]>(Array.isArray),
    expects,
    coerce(given): unknown {
      const items = itemsOf(given, separator);
      if (items.length < min || items.length > max) {
        const reason = `The list has ${plural(items.length, "item")}.`;
        throw new Refusal("bad-input", "", reason, `Give ${expects}.`);
      }
      return items.map((each, index) => under(index, () => readField(item, each)));
    },
    toText(items): string {
      const texts = items.map((each) => fieldText(item, each));
      const plain = texts.every((text) => /^[^,[{\n]+$/.test(text));
      return plain ? texts.join(",") : JSON.stringify(items);
    },
  };
}

/** Named fields that travel together, such as one reader in a list of readers. */
export function groupField<F extends Fields, T = Input<F>>(
  fields: F,
  options: FieldOptions<NoInfer<T>> & { settle?(input: Input<F>): T },
): Field<T> {
  return {
    ...options,
    control: { kind: "group", fields },
    schema: v.custom<T>(isGiven),
    expects: `an object with ${Object.keys(fields).join(", ")}`,
    coerce(given): unknown {
      const object = typeof given === "string" && /^\s*\{/.test(given) ? readJson(given) : given;
      if (!isGiven(object)) return object;
      const input = readInputs(fields, object);
      return options.settle ? options.settle(input) : input;
    },
  };
}

/** The fields of a group. */
export function groupFields({ control }: Field<unknown>): Fields {
  return control.kind === "group" ? control.fields : {};
}
