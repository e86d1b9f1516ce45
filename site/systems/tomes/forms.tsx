import type { View } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import {
  copyFields,
  printingFields,
  spellFields,
  wholeTomeFields,
} from "../../../rules/tomes/campaign/fields.ts";
import type {
  CopyView,
  EditionView,
  SpellView,
  TomeView,
} from "../../../rules/tomes/campaign/tables.ts";
import { type Form, inRows, rowOf } from "../../campaign/kit/index.ts";
import { Designer } from "./Designer.tsx";

const ATTRIBUTES = ["length", "madness", "difficulty", "complexity", "condition", "legibility"];
const CONTENTS = ["language", "mythos", "sanity"];
const DETAILS = ["apparentTitle", "look", "note", "spread", "secret"];

const fields = {
  ...wholeTomeFields,
  mythos: { ...wholeTomeFields.mythos, help: "Secret from players." },
  spells: inRows(wholeTomeFields.spells, { sanity: "Sanity", session: "Session" }),
};

const designer: NonNullable<Form["aside"]> = (drafts, view, type) => (
  <Designer {...{ drafts, view, type }} />
);

/** A count of words stands in for the length that the form began with. */
function measured(inputs: Given): Given {
  return inputs.words ? { ...inputs, length: undefined } : inputs;
}

export const addTomeForm: Form = {
  type: "tome.add",
  title: "Add a tome",
  submit: "Add",
  wide: true,
  initial: { length: "4 h" },
  fields,
  show: ["title", ...CONTENTS, ...ATTRIBUTES, "spells"],
  fold: [...DETAILS, "words"],
  aside: designer,
  build: (inputs) => ({ ...measured(inputs), type: "tome.add" }),
};

export function editTomeForm({ id, title }: TomeView): Form {
  return {
    type: "tome.edit",
    title: `Edit “${title}”`,
    given: { id },
    current: (view) => rowOf(view, "tomes", id),
    fields,
    remove: { type: "tome.remove", id },
    show: ["title", ...CONTENTS, ...DETAILS],
    fold: [],
  };
}

export function tuneForm({ id, title }: TomeView): Form {
  return {
    type: "tome.edit",
    title: `Tune “${title}”`,
    wide: true,
    given: { id },
    current: (view) => rowOf(view, "tomes", id),
    fields,
    show: ATTRIBUTES,
    fold: [],
    aside: (drafts, view, type) => designer({ ...rowOf(view, "tomes", id), ...drafts }, view, type),
  };
}

export function editionsOf(view: View, tome: string): EditionView[] {
  return view.editions.filter((edition) => edition.tome === tome);
}

export function addEditionForm({ id, title, length }: TomeView): Form {
  return {
    type: "edition.add",
    title: `Another edition of “${title}”`,
    submit: "Add, with a copy",
    given: { tome: id },
    initial: { length },
    fields: { condition: copyFields.condition, secret: copyFields.secret },
    show: ["name", "language", "length", "legibility", "condition", "secret"],
    // Only a copy can be read, so an edition comes with one.
    build: ({ condition, secret, ...edition }) => [
      { ...measured(edition), type: "edition.add", as: "edition" },
      { type: "copy.add", tome: id, edition: "@edition", name: edition.name, condition, secret },
    ],
  };
}

export function editEditionForm({ id, name }: EditionView): Form {
  return {
    type: "edition.edit",
    title: `Edit “${name}”`,
    given: { id },
    current: (view) => rowOf(view, "editions", id),
    remove: { type: "edition.remove", id },
    fields: printingFields,
    show: ["name", "language", "length", "legibility"],
    fold: [],
  };
}

export function addCopyForm({ id, tome, name }: EditionView): Form {
  return {
    type: "copy.add",
    title: `Another copy of “${name}”`,
    submit: "Add",
    given: { tome, edition: id },
    aside: () => <p class="faint">Readers take only copies that are not secret.</p>,
  };
}

export function editCopyForm({ id, name }: CopyView): Form {
  return {
    type: "copy.edit",
    title: `Edit “${name}”`,
    given: { id },
    current: (view) => rowOf(view, "copies", id),
    remove: { type: "copy.remove", id },
    fields: copyFields,
  };
}

export function addSpellForm(tome?: TomeView): Form {
  return {
    type: "spell.add",
    title: tome ? `A spell in “${tome.title}”` : "Add a spell",
    submit: "Add",
    given: tome && { tome: tome.id },
    show: ["name", "sanity", "tome", "session", "secret"],
  };
}

export function editSpellForm({ id, name }: SpellView): Form {
  return {
    type: "spell.edit",
    title: `Edit “${name}”`,
    given: { id },
    current: (view) => rowOf(view, "spells", id),
    remove: { type: "spell.remove", id },
    fields: spellFields,
  };
}
