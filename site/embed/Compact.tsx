import type { ComponentChildren, JSX } from "preact";
import type { Address } from "../../rules/links/address.ts";
import { type Answered, draftTexts, useCalculation } from "../calculator/calculation.ts";
import type { Dice, useRoll } from "../calculator/Dice.tsx";
import type { Parts } from "../calculator/parts.ts";
import { Summary } from "../calculator/Summary.tsx";
import { Rulings, Steps } from "../calculator/Working.tsx";
import type { FormExtras } from "../components/FieldControl.tsx";
import { FieldsControl } from "../components/FieldsControl.tsx";
import type { FigureView } from "../components/FigureView.tsx";
import { describeInputs } from "./describe-inputs.ts";
import { openFields } from "./open-fields.ts";

export interface CompactProps extends Parts {
  /** Handed in, like the views, so that an embed carries them only if its rule needs them. */
  readonly dice?: { readonly Dice: typeof Dice; readonly useRoll: typeof useRoll };
  readonly Figure?: typeof FigureView;
  readonly extras?: FormExtras;
  readonly address: Address;
  /** Drawn last, from the inputs as they now stand. */
  footer(given: Address["given"], answered?: Answered): ComponentChildren;
}

/** A calculator in one narrow column, with some of its inputs locked or hidden. */
export function Compact({
  rule,
  View,
  RollView,
  controls,
  dice,
  Figure,
  extras,
  address,
  footer,
}: CompactProps): JSX.Element {
  const calculation = useCalculation(rule, address);
  const { drafts, setDrafts, answered, refusal } = calculation;
  const fields = openFields(rule.inputs, address);
  const locked = address.options.lock?.filter((name) => !(name in fields)) ?? [];
  const stated = describeInputs(rule.inputs, answered?.texts ?? drafts, locked);
  // An embed has dice always or never, so the order of hooks holds.
  const thrown = dice?.useRoll(rule, calculation);
  const roller = dice && <dice.Dice {...{ RollView, calculation }} {...thrown} />;
  return (
    <div class="compact">
      {rule.rollsFirst && roller}
      <Summary {...calculation} fields={rule.inputs} />
      {stated.length > 0 && <p class="faint">{stated.join(" · ")}</p>}
      {Object.keys(fields).length > 0 && (
        <details open={!rule.rollsFirst}>
          <summary>Try your own</summary>
          <FieldsControl
            fields={fields}
            value={drafts}
            onChange={setDrafts}
            refusal={refusal}
            understood={refusal ? undefined : answered?.input}
            {...{ controls, extras }}
          />
        </details>
      )}
      <div class="view" inert={!!refusal}>
        {View && answered && (
          <View
            {...answered}
            isOpen={(name) => name in fields}
            setInputs={(changed) => setDrafts({ ...drafts, ...changed })}
          />
        )}
      </div>
      <div>
        {(thrown?.figures ?? answered?.figures)?.map((figure, at) => (
          <details key={at} open={at === 0} inert={!!refusal}>
            <summary>{figure.title}</summary>
            {Figure && <Figure figure={figure} />}
          </details>
        ))}
        {roller && !rule.rollsFirst && (
          <details open={!!(address.given.seed || address.given.faces)}>
            <summary>Play it out</summary>
            {roller}
          </details>
        )}
        {answered && (
          <details inert={!!refusal}>
            <summary>The working{rule.rulings && ", and our rulings"}</summary>
            <Steps steps={answered.working} />
            <Rulings rule={rule} />
          </details>
        )}
      </div>
      {footer(draftTexts(rule.inputs, drafts), answered)}
    </div>
  );
}
