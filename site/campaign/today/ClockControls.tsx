import type { JSX } from "preact";
import { FormButton, More, useCampaign } from "../kit/index.ts";
import { Advance } from "./Advance.tsx";
import { clockForm, openClockForm } from "./clock.tsx";
import { SplitButton } from "./Parties.tsx";

/** All the ways in which the GM moves the clock at home. Nobody else gets anything. */
export function ClockControls(): JSX.Element | null {
  const { view, may } = useCampaign();
  const { goal } = view.clock;
  if (!may("clock.advance")) return null;
  return (
    <div class="clock">
      <p class="eyebrow">Move the clock</p>
      {goal && view.throws.length === 0 && (
        <FormButton class="primary" form={clockForm("Carry on", { until: "resume" })}>
          Carry on to {goal}
        </FormButton>
      )}
      <Advance />
      <More label="To a date or a season">
        <FormButton form={openClockForm("On to a date", "to")}>A date…</FormButton>
        {view.today.season && (
          <FormButton form={openClockForm("On to a season", "season")}>A season…</FormButton>
        )}
        <FormButton
          class="quiet"
          form={{
            type: "clock.set",
            title: "Set the date by hand",
            aside: () => <small>No time passes for anyone, and it can go back.</small>,
          }}
        />
      </More>
      <SplitButton />
    </div>
  );
}
