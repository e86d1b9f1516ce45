import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../../rules/calendar/dates.ts";
import type { MonthOfYear } from "../../../../rules/calendar/grid.ts";
import type rule from "../../../../rules/calendar/month.ts";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import type { AnswerProps, ViewProps } from "../../../calculator/view.ts";
import { MonthView } from "../../../calendar/MonthView.tsx";
import { YearView } from "../../../calendar/YearView.tsx";

export default function MonthAnswer({
  input,
  result,
  isOpen,
  setInputs,
}: ViewProps<typeof rule>): JSX.Element {
  const [wholeYear, setWholeYear] = useState(false);
  const calendar = calendarOf(input.calendar);
  const turn = ({ year, month }: MonthOfYear): void =>
    setInputs({ year: `${year}`, month: `${month}` });
  const reachable = (to: MonthOfYear | null): MonthOfYear | null =>
    isOpen("year") || to?.year === result.year ? to : null;
  const grid = { ...result, previous: reachable(result.previous), next: reachable(result.next) };
  const month = <MonthView grid={grid} onTurn={isOpen("month") ? turn : undefined} />;
  return import.meta.env.EMBED ? (
    month
  ) : (
    <>
      {month}
      <details onToggle={(event) => setWholeYear(event.currentTarget.open)}>
        <summary>The whole year</summary>
        {wholeYear && (
          <YearView
            calendar={calendar}
            year={input.year}
            onPick={(day) => turn(dateOf(calendar, day))}
          />
        )}
      </details>
    </>
  );
}

MonthAnswer.asTable = ({ result }: AnswerProps<typeof rule>): TableFigure => ({
  kind: "table",
  title: `${result.monthName} ${result.yearText}`,
  columns: result.weekdays,
  rows: result.rows.map(({ festival, days }) => {
    const cells = days.map((day) => `${day?.number ?? ""} ${day?.name ?? ""}`.trim());
    return festival ? [`Outside the week: ${cells.join(", ")}`] : cells;
  }),
});
