import "./switch.css";
import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { OddsFigure } from "../../rules/core/figure.ts";
import { formatChance } from "../../rules/core/words.ts";
import { formatAmount } from "./amounts.ts";
import { DataTable } from "./DataTable.tsx";
import {
  type Column,
  highestChance,
  linesOf,
  type PlotLine,
  plot,
  readingsOf,
  seriesOf,
} from "./plot.ts";

const HEIGHT = 120;
/** The table has a row for each total, unless that would be more than this. */
const MOST_ROWS = 300;

function percent(share: number): string {
  return `${Math.round(share * 1e4) / 100}%`;
}

function Marker({ line, x, y }: { line: PlotLine; x: string; y: number }): JSX.Element {
  return (
    <svg x={x} y={y} aria-hidden="true">
      <polygon points={`${line.marker}`} />
    </svg>
  );
}

function Series({ line, index }: { line: PlotLine; index: number }): JSX.Element {
  return (
    <g class={`series s${index}`}>
      <svg y="18" height={HEIGHT} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polyline
          points={`${line.points.map(({ x, y }) => [x, 1 - y])}`}
          stroke-dasharray={`${line.dash}`}
        />
      </svg>
      {line.points.map(
        ({ x, y, marked }) =>
          marked && <Marker key={x} line={line} x={percent(x)} y={18 + HEIGHT * (1 - y)} />,
      )}
    </g>
  );
}

function Legend({ lines }: { lines: readonly PlotLine[] }): JSX.Element {
  return (
    <div class="legend">
      {lines.map((line, at) => (
        <span key={at}>
          <svg class="chart" height="10" aria-hidden="true">
            <g class={`series s${at}`}>
              <line x2="100%" y1="5" y2="5" stroke-dasharray={`${line.dash}`} />
              <Marker line={line} x="50%" y={5} />
            </g>
          </svg>{" "}
          {line.name}
        </span>
      ))}
    </div>
  );
}

/** Positions are percentages, so that the chart fits any width and its text keeps its size. */
export function OddsChart({ figure, still }: { figure: OddsFigure; still?: boolean }): JSX.Element {
  const { title, axis, unit, compared } = figure;
  const readings = readingsOf(figure);
  const [reading, setReading] = useState(0);
  const [pointed, setPointed] = useState(-1);
  const [{ columns, ticks, caption }, table] = useMemo(
    () => [plot(figure), plot(figure, unit === "number" ? MOST_ROWS : undefined)] as const,
    [figure],
  );
  const chancesOf = ({ chances }: Column): number[] =>
    chances.map((each) => each[reading] as number);
  const top = highestChance(columns, reading);
  const lines = compared && linesOf(figure, columns, reading);
  const names = seriesOf(figure).map(({ name }) => name);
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
        {lines && shown && (
          <rect
            class="muted"
            x={percent(shown.x + shown.width / 2)}
            width="1"
            y="18"
            height={HEIGHT}
          />
        )}
        {lines?.map((line, at) => (
          <Series key={at} line={line} index={at} />
        ))}
        {!lines &&
          columns.map((column) => {
            const [chance = 0] = chancesOf(column);
            const height = Math.max(0.5, Math.round((10 * HEIGHT * chance) / top) / 10);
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
          ? `${reading ? readings[reading] : ""} ${nameOf(shown, reading)}: ${chancesOf(shown)
              .map((chance, at) => formatChance(chance) + (lines ? ` on ${names[at]}` : ""))
              .join(", ")}`
          : caption}
      </small>
      {lines && <Legend lines={lines} />}
      <details>
        <summary>The table of odds</summary>
        <DataTable
          title={`${title}: the odds`}
          columns={
            lines
              ? [readings[reading] as string, ...names]
              : [axis, "Chance", "This or more", "This or less"]
          }
          rows={table.columns.map((column) => [
            nameOf(column, lines && reading),
            ...(lines ? chancesOf(column) : column.chances.flat()).map(formatChance),
          ])}
        />
      </details>
    </>
  );
}
