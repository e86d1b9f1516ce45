import { type Band, type Field, fieldText, readField } from "../../rules/core/field.ts";
import { isGiven } from "../../rules/core/inputs.ts";
import { attempt, Refusal } from "../../rules/core/refusal.ts";
import { formatNumber, formatSigned } from "../../rules/core/words.ts";
import { formatHours } from "../../rules/time/format.ts";

// A draft is whatever a control holds while it is being edited: typed text, a value that has been
// read, or an array or object of drafts. `readField` takes any of them.

export { attempt };

export function isBlank(draft: unknown): boolean {
  return draft === undefined || draft === null || draft === "";
}

/** The draft's value; `fallback` if it is blank, and undefined if it cannot be read. */
export function draftValue<T>(field: Field<T>, draft: unknown, fallback?: T): T | undefined {
  if (isBlank(draft)) return fallback;
  const value = attempt(() => readField(field, draft));
  return value instanceof Refusal ? undefined : value;
}

/** The draft as a text box or an address holds it. */
export function draftText(field: Field<unknown>, draft: unknown): string {
  if (typeof draft === "string" || isBlank(draft)) return `${draft ?? ""}`;
  const value = draftValue(field, draft);
  const text = value === undefined ? "[" : fieldText(field, value);
  // JSON is written as it was typed, without the defaults that reading fills in.
  return /^[[{]/.test(text) ? JSON.stringify(draft) : text;
}

/** A draft that came from an address as JSON text, opened up so that its parts can be edited. */
export function unpacked(draft: unknown): unknown {
  try {
    return typeof draft === "string" && /^\s*[[{]/.test(draft) ? JSON.parse(draft) : draft;
  } catch {
    return draft;
  }
}

/** What to call a group: its name, or else the words in it. */
export function nameOf(group: unknown): string {
  const parts = isGiven(group) ? group : {};
  const words = parts.name ? [parts.name] : Object.values(parts);
  return words.filter((word) => word && typeof word === "string").join(", ");
}

export function bandsOf({ control }: Field<unknown>): readonly Band[] | undefined {
  return "bands" in control ? control.bands : undefined;
}

/** A band's value as a table shows it: `10 min`, `+20%`. */
export function bandText(field: Field<unknown>, value: number): string {
  const { control } = field;
  if (control.kind === "number") return numberText(control, value);
  return formatHours(value, control.kind === "duration" ? control.lengths : undefined);
}

export function numberText(control: { min: number; unit?: string }, value: number): string {
  if (control.unit === "%") return `${(control.min < 0 ? formatSigned : formatNumber)(value)}%`;
  return `${formatNumber(value)} ${control.unit ?? ""}`.trim();
}
