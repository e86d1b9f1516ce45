import { groupField, listField } from "../core/collections.ts";
import { type Field, optional } from "../core/field.ts";
import { isGiven } from "../core/inputs.ts";
import { textField } from "../core/scalars.ts";
import { languageField } from "./sessions.ts";

/** A language that a reader knows. With no `skill` it is their own, and needs no roll. */
export interface Language {
  readonly name: string;
  readonly skill?: number;
}

export const languageNameField: Field<string> = textField({ label: "Language", max: 60 });

const pair = groupField(
  { name: languageNameField, skill: optional(languageField) },
  { label: "Language" },
);

const language: Field<Language> = {
  ...pair,
  control: { kind: "text" },
  expects: 'a language and its skill, such as "Latin 40"',
  coerce(given): unknown {
    if (typeof given !== "string" || given.length > 100) return pair.coerce?.(given);
    const [, name, skill] = /^(.*?)(?:[\s:=(]+(\d+)\s*%?\)?)?$/s.exec(given.trim()) ?? [];
    return pair.coerce?.({ name, skill });
  },
  toText: ({ name, skill }) => (skill === undefined ? name : `${name} ${skill}`),
};

const list = listField(language, {
  label: "Languages",
  help: "Such as English, Latin 40. One with no number needs no roll.",
  max: 30,
  default: [],
});

/** `English, Latin 40`, or `{ "Latin": 40 }`, or a list of `{ name, skill }`. */
export const languagesField: Field<readonly Language[]> = {
  ...list,
  coerce: (given) =>
    list.coerce?.(
      isGiven(given) && !("name" in given)
        ? Object.entries(given).map(([name, skill]) => ({ name, skill }))
        : given,
    ),
};

/**
 * What a reader rolls against for a tome in `wanted`: 0 if they cannot read it, and
 * undefined if there is no roll.
 */
export function skillIn(
  known: readonly Language[],
  wanted: string | undefined,
): number | undefined {
  if (!wanted) return undefined;
  const name = wanted.toLowerCase();
  const found = known.find((each) => each.name.toLowerCase() === name);
  return found ? found.skill : 0;
}
