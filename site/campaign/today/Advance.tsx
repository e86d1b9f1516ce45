import "./advance.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { aimOf, same, stepSets } from "../../../rules/campaign/engine.ts";
import { capitalised, plural } from "../../../rules/core/words.ts";
import { CampaignError } from "../client/index.ts";
import { FormButton, useCampaign } from "../kit/index.ts";
import { clockForm, openClockForm, stepLabel, stepsForm, stepTitle } from "./clock.tsx";
import { useNumberKeys } from "./number-keys.ts";

/** Takes a step at once if it is quiet, and otherwise shows what it would do. */
function useStep(journey: string | undefined): (step: string) => Promise<void> {
  const { campaign, notify, openForm } = useCampaign();
  return async (step) => {
    const form = clockForm(stepTitle(step), aimOf(step), journey);
    const outcome = await campaign
      .sendIfQuiet({ type: form.type, ...form.given })
      .catch((error: Error) => error);
    if (!outcome) return;
    // The form says why, and offers what would mend it.
    if (outcome instanceof CampaignError && outcome.kind === "against-rules") openForm(form);
    else if (outcome instanceof Error || "change" in outcome) notify(outcome);
    else {
      const taps = plural(outcome.dropped, "later tap");
      const aside = (): JSX.Element => <small>This comes first, so {taps} moved nothing.</small>;
      openForm(outcome.dropped > 0 ? { ...form, aside } : form);
    }
  };
}

function StepSets(): JSX.Element {
  const { view, send } = useCampaign();
  const sets = { ...stepSets, ...(view.ownSteps && { "my own": view.ownSteps }) };
  return (
    <div class="step-sets">
      {Object.entries(sets).map(([name, steps]) => (
        <button
          key={name}
          type="button"
          class="quiet"
          aria-pressed={same(steps, view.steps)}
          onClick={() => same(steps, view.steps) || send({ type: "campaign.edit", steps })}
        >
          {capitalised(name)}
        </button>
      ))}
      <FormButton class="quiet" form={stepsForm}>
        Choose steps…
      </FormButton>
    </div>
  );
}

/** The GM's steps of one party's clock. */
export function Advance({ journey }: { journey?: string }): JSX.Element | null {
  const { view, may } = useCampaign();
  const row = useRef<HTMLDivElement>(null);
  const take = useStep(journey);
  const chosen = (may("clock.advance") && view.steps) || [];
  const steps = chosen.filter((step) => view.today.season || !("until" in aimOf(step)));
  const hasKeys = useNumberKeys(row, ".steps-of-time", (key) => {
    const step = steps[key - 1];
    if (step) void take(step);
  });
  if (chosen.length === 0) return null;
  return (
    <div class="advance">
      <div ref={row} class="steps-of-time">
        {steps.map((step, at) => (
          <button
            key={at}
            type="button"
            data-counts
            aria-keyshortcuts={hasKeys ? `${at + 1}` : undefined}
            onClick={() => take(step)}
          >
            {stepLabel(step)}
            {hasKeys && <span aria-hidden="true" data-key={at + 1} />}
          </button>
        ))}
        <FormButton form={openClockForm("Let time pass", "by", journey)}>Longer…</FormButton>
        <FormButton form={clockForm("On to the next thing", { until: "next" }, journey)}>
          Next event
        </FormButton>
      </div>
      <StepSets />
    </div>
  );
}
