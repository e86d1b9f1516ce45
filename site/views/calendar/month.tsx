import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import type { MonthOfYear } from "../../../rules/calendar/grid.ts";
import type rule from "../../../rules/calendar/month.ts";
import type { ViewProps } from "../../calculator/view.ts";
import { MonthView } from "../../calendar/MonthView.tsx";
import { YearView } from "../../calendar/YearView.tsx";

export default function MonthAnswer({
  input,
  result,
  setInputs,
}: ViewProps<typeof rule>): JSX.Element {
  const [wholeYear, setWholeYear] = useState(false);
  const calendar = calendarOf(input.calendar);
  const turn = ({ year, month }: MonthOfYear): void =>
    setInputs({ year: `${year}`, month: `${month}` });
  const month = <MonthView grid={result} onTurn={turn} />;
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
