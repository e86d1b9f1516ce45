import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { calendarOf } from "../../rules/calendar/calendar.ts";
import { dateOf } from "../../rules/calendar/dates.ts";
import { type MonthOfYear, monthGrid } from "../../rules/calendar/grid.ts";
import { MonthView } from "./MonthView.tsx";

/** Sajavedra's months to leaf through, from the day on which play starts. */
export function ReferenceMonth(): JSX.Element {
  const calendar = calendarOf("sajavedra");
  const [{ year, month }, turn] = useState<MonthOfYear>(dateOf(calendar, calendar.start));
  return <MonthView grid={monthGrid(calendar, year, month)} today={calendar.start} onTurn={turn} />;
}
