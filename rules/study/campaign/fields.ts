import {
  nameField,
  phrasesField,
  proseField,
  secretField,
  thingField,
  typable,
} from "../../campaign/engine.ts";
import { groupField, listField } from "../../core/collections.ts";
import { type Field, optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { flagField, wholeField } from "../../core/scalars.ts";
import { languageNameField } from "../../tomes/languages.ts";
import { bookField, MAX_LEVEL } from "../book.ts";
import { checkTraits, scholarFields } from "../scholar.ts";
import { checkScore, scoreFields } from "../score.ts";

export const bookFields = {
  title: nameField("Title"),
  subject: nameField("Subject", "The Art or Knowledge, such as Vim."),
  kind: { ...scoreFields.kind, label: "Kind" },
  levels: bookField({ label: "Levels" }),
  language: { ...languageNameField, default: "Latin" },
  author: optional(nameField("Author")),
  incomprehensible: flagField({ label: "Its author is Incomprehensible" }),
  glossLimit: optional(wholeField({ label: "Most glosses", min: 0, max: 1000 })),
  note: proseField("Storyguide's note"),
  secret: secretField(true),
};

const level = (label: string, max: number): Field<number | undefined> =>
  optional(wholeField({ label, min: 0, max, advanced: true }));

/** For a book that characters have already worked on. */
export const writingFields = {
  unwritten: level("Levels left to write", MAX_LEVEL),
  writer: optional({ ...thingField("characters", "Its writer"), advanced: true }),
  writerLevels: level("Its writer's levels then", 1_000_000),
  glossers: optional(
    phrasesField(nameField("Name"), { label: "Glossed by", max: 1000, advanced: true }),
  ),
};

export const MAX_SUBJECTS = 200;

function checkOnce<K extends string>(
  field: string,
  rows: readonly Record<K, string>[],
  key: K,
): void {
  const folded = rows.map((row) => row[key].toLowerCase());
  const twice = folded.find((name, at) => folded.indexOf(name) < at);
  if (twice) throw new Refusal("bad-input", field, `${quote(twice)} is listed twice.`, "Keep one.");
}

const subjectField = typable(
  groupField(
    { subject: nameField("Subject"), ...scoreFields, kind: { ...scoreFields.kind, label: "Kind" } },
    {
      label: "Score",
      settle(score) {
        checkScore(score);
        return score;
      },
    },
  ),
  /^(?<subject>[^{].*?)[\s:=]+(?<score>\d+)$/s,
  "Vim 6",
);

const tongueField = typable(
  groupField(
    { name: languageNameField, speak: scholarFields.speak, scribe: scholarFields.scribe },
    { label: "Language" },
  ),
  /^(?<name>[^\d{]+?)(?:[\s:=]+(?<speak>\d+)\s*\/\s*(?<scribe>\d+))?$/,
  "Latin 5/3",
);

export const magusField = groupField(
  {
    int: scholarFields.int,
    com: scholarFields.com,
    concentration: scholarFields.concentration,
    traits: scholarFields.traits,
    scores: listField(subjectField, {
      label: "Arts and Knowledges",
      max: MAX_SUBJECTS,
      default: [],
    }),
    languages: listField(tongueField, {
      label: "Languages",
      help: "Speak, then Scribe.",
      max: 30,
      default: [{ name: "Latin", speak: 3, scribe: 3 }],
    }),
  },
  {
    label: "Magus",
    settle(magus) {
      checkTraits(magus.traits);
      checkOnce("scores", magus.scores, "subject");
      checkOnce("languages", magus.languages, "name");
      return magus;
    },
  },
);

export type Magus = NonNullable<typeof magusField.default>;
