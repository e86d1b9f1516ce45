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
import { canPlanFor } from "../../campaign/characters/party.ts";
import type { Command } from "../../campaign/client/index.ts";
import {
  type CardProps,
  CommandButton,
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
const SAVES = ["might", "wile", "will"] as const;
const skills = Object.entries({ ...movementSkills, ...taskSkills });

function SavesAndFatigue({ character }: CardProps): JSX.Element | null {
  if (!canPlanFor(useCampaign().view, character)) return null;
  const { id } = character;
  const sheet = character.adventurer as Adventurer;
  const tire = (fatigue: number): Command => ({
    type: "character.edit",
    id,
    adventurer: { fatigue },
    was: { adventurer: { fatigue: sheet.fatigue } },
  });
  return (
    <div class="row">
      {SAVES.map((save) => {
        const purpose = `a ${capitalised(save)} save, at ${sheet[save]} or under`;
        const command = { type: "dice.roll", dice: "1d20", character: id, for: purpose } as const;
        return (
          <CommandButton key={save} class="quiet" command={command}>
            Roll {capitalised(save)}
          </CommandButton>
        );
      })}
      <CommandButton class="quiet" command={tire(sheet.fatigue + 1)}>
        +1 fatigue
      </CommandButton>
      {sheet.fatigue > 0 && (
        <CommandButton class="quiet" command={tire(0)}>
          Rested
        </CommandButton>
      )}
    </div>
  );
}

/** Each skill opens its calculator, set for this character. */
function Skills({ character }: CardProps): JSX.Element {
  const sheet = character.adventurer as Adventurer;
  const scores = Object.fromEntries(SCORES.map((name) => [name.toUpperCase(), sheet[name]]));
  const saves = Object.fromEntries(SAVES.map((name) => [capitalised(name), sheet[name]]));
  const { armour, might, will, int, wis, cha, climb } = sheet;
  const links = skills.map(([skill, { ability }]) => {
    const level = sheet[skill as keyof typeof taskSkills];
    const rule = skill in taskSkills ? "task/?" : `movement/?feet=60&armour=${armour}&`;
    const query = `skill=${skill}&level=${level}&ability=${scores[ability]}`;
    return [`${capitalised(skill)} ${level}`, rule + query];
  });
  links.push(
    ["A fall", `fall/?feet=30&level=${climb}&might=${might}`],
    ["Drowning", `drowning/?will=${will}&int=${int}&wis=${wis}&cha=${cha}`],
  );
  return (
    <>
      <Stats of={scores} />
      <Stats of={{ ...saves, Armour: capitalised(armour), Fatigue: `${sheet.fatigue} st` }} />
      <p class="skill-links">
        {links.map(([label, path]) => (
          <a key={label} href={`/skills/${path}`} target="_blank" rel="noopener">
            {label}
          </a>
        ))}
      </p>
      <SavesAndFatigue character={character} />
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
    fields: withoutHelp(groupFields(adventurerField), [
      ...SCORES,
      ...SAVES,
      "armour",
      "fatigue",
      ...skills.map(([name]) => name),
    ]),
    View: Skills,
    Action: Search,
  },
  sections: { characters: Towns },
} satisfies SystemParts;
