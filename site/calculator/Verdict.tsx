import type { JSX } from "preact";
import type { Calculation } from "./calculation.ts";

// Dates, and amounts with their units: `20 h 48 min`, `5 weeks`, `62.5%`. Not `2d6` or `6/12`.
const AMOUNT =
  /(\b\d+ [A-Z][a-z]+ [−-]?\d+|(?<![\w−+/-])(?: ?[−+]?\d+(?:[,.]\d+)*(?:%| (?:h|s|min|ft|(?:day|week|month|year)s?)\b|(?![\w/-])))+)/;

/** The answer in one sentence, or why there is none. */
export function Verdict({ drafts, setDrafts, answered, refusal }: Calculation): JSX.Element {
  const stray = refusal?.code === "unknown-input" && refusal.field in drafts && refusal.field;
  const dropStray = (): void =>
    setDrafts(Object.fromEntries(Object.entries(drafts).filter(([name]) => name !== stray)));
  return (
    <div class="verdict">
      <p class={refusal && "error"} role="status">
        {refusal?.message ??
          answered?.summary
            .split(AMOUNT)
            .map((part, at) => (at % 2 ? <b key={at}>{part}</b> : part))}
      </p>
      {stray && (
        <button type="button" onClick={dropStray}>
          Leave it out
        </button>
      )}
    </div>
  );
}
