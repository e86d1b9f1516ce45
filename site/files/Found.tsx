import type { JSX } from "preact";
import { type Calendar, calendarOf } from "../../rules/calendar/calendar.ts";
import { plural } from "../../rules/core/words.ts";
import type { Contents } from "../../rules/files/contents.ts";
import { tableNames } from "../../rules/files/systems.ts";
import { textsOf } from "../../rules/files/tables/texts.ts";
import { CalendarFacts, NoteSample } from "./CalendarFacts.tsx";
import { DateShifts, Losses } from "./Losses.tsx";
import { Sample } from "./Sample.tsx";

interface FoundProps {
  readonly found: Contents;
  readonly calendar?: Calendar;
}

/** What a file holds and what was skipped, for a person to check before they confirm. */
export function Found({ found, calendar: given }: FoundProps): JSX.Element {
  const calendar = found.calendar ? calendarOf(found.calendar) : (given ?? calendarOf("sajavedra"));
  return (
    <>
      <DateShifts skipped={found.skipped} />
      {found.calendar && <CalendarFacts calendar={calendar} places={found.places} />}
      {tableNames.map((name) =>
        name === "notes" ? (
          <NoteSample key={name} notes={found.notes} calendar={calendar} />
        ) : (
          <Sample<unknown>
            key={name}
            title={plural(found[name].length, name.slice(0, -1))}
            rows={found[name]}
            cellsOf={(row) => textsOf(name, row, calendar)}
          />
        ),
      )}
      <Losses skipped={found.skipped} />
    </>
  );
}
