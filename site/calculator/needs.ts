import type { Control, Field, Fields } from "../../rules/core/field.ts";

function within({ control }: Field<unknown>): Control[] {
  if (control.kind === "list") return [control, ...within(control.item)];
  return control.kind === "group" ? [control, ...controlsIn(control.fields)] : [control];
}

/** Every control of a form, at any depth. */
export function controlsIn(fields: Fields): Control[] {
  return Object.values(fields).flatMap(within);
}

/** The names of the custom controls that a form needs. */
export function customControls(fields: Fields): string[] {
  return [
    ...new Set(controlsIn(fields).flatMap((each) => (each.kind === "custom" ? each.name : []))),
  ];
}

/** A file may be large and hold secrets, so such a rule's inputs never go into an address. */
export function takesFile(fields: Fields): boolean {
  return customControls(fields).includes("file");
}
