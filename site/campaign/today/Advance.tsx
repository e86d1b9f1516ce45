import type { JSX } from "preact";
import { Ask } from "../kit/index.ts";
import { clockForm, openClockForm } from "./clock.ts";

const STEPS = ["1 hour", "1 day", "1 week"];

/** The usual steps of one party's clock. Each shows what will happen before it moves. */
export function Advance({ journey }: { journey?: string }): JSX.Element {
  return (
    <div class="steps-of-time">
      {STEPS.map((by) => (
        <Ask key={by} form={clockForm(`Let ${by} pass`, { by }, journey)}>
          +{by}
        </Ask>
      ))}
      <Ask form={openClockForm("Let time pass", "by", journey)}>Longer…</Ask>
      <Ask form={clockForm("On to the next thing", { until: "next" }, journey)}>Next event</Ask>
    </div>
  );
}
