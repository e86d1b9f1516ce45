import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sourceOf } from "../../rules/core/systems.ts";
import type { Address } from "../../rules/links/address.ts";
import { Credit } from "../components/Credit.tsx";
import { FieldsControl } from "../components/FieldsControl.tsx";
import { FigureView } from "../components/FigureView.tsx";
import { useAddressBar } from "./address-bar.ts";
import { CurlLine } from "./CurlLine.tsx";
import { draftTexts, useCalculation } from "./calculation.ts";
import { takesFile } from "./custom-controls.ts";
import { Dice, useRoll } from "./Dice.tsx";
import type { Parts } from "./parts.ts";
import { Sharing } from "./Sharing.tsx";
import { Summary } from "./Summary.tsx";
import { Rulings, Steps } from "./Working.tsx";

interface CalculatorProps extends Parts {
  readonly address: Address;
  /** Empty at build time. */
  readonly origin: string;
}

export function Calculator(props: CalculatorProps): JSX.Element {
  const { rule, View, RollView, controls, address, origin } = props;
  const calculation = useCalculation(rule, address);
  const { drafts, setDrafts, answered, refusal } = calculation;
  const thrown = useRoll(rule, calculation);
  const { rolled, figures } = thrown;
  const source = answered?.source ?? sourceOf(rule);
  const [options, setOptions] = useState(address.options);
  const texts = { ...draftTexts(rule.inputs, drafts), ...(rolled && { seed: rolled.seed }) };
  useAddressBar(
    { given: takesFile(rule.inputs) ? {} : texts, options },
    drafts !== address.given || options !== address.options || texts.seed !== drafts.seed,
  );

  return (
    <div class="calculator">
      <Summary {...calculation} fields={rule.inputs} />
      <div class="view" inert={!!refusal}>
        {View && answered && (
          <View
            {...answered}
            isOpen={() => true}
            setInputs={(changed) => setDrafts({ ...drafts, ...changed })}
          />
        )}
      </div>
      <div class="inputs stack">
        <section class="card" aria-label="Inputs">
          <FieldsControl
            fields={rule.inputs}
            value={drafts}
            onChange={setDrafts}
            refusal={refusal}
            understood={refusal ? undefined : answered?.input}
            controls={controls}
          />
        </section>
        {rule.roll && <Dice RollView={RollView} calculation={calculation} {...thrown} />}
      </div>
      <div class="findings stack">
        {answered && (
          <div class="stack" inert={!!refusal}>
            {(figures ?? answered.figures).map((figure, at) => (
              <FigureView key={at} figure={figure} />
            ))}
            <section>
              <h2>The working</h2>
              <Steps steps={answered.working} />
            </section>
            <Sharing
              {...{ rule, View, RollView, answered, rolled, figures, origin, options }}
              onOptions={setOptions}
            />
          </div>
        )}
        <div class="sources">
          <Rulings rule={rule} />
          {source && (
            <p class="faint">
              <span class="eyebrow">Source</span> <Credit source={source} />
            </p>
          )}
          {answered?.author && <p class="faint">By {answered.author}.</p>}
          <CurlLine
            address={`${origin}/v1/${rule.id}${rolled ? "/roll" : ""}`}
            texts={texts}
            withFile={takesFile(rule.inputs)}
          />
        </div>
      </div>
    </div>
  );
}
