import "./plan.css";
import type { JSX } from "preact";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import type rule from "../../../../rules/study/plan.ts";
import { formatScore } from "../../../../rules/study/score.ts";
import type { AnswerProps, ViewProps } from "../../../calculator/view.ts";

/** Each season as a step up to the target, then the books that are left on the shelf. */
export default function PlanView({ input, result }: ViewProps<typeof rule>): JSX.Element {
  const { steps, unused } = result;
  const start = steps[0] ? steps[0].levels - steps[0].gain : 0;
  const span = Math.max(input.target, steps.at(-1)?.levels ?? 0) - start;
  const share = (levels: number): string => `${(100 * levels) / span}%`;
  return (
    <div class="plan">
      {steps.length > 0 && (
        <ol aria-label="Season by season">
          {steps.map(({ books, gain, levels }, at) => (
            <li key={at}>
              <span class="faint">Season {at + 1}</span>
              <span>{books.join(" + ")}</span>
              <span>
                +{gain} → <b>{formatScore(input.kind, levels)}</b>
              </span>
              <svg height="6" aria-hidden="true">
                <rect width={share(levels - start)} height="6" />
                <rect x={share(levels - gain - start)} width={share(gain)} height="6" />
              </svg>
            </li>
          ))}
        </ol>
      )}
      {unused.length > 0 && (
        <>
          <span class="eyebrow">Left on the shelf</span>
          <dl>
            {unused.map(({ book, why }, at) => (
              <div key={at}>
                <dt>{book}</dt>
                <dd>{why}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </div>
  );
}

PlanView.asTable = ({ input, result }: AnswerProps<typeof rule>): TableFigure => ({
  kind: "table",
  title: "Season by season",
  columns: ["Season", "Study", "Reaching"],
  rows: result.steps.map(({ books, levels }, at) => [
    `${at + 1}`,
    books.join(" + "),
    formatScore(input.kind, levels),
  ]),
});
