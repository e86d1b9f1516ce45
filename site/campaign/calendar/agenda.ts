import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { nextOccurrence, occurrences } from "../../../rules/calendar/occurrences.ts";
import type { NoteView } from "../../../rules/campaign/view.ts";

/** A note, on one of the days that it begins. */
export interface Occasion {
  readonly note: NoteView;
  readonly day: number;
}

const byDay = (a: Occasion, b: Occasion): number => a.day - b.day;

/** Whatever touches a run of days, earliest first. */
export function occasionsIn(
  calendar: Calendar,
  notes: readonly NoteView[],
  from: number,
  to: number,
): Occasion[] {
  const found: Occasion[] = [];
  for (const note of notes) {
    if (note.day > to) break;
    const earliest = from - note.days + 1;
    if (note.repeat) {
      // Of the long occurrences that began earlier, one is enough to show that it is going on.
      const running = earliest < from && nextOccurrence(calendar, note.day, note.repeat, earliest);
      if (typeof running === "number" && running < from) found.push({ note, day: running });
      for (const day of occurrences(calendar, note.day, note.repeat, from, to, to - from + 1)) {
        found.push({ note, day });
      }
    } else if (note.day >= earliest) found.push({ note, day: note.day });
  }
  return found.sort(byDay);
}

/** What is going on today and what comes next, with each note once. */
export function comingUp(
  calendar: Calendar,
  notes: readonly NoteView[],
  today: number,
  most: number,
): Occasion[] {
  const found: Occasion[] = [];
  for (const note of notes) {
    const earliest = today - note.days + 1;
    const day = note.repeat ? nextOccurrence(calendar, note.day, note.repeat, earliest) : note.day;
    if (day !== undefined && day >= earliest && note.status !== "averted")
      found.push({ note, day });
  }
  return found.sort(byDay).slice(0, most);
}
