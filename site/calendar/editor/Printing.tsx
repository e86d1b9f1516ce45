import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Calendar, calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { writeDate } from "../../../rules/calendar/day.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { plural } from "../../../rules/core/words.ts";
import type { Contents } from "../../../rules/files/contents.ts";
import { PrintButton } from "../../print/PrintButton.tsx";

/** A calendar as it was opened, with any notes that came in its file. */
export type Opened = Required<Pick<Contents, "calendar" | "notes">>;

interface PrintingProps {
  readonly calendar: Calendar;
  readonly year: number;
  readonly opened?: Opened;
}

export function Printing({ calendar, year, opened }: PrintingProps): JSX.Element {
  // As in a campaign, notes stay on their day numbers however the months are edited.
  const notes = useMemo(
    () =>
      opened?.notes.map((note) => {
        const day = readDate(calendarOf(opened.calendar), note.date);
        return { ...note, date: writeDate(dateOf(calendar, day)) };
      }) ?? [],
    [calendar, opened],
  );
  return (
    <>
      <PrintButton source={{ kind: "calendar", calendar: calendar.definition, year, notes }} />
      {notes.length > 0 && (
        <p class="notice">
          The file's {plural(notes.length, "note")} can be printed from here, but a calendar does
          not keep notes. To keep them, open the same file in a campaign.
        </p>
      )}
    </>
  );
}
