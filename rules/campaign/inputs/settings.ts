import { calendarField } from "../../calendar/fields.ts";
import { listField } from "../../core/collections.ts";
import { choiceField, flagField } from "../../core/scalars.ts";
import { systems } from "../../core/systems.ts";
import { botchDiceField } from "../../study/stress-die.ts";
import { dayField, nameField, phrasesField } from "./common.ts";

export const campaignSystems = [
  "tomes",
  "study",
  "calendar",
  "skills",
  "characters",
  "otherworlds",
  "truths",
] as const;

export type CampaignSystem = (typeof campaignSystems)[number];

const options = campaignSystems.map((value) => ({ value, label: systems[value].title }));

export const settingsFields = {
  name: nameField("Name"),
  systems: listField(choiceField({ label: "System", options }), {
    label: "Systems in use",
    max: campaignSystems.length,
    default: campaignSystems,
  }),
  themes: phrasesField(nameField("Theme"), { label: "Themes and properties", max: 50 }),
  botchDice: botchDiceField,
  ripVanWinkle: flagField({
    label: "Rip Van Winkle",
    help: "A 1 on Faerie's first die settles the trip by Muspel's rule.",
  }),
};

export const creationFields = {
  name: settingsFields.name,
  calendar: calendarField,
  systems: settingsFields.systems,
  today: dayField({ label: "First day", help: "The calendar's own start, if left out." }),
};
