// The text of a row, taken from a view of it so that it holds nothing that the reader lacks.
import type { Field, Fields } from "../../core/field.ts";
import { isGiven } from "../../core/inputs.ts";
import { type MarkdownText, plainText } from "../../markdown/text.ts";
import type { Patch } from "../change.ts";
import type { NoteView } from "../core/notes.ts";
import type { TableDefinition } from "../table.ts";

/** What views call ids, codes and dates. */
const NOT_TEXT = /^(id|kind|key|date|time|status|from|to|\w+At|mentions|mentionSpans)$/;
const ID = /^[0-9a-f]{16}\b/;

function textsOf(value: unknown, field: Field<unknown> | undefined): string[] {
  const control = field?.control;
  if (typeof value === "string")
    return control?.kind === "text" || (control?.kind !== "choice" && !ID.test(value))
      ? [value]
      : [];
  if (Array.isArray(value))
    return value.flatMap((item) => textsOf(item, control?.kind === "list" ? control.item : field));
  return isGiven(value) ? membersOf(value, control?.kind === "group" ? control.fields : {}) : [];
}

function membersOf(row: Patch, fields: Fields): string[] {
  return Object.entries(row).flatMap(([name, value]) =>
    NOT_TEXT.test(name) ? [] : textsOf(value, fields[name]),
  );
}

/** Every text in a row of a view, at any depth, without Markdown's marks. */
export function textsIn({ name, fields }: TableDefinition, row: object): string[] {
  const { text, recap } = row as MarkdownText & { recap?: string };
  const plain =
    name === "notes"
      ? // A note's repeat names other notes, which can change without it.
        { text: text && plainText(row), repeat: undefined }
      : { recap: recap && plainText({ ...row, text: recap }) };
  return [...new Set(membersOf({ ...row, ...plain }, fields))].filter(Boolean);
}

/** The ids of what a note is about: itself, its faction and what it mentions. */
export function subjectsOf({ id, faction, mentions = [] }: NoteView): string[] {
  return [id, ...(faction ? [faction] : []), ...mentions];
}
