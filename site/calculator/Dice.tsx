import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Refusal } from "../../rules/core/refusal.ts";
import { type AnyRule, type RolledAnswer, roll } from "../../rules/core/rule.ts";
import { rollFields } from "../../rules/dice/roller.ts";
import { attempt } from "../components/drafts.ts";
import { FieldsControl } from "../components/FieldsControl.tsx";
import type { Calculation } from "./calculation.ts";
import type { Parts } from "./parts.ts";
import { Steps } from "./Working.tsx";

export interface Throw {
  readonly rolled?: RolledAnswer<unknown, unknown>;
  readonly refusal?: Refusal;
}

const MOST_DICE_SHOWN = 40;

function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** The roll that the drafts ask for with a seed or with thrown faces. */
export function useThrow(rule: AnyRule, { drafts, refusal }: Calculation): Throw {
  const [spareSeed] = useState(freshSeed);
  return useMemo(() => {
    if (refusal || !(drafts.seed || drafts.faces)) return {};
    const outcome = attempt(() => roll(rule, drafts, () => spareSeed));
    return outcome instanceof Refusal ? { refusal: outcome } : { rolled: outcome };
  }, [rule, drafts, refusal, spareSeed]);
}

export function Dice(
  props: Throw & Pick<Parts, "RollView"> & { calculation: Calculation },
): JSX.Element {
  const { rolled, refusal, RollView } = props;
  const { drafts, setDrafts } = props.calculation;
  const unshown = (rolled?.rolls.length ?? 0) - MOST_DICE_SHOWN;
  return (
    <div class="dice">
      <button
        type="button"
        class="primary"
        onClick={() => setDrafts({ ...drafts, seed: freshSeed(), faces: "" })}
      >
        {rolled ? "Roll again" : "Roll the dice"}
      </button>
      <p class={refusal ? "rolled error" : "rolled"} aria-live="polite">
        {refusal?.message ?? rolled?.summary}
      </p>
      {rolled && (
        <>
          {RollView ? (
            <RollView input={rolled.input} roll={rolled.result} />
          ) : (
            <div class="row">
              {rolled.rolls
                .slice(0, MOST_DICE_SHOWN)
                .map(({ face, sides, purpose, thrown }, at) => (
                  <span key={at} class="die" title={purpose}>
                    <b>{face}</b> d{sides}
                    {thrown && ", thrown"}
                  </span>
                ))}
              {unshown > 0 && `and ${unshown} more`}
            </div>
          )}
          <Steps steps={rolled.working} />
        </>
      )}
      <details>
        <summary>Your own dice, or a seed</summary>
        <FieldsControl
          fields={rollFields}
          value={drafts}
          onChange={setDrafts}
          refusal={refusal}
          understood={rolled}
        />
      </details>
    </div>
  );
}
