import type { JSX } from "preact";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import type rule from "../../../../rules/calendar/sky.ts";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import { capitalised } from "../../../../rules/core/words.ts";
import type { AnswerProps, ViewProps } from "../../../calculator/view.ts";
import { CalculatorCity } from "../../../calendar/CitySelect.tsx";
import { DayLight } from "../../../calendar/DayLight.tsx";
import { DataTable } from "../../../components/DataTable.tsx";

function asTable({ result }: AnswerProps<typeof rule>): TableFigure {
  const { sunrise, sunset, twilight, moons, eclipse } = result;
  const rows = [
    ["Sun", sunrise, sunset],
    ...Object.entries(twilight).map(([name, { dawn, dusk }]) => [
      `${capitalised(name)} twilight`,
      dawn,
      dusk,
    ]),
    ...moons.map(({ name, phase, rise, set }) => [`${name}, ${phase}`, rise, set]),
    ...(eclipse
      ? [[`Eclipse, ${eclipse.kind} at ${eclipse.peak}`, eclipse.begins, eclipse.ends]]
      : []),
  ];
  return {
    kind: "table",
    title: "The day’s sky",
    columns: ["In the sky", "Comes", "Goes"],
    rows: rows.map((row) => row.map((cell) => cell ?? "–")),
    marked: eclipse ? rows.length - 1 : undefined,
  };
}

export default function SkyAnswer(props: ViewProps<typeof rule>): JSX.Element {
  const { input, result } = props;
  return (
    <div class="sky">
      <DayLight calendar={calendarOf(input.calendar)} dayNumber={result.dayNumber} place={input} />
      <DataTable {...asTable(props)} />
      <CalculatorCity {...props} />
    </div>
  );
}

SkyAnswer.asTable = asTable;
