import * as v from "valibot";
import type { CharacterView, View } from "../../../rules/campaign/index.ts";
import { classOf, type Role } from "../../../rules/characters/roles.ts";
import type { Field, Fields } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { characterFields } from "../../../rules/files/character-fields.ts";
import { type Form, inRows, partsOf, picked, rowOf } from "../kit/index.ts";
import type { Sheet } from "./party.ts";

export const A_SHEET: Readonly<Record<Sheet, string>> = {
  investigator: "an investigator",
  magus: "a magus",
  adventurer: "an adventurer",
};

const SCORES = ["str", "dex", "con", "int", "wis", "cha"];
const SKILLS = ["climb", "swim", "dive", "stalk", "tinkering", "tracking", "procurement"];

/** A sheet's own fields, as far as the campaign's systems use them. */
function sheetFields(sheet: Sheet, { systems }: View): Fields {
  const fields = partsOf(characterFields[sheet]);
  if (sheet === "investigator") return fields;
  if (sheet === "magus") {
    return {
      ...fields,
      scores: inRows(fields.scores as Field<unknown>, { xp: "XP" }),
      languages: { ...inRows(fields.languages as Field<unknown>), help: undefined },
    };
  }
  const names = [
    ...(systems.includes("characters") ? ["roles", "alignment", "level"] : []),
    ...(systems.includes("skills") ? [...SCORES, ...SKILLS] : []),
  ];
  // With its last role unticked, a sheet has no class yet.
  const all: Fields = {
    ...fields,
    roles: { ...(fields.roles as Field<unknown>), schema: v.unknown(), coerce: undefined },
  };
  const bare = names.map((name) => [name, { ...all[name], help: undefined }]);
  return Object.fromEntries(bare);
}

const classAside: Form["aside"] = ({ roles }) =>
  Array.isArray(roles) &&
  roles.length > 0 && <p class="notice">Class: {classOf(roles as Role[]).name}</p>;

function classless(parts: Given): Given {
  return Array.isArray(parts.roles) && parts.roles.length === 0 ? { ...parts, roles: null } : parts;
}

function particulars({ systems }: View): string[] {
  return ["age", ...(systems.includes("tomes") ? ["studyHours"] : []), "note", "secret"];
}

export function addCharacterForm(view: View, sheet?: Sheet): Form {
  const fields = sheet ? sheetFields(sheet, view) : {};
  const parts = Object.keys(fields);
  return {
    type: "character.add",
    title: `Add ${sheet ? A_SHEET[sheet] : "a character"}`,
    submit: "Add",
    fields,
    show: ["name", ...parts],
    fold: particulars(view),
    aside: classAside,
    build: (inputs) => ({
      type: "character.add",
      ...picked(inputs, ["name", ...particulars(view)]),
      ...(sheet && { [sheet]: classless(picked(inputs, parts)) }),
    }),
  };
}

export function editCharacterForm(view: View, { id, name }: CharacterView): Form {
  return {
    type: "character.edit",
    title: `Edit ${name}`,
    given: { id },
    current: (now) => rowOf(now, "characters", id),
    show: ["name", ...particulars(view)],
    fold: [],
  };
}

/** Edits a sheet, or starts one. Only the parts that were typed are sent. */
export function sheetForm(view: View, character: CharacterView, sheet: Sheet): Form {
  const { id, name } = character;
  const fields = sheetFields(sheet, view);
  const current: Form["current"] = (now) => rowOf(now, "characters", id)?.[sheet];
  return {
    type: "character.edit",
    title: character[sheet] ? `${name}’s sheet` : `Make ${name} ${A_SHEET[sheet]}`,
    submit: "Save",
    given: { id },
    current: character[sheet] && current,
    fields,
    show: Object.keys(fields),
    fold: [],
    aside: classAside,
    build: ({ id: _, was, ...parts }) => ({
      type: "character.edit",
      id,
      [sheet]: classless(parts),
      was: was && { [sheet]: was },
    }),
  };
}
