import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { nextOccurrence, occurrences } from "../../../rules/calendar/occurrences.ts";
import type { NoteView } from "../../../rules/campaign/engine.ts";

/** A note, on one of the days that it begins. */
export interface NoteOccurrence {
  readonly note: NoteView;
  readonly day: number;
}

const byDay = (a: NoteOccurrence, b: NoteOccurrence): number => a.day - b.day;

/** Where a long note overlaps itself, only its last beginning up to `latest` is wanted. */
function latestStart(
  earliest: number,
  latest: number,
  next: (day: number) => number | undefined,
): number {
  let low = earliest;
  let high = latest;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((next(middle) ?? Infinity) <= latest) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Whatever touches a run of days, earliest first. */
export function occurrencesIn(
  calendar: Calendar,
  notes: readonly NoteView[],
  from: number,
  to: number,
): NoteOccurrence[] {
  const found: NoteOccurrence[] = [];
  for (const note of notes) {
    if (note.day > to) break;
    const { day: first, repeat } = note;
    const earliest = from - note.days + 1;
    if (repeat) {
      const start = latestStart(earliest, from, (day) =>
        nextOccurrence(calendar, first, repeat, day),
      );
      for (const day of occurrences(calendar, first, repeat, start, to)) found.push({ note, day });
    } else if (first >= earliest) found.push({ note, day: first });
  }
  return found.sort(byDay);
}

/** What is going on today and what comes next, with each note once. */
export function comingUp(
  calendar: Calendar,
  notes: readonly NoteView[],
  today: number,
  most: number,
): NoteOccurrence[] {
  const found: NoteOccurrence[] = [];
  for (const note of notes) {
    const earliest = today - note.days + 1;
    const day = note.repeat ? nextOccurrence(calendar, note.day, note.repeat, earliest) : note.day;
    if (day !== undefined && day >= earliest && note.status !== "averted")
      found.push({ note, day });
  }
  return found.sort(byDay).slice(0, most);
}
