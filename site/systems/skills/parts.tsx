import "./skills.css";
import type { JSX } from "preact";
import characterRules, {
  type Adventurer,
  adventurerField,
} from "../../../rules/characters/campaign/index.ts";
import { capitalised } from "../../../rules/core/words.ts";
import rules from "../../../rules/skills/campaign/index.ts";
import { taskSkills } from "../../../rules/skills/haste.ts";
import { movementSkills } from "../../../rules/skills/movement.ts";
import {
  type CardProps,
  FormButton,
  groupFields,
  Stats,
  type SystemParts,
  useCampaign,
  withoutHelp,
} from "../../campaign/kit/index.ts";
import { searchForm } from "./forms.tsx";
import { Towns } from "./Towns.tsx";

const SCORES = ["str", "dex", "con", "int", "wis", "cha"] as const;
const skills = Object.entries({ ...movementSkills, ...taskSkills });

/** Each skill opens its calculator, set for this character. */
function Skills({ character }: CardProps): JSX.Element {
  const sheet = character.adventurer as Adventurer;
  const scores = Object.fromEntries(SCORES.map((name) => [name.toUpperCase(), sheet[name]]));
  return (
    <>
      <Stats of={scores} />
      <p class="skill-links">
        {skills.map(([skill, { ability }]) => {
          const level = sheet[skill as keyof typeof taskSkills];
          const rule = skill in taskSkills ? "task/?" : "movement/?feet=60&";
          const href = `/skills/${rule}skill=${skill}&level=${level}&ability=${scores[ability]}`;
          return (
            <a key={skill} href={href} target="_blank" rel="noopener">
              {capitalised(skill)} {level}
            </a>
          );
        })}
      </p>
    </>
  );
}

function Search({ character }: CardProps): JSX.Element | null {
  if (useCampaign().view.towns.length === 0) return null;
  return (
    <FormButton form={searchForm(character, character.adventurer as Adventurer)}>
      Search a town
    </FormButton>
  );
}

export default {
  rules: [characterRules, rules],
  sheet: {
    name: "adventurer",
    fields: withoutHelp(groupFields(adventurerField), [...SCORES, ...skills.map(([name]) => name)]),
    View: Skills,
    Action: Search,
  },
  sections: { characters: Towns },
} satisfies SystemParts;
