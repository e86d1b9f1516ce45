import type { Calendar } from "../../calendar/calendar.ts";
import { countOccurrences } from "../../calendar/occurrences.ts";
import { formatNumber } from "../../core/words.ts";
import { compareRows } from "../delta.ts";
import type { Draft } from "../draft.ts";
import type { Note } from "../entities.ts";
import { NoteIndex, type Recurrence } from "../note-index.ts";
import { DAY } from "../times.ts";
import { veilsHiding } from "../veils.ts";

/** Following a repeat by month or weekday walks a year, and over longer spans the leap cycle. */
export function effortOf(calendar: Calendar, { repeat }: Note, days: number): number {
  if (!repeat || repeat.kind === "days" || repeat.kind === "moon") return 0;
  const { kinds, definition, lengths } = calendar;
  const cycles = (days * DAY) / lengths.year / kinds.length;
  const walks = days * DAY < lengths.year ? 0 : Math.min(definition.weekdays.length, 2 + cycles);
  return 40 * definition.months.length + (kinds.length * walks) / 8;
}

/** The notes that the clock will meet, those of the batch in hand included. */
export class Schedule {
  readonly #draft: Draft;
  readonly #changed: ReadonlySet<string>;
  readonly #own: NoteIndex;

  constructor(draft: Draft) {
    const rows = draft.rows.get("notes") ?? new Map();
    this.#draft = draft;
    this.#changed = new Set(rows.keys());
    this.#own = new NoteIndex([...rows.values()].filter(Boolean));
  }

  /** The notes that happen once, a day's worth at a time, from the day after `day`. */
  *daysAfter(day: number): Generator<[Note, ...Note[]], undefined> {
    const sources = [this.#draft.state.noteIndex.from(day + 1), this.#own.from(day + 1)];
    const heads: (Note | undefined)[] = sources.map((source) => source.next().value);
    while (heads.some(Boolean)) {
      const next = Math.min(...heads.map((note) => note?.day ?? Infinity));
      const notes: Note[] = [];
      sources.forEach((source, at) => {
        for (let note = heads[at]; note?.day === next; note = heads[at]) {
          const isStale = at === 0 && this.#changed.has(note.id);
          if (!isStale && note.status !== "averted") notes.push(note);
          heads[at] = source.next().value;
        }
      });
      if (notes.length > 0) yield notes.sort(compareRows) as [Note, ...Note[]];
    }
  }

  /** The repeats after one day, up to and including another: the state's, then the batch's. */
  #repeats(after: number, upTo: number, isEnough = (_: Note): boolean => false): Recurrence[] {
    const found: Recurrence[] = [];
    for (const index of [this.#draft.state.noteIndex, this.#own]) {
      for (const each of index.repeatsAfter(this.#draft.calendar, after)) {
        const { note, day } = each;
        if (day > upTo) break;
        if (note.status === "averted" || (index !== this.#own && this.#changed.has(note.id)))
          continue;
        found.push(each);
        if (isEnough(note)) break;
      }
    }
    return found;
  }

  /** The first day in a span with a repeat that stops the clock, or with `any` repeat. */
  nextRepeat(after: number, upTo: number, any: boolean): number {
    const counts = (note: Note): boolean => any || note.stops;
    const firsts = this.#repeats(after, upTo, counts).filter(({ note }) => counts(note));
    return Math.min(...firsts.map(({ day }) => day));
  }

  /** How often each repeating note falls after one day, up to and including another. */
  repeatsBetween(after: number, upTo: number): (Recurrence & { readonly count: number })[] {
    if (upTo <= after) return [];
    const { calendar } = this.#draft;
    const repeats = this.#repeats(after, upTo);
    for (const { note } of repeats) this.#draft.exert(effortOf(calendar, note, upTo - after));
    return repeats
      .map(({ note, day }) => ({
        note,
        day,
        count: note.repeat ? countOccurrences(calendar, note.day, note.repeat, day, upTo) : 0,
      }))
      .sort((a, b) => compareRows(a.note, b.note));
  }

  /** Whether a note stops the clock at this very moment. */
  stopsAt(time: number): boolean {
    const day = time / DAY;
    if (!Number.isInteger(day)) return false;
    const notes = this.daysAfter(day - 1).next().value ?? [];
    return (
      notes.some((note) => note.day === day && note.stops) ||
      this.nextRepeat(day - 1, day, false) === day
    );
  }
}

function tellNote(draft: Draft, note: Note, text: string, unseenBy: string[], time?: number): void {
  const open = !note.secret || note.link ? true : undefined;
  draft.tell({ text, open, about: open && ["notes", note.id], unseenBy, time });
}

/** Writes a day's notes into the chronicle. Those that were planned have now happened. */
export function meetNotes(draft: Draft, notes: readonly Note[]): void {
  const unseenBy = veilsHiding(draft);
  for (const note of notes) {
    if (note.status === "planned") {
      const hidden = unseenBy.length > 0 ? unseenBy : undefined;
      draft.put("notes", { ...note, status: "happened", unseenBy: hidden });
    }
    tellNote(draft, note, note.title, unseenBy, note.day * DAY);
  }
}

/** Sums up the repeats after one day, up to and including another. One that fell once is dated. */
export function tellRepeats(draft: Draft, schedule: Schedule, after: number, upTo: number): void {
  const unseenBy = veilsHiding(draft);
  for (const { note, day, count } of schedule.repeatsBetween(after, upTo)) {
    if (count === 1) tellNote(draft, note, note.title, unseenBy, day * DAY);
    else tellNote(draft, note, `${note.title} (${formatNumber(count)} times)`, unseenBy);
  }
}
