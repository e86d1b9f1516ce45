// Where the journal and the search read. An index only narrows: whatever it offers is then worded
// for the reader and checked, so that nothing in it can change an answer.
import type { ChangeRecord, EntryLine, Line } from "../change.ts";
import { lineFor, mayRead, timeOfLine } from "../chronicle.ts";
import { momentIn, type Note } from "../core/notes.ts";
import { compareRows } from "../delta.ts";
import type { Sight } from "../sight.ts";
import type { State } from "../state.ts";
import { timeOf } from "../times.ts";
import { upgradeRecord } from "../upgrade.ts";

/** Met by a document in which, for any one of the lists, every token starts one of its own. */
export type Term = readonly (readonly string[])[];

export interface Filter {
  /** All must be met. */
  readonly terms: readonly Term[];
  /** Whether to look in what only the GM could read. */
  readonly gm: boolean;
  /** `main` is a note's title or a line of the story, and `minor` the rest. Both, if left out. */
  readonly part?: "main" | "minor";
}

/** A run of changes, and the game times between which its lines fall at home. */
export interface Block {
  readonly id: number;
  readonly first: number;
  readonly last: number;
}

export interface Source {
  readonly state: State;
  /** At least the blocks that meet a filter, oldest first. */
  blocks(filter: Filter): readonly Block[];
  records(block: number): readonly ChangeRecord[];
  /** At least the ids of the notes that meet a filter. Undefined stands for all of them. */
  notes(filter: Filter): ReadonlySet<string> | undefined;
}

export const ANY_TIME = { first: -Infinity, last: Infinity } as const;

/** A campaign and its whole history, oldest first, with no index. */
export function sourceOf(state: State, records: readonly ChangeRecord[]): Source {
  return {
    state,
    blocks: () => [{ id: 0, ...ANY_TIME }],
    records: () => records,
    notes: () => undefined,
  };
}

/** Where something stands in the journal: its game time, its block, and its place there. */
export type Position = readonly [time: number, block: number, index: number];

export interface PlacedLine {
  /** It counts only the lines that this reader has. */
  readonly id: string;
  readonly position: Position;
  readonly record: ChangeRecord;
  readonly line: Line;
  read(): EntryLine;
}

/** The lines of a block that a reader has, in order. What was undone did not happen. */
export function linesIn(source: Source, sight: Sight, block: number): PlacedLine[] {
  const placed: PlacedLine[] = [];
  for (const stored of source.records(block)) {
    if (stored.undone || stored.undoes) continue;
    const record = upgradeRecord(source.state, stored);
    const lines = record.lines.filter((line) => sight.gm || mayRead(sight, line));
    for (const [at, line] of lines.entries()) {
      placed.push({
        id: `${record.id}.${at}`,
        position: [timeOfLine(sight, record, line), block, placed.length],
        record,
        line,
        read: () => lineFor(sight, record, line),
      });
    }
  }
  return placed;
}

export interface PlacedNote {
  readonly note: Note;
  readonly position: Position;
}

const sorted = new WeakMap<object, { key: string; notes: PlacedNote[] }[]>();

/** Every note, hidden or not, by the reader's reckoning. The order is kept until a note is written. */
export function notesInOrder({ noteIndex }: State, sight: Sight): readonly PlacedNote[] {
  const key = JSON.stringify([sight.calendar.lengths.day, sight.unrevealed]);
  const kept = sorted.get(noteIndex.version) ?? [];
  const known = kept.find((each) => each.key === key);
  if (known) return known.notes;
  const notes = noteIndex
    .all()
    .map((note) => {
      const { day, second } = momentIn(sight, note);
      return { id: note.id, title: note.title, day, second, note };
    })
    .sort(compareRows)
    .map(
      (row, at): PlacedNote => ({
        note: row.note,
        position: [timeOf(sight.calendar, row), -Infinity, at],
      }),
    );
  sorted.set(noteIndex.version, [{ key, notes }, ...kept.slice(0, 1)]);
  return notes;
}

/** The notes that may meet a filter, earliest first. */
export function notesMeeting(source: Source, sight: Sight, filter: Filter): PlacedNote[] {
  const ids = source.notes(filter);
  if (ids?.size === 0) return [];
  return notesInOrder(source.state, sight).filter(({ note }) => !ids || ids.has(note.id));
}

/** The first few of a sequence, which is worked out no further. */
export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}
