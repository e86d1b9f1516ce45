import type { JSX, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import type { OddsFigure } from "../../rules/core/figure.ts";
import { formatChance } from "../../rules/core/words.ts";
import { formatAmount } from "./amounts.ts";
import { DataTable } from "./DataTable.tsx";
import { type Column, plot } from "./plot.ts";

const HEIGHT = 120;

function percent(share: number): string {
  return `${Math.round(share * 1e4) / 100}%`;
}

/** Positions are percentages, so that the chart fits any width and its text keeps its size. */
export function OddsChart({ figure, still }: { figure: OddsFigure; still?: boolean }): JSX.Element {
  const { title, axis, unit, log } = figure;
  const readings = log ? ["Between", "More than", "At most"] : ["Exactly", "At least", "At most"];
  const [reading, setReading] = useState(0);
  const [pointed, setPointed] = useState(-1);
  const { columns, ticks } = plot(figure);
  const chanceOf = (column: Column): number => column.chances[reading] as number;
  const top = Math.max(1e-9, ...columns.map(chanceOf));
  const nameOf = ({ from, to }: Column, as = 0): string => {
    const ends = from === to ? [from] : [[from, to], [from], [to]][as];
    return (ends ?? []).map((value) => formatAmount(value, unit)).join(" to ");
  };
  const point = ({ currentTarget, clientX }: TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(columns.findLastIndex(({ x }) => x <= (clientX - left) / width));
  };
  const shown = columns[pointed];
  return (
    <>
      {!still && (
        <div class="switch">
          {readings.map((name, at) => (
            <button
              key={name}
              type="button"
              aria-pressed={at === reading}
              onClick={() => setReading(at)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <svg
        class="chart"
        height={HEIGHT + 38}
        role="img"
        aria-label={`${title}. The table below has the numbers.`}
        onPointerMove={point}
        onPointerDown={point}
        onMouseLeave={() => setPointed(-1)}
      >
        <text y="13">{formatChance(top)}</text>
        {[0, 0.5, 1].map((share) => (
          <line key={share} x2="100%" y1={18 + HEIGHT * share} y2={18 + HEIGHT * share} />
        ))}
        {columns.map((column) => {
          const height = Math.max(0.5, Math.round((10 * HEIGHT * chanceOf(column)) / top) / 10);
          return (
            <rect
              key={column.x}
              class={shown && shown !== column ? "muted" : undefined}
              x={percent(column.x + column.width * 0.08)}
              width={percent(column.width * 0.84)}
              y={18 + HEIGHT - height}
              height={height}
            />
          );
        })}
        {ticks.map(([x, value]) => (
          <text
            key={x}
            x={percent(x)}
            y={HEIGHT + 34}
            text-anchor={x < 0.03 ? "start" : x > 0.93 ? "end" : "middle"}
          >
            {formatAmount(value, unit)}
          </text>
        ))}
      </svg>
      <small>
        {shown
          ? `${reading ? readings[reading] : ""} ${nameOf(shown, reading)}: ${formatChance(chanceOf(shown))}`
          : axis + (log ? ", on a log scale" : "")}
      </small>
      <details>
        <summary>The table of odds</summary>
        <DataTable
          title={`${title}: the odds`}
          columns={[axis, "Chance", "This or more", "This or less"]}
          rows={columns.map((column) => [nameOf(column), ...column.chances.map(formatChance)])}
        />
      </details>
    </>
  );
}
