import type { JSX } from "preact";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import type rule from "../../../../rules/calendar/import.ts";
import type { ViewProps } from "../../../calculator/view.ts";
import { CalendarFacts, NoteSample } from "../../../files/CalendarFacts.tsx";
import { DateShifts, Losses } from "../../../files/Losses.tsx";

export default function ImportView({ result }: ViewProps<typeof rule>): JSX.Element {
  const calendar = calendarOf(result.calendar);
  return (
    <div class="file-drop">
      <DateShifts skipped={result.skipped} />
      <CalendarFacts calendar={calendar} places={result.places} />
      <NoteSample notes={result.notes} calendar={calendar} />
      <Losses skipped={result.skipped} />
    </div>
  );
}
