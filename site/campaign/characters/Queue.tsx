import type { JSX } from "preact";
import type { CharacterView } from "../../../rules/campaign/engine.ts";
import { CommandButton, useCampaign } from "../kit/index.ts";
import { canPlanFor } from "./party.ts";

/** What a character will do with their time, in order. */
export function Queue({ character }: { character: CharacterView }): JSX.Element {
  const { view } = useCampaign();
  const { activities } = character;
  if (activities.length === 0) return <p class="faint">Nothing planned.</p>;
  return (
    <ol class="ruled queue">
      {activities.map(({ id, label, waiting, untilText }, at) => (
        <li key={id}>
          <p>
            {label}
            {waiting && <small class="error">Waiting: {waiting}</small>}
            {untilText && <small>until {untilText}</small>}
          </p>
          {canPlanFor(view, character) && (
            <span>
              {at > 0 && (
                <CommandButton
                  class="quiet"
                  label={`Do first: ${label}`}
                  command={{ type: "activity.move", character: character.id, id, to: 1 }}
                >
                  Do first
                </CommandButton>
              )}
              <CommandButton
                class="quiet"
                label={`Drop: ${label}`}
                command={{ type: "activity.remove", character: character.id, id }}
              >
                Drop
              </CommandButton>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
