import "../../../calendar/sky.css";
import type { JSX } from "preact";
import { eclipseName } from "../../../../rules/almanac/eclipses.ts";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import type rule from "../../../../rules/calendar/eclipses.ts";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import { capitalised } from "../../../../rules/core/words.ts";
import type { AnswerProps, ViewProps } from "../../../calculator/view.ts";
import { CalculatorCity } from "../../../calendar/CitySelect.tsx";
import { DataTable } from "../../../components/DataTable.tsx";

function asTable({ input, result }: AnswerProps<typeof rule>): TableFigure {
  return {
    kind: "table",
    title: "Coming eclipses",
    columns: ["Day", "Eclipse", "Peak"],
    rows: result.eclipses.map((eclipse) => {
      const name = capitalised(eclipseName(calendarOf(input.calendar), eclipse));
      const share =
        eclipse.kind === "partial" ? `, ${Math.floor(100 * eclipse.magnitude) || "under 1"}%` : "";
      return [eclipse.text, name + share, eclipse.peak];
    }),
  };
}

export default function EclipsesAnswer(props: ViewProps<typeof rule>): JSX.Element {
  const { result, isOpen, setInputs } = props;
  return (
    <div class="sky">
      {result.eclipses.length > 0 && <DataTable {...asTable(props)} />}
      {result.next && isOpen("date") && (
        <button type="button" onClick={() => setInputs({ date: result.next })}>
          Look further ahead
        </button>
      )}
      <CalculatorCity {...props} />
    </div>
  );
}

EclipsesAnswer.asTable = asTable;
