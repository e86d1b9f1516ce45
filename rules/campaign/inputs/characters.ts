import { rolesField } from "../../characters/class.ts";
import { alignmentField } from "../../characters/crafting.ts";
import { craftRecipes, MAX_PICKS, pickField } from "../../characters/recipes.ts";
import { characterLevelField } from "../../characters/roles.ts";
import { groupField, listField } from "../../core/collections.ts";
import { type Field, optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { numberField, wholeField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import { levelField, populationField, scoreField } from "../../skills/check.ts";
import { checkTraits, scholarFields } from "../../study/scholar.ts";
import { checkScore, scoreFields } from "../../study/score.ts";
import { languageNameField, languagesField } from "../../tomes/languages.ts";
import { onOldScale, readerFields, settleReader } from "../../tomes/reader.ts";
import { nameField, proseField, secretField, typable } from "./common.ts";

export const MAX_STRIKES = 1_000_000;
export const MAX_SUBJECTS = 200;

/** Sanity never passes 99 − Mythos. */
export function cappedSanity(sanity: number, mythos: number): number {
  return Math.max(0, Math.min(sanity, 99 - mythos));
}

const investigatorField = groupField(
  {
    edition: readerFields.edition,
    pow: readerFields.pow,
    edu: readerFields.edu,
    int: readerFields.int,
    sanity: optional(
      wholeField({ label: "Sanity", help: "POW × 5 if left out.", min: 0, max: 100 }),
    ),
    mythos: wholeField({ label: "Cthulhu Mythos", min: 0, max: 99, default: 0 }),
    languages: languagesField,
  },
  {
    label: "Investigator",
    settle({ mythos, languages, sanity: given, ...scores }) {
      const aids = { madnessAid: 0, difficultyAid: 0, complexityAid: 0 };
      const { edition, pow, edu, int } = settleReader({ ...scores, ...aids });
      const sanity = cappedSanity(given ?? 5 * onOldScale(pow, edition), mythos);
      return { edition, pow, edu, int, sanity, mythos, languages };
    },
  },
);

function checkOnce(field: string, names: readonly string[]): void {
  const folded = names.map((name) => name.toLowerCase());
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

const magusField = groupField(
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
      checkOnce(
        "scores",
        magus.scores.map((each) => each.subject),
      );
      checkOnce(
        "languages",
        magus.languages.map((each) => each.name),
      );
      return magus;
    },
  },
);

const skill = (name: string): Field<number> => ({
  ...levelField,
  label: capitalised(name),
  default: 1,
});

const adventurerField = groupField(
  {
    level: characterLevelField,
    roles: optional(rolesField),
    alignment: { ...alignmentField, default: "neutral" as const },
    str: scoreField("STR", 10),
    dex: scoreField("DEX", 10),
    con: scoreField("CON", 10),
    int: scoreField("INT", 10),
    wis: scoreField("WIS", 10),
    cha: scoreField("CHA", 10),
    climb: skill("climb"),
    swim: skill("swim"),
    dive: skill("dive"),
    stalk: skill("stalk"),
    tinkering: skill("tinkering"),
    tracking: skill("tracking"),
    procurement: skill("procurement"),
    picks: listField(pickField, { label: "Crafting picks", max: MAX_PICKS, default: [] }),
  },
  {
    label: "Adventurer",
    settle(adventurer) {
      const { level, alignment, picks } = adventurer;
      if (picks.length > 0) craftRecipes(level, alignment, picks);
      return adventurer;
    },
  },
);

/** A character has a sheet for each game that they play in. */
export const characterFields = {
  name: nameField("Name"),
  age: optional(
    numberField({ label: "Age", help: "In years, on joining play.", min: 0, max: 1_000_000 }),
  ),
  studyHours: numberField({ label: "Hours of study a day", min: 0, max: 24, default: 6 }),
  investigator: optional(investigatorField),
  magus: optional(magusField),
  adventurer: optional(adventurerField),
  note: proseField("GM's note"),
  secret: secretField(false),
};

export const townFields = {
  name: nameField("Name"),
  population: { ...populationField, default: 1000 },
  target: optional(
    wholeField({ label: "Vendor target", help: "Only the GM sees it.", min: 1, max: 40 }),
  ),
  strikes: wholeField({ label: "Strikes", min: 0, max: MAX_STRIKES, default: 0 }),
  secret: secretField(true),
};
