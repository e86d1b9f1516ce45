import { countOccurrences, nextOccurrence } from "../../calendar/occurrences.ts";
import { formatNumber } from "../../core/words.ts";
import { compareRows } from "../delta.ts";
import type { Draft } from "../draft.ts";
import type { Note } from "../entities.ts";
import { NoteIndex } from "../note-index.ts";
import { DAY } from "../times.ts";
import { veilsHiding } from "../veils.ts";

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

  #repeating(): Note[] {
    const kept = [...this.#draft.state.noteIndex.repeating].filter(
      ({ id }) => !this.#changed.has(id),
    );
    return [...kept, ...this.#own.repeating].filter((note) => note.status !== "averted");
  }

  /** The first day after `day` with a repeat that stops the clock, or with `any` repeat. */
  nextRepeat(day: number, any: boolean): number {
    const { calendar } = this.#draft;
    let first = Infinity;
    for (const { day: own, repeat, stops } of this.#repeating()) {
      if (!repeat || !(any || stops)) continue;
      first = Math.min(first, nextOccurrence(calendar, own, repeat, day + 1) ?? Infinity);
    }
    return first;
  }

  /** How often each repeating note falls after one day, up to and including another. */
  repeatsBetween(after: number, upTo: number): { note: Note; count: number }[] {
    if (upTo <= after) return [];
    const { calendar } = this.#draft;
    return this.#repeating()
      .map((note) => ({
        note,
        count: note.repeat ? countOccurrences(calendar, note.day, note.repeat, after + 1, upTo) : 0,
      }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => compareRows(a.note, b.note));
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
  for (const { note, count } of schedule.repeatsBetween(after, upTo)) {
    const { title, day, repeat } = note;
    const only =
      count === 1 && repeat ? nextOccurrence(draft.calendar, day, repeat, after + 1) : undefined;
    if (only === undefined)
      tellNote(draft, note, `${title} (${formatNumber(count)} times)`, unseenBy);
    else tellNote(draft, note, title, unseenBy, only * DAY);
  }
}
