import type { JSX } from "preact";
import * as v from "valibot";
import type { CharacterView } from "../../../rules/campaign/engine.ts";
import rules, {
  type Adventurer,
  adventurerField,
} from "../../../rules/characters/campaign/index.ts";
import { craftRecipes, pickField, recipeSentence } from "../../../rules/characters/recipes.ts";
import { type ClassRole, classOf, specializationsAt } from "../../../rules/characters/roles.ts";
import type { Field } from "../../../rules/core/field.ts";
import { capitalised, plural } from "../../../rules/core/words.ts";
import { canPlanFor } from "../../campaign/characters/party.ts";
import type { CommandBatch } from "../../campaign/client/index.ts";
import {
  type CardProps,
  CommandButton,
  Entry,
  type Form,
  FormButton,
  groupFields,
  rowOf,
  type SystemParts,
  useCampaign,
  withoutHelp,
} from "../../campaign/kit/index.ts";

/** Spends one specialization, on a new recipe or on one of `recipes`. */
function pickForm({ id, name }: CharacterView, recipes: readonly string[]): Form {
  const options = recipes.map((label, at) => ({ value: `${at + 1}`, label }));
  const words = ["tool", "material", "object"];
  return {
    type: "character.edit",
    title: `A crafting pick for ${name}`,
    submit: "Take the pick",
    given: { id },
    fields: groupFields(pickField),
    choices: { recipe: () => options },
    show: recipes.length > 0 ? [...words, "recipe"] : words,
    fold: [],
    aside: ({ tool, material, object, recipe }) =>
      !recipe && (
        <p class="notice">
          A new recipe: with my {tool || "____"} I can turn {material || "____"} into{" "}
          {object || "____"}.
        </p>
      ),
    build({ id: _, ...pick }, view): CommandBatch {
      const picks = rowOf(view, "characters", id)?.adventurer?.picks ?? [];
      const was = { adventurer: { picks } };
      return { type: "character.edit", id, adventurer: { picks: [...picks, pick] }, was };
    },
  };
}

function Crafting({ character, sheet }: CardProps & { sheet: Adventurer }): JSX.Element {
  const { view } = useCampaign();
  const { level, alignment, picks } = sheet;
  const recipes = picks.length > 0 ? craftRecipes(level, alignment, picks).map(recipeSentence) : [];
  const left = specializationsAt(level) - picks.length;
  const takeBack = {
    type: "character.edit",
    id: character.id,
    adventurer: { picks: picks.slice(0, -1) },
    was: { adventurer: { picks } },
  } as const;
  return (
    <>
      {recipes.map((recipe, at) => (
        <Entry key={at} name={`Recipe ${at + 1}`}>
          {recipe}
        </Entry>
      ))}
      {canPlanFor(view, character) && (
        <div class="row">
          {left > 0 && alignment !== "chaotic" && (
            <FormButton form={pickForm(character, recipes)}>
              Crafting: {plural(left, "pick")} left
            </FormButton>
          )}
          {picks.length > 0 && (
            <CommandButton class="quiet" command={takeBack}>
              Take back the last pick
            </CommandButton>
          )}
        </div>
      )}
    </>
  );
}

function ClassAndCrafting({ character }: CardProps): JSX.Element {
  const sheet = character.adventurer as Adventurer;
  const { level, alignment, roles } = sheet;
  const calling = roles && classOf(roles);
  return (
    <>
      <Entry name={`${capitalised(alignment)} ${calling?.name ?? "adventurer"}, level ${level}`}>
        {calling ? `${calling.features(level).join(". ")}.` : "No class yet."}
      </Entry>
      <Crafting {...{ character, sheet }} />
    </>
  );
}

const fields = withoutHelp(groupFields(adventurerField), ["level", "roles", "alignment"]);

export default {
  rules: [rules],
  sheet: {
    name: "adventurer",
    // With its last role unticked, a sheet has no class yet.
    fields: {
      ...fields,
      roles: { ...(fields.roles as Field<unknown>), schema: v.unknown(), coerce: undefined },
    },
    build: (typed) =>
      Array.isArray(typed.roles) && typed.roles.length === 0 ? { ...typed, roles: null } : typed,
    aside: ({ roles }) =>
      Array.isArray(roles) &&
      roles.length > 0 && <p class="notice">Class: {classOf(roles as ClassRole[]).name}</p>,
    View: ClassAndCrafting,
  },
} satisfies SystemParts;
