import { groupField } from "../../core/collections.ts";
import { optional } from "../../core/field.ts";
import { wholeField } from "../../core/scalars.ts";
import { attributeFields, mythosField, tomeFields } from "../../tomes/attributes.ts";
import { languageNameField } from "../../tomes/languages.ts";
import { readerFields } from "../../tomes/reader.ts";
import sessions from "../../tomes/sessions.ts";
import spell from "../../tomes/spell.ts";
import { nameField, phrasesField, proseField, secretField, typable } from "./common.ts";

export const workFields = {
  title: nameField("Title"),
  apparentTitle: optional(nameField("Apparent title", "Players see this in place of the title.")),
  look: proseField("Look", "What players see."),
  note: proseField("Keeper's note"),
  madness: attributeFields.madness,
  difficulty: attributeFields.difficulty,
  complexity: attributeFields.complexity,
  mythos: { ...mythosField, default: 0 },
  sanity: sessions.inputs.sanity,
  spread: sessions.inputs.spread,
  secret: secretField(true),
};

/** What belongs to an edition. */
export const printingFields = {
  language: optional(languageNameField),
  length: tomeFields.length,
  words: tomeFields.words,
  legibility: attributeFields.legibility,
};

export const copyFields = {
  name: nameField("Name"),
  condition: attributeFields.condition,
  secret: secretField(true),
};

export const spellFields = {
  name: nameField("Name"),
  sanity: spell.inputs.sanity,
  session: optional(
    wholeField({ label: "Found in session", help: "The last, if left out.", min: 1, max: 50 }),
  ),
};

const spellField = typable(
  groupField(spellFields, { label: "Spell" }),
  /^(?<name>[^{].*?)(?:\s*\((?<sanity>(?=[^)]*[\d%])[-+−/\s\ddw%]+)\))?$/is,
  "Call the Tide (1d6)",
);

/** A work with its first edition, its first copy and its spells. */
export const wholeTomeFields = {
  ...workFields,
  ...printingFields,
  condition: attributeFields.condition,
  spells: phrasesField(spellField, { label: "Spells", max: 100 }),
};

export const aidFields = {
  madnessAid: readerFields.madnessAid,
  difficultyAid: readerFields.difficultyAid,
  complexityAid: readerFields.complexityAid,
};
