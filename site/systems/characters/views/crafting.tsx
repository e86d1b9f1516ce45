import "./crafting.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type rule from "../../../../rules/characters/crafting.ts";
import type { ViewProps } from "../../../calculator/view.ts";

const BLANK = { tool: "", material: "", object: "" };

/** The recipes so far, and the next pick as a sentence to fill in. */
export default function CraftingView({
  input,
  result,
  isOpen,
  setInputs,
}: ViewProps<typeof rule>): JSX.Element {
  const [words, setWords] = useState(BLANK);
  const empty = Object.values(words).join("").trim() === "";
  const spend = (recipe?: number): void => {
    const { tool, material, object } = words;
    const pick = { recipe, tool: tool.trim(), material: material.trim(), object: object.trim() };
    setInputs({ picks: [...input.picks, pick] });
    setWords(BLANK);
  };
  const blank = (lead: string, name: keyof typeof BLANK): JSX.Element => (
    <label>
      {lead}
      <input
        aria-label={`${lead} (${name})`}
        placeholder={name}
        maxLength={60}
        value={words[name]}
        onInput={(event) => setWords({ ...words, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="crafting">
      <ol>
        {result.recipes.map((sentence, at) => (
          <li key={at}>{sentence}</li>
        ))}
      </ol>
      {result.picksLeft > 0 && isOpen("picks") && (
        <fieldset>
          <legend class="eyebrow">The next pick</legend>
          {blank("With my", "tool")}
          {blank("I can turn", "material")}
          {blank("into", "object")}
          <div class="row">
            <button type="button" class="primary" disabled={empty} onClick={() => spend()}>
              Start a recipe
            </button>
            {result.recipes.map((_, at) => (
              <button key={at} type="button" disabled={empty} onClick={() => spend(at + 1)}>
                Add to recipe {at + 1}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {result.picksLeft <= 0 && (
        <p class="faint">The next pick comes at level {3 * result.specializations + 3}.</p>
      )}
    </div>
  );
}
