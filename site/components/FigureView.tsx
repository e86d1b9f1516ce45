import type { JSX } from "preact";
import type { BarsFigure, Figure, TableFigure } from "../../rules/core/figure.ts";
import { formatAmount } from "./amounts.ts";
import { DataTable } from "./DataTable.tsx";
import { OddsChart } from "./OddsChart.tsx";

function Bars({ bars, unit, marked }: BarsFigure): JSX.Element {
  const most = unit === "chance" ? 1 : Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <>
      {bars.map(({ label, value }, at) => (
        <div key={at}>
          <div class="bar">
            {label} <b>{formatAmount(value, unit)}</b>
          </div>
          <svg class="chart" height="9" aria-hidden="true">
            <line x2="100%" y1="8.5" y2="8.5" />
            <rect
              class={at === (marked ?? at) ? undefined : "muted"}
              width={`${Math.max(0, (100 * value) / most)}%`}
              height="9"
              rx="1"
            />
          </svg>
        </div>
      ))}
    </>
  );
}

export function TableView({ figure }: { figure: TableFigure }): JSX.Element {
  return (
    <figure class="table">
      <figcaption>{figure.title}</figcaption>
      <DataTable {...figure} />
    </figure>
  );
}

/** One of a rule's figures. `still` leaves out the buttons, for a page with no script. */
export function FigureView({ figure, still }: { figure: Figure; still?: boolean }): JSX.Element {
  if (figure.kind === "table") return <TableView figure={figure} />;
  return (
    <figure class={figure.kind}>
      <figcaption>{figure.title}</figcaption>
      {figure.kind === "odds" && <OddsChart figure={figure} still={still} />}
      {figure.kind === "bars" && <Bars {...figure} />}
    </figure>
  );
}
