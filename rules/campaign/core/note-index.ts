import { anchorNames } from "../../calendar/anchors.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import { nextOccurrence } from "../../calendar/occurrences.ts";
import { lastDayAt, timeOf } from "../times.ts";
import { foldName } from "../values.ts";
import type { Note } from "./notes.ts";

/** A repeating note, and the next day on which it falls. */
export interface Recurrence {
  readonly note: Note;
  readonly day: number;
}

/** The same, with the time at which it does. */
export interface TimedRecurrence extends Recurrence {
  readonly time: number;
}

function firstFrom<K extends string>(
  sorted: readonly Readonly<Record<K, number>>[],
  key: K,
  least: number,
): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as Record<K, number>)[key] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds the notes that fall on a run of days without walking the others. */
export class NoteIndex {
  /** The notes that happen once, by day. */
  readonly #dated: Note[];
  readonly #repeating: Set<Note>;
  readonly #conditional = new Set<Note>();
  /** The ids of the notes that follow each note. */
  readonly #followers = new Map<string, Set<string>>();
  /** The ids of the notes that mention each thing. */
  readonly #mentioning = new Map<string, Set<string>>();
  /** The repeats by their next time, as last asked for, and those that have yet to be placed. */
  #ahead:
    | { calendar: Calendar; after: number; placed: TimedRecurrence[]; fresh: Note[] }
    | undefined;

  /** Ids by folded title, once one has been asked for. */
  #titles: Map<string, Set<string>> | undefined;

  /** Replaced whenever a note is written, so that what is worked out from them can be kept by it. */
  version: object = {};

  constructor(notes: readonly Note[]) {
    this.#dated = notes.filter((note) => !note.repeat).sort((a, b) => a.day - b.day);
    this.#repeating = new Set(notes.filter((note) => note.repeat));
    for (const note of this.#repeating) this.#follow(note);
    for (const note of notes) this.#addMentions(note);
  }

  #addMentions({ id: note, mentions = [] }: Note): void {
    for (const { id } of mentions)
      this.#mentioning.set(id, (this.#mentioning.get(id) ?? new Set<string>()).add(note));
  }

  /** The ids of the notes that mention a thing, whoever may read them. */
  mentioning(id: string): Iterable<string> {
    return this.#mentioning.get(id) ?? [];
  }

  #follow(note: Note): void {
    if (note.repeat?.kind === "when") this.#conditional.add(note);
    for (const anchor of anchorNames(note.repeat))
      this.#followers.set(anchor, (this.#followers.get(anchor) ?? new Set<string>()).add(note.id));
  }

  #unfollow(note: Note): void {
    this.#conditional.delete(note);
    for (const anchor of anchorNames(note.repeat)) this.#followers.get(anchor)?.delete(note.id);
  }

  /** The ids of the notes that follow some others, directly or through one another. */
  followersOf(ids: Iterable<string>): Set<string> {
    const found = new Set([...ids].flatMap((id) => [...(this.#followers.get(id) ?? [])]));
    for (const id of found) for (const each of this.#followers.get(id) ?? []) found.add(each);
    return found;
  }

  /** The notes that repeat by condition, which `repeatsAfter` leaves out. */
  conditional(): Note[] {
    return [...this.#conditional];
  }

  replace(old: Note | undefined, note: Note | undefined): void {
    const dated = this.#dated;
    this.version = {};
    if (old) this.#forget(old);
    if (note) this.#remember(note);
    if (old) this.#unfollow(old);
    if (note) this.#follow(note);
    for (const { id } of old?.mentions ?? []) this.#mentioning.get(id)?.delete((old as Note).id);
    if (note) this.#addMentions(note);
    if (old?.repeat) this.#repeating.delete(old);
    else if (old) dated.splice(dated.indexOf(old, firstFrom(dated, "day", old.day)), 1);
    if (note?.repeat) {
      this.#repeating.add(note);
      this.#ahead?.fresh.push(note);
    } else if (note) dated.splice(firstFrom(dated, "day", note.day + 1), 0, note);
  }

  #remember({ id, title }: Note): void {
    const titles = this.#titles;
    titles?.set(foldName(title), (titles.get(foldName(title)) ?? new Set<string>()).add(id));
  }

  #forget({ id, title }: Note): void {
    const ids = this.#titles?.get(foldName(title));
    if (ids?.delete(id) && ids.size === 0) this.#titles?.delete(foldName(title));
  }

  /** The ids of the notes with a title. */
  called(title: string): Iterable<string> {
    if (!this.#titles) {
      this.#titles = new Map();
      for (const note of this.all()) this.#remember(note);
    }
    return this.#titles.get(foldName(title)) ?? [];
  }

  all(): Note[] {
    return this.#dated.concat([...this.#repeating]);
  }

  /** The notes that happen once, from `day` on, earliest first. */
  *from(day: number): Generator<Note> {
    for (let at = firstFrom(this.#dated, "day", day); at < this.#dated.length; at++)
      yield this.#dated[at] as Note;
  }

  /** The notes that fall again after a time, soonest first. Only those that have passed are redone. */
  *repeatsAfter(calendar: Calendar, after: number): Generator<TimedRecurrence> {
    if (this.#ahead?.calendar !== calendar || after < this.#ahead.after)
      this.#ahead = { calendar, after, placed: [], fresh: [...this.#repeating] };
    const { placed, fresh } = this.#ahead;
    this.#ahead.after = after;
    const passed = placed.splice(0, firstFrom(placed, "time", after + 1)).map(({ note }) => note);
    const unplaced = passed.concat(fresh.splice(0));
    for (const note of unplaced) {
      if (!note.repeat || note.repeat.kind === "when" || !this.#repeating.has(note)) continue;
      const from = lastDayAt(calendar, note, after) + 1;
      const day = nextOccurrence(calendar, note.day, note.repeat, from);
      if (day === undefined) continue;
      placed.push({ note, day, time: timeOf(calendar, { day, second: note.second }) });
    }
    if (unplaced.length > 0) placed.sort((a, b) => a.time - b.time);
    for (const each of placed) if (this.#repeating.has(each.note)) yield each;
  }
}
