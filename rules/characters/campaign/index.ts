import { defineSystem } from "../../campaign/engine.ts";
import { groupField, listField } from "../../core/collections.ts";
import { type Field, optional } from "../../core/field.ts";
import { wholeField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import { levelField, scoreField } from "../../skills/check.ts";
import { armourField } from "../../skills/movement.ts";
import { rolesField } from "../class.ts";
import { alignmentField } from "../crafting.ts";
import { craftRecipes, MAX_PICKS, pickField } from "../recipes.ts";
import { characterLevelField } from "../roles.ts";

const skill = (name: string): Field<number> => ({
  ...levelField,
  label: capitalised(name),
  default: 1,
});

export const adventurerField = groupField(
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
    might: scoreField("Might save", 10),
    wile: scoreField("Wile save", 10),
    will: scoreField("Will save", 10),
    armour: armourField,
    fatigue: wholeField({ label: "Fatigue", unit: "stones", min: 0, max: 10_000, default: 0 }),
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

export type Adventurer = NonNullable<typeof adventurerField.default>;

declare module "../../campaign/types.ts" {
  interface Character {
    readonly adventurer?: Adventurer;
  }
  interface CharacterView extends Pick<Character, "adventurer"> {}
}

export default defineSystem({
  id: "characters",
  extends: {
    characters: { fields: { adventurer: optional(adventurerField) }, public: ["adventurer"] },
  },
});
