import type { JSX } from "preact";
import type { CharacterView } from "../../../rules/campaign/engine.ts";
import { capitalised, plural } from "../../../rules/core/words.ts";
import { taskForm } from "../characters/forms.ts";
import { canPlanFor, partyOf } from "../characters/party.ts";
import { Empty, FormButton, rowOf, Secret, Section, TabLink, useCampaign } from "../kit/index.ts";

function CharacterRow({ character }: { character: CharacterView }): JSX.Element {
  const { view } = useCampaign();
  const { name, activities, believes } = character;
  const [now, next, ...later] = activities;
  const world = rowOf(view, "journeys", character.journey)?.world;
  return (
    <li>
      <div>
        <h3>
          <Secret when={!!character.secret}>{name}</Secret>{" "}
          {world && <span class="tag">In {capitalised(world)}</span>}{" "}
          {character.apart && <span class="tag">As last seen</span>}
        </h3>
        <p>
          {now?.label ?? <i class="faint">At leisure</i>}
          {now?.untilText && <span class="when"> until {now.untilText}</span>}
        </p>
        {now?.waiting && <p class="error faint">{now.waiting}</p>}
        {next && (
          <p class="faint">
            Then: {next.label}
            {later.length > 0 && `, and ${plural(later.length, "more thing")}`}
          </p>
        )}
        {believes && <p class="faint">Believes that it is {believes}.</p>}
      </div>
      {!now && canPlanFor(view, character) && (
        <FormButton class="quiet" label={`Spend time: ${name}`} form={taskForm(character)}>
          Spend time
        </FormButton>
      )}
    </li>
  );
}

/** Who is doing what, and until when. A player's own characters come first. */
export function Activities(): JSX.Element {
  const { view, may } = useCampaign();
  const characters = partyOf(view);
  return (
    <Section title="Who is doing what">
      {characters.length === 0 && (
        <Empty>
          <p>Nobody is here yet. Characters read, study and travel as the clock moves.</p>
          {may("character.add") && <TabLink tab="characters">Add the characters</TabLink>}
        </Empty>
      )}
      <ul class="ruled">
        {characters.map((character) => (
          <CharacterRow key={character.id} character={character} />
        ))}
      </ul>
    </Section>
  );
}
