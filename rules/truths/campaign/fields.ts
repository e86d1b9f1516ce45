import { nameField, phrasesField, proseField, thingField, typable } from "../../campaign/engine.ts";
import { groupField } from "../../core/collections.ts";
import { optional } from "../../core/field.ts";
import { choiceField, flagField, textField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import { motesField } from "../motes.ts";

const upgradeKinds = ["rank", "power", "tool", "other"] as const;

export const upgradeFields = {
  text: textField({ label: "Upgrade", max: 500 }),
  kind: choiceField({
    label: "Kind",
    options: upgradeKinds.map((value) => ({ value, label: capitalised(value) })),
    default: "other",
  }),
  cost: motesField({ label: "Cost", default: 0 }),
};

export const MAX_UPGRADES = 100;
export const MAX_MOTES = 1_000_000;

const upgradeField = typable(
  groupField(upgradeFields, { label: "Upgrade" }),
  /^(?<text>[^{].*)$/s,
  "Rank 2",
);

export const truthFields = {
  text: textField({ label: "Truth", max: 500 }),
  owner: optional(thingField("characters", "Owner", "With none, it is self-owned and the GM's.")),
  about: optional(thingField("truths", "About", "The self-owned truth that it concerns.")),
  motes: motesField({ label: "Motes", default: 0 }),
  upgrades: phrasesField(upgradeField, { label: "Upgrades", max: MAX_UPGRADES }),
  hiddenPowers: proseField("Hidden powers", "Only the GM sees these."),
  secret: optional(
    flagField({ label: "Secret", help: "A self-owned truth is secret by default." }),
  ),
};

export const themesField = phrasesField(nameField("Theme"), {
  label: "Themes and properties",
  max: 50,
});

export const sceneFields = {
  name: optional(nameField("Scene")),
  place: optional(nameField("Place")),
  properties: phrasesField(nameField("Property"), { label: "Properties of the place", max: 50 }),
};
