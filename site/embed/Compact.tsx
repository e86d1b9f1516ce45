import type { ComponentChildren, JSX } from "preact";
import type { Given } from "../../rules/core/inputs.ts";
import type { Address } from "../../rules/links/address.ts";
import { draftTexts, useCalculation } from "../calculator/calculation.ts";
import { Dice, useThrow } from "../calculator/Dice.tsx";
import type { Parts } from "../calculator/parts.ts";
import { Verdict } from "../calculator/Verdict.tsx";
import { Rulings, Steps } from "../calculator/Working.tsx";
import { FieldsControl } from "../components/FieldsControl.tsx";
import { FigureView } from "../components/FigureView.tsx";
import { openFields } from "./open-fields.ts";
import { statedInputs } from "./stated.ts";

interface CompactProps extends Parts {
  readonly address: Address;
  /** Drawn last, from the inputs as they now stand. */
  footer(given: Address["given"]): ComponentChildren;
}

/** A calculator in one narrow column, with some of its inputs locked or hidden. */
export function Compact({
  rule,
  View,
  RollView,
  controls,
  address,
  footer,
}: CompactProps): JSX.Element {
  const calculation = useCalculation(rule, address);
  const { drafts, setDrafts, answered, refusal } = calculation;
  const thrown = import.meta.env.NO_DICE ? {} : useThrow(rule, calculation);
  const fields = openFields(rule.inputs, address.options);
  const locked = address.options.lock?.filter((name) => !(name in fields)) ?? [];
  const stated = statedInputs(rule.inputs, answered?.texts ?? drafts, locked);
  const setInputs = (changed: Given): void => {
    const allowed = Object.entries(changed).filter(([name]) => name in fields);
    setDrafts({ ...drafts, ...Object.fromEntries(allowed) });
  };
  return (
    <div class="compact">
      <Verdict {...calculation} fields={rule.inputs} />
      {stated.length > 0 && <p class="faint">{stated.join(" · ")}</p>}
      {Object.keys(fields).length > 0 && (
        <details open>
          <summary>Try your own</summary>
          <FieldsControl
            fields={fields}
            value={drafts}
            onChange={setDrafts}
            refusal={refusal}
            understood={refusal ? undefined : answered?.input}
            controls={controls}
          />
        </details>
      )}
      <div class="view" inert={!!refusal}>
        {View && answered && (
          <View {...answered} roll={thrown.rolled?.result} setInputs={setInputs} />
        )}
      </div>
      {answered && (
        <div inert={!!refusal}>
          {!import.meta.env.NO_FIGURES &&
            answered.figures.map((figure, at) => (
              <details key={at} open={at === 0}>
                <summary>{figure.title}</summary>
                <FigureView figure={figure} />
              </details>
            ))}
          {!import.meta.env.NO_DICE && rule.roll && (
            <details open={!!(address.given.seed || address.given.faces)}>
              <summary>Play it out</summary>
              <Dice RollView={RollView} calculation={calculation} {...thrown} />
            </details>
          )}
          <details>
            <summary>The working{rule.rulings && ", and our rulings"}</summary>
            <Steps steps={answered.working} />
            <Rulings rule={rule} />
          </details>
        </div>
      )}
      {footer(draftTexts(rule.inputs, drafts))}
    </div>
  );
}
