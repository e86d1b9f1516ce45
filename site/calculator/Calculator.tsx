import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { systemOf, systems } from "../../rules/core/systems.ts";
import { type Address, writeAddress } from "../../rules/links/address.ts";
import { Credit } from "../components/Credit.tsx";
import { FieldsControl } from "../components/FieldsControl.tsx";
import { FigureView } from "../components/FigureView.tsx";
import { CurlLine } from "./CurlLine.tsx";
import { draftTexts, useCalculation } from "./calculation.ts";
import { Dice, useThrow } from "./Dice.tsx";
import { takesFile } from "./needs.ts";
import type { Parts } from "./parts.ts";
import { LONGEST_QUERY, Sharing } from "./Sharing.tsx";
import { Verdict } from "./Verdict.tsx";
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
  const thrown = useThrow(rule, calculation);
  const { rolled } = thrown;
  const { source } = systems[systemOf(rule.id)];
  const texts = { ...draftTexts(rule.inputs, drafts), ...(rolled && { seed: rolled.seed }) };
  const query = writeAddress(takesFile(rule.inputs) ? {} : texts, address.options);

  useEffect(() => {
    if (drafts === address.given) return;
    const kept = query.length > LONGEST_QUERY ? "" : query;
    // Safari throws if the address changes on every stroke of a held key.
    const wait = setTimeout(() => history.replaceState(null, "", location.pathname + kept), 120);
    return () => clearTimeout(wait);
  }, [drafts, address, query]);

  return (
    <div class="calculator">
      <Verdict {...calculation} fields={rule.inputs} />
      <div class="view" inert={!!refusal}>
        {View && answered && (
          <View
            {...answered}
            roll={rolled?.result}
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
        {rule.roll && (
          <div inert={!!refusal}>
            <Dice RollView={RollView} calculation={calculation} {...thrown} />
          </div>
        )}
      </div>
      <div class="findings stack">
        {answered && (
          <div class="stack" inert={!!refusal}>
            {answered.figures.map((figure, at) => (
              <FigureView key={at} figure={figure} />
            ))}
            <section>
              <h2>The working</h2>
              <Steps steps={answered.working} />
            </section>
            <Sharing {...{ rule, answered, rolled, origin }} options={address.options} />
          </div>
        )}
        <div class="sources">
          <Rulings rule={rule} />
          {source && (
            <p class="faint">
              <span class="eyebrow">Source</span> <Credit source={source} />
            </p>
          )}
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
