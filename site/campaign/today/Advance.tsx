import type { JSX } from "preact";
import { FormButton } from "../kit/index.ts";
import { clockForm, openClockForm } from "./clock.tsx";

const STEPS = ["1 hour", "1 day", "1 week"];

/** The usual steps of one party's clock. Each shows what will happen before it moves. */
export function Advance({ journey }: { journey?: string }): JSX.Element {
  return (
    <div class="steps-of-time">
      {STEPS.map((by) => (
        <FormButton key={by} form={clockForm(`Let ${by} pass`, { by }, journey)}>
          +{by}
        </FormButton>
      ))}
      <FormButton form={openClockForm("Let time pass", "by", journey)}>Longer…</FormButton>
      <FormButton form={clockForm("On to the next thing", { until: "next" }, journey)}>
        Next event
      </FormButton>
    </div>
  );
}
