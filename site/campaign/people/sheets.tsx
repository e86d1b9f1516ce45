import type { JSX } from "preact";
import type { CharacterView } from "../../../rules/campaign/index.ts";
import type { Adventurer } from "../../../rules/characters/campaign/index.ts";
import { craftRecipes, recipeSentence } from "../../../rules/characters/recipes.ts";
import { classOf, specializationsAt } from "../../../rules/characters/roles.ts";
import { capitalised, formatSigned, listed, plural } from "../../../rules/core/words.ts";
import { taskSkills } from "../../../rules/skills/haste.ts";
import { movementSkills } from "../../../rules/skills/movement.ts";
import type { Magus } from "../../../rules/study/campaign/fields.ts";
import { traits } from "../../../rules/study/scholar.ts";
import { formatScore, levelsOf } from "../../../rules/study/score.ts";
import type { Investigator } from "../../../rules/tomes/campaign/fields.ts";
import { Act, Ask, Entry, Stats, useSeat } from "../kit/index.ts";
import { pickForm } from "./errand-forms.tsx";
import { directs } from "./party.ts";

interface AdventurerProps {
  readonly character: CharacterView;
  readonly sheet: Adventurer;
}

export function InvestigatorSheet({ sheet }: { sheet: Investigator }): JSX.Element {
  const { pow, edu, int, sanity, mythos } = sheet;
  const languages = sheet.languages.map(({ name, skill }) =>
    skill === undefined ? name : `${name} ${skill}%`,
  );
  return (
    <>
      <Stats of={{ POW: pow, EDU: edu, INT: int, Sanity: sanity, Mythos: mythos }} />
      <Entry name="Languages">{languages.join(", ") || "None listed"}</Entry>
    </>
  );
}

export function MagusSheet({ sheet }: { sheet: Magus }): JSX.Element {
  const { int, com, concentration } = sheet;
  const scores = sheet.scores.map(
    (score) => `${score.subject} ${formatScore(score.kind, levelsOf(score))}`,
  );
  const held = traits.filter(({ value }) => sheet.traits.includes(value));
  return (
    <>
      <Stats
        of={{ Int: formatSigned(int), Com: formatSigned(com), Concentration: concentration }}
      />
      <Entry name="Scores">{scores.join(", ")}</Entry>
      <Entry name="Virtues and Flaws">{listed(held.map(({ label }) => label))}</Entry>
      <Entry name="Speak/Scribe">
        {sheet.languages.map(({ name, speak, scribe }) => `${name} ${speak}/${scribe}`).join(", ")}
      </Entry>
    </>
  );
}

/** Each skill opens its calculator, set for this character. */
function Skills({ sheet }: { sheet: Adventurer }): JSX.Element {
  const { str, dex, con, int, wis, cha } = sheet;
  const scores: Record<string, number> = {
    STR: str,
    DEX: dex,
    CON: con,
    INT: int,
    WIS: wis,
    CHA: cha,
  };
  const skills = Object.entries({ ...movementSkills, ...taskSkills });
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

function Crafting({ character, sheet }: AdventurerProps): JSX.Element {
  const { view } = useSeat();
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
      {directs(view, character) && (
        <div class="row">
          {left > 0 && alignment !== "chaotic" && (
            <Ask form={pickForm(character, recipes)}>Crafting: {plural(left, "pick")} left</Ask>
          )}
          {picks.length > 0 && (
            <Act class="quiet" command={takeBack}>
              Take back the last pick
            </Act>
          )}
        </div>
      )}
    </>
  );
}

export function AdventurerSheet({ character, sheet }: AdventurerProps): JSX.Element {
  const { systems } = useSeat().view;
  const { level, alignment, roles } = sheet;
  const calling = roles && classOf(roles);
  return (
    <>
      {systems.includes("skills") && <Skills sheet={sheet} />}
      {systems.includes("characters") && (
        <>
          <Entry
            name={`${capitalised(alignment)} ${calling?.name ?? "adventurer"}, level ${level}`}
          >
            {calling ? `${calling.features(level).join(". ")}.` : "No class yet."}
          </Entry>
          <Crafting {...{ character, sheet }} />
        </>
      )}
    </>
  );
}
