import { withSheets } from "../../campaign/engine.ts";
import { readInputs } from "../../core/inputs.ts";
import { listed } from "../../core/words.ts";
import { cappedSanity, investigatorField } from "../../tomes/campaign/fields.ts";
import type { Language } from "../../tomes/languages.ts";
import type { SomeContents } from "../contents.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped } from "../skipped.ts";

const characterFields = withSheets({ investigator: investigatorField });

export interface KnownLanguage {
  readonly name: string;
  readonly skill: number;
  readonly own: boolean;
}

/** What the tome rules need of a 7th edition character sheet. Nothing else is read. */
export interface CharacterSheet {
  readonly name: JsonValue;
  readonly age: JsonValue;
  readonly scores: Readonly<Record<"pow" | "edu" | "int" | "sanity", JsonValue>>;
  readonly mythos: number;
  readonly languages: readonly KnownLanguage[];
}

const OWN_LANGUAGE =
  /^(own( language)?|(langue )?maternelle|muttersprache|(lengua |idioma )?propi[ao]|(l[ií]ngua |lengua )?(materna|natal|nativa|madre|propria)|(język )?ojczysty|mateřský( jazyk)?|modersmål|рідна( мова)?|родной( язык)?|母国語|母[语語]|모국어)$/i;
const ANY_LANGUAGE =
  /^(any|none|other( languages?)?|autres?( langues?)?|au choix|beliebig|andere|fremdsprache|cualquiera|otr[ao]s?( lenguas?)?|outr[ao]|qualquer|qualsiasi|altr[ao]|dowolny|obcy|любой|(ほか|他)の言語|外国語|外[语語]|任意|외국어|)$/i;

/** "Own language", in the translations that character sheets come in. */
export function isOwnLanguage(words: string): boolean {
  return OWN_LANGUAGE.test(words);
}

/** Blank rows of a character sheet carry these in place of a language. */
export function isPlaceholder(language: string): boolean {
  return isOwnLanguage(language) || ANY_LANGUAGE.test(language);
}

/** Each language once, at its best. One's own needs no roll, so it has no skill. */
function languagesOf(known: readonly KnownLanguage[]): Language[] {
  const rank = ({ own, skill }: KnownLanguage): number => (own ? Infinity : skill);
  const best = new Map<string, KnownLanguage>();
  for (const language of known) {
    const rival = best.get(language.name.toLowerCase());
    if (rank(language) > (rival ? rank(rival) : 0)) best.set(language.name.toLowerCase(), language);
  }
  return [...best.values()].map(({ name, skill, own }) =>
    own ? { name } : { name, skill: Math.min(skill, 100) },
  );
}

export function investigatorFrom(
  source: string,
  sheet: CharacterSheet,
  losses: readonly Skipped[],
): SomeContents {
  const skipped = [...losses];
  const entries = Object.entries(sheet.scores);
  const scores = Object.fromEntries(
    entries.filter(([, part]) => part.given).map(([name, part]) => [name, part.whole()]),
  );
  const blank = entries.filter(([, part]) => !part.given).map(([name]) => name.toUpperCase());
  if (blank.length > 0) {
    skipped.push(
      left(listed(blank), "The file has no value, so an average investigator's is used."),
    );
  }
  const most = cappedSanity(99, sheet.mythos);
  if ((scores.sanity ?? 0) > most) {
    skipped.push(left(`Sanity ${scores.sanity}`, `It is lowered to ${most}: 99 less Mythos.`));
    scores.sanity = most;
  }
  const age = sheet.age.text();
  const { secret: _, ...character } = readInputs(characterFields, {
    name: sheet.name.text() || "Unnamed investigator",
    age: /^\d{1,3}$/.test(age) ? age : undefined,
    investigator: {
      edition: 7,
      ...scores,
      mythos: sheet.mythos,
      languages: languagesOf(sheet.languages),
    },
  });
  const rest = "The portrait, other characteristics and skills, possessions and backstory";
  skipped.push(left(rest, "The tome rules have no use for them."));
  const columns = {
    characters: ["name", "age", "edition", "mythos", "languages", ...Object.keys(scores)],
  };
  return { source, characters: [character], columns, skipped };
}
