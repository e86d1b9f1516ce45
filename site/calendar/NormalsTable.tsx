import "./normals.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { climateField, type Normals } from "../../rules/almanac/climate.ts";
import { MM_IN_INCH, toFahrenheit, type WeatherUnits } from "../../rules/almanac/weather-units.ts";
import { readField } from "../../rules/core/field.ts";
import type { Given } from "../../rules/core/inputs.ts";
import { attempt, Refusal } from "../../rules/core/refusal.ts";
import { cellNumber, readPastedNormals } from "./pasted-normals.ts";
import { UnitsSwitch, useWeatherUnits } from "./UnitsSwitch.tsx";

interface Column {
  readonly name: keyof Normals;
  readonly title: string;
  show(stored: number): number;
  store(shown: number): number;
}

const same = { show: (value: number) => value, store: (value: number) => value };
const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
const fahrenheit: Pick<Column, "show" | "store"> = {
  show: (celsius) => rounded(toFahrenheit(celsius), 1),
  store: (degrees) => rounded((degrees - 32) / 1.8, 2),
};

const COLUMNS: Readonly<Record<WeatherUnits, readonly Column[]>> = {
  metric: [
    { name: "high", title: "High °C", ...same },
    { name: "low", title: "Low °C", ...same },
    { name: "wetDays", title: "Wet days", ...same },
    { name: "precipitation", title: "Fall, mm", ...same },
  ],
  imperial: [
    { name: "high", title: "High °F", ...fahrenheit },
    { name: "low", title: "Low °F", ...fahrenheit },
    { name: "wetDays", title: "Wet days", ...same },
    {
      name: "precipitation",
      title: "Fall, in",
      show: (mm) => rounded(mm / MM_IN_INCH, 2),
      store: (inches) => rounded(inches * MM_IN_INCH, 2),
    },
  ],
};

const MONTHS = Array.from({ length: 12 }, (_, month) => month);

interface NormalsTableProps {
  /** Each cell is a number in °C, days or mm, or the text that could not be read as one. */
  readonly drafts: Given;
  onChange(drafts: Given): void;
}

export function NormalsTable({ drafts, onChange }: NormalsTableProps): JSX.Element {
  const columns = COLUMNS[useWeatherUnits()];
  // The box being typed in keeps its text, which "4." would lose on its way through a number.
  const [typing, setTyping] = useState<{ cell: string; text: string }>();
  const refusal = attempt(() => readField(climateField, drafts));
  const cellsOf = ({ name }: Column): unknown[] =>
    MONTHS.map((month) => (Array.isArray(drafts[name]) ? (drafts[name][month] ?? "") : ""));

  function fill(column: number, month: number, runs: readonly (readonly string[])[]): void {
    // A whole run or table goes to the top or the left, wherever it is pasted.
    const left = runs.length >= columns.length ? 0 : column;
    const filled = columns.map((each, at) => {
      const run = runs[at - left] ?? [];
      const top = run.length === 12 ? 0 : month;
      const cells = cellsOf(each).map((old, row) => {
        const text = run[row - top];
        if (text === undefined) return old;
        const number = cellNumber(text);
        return number === undefined ? text : each.store(number);
      });
      return [each.name, cells];
    });
    onChange(Object.fromEntries(filled));
  }

  function box(column: Column, at: number, month: number): JSX.Element {
    const cell = `${column.name}.${month}`;
    const draft = cellsOf(column)[month];
    const shown = `${typeof draft === "number" ? column.show(draft) : draft}`;
    return (
      <input
        type="text"
        autocomplete="off"
        aria-label={`${column.title}, month ${month + 1}`}
        aria-invalid={refusal instanceof Refusal && refusal.field === cell}
        value={typing?.cell === cell ? typing.text : shown}
        onInput={({ currentTarget: { value: text } }) => {
          setTyping({ cell, text });
          fill(at, month, [[text]]);
        }}
        onBlur={() => setTyping(undefined)}
        onPaste={(event) => {
          const runs = readPastedNormals(event.clipboardData?.getData("text") ?? "");
          if (runs.flat().length < 2) return;
          event.preventDefault();
          setTyping(undefined);
          fill(at, month, runs);
        }}
      />
    );
  }

  return (
    <div class="normals">
      <small>
        Each month's means, from the start of the year. Paste twelve figures, or a whole table, into
        any box.
      </small>
      <UnitsSwitch />
      <table>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">Month</span>
            </th>
            {columns.map(({ name, title }) => (
              <th key={name}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MONTHS.map((month) => (
            <tr key={month}>
              <th scope="row">{month + 1}</th>
              {columns.map((column, at) => (
                <td key={column.name}>{box(column, at, month)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
