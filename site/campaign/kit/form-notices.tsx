import type { JSX } from "preact";
import type { Fields } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import type { Preview } from "../client/index.ts";
import { useCampaign } from "./context.ts";
import type { Picker } from "./controls.tsx";
import { Lines } from "./Lines.tsx";

const STOPS = {
  note: "The clock stops there, at a note.",
  event: "The clock stops there, at a timer or a counter.",
  throw: "The clock stops there, for a die to be thrown.",
  limit: "So much happens that the clock stops there. You can then carry on.",
};

export function PreviewLines({
  preview,
  stale,
  heading = "What will happen",
}: {
  preview?: Preview;
  stale?: boolean;
  heading?: string;
}): JSX.Element {
  const { view } = useCampaign();
  return (
    <div aria-live="polite">
      {preview && (
        <div class="foreseen" aria-busy={stale}>
          <p class="eyebrow">{heading}</p>
          <b>
            {preview.date !== view.clock.text && `It will be ${preview.date}. `}
            {preview.stopped && STOPS[preview.stopped]}
          </b>
          <Lines lines={preview.lines} />
        </div>
      )}
    </div>
  );
}

function wordsFor(field: Picker | undefined, value: unknown): string {
  if (value === null) return "is now empty";
  if (typeof value === "object") return "has changed";
  if (typeof value === "boolean") return value ? "is now on" : "is now off";
  return `now reads “${field?.choices?.find((each) => each.value === value)?.label ?? value}”`;
}

/** What someone else saved in the fields that are being edited here. */
export function Conflicts({ fields, values }: { fields: Fields; values: Given }): JSX.Element {
  return (
    <div class="notice" role="alert">
      <b>Someone changed this while you were typing.</b>
      {Object.entries(values).map(([name, value]) => (
        <p key={name} class="prose">
          {fields[name]?.label} {wordsFor(fields[name], value)}.
        </p>
      ))}
    </div>
  );
}
