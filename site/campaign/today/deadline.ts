import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dayAt, type NoteView, startOfDay, timeOf } from "../../../rules/campaign/engine.ts";
import { comingUp } from "../calendar/agenda.ts";

export interface Deadline {
  readonly note: NoteView;
  readonly time: number;
}

/** The next of these notes that stops the clock, or the one at which it stands. */
export function nextDeadline(
  calendar: Calendar,
  notes: readonly NoteView[],
  now: number,
): Deadline | undefined {
  // Only its beginning stops the clock, however long a note lasts.
  const stopping = notes.flatMap((note) => (note.stops ? { ...note, days: 1 } : []));
  const today = dayAt(calendar, now);
  // A repeat with no hour, whose day has begun, comes round again.
  return [now, startOfDay(calendar, today + 1)]
    .flatMap((time) => comingUp(calendar, stopping, { time }, stopping.length))
    .map(({ note, day }) => ({ note, time: timeOf(calendar, { ...note, day }) }))
    .filter(({ time }) => time >= now)
    .sort((a, b) => a.time - b.time)[0];
}
