import * as v from "valibot";
import type { Band, Field, FieldOptions, Option } from "./field.ts";
import { readNumeral } from "./numeral.ts";
import { formatNumber, listed } from "./words.ts";

interface NumberOptions extends FieldOptions<number> {
  readonly min: number;
  readonly max: number;
  /** Shown beside the box, and allowed after the number: `%`, `ft`. */
  readonly unit?: string;
  /** Allowed after the number, but not shown. */
  readonly suffix?: string;
  /** `1,000` and `1.000` are a thousand, as in a price. Large whole numbers are always read so. */
  readonly thousands?: boolean;
  readonly bands?: readonly Band[];
}

function slug(name: unknown): string {
  return String(name)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

export function bandValue(bands: readonly Band[] | undefined, typed: string): number | undefined {
  if (!bands || !/^\s*[a-z]/i.test(typed)) return undefined;
  const name = slug(typed);
  return bands.find((band) => slug(band.name) === name)?.value;
}

/** The end of an `expects` phrase, for a field with bands. */
export function orBands(bands: readonly Band[] | undefined): string {
  return bands ? `, or one of: ${bands.map((band) => band.name).join(", ")}` : "";
}

function numeric(options: NumberOptions, whole: boolean): Field<number> {
  const { min, max, unit, bands, suffix = unit, thousands = whole && max >= 1000 } = options;
  const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
  return {
    ...options,
    control: { kind: "number", min, max, whole, unit, bands },
    schema: whole
      ? v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
      : v.pipe(v.number(), v.minValue(min), v.maxValue(max)),
    expects: `a ${whole ? "whole " : ""}number ${range}${orBands(bands)}`,
    coerce(given): unknown {
      if (typeof given !== "string") return given;
      // Nearly every number arrives as plain digits.
      const plain = Number(given) | 0;
      if (`${plain}` === given) return plain;
      const text = given.trim();
      const bare = suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text;
      return bandValue(bands, text) ?? readNumeral(bare, thousands);
    },
    // 1.125 would be read back as 1125.
    toText: (value) => (thousands ? `${value}`.replace(/\.\d{3}$/, "$&0") : `${value}`),
  };
}

export function numberField(options: NumberOptions): Field<number> {
  return numeric(options, false);
}

export function wholeField(options: NumberOptions): Field<number> {
  return numeric(options, true);
}

export function flagField(options: FieldOptions<boolean>): Field<boolean> {
  return {
    default: false,
    ...options,
    control: { kind: "flag" },
    schema: v.boolean(),
    expects: "true or false",
    coerce(given): unknown {
      if (typeof given !== "string" && typeof given !== "number") return given;
      if (/^(true|yes|on|1)$/.test(slug(given))) return true;
      return /^(false|no|off|0)$/.test(slug(given)) ? false : given;
    },
  };
}

/** One of a fixed set. Its value or its label is accepted, in any letter case. */
export function choiceField<const T extends string | number>(
  options: FieldOptions<NoInfer<T>> & { readonly options: readonly Option<T>[] },
): Field<T> {
  const values = options.options.map((option) => option.value);
  return {
    ...options,
    control: { kind: "choice", options: options.options },
    schema: v.picklist(values),
    expects: listed(values, "or"),
    coerce(given): unknown {
      if (typeof given !== "string" || values.includes(given as T)) return given;
      const name = slug(given);
      const named = ({ value, label }: Option): boolean =>
        slug(value) === name || slug(label) === name;
      return options.options.find(named)?.value ?? given;
    },
  };
}

export function textField(
  options: FieldOptions<string> & { readonly max: number; readonly placeholder?: string },
): Field<string> {
  return {
    ...options,
    control: { kind: "text", placeholder: options.placeholder },
    schema: v.pipe(v.string(), v.minLength(1), v.maxLength(options.max)),
    expects: `text of 1 to ${formatNumber(options.max)} characters`,
    coerce: (given) =>
      typeof given === "string" || typeof given === "number" ? `${given}`.trim() : given,
  };
}
