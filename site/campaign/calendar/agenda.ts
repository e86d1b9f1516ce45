import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { formatDay } from "../../../rules/calendar/day.ts";
import { nextOccurrence, occurrences, SEARCH_STEPS } from "../../../rules/calendar/occurrences.ts";
import { dayAt, lastDayAt, type NoteView, timeOf } from "../../../rules/campaign/engine.ts";

import type { GridNote } from "../../calendar/DayCell.tsx";

/** A note, on one of the days that it begins. */
export interface NoteOccurrence {
  readonly note: NoteView;
  readonly day: number;
}

const byDay = (a: NoteOccurrence, b: NoteOccurrence): number =>
  a.day - b.day || (a.note.second ?? -1) - (b.note.second ?? -1);

/** The clock stands at it, and the GM can still avert or postpone it. */
export function isDue(calendar: Calendar, note: NoteView, now: number): boolean {
  const { stops, status, repeat } = note;
  return !!stops && status === "planned" && !repeat && timeOf(calendar, note) === now;
}

/** `20 Meaq 112`, with `, 20:00` if the note has an hour. */
export function formatOccurrence(calendar: Calendar, { note, day }: NoteOccurrence): string {
  return formatDay(calendar, day) + (note.time ? `, ${note.time}` : "");
}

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

/** The days on which a note begins, for it to cover every day that it does from `from` to `to`. */
function startsIn(calendar: Calendar, note: NoteView, from: number, to: number): number[] {
  const { day: first, repeat } = note;
  const earliest = from - note.days + 1;
  if (first > to) return [];
  if (!repeat) return first >= earliest ? [first] : [];
  const start = latestStart(
    earliest,
    from,
    (day) => occurrences(calendar, first, repeat, day, from, 1)[0],
  );
  return occurrences(calendar, first, repeat, start, to);
}

/** The notes that cover a day, earliest first. */
export function notesOn(
  calendar: Calendar,
  notes: readonly NoteView[],
  on: number,
): NoteOccurrence[] {
  return notes
    .flatMap((note) => startsIn(calendar, note, on, on).map((day) => ({ note, day })))
    .sort(byDay);
}

/** What a grid marks. A note's overlapping repeats are joined, so that a day has it once. */
export function gridNotes(
  calendar: Calendar,
  notes: readonly NoteView[],
  from: number,
  to: number,
): GridNote[] {
  const byHour = notes.toSorted((a, b) => (a.second ?? -1) - (b.second ?? -1));
  return byHour.flatMap((note) => {
    const { time, status } = note;
    const title = time ? `${time} ${note.title}` : note.title;
    const secret = note.secret || !!note.followsSecret;
    const runs: (GridNote & { days: number })[] = [];
    for (const dayNumber of startsIn(calendar, note, from, to)) {
      const last = runs.at(-1);
      if (last && dayNumber <= last.dayNumber + last.days)
        last.days = dayNumber + note.days - last.dayNumber;
      else runs.push({ dayNumber, days: note.days, title, secret, averted: status === "averted" });
    }
    return runs;
  });
}

/** A note on its own day; or, by condition, on its next, since it need not fall on its own. */
export function listedOn(calendar: Calendar, note: NoteView, today: number): NoteOccurrence {
  const { day, repeat } = note;
  const next =
    repeat?.kind === "when" && nextOccurrence(calendar, day, repeat, today, SEARCH_STEPS / 20);
  return { note, day: typeof next === "number" ? next : day };
}

/** What is going on today and what comes next, with each note once. */
export function comingUp(
  calendar: Calendar,
  notes: readonly NoteView[],
  { time: now }: { readonly time: number },
  most: number,
): NoteOccurrence[] {
  const found: NoteOccurrence[] = [];
  const today = dayAt(calendar, now);
  // Notes by condition share an allowance, so that hundreds of rare ones cannot stall the page.
  const conditional = notes.filter(({ repeat }) => repeat?.kind === "when").length;
  const steps = SEARCH_STEPS / Math.max(1, conditional / 10);
  for (const note of notes) {
    // One that has an hour and lasts no longer than its day is over once that hour has gone.
    const isBrief = note.second !== undefined && note.days === 1;
    const earliest = isBrief ? lastDayAt(calendar, note, now - 1) + 1 : today - note.days + 1;
    const day = note.repeat
      ? nextOccurrence(calendar, note.day, note.repeat, earliest, steps)
      : note.day;
    if (day !== undefined && day >= earliest && note.status !== "averted")
      found.push({ note, day });
  }
  return found.sort(byDay).slice(0, most);
}
