import type { JSX } from "preact";
import type { Calendar } from "../../rules/calendar/calendar.ts";
import { formatTimeOfDay, startingTime } from "../../rules/calendar/clock.ts";
import { describeDay, formatDay } from "../../rules/calendar/day.ts";
import { nextOccurrence } from "../../rules/calendar/occurrences.ts";
import { readDate } from "../../rules/calendar/reading.ts";
import { formatRepeat, type Repeat } from "../../rules/calendar/repeat.ts";
import { plural } from "../../rules/core/words.ts";
import type { NoteRow, PlaceRow } from "../../rules/files/contents.ts";
import { withRowAnchors } from "../../rules/files/tables/anchors.ts";
import { Sample } from "./Sample.tsx";

interface FactsProps {
  readonly calendar: Calendar;
  readonly places?: readonly PlaceRow[];
}

/** Enough of a calendar for its owner to see that it came across right. */
export function CalendarFacts({ calendar, places = [] }: FactsProps): JSX.Element {
  const { name, months, weekdays, seasons = [], eras = [], clock } = calendar.definition;
  const today = describeDay(calendar, calendar.start);
  const names = (parts: readonly { name: string }[]): string =>
    parts.map((each) => each.name).join(", ");
  const time = startingTime(calendar);
  const facts = [
    ["Calendar", name],
    [
      "Today",
      [today.weekday, today.text, time && formatTimeOfDay(calendar, time), today.season]
        .filter(Boolean)
        .join(", "),
    ],
    [plural(months.length, "month"), names(months)],
    [plural(weekdays.length, "weekday"), weekdays.join(", ")],
    [
      "A day",
      clock && `${plural(clock.hours ?? 24, "hour")} of ${plural(clock.minutes ?? 60, "minute")}`,
    ],
    ["Moons", today.moons.map((moon) => `${moon.name} (${moon.phase} today)`).join(", ")],
    ["Seasons", names(seasons)],
    ["Eras", names(eras)],
    ["Places", names(places)],
  ];
  return (
    <dl class="calendar-facts">
      {facts.map(
        ([term, text]) => text && [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{text}</dd>],
      )}
    </dl>
  );
}

/** A holiday may start in year 1; the next one says more. */
function dayOf(calendar: Calendar, date: string, repeat?: Repeat): number {
  const first = readDate(calendar, date);
  return (repeat && nextOccurrence(calendar, first, repeat, calendar.start)) ?? first;
}

interface NotesProps {
  readonly notes: readonly NoteRow[];
  readonly calendar: Calendar;
}

export function NoteSample({ notes, calendar }: NotesProps): JSX.Element | null {
  const secret = notes.filter((note) => note.secret).length;
  return (
    <Sample
      title={plural(notes.length, "note") + (secret > 0 ? `, ${secret} of them secret` : "")}
      rows={withRowAnchors(calendar, notes)}
      cellsOf={({ title, date, repeat, category, secret }) => ({
        Note: title,
        Date: formatDay(calendar, dayOf(calendar, date, repeat)),
        Repeats: repeat && formatRepeat(calendar, repeat),
        Category: category,
        Secret: secret ? "Secret" : undefined,
      })}
    />
  );
}
