import type { Field, Fields } from "../../rules/core/field.ts";

function customControlsOf({ control }: Field<unknown>): string[] {
  if (control.kind === "list") return customControlsOf(control.item);
  if (control.kind === "group") return customControls(control.fields);
  return control.kind === "custom" ? [control.name] : [];
}

/** The names of the custom controls that a form needs, at any depth. */
export function customControls(fields: Fields): string[] {
  return [...new Set(Object.values(fields).flatMap(customControlsOf))];
}

/** A file may be large and hold secrets, so such a rule's inputs never go into an address. */
export function takesFile(fields: Fields): boolean {
  return customControls(fields).includes("file");
}
