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
import { editForm, type Form, inRows, rowOf } from "../../campaign/kit/index.ts";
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
  return editForm("tome.edit", id, `Edit “${title}”`, {
    fields,
    remove: "tome.remove",
    show: ["title", ...CONTENTS, ...DETAILS],
    fold: [],
  });
}

export function tuneForm({ id, title }: TomeView): Form {
  return editForm("tome.edit", id, `Tune “${title}”`, {
    wide: true,
    fields,
    show: ATTRIBUTES,
    fold: [],
    aside: (drafts, view, type) => designer({ ...rowOf(view, "tomes", id), ...drafts }, view, type),
  });
}

export function editionsOf(view: View, tome: string): EditionView[] {
  return view.editions.filter((edition) => edition.tome === tome);
}

function copyReaders(tome: string): Form["readers"] {
  return ({ isSecret }, view) =>
    !isSecret &&
    rowOf(view, "tomes", tome)?.secret &&
    "Only the GM will see it until the tome is revealed.";
}

export function addEditionForm({ id, title, length }: TomeView): Form {
  return {
    type: "edition.add",
    title: `Another edition of “${title}”`,
    submit: "Add, with a copy",
    given: { tome: id },
    initial: { length, copy: "Another copy" },
    fields: {
      copy: {
        ...copyFields.name,
        label: "Name of its copy",
        help: "Players read this, and never the edition’s name.",
      },
      condition: copyFields.condition,
      secret: copyFields.secret,
    },
    show: ["name", "language", "length", "legibility", "copy", "condition", "secret"],
    readers: copyReaders(id),
    // Only a copy can be read, so an edition comes with one.
    build: ({ copy, condition, secret, ...edition }) => [
      { ...measured(edition), type: "edition.add", as: "edition" },
      { type: "copy.add", tome: id, edition: "@edition", name: copy, condition, secret },
    ],
  };
}

export function editEditionForm({ id, name }: EditionView): Form {
  return editForm("edition.edit", id, `Edit “${name}”`, {
    remove: "edition.remove",
    fields: printingFields,
    show: ["name", "language", "length", "legibility"],
    fold: [],
  });
}

export function addCopyForm({ id, tome, name }: EditionView): Form {
  return {
    type: "copy.add",
    title: `Another copy of “${name}”`,
    submit: "Add",
    given: { tome, edition: id },
    readers: copyReaders(tome),
    aside: () => <p class="faint">Readers take only copies that are not secret.</p>,
  };
}

export function editCopyForm({ id, tome, name }: CopyView): Form {
  return editForm("copy.edit", id, `Edit “${name}”`, {
    remove: "copy.remove",
    fields: copyFields,
    readers: copyReaders(tome),
  });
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
  return editForm("spell.edit", id, `Edit “${name}”`, {
    remove: "spell.remove",
    fields: spellFields,
  });
}
