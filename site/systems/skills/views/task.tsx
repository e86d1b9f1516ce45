import "./task.css";
import type { JSX } from "preact";
import { formatChance } from "../../../../rules/core/words.ts";
import { formatHaste, formatWork, hasteTarget } from "../../../../rules/skills/haste.ts";
import type rule from "../../../../rules/skills/task.ts";
import type { ViewProps } from "../../../calculator/view.ts";

/** Every degree of haste, each a button that chooses it. */
export default function TaskView({
  input,
  result,
  isOpen,
  setInputs,
}: ViewProps<typeof rule>): JSX.Element | null {
  if (!isOpen("halvings")) return null;
  return (
    <fieldset class="haste">
      <legend class="eyebrow">Every degree of haste</legend>
      {result.haste.map(({ halvings, seconds, chance }) => (
        <button
          key={halvings}
          type="button"
          aria-pressed={halvings === input.halvings}
          onClick={() => setInputs({ halvings })}
        >
          <b>{formatWork(seconds)}</b>
          <b>{formatChance(chance)}</b>
          <small>{formatHaste(halvings)}</small>
          <small>
            {halvings === 0 || chance === 0
              ? "no roll"
              : `${hasteTarget(input.ability, halvings)} or under`}
          </small>
        </button>
      ))}
    </fieldset>
  );
}
