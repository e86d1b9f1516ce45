import type { JSX } from "preact";
import type { CharacterView } from "../../../rules/campaign/index.ts";
import { Act, useSeat } from "../kit/index.ts";
import { directs } from "./party.ts";

/** What a character will do with their time, in order. */
export function Queue({ character }: { character: CharacterView }): JSX.Element {
  const { view } = useSeat();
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
          {directs(view, character) && (
            <span>
              {at > 0 && (
                <Act
                  class="quiet"
                  label={`Do first: ${label}`}
                  command={{ type: "activity.move", character: character.id, id, to: 1 }}
                >
                  Do first
                </Act>
              )}
              <Act
                class="quiet"
                label={`Drop: ${label}`}
                command={{ type: "activity.remove", character: character.id, id }}
              >
                Drop
              </Act>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
