import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import type rule from "../../../../rules/calendar/date.ts";
import { dateOf } from "../../../../rules/calendar/dates.ts";
import { writeDate } from "../../../../rules/calendar/day.ts";
import { type MonthOfYear, monthGrid } from "../../../../rules/calendar/grid.ts";
import type { ViewProps } from "../../../calculator/view.ts";
import { MonthView } from "../../../calendar/MonthView.tsx";

export default function DateAnswer({
  input,
  result,
  isOpen,
  setInputs,
}: ViewProps<typeof rule>): JSX.Element {
  const [turned, setTurned] = useState<{ from: unknown; to: MonthOfYear }>();
  const calendar = calendarOf(input.calendar);
  const { year, month } = turned?.from === result ? turned.to : result;
  // A picked day replaces both the date and the time to add.
  const canPick = isOpen("date") && (isOpen("add") || input.add === undefined);
  return (
    <MonthView
      grid={monthGrid(calendar, year, month)}
      today={result.dayNumber}
      {...(canPick && {
        onTurn: (to) => setTurned({ from: result, to }),
        onPick: (day) => setInputs({ date: writeDate(dateOf(calendar, day)), add: "" }),
      })}
    />
  );
}
