import { quote } from "../../core/refusal.ts";
import type { SomeContents } from "../contents.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped } from "../skipped.ts";
import {
  investigatorFrom,
  isOwnLanguage,
  isPlaceholder,
  type KnownLanguage,
} from "./investigator.ts";

const MYTHOS =
  /^(cthulhu[ -]mythos|(mythe|mitos|mythos) de cthulhu|miti di cthulhu|(mity|mýtus) cthulhu|(мифы|міти) ктулху|クトゥルフ神話|克苏鲁神话|克蘇魯神話)$/;
/** Found in the name of any group of languages: "Langues", "Fremdsprache", "ほかの言語". */
const LANGUAGE =
  /langu|sprache|idioma|l[ií]ngu[ae]|lengua|język|jazyk|språk|мов[аи]|язык|言語|国語|언어|국어|语言|語言|外[语語]/;
const SPECIALISED = /^([^(（]*)[(（](.*)[)）]$/;
const ADJUSTMENTS = ["personal", "occupation", "archetype", "experiencePackage", "experience"];

/** Foundry 10 moved a document's body from `data` to `system`. */
function bodyOf(document: JsonValue): JsonValue {
  return document.at("system").or(document.at("data"));
}

/** The key that stays the same in every translation. */
function idOf(item: JsonValue): string {
  return item.at("flags").at("CoC7").at("cocidFlag").at("id").keyword();
}

/** A skill's starting value: a number, or a characteristic such as `@EDU`. Never evaluated. */
function baseOf(item: JsonValue, actor: JsonValue, skipped: Skipped[]): number {
  const base = bodyOf(item).at("base").keyword();
  if (/^\d*$/.test(base)) return Number(base);
  const score = bodyOf(actor).at("characteristics").at(base.slice(1)).at("value");
  if (base.startsWith("@") && score.given) return score.whole();
  const what = `The base of ${quote(item.at("name").text())}`;
  skipped.push(left(what, `${quote(base)} cannot be worked out, so it counts as 0.`));
  return 0;
}

/** Current files store no total, and each generation of the system adds one up differently. */
function totalOf(item: JsonValue, actor: JsonValue, skipped: Skipped[]): number {
  const adjustments = bodyOf(item).at("adjustments");
  const added = ADJUSTMENTS.reduce((sum, name) => sum + adjustments.at(name).whole(0), 0);
  if (adjustments.at("base").value !== undefined) return adjustments.at("base").whole(0) + added;
  const stored = bodyOf(item).at("value").whole(-1);
  if (stored === -1) return baseOf(item, actor, skipped) + added;
  const sum = baseOf(item, actor, []) + added;
  if (sum !== stored && actor.at("type").keyword() === "character") {
    const why = `The file holds ${stored}, which is used, but its parts add up to ${sum}.`;
    skipped.push(left(`The total of ${quote(item.at("name").text())}`, why));
  }
  return stored;
}

function languageOf(item: JsonValue): Omit<KnownLanguage, "skill"> | undefined {
  const body = bodyOf(item);
  const whole = item.at("name").text().slice(0, 200);
  const [, before = whole, bracketed = ""] = SPECIALISED.exec(whole) ?? [];
  // `specialization` is the group, and `skillName` the language.
  const group = body.at("specialization").keyword() || before.trim().toLowerCase();
  const name = body.at("skillName").text() || bracketed.trim();
  const id = idOf(item);
  const own = id === "i.skill.language-own" || isOwnLanguage(group);
  if (!(own || id.startsWith("i.skill.language-") || LANGUAGE.test(group))) return undefined;
  return { name, own: own || isOwnLanguage(name) || body.at("properties").at("own").flag() };
}

export function readFoundryActor(actor: JsonValue): SomeContents {
  const body = bodyOf(actor);
  const skipped: Skipped[] = [];
  const skills = actor
    .at("items")
    .list()
    .filter((item) => item.at("type").keyword() === "skill");
  const mythos =
    skills.find((item) => idOf(item) === "i.skill.cthulhu-mythos") ??
    skills.find((item) => MYTHOS.test(item.at("name").keyword()));
  if (!mythos && skills.length > 0) {
    skipped.push(left("Cthulhu Mythos", "No skill of that name was found, so it counts as 0."));
  }
  const languages = skills.flatMap((item) => {
    const language = languageOf(item);
    const what = `The skill ${quote(item.at("name").text())}`;
    if (!language) {
      // With no id, a language in a translation that we do not know looks like any specialisation.
      if (
        !idOf(item) &&
        item !== mythos &&
        SPECIALISED.test(item.at("name").text().slice(0, 200))
      ) {
        skipped.push(left(what, "It is not taken for a language. If it is one, add it by hand."));
      }
      return [];
    }
    if (!isPlaceholder(language.name)) return { ...language, skill: totalOf(item, actor, skipped) };
    if (language.own) skipped.push(left("Their own language", "The file does not name it."));
    else if (totalOf(item, actor, []) > 1) skipped.push(left(what, "It names no language."));
    return [];
  });
  const changes = [actor, ...actor.at("items").list()]
    .flatMap((document) => document.at("effects").list())
    .filter((effect) => !effect.at("disabled").flag())
    .flatMap((effect) => effect.at("changes").list());
  if (changes.some((change) => /skill|characteristics/.test(change.at("key").keyword()))) {
    skipped.push(left("Active effects", "Skills and characteristics are read without them."));
  }
  if (body.at("flags").at("mythosHardened").flag()) {
    skipped.push(left("Mythos-hardened", "Sanity losses are not halved here."));
  }
  const score = (name: string): JsonValue => body.at("characteristics").at(name).at("value");
  const sheet = {
    name: actor.at("name"),
    age: body.at("infos").at("age"),
    scores: {
      pow: score("pow"),
      edu: score("edu"),
      int: score("int"),
      sanity: body.at("attribs").at("san").at("value"),
    },
    mythos: mythos ? totalOf(mythos, actor, skipped) : 0,
    languages,
  };
  return investigatorFrom("Foundry", sheet, skipped);
}
