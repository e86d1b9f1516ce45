import type { JSX } from "preact";
import type { AnyRule } from "../../rules/core/rule.ts";

export function Steps({ steps }: { steps: readonly string[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map((step, at) => (
        <li key={at}>{step}</li>
      ))}
    </ol>
  );
}

export function Rulings({ rule }: { rule: AnyRule }): JSX.Element {
  return (
    <>
      {rule.rulings?.map((ruling) => (
        <p key={ruling} class="faint">
          <span class="eyebrow">Our ruling</span> {ruling}
        </p>
      ))}
    </>
  );
}
