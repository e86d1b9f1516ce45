import type { Field, Fields } from "../../rules/core/field.ts";

function namesIn({ control }: Field<unknown>): string[] {
  if (control.kind === "list") return namesIn(control.item);
  if (control.kind === "group") return customControls(control.fields);
  return control.kind === "custom" ? [control.name] : [];
}

/** The names of the custom controls that a form needs, at any depth. */
export function customControls(fields: Fields): string[] {
  return [...new Set(Object.values(fields).flatMap(namesIn))];
}
