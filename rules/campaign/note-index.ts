import type { Note } from "./entities.ts";

/** Finds the notes that begin on a run of days without walking the others. */
export class NoteIndex {
  /** The notes that happen once, by day. */
  readonly #dated: Note[];
  readonly repeating: Set<Note>;

  constructor(notes: readonly Note[]) {
    this.#dated = notes.filter((note) => !note.repeat).sort((a, b) => a.day - b.day);
    this.repeating = new Set(notes.filter((note) => note.repeat));
  }

  #firstFrom(day: number): number {
    let low = 0;
    let high = this.#dated.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#dated[middle] as Note).day < day) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  replace(old: Note | undefined, note: Note | undefined): void {
    if (old?.repeat) this.repeating.delete(old);
    else if (old) this.#dated.splice(this.#dated.indexOf(old, this.#firstFrom(old.day)), 1);
    if (note?.repeat) this.repeating.add(note);
    else if (note) this.#dated.splice(this.#firstFrom(note.day + 1), 0, note);
  }

  all(): Note[] {
    return this.#dated.concat([...this.repeating]);
  }

  /** The notes that happen once, from `day` on, earliest first. */
  *from(day: number): Generator<Note> {
    for (let at = this.#firstFrom(day); at < this.#dated.length; at++)
      yield this.#dated[at] as Note;
  }
}
