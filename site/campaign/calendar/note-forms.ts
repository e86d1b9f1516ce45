import type { NoteView, View } from "../../../rules/campaign/engine.ts";
import { noteFields } from "../../../rules/campaign/engine.ts";
import type { Fields } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { type Form, rowOf } from "../kit/index.ts";

const show = ["title", "date", "text", "secret"];

function fieldsFor({ role }: View): Fields {
  const help = `If ticked, only the GM ${role === "gm" ? "sees" : "and this link see"} it.`;
  return {
    date: { ...noteFields.date, help: "Pick a day, or type one such as “in 9 days”." },
    secret: { ...noteFields.secret, help },
    faction: { ...noteFields.faction, help: undefined },
  };
}

export function noteForm(view: View, initial?: Given): Form {
  return {
    type: "note.add",
    title: "Add a note",
    submit: "Add the note",
    show,
    fields: fieldsFor(view),
    initial: { secret: view.role === "gm", ...initial },
  };
}

export function editNoteForm(view: View, { id }: NoteView): Form {
  return {
    type: "note.edit",
    title: "Edit the note",
    given: { id },
    show,
    fields: fieldsFor(view),
    current: (now) => rowOf(now, "notes", id),
    remove: { type: "note.remove", id },
  };
}
