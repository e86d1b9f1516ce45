import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure } from "../../rules/core/figure.ts";
import type { Given } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { type AnyRule, type RolledAnswer, roll } from "../../rules/core/rule.ts";
import { rollFields } from "../../rules/dice/roller.ts";
import { attempt } from "../components/drafts.ts";
import { FieldsControl } from "../components/FieldsControl.tsx";
import type { Calculation } from "./calculation.ts";
import type { Parts } from "./parts.ts";
import { Steps } from "./Working.tsx";

export interface RollState {
  readonly rolled?: RolledAnswer<unknown, unknown>;
  readonly refusal?: Refusal;
  /** The rule's figures, with the roll marked on them. */
  readonly figures?: readonly Figure[];
  /** The inputs allow no roll. */
  readonly isBlocked?: boolean;
}

const MOST_DICE_SHOWN = 40;

/** An address with faces but no seed must give everyone the same roll, in an embed too. */
const SEED_FOR_FACES = "thrown";

function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** The roll that the drafts ask for with a seed or with thrown faces. */
export function useRoll(
  rule: AnyRule,
  { drafts, answered, refusal, isMisread }: Calculation,
): RollState {
  return useMemo(() => {
    if (!rule.roll || isMisread) return { isBlocked: true };
    const rollOf = (given: Given): RollState["rolled"] | Refusal =>
      attempt(() => roll(rule, given, () => SEED_FOR_FACES));
    // Dice whose odds are too dear to work out can still be rolled.
    if (refusal && rollOf({ ...drafts, faces: "" }) instanceof Refusal) return { isBlocked: true };
    if (!(drafts.seed || drafts.faces)) return {};
    const rolled = rollOf(drafts);
    if (rolled instanceof Refusal) return { refusal: rolled };
    const current = refusal ? undefined : answered;
    return {
      rolled,
      figures: current && rule.figures?.(current.input, current.result, rolled?.result),
    };
  }, [rule, drafts, answered, refusal, isMisread]);
}

export function Dice(
  props: RollState & Pick<Parts, "RollView"> & { calculation: Calculation },
): JSX.Element {
  const { rolled, refusal, isBlocked, RollView } = props;
  const { drafts, setDrafts } = props.calculation;
  // A view does not say which dice were thrown at the table, so those are shown beside it.
  const dice = rolled?.rolls.filter(({ thrown }) => thrown || !RollView) ?? [];
  const unshown = dice.length - MOST_DICE_SHOWN;
  const setDice = (next: Given): void =>
    setDrafts(next.faces && !drafts.faces && !next.seed ? { ...next, seed: freshSeed() } : next);
  return (
    <div class="dice" inert={isBlocked}>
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
          <div class="row">
            {dice.slice(0, MOST_DICE_SHOWN).map(({ face, sides, purpose, thrown }, at) => (
              <span key={at} class="die" title={purpose}>
                <b>{face}</b> d{sides}
                {thrown && ", thrown"}
              </span>
            ))}
            {unshown > 0 && `and ${unshown} more`}
          </div>
          {RollView && <RollView input={rolled.input} roll={rolled.result} />}
          <Steps steps={rolled.working} />
        </>
      )}
      <details>
        <summary>Your own dice, or a seed</summary>
        <FieldsControl
          fields={rollFields}
          value={drafts}
          onChange={setDice}
          refusal={refusal}
          understood={rolled}
        />
      </details>
    </div>
  );
}
