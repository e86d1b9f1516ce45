import type { Field, Fields } from "../../rules/core/field.ts";
import type { Given } from "../../rules/core/inputs.ts";
import {
  bandsOf,
  bandText,
  draftText,
  draftValue,
  nameOf,
  numberText,
} from "../components/drafts.ts";

function inWords(field: Field<unknown>, value: unknown, typed?: unknown): string {
  const { control } = field;
  if (control.kind === "flag") return value ? "yes" : "no";
  if (control.kind === "choice") {
    return `${control.options.find((option) => option.value === value)?.label}`;
  }
  if (control.kind === "list") {
    return (value as unknown[]).map((item) => inWords(control.item, item)).join(", ") || "none";
  }
  const band = bandsOf(field)?.find((each) => each.value === value);
  if (band) return `${band.name} (${bandText(field, band.value)})`;
  // Four digits may be a year, which takes no comma.
  if (control.kind === "number" && !control.unit && /^-?\d{4}$/.test(`${value}`)) return `${value}`;
  if (control.kind === "number") return numberText(control, value as number);
  // A bare number would not say that it is hours.
  const text = draftText(
    field,
    /\d.*[a-z]/i.test(`${typed}`) && control.kind === "duration" ? typed : value,
  );
  return /^[[{]/.test(text) && typeof value === "object" ? nameOf(value) || "its own" : text;
}

/** The named inputs as a reader would say them: `Condition: fragile (+50%)`. */
export function describeInputs(fields: Fields, drafts: Given, names: readonly string[]): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const value = names.includes(name) ? draftValue(field, drafts[name]) : undefined;
    if (value === undefined || (field.advanced && value === field.default)) return [];
    // A table is shown whole, as a figure.
    if (field.control.kind === "text" && field.control.multiline) return [];
    const words = inWords(field, value, drafts[name]);
    return `${field.label}: ${words.length > 120 ? `${words.slice(0, 120)}…` : words}`;
  });
}
