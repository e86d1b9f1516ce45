import type { Roll } from "../dice/roller.ts";
import type { Stored, TableName } from "./types.ts";
import { same } from "./values.ts";
import type { Words } from "./words.ts";

export type Role = "gm" | "player" | "viewer";

/** Whoever holds a link: the one who sends a command, or is shown a view. */
export interface Viewer {
  readonly role: Role;
  readonly link?: string;
  /** The link's label, which signs its changes in the chronicle. */
  readonly name?: string;
  /** A personal link's characters. A player link with none acts for all but `assigned`. */
  readonly characters?: readonly string[];
  readonly assigned?: readonly string[];
}

/** Some of a row's fields. Null stands for a field that is absent. */
export type Patch = Readonly<Record<string, unknown>>;

/** What happened to one row. With no `before` it was made, and with no `after` removed. */
export interface Write {
  readonly table: TableName;
  readonly id: string;
  readonly before?: Patch;
  readonly after?: Patch;
  /** The change that had last touched the row. */
  readonly was?: string;
  /** In an undo, the change that counts as the last to touch it from now on. */
  readonly stamp?: string;
}

export function changedFields(before: object | undefined, after: object): string[] {
  const [old, now] = [before ?? {}, after] as [Patch, Patch];
  return Object.keys({ ...old, ...now }).filter((key) => !same(old[key], now[key]));
}

export function patchOf(row: object, fields: readonly string[]): Patch {
  return Object.fromEntries(fields.map((key) => [key, (row as Patch)[key] ?? null]));
}

/** The two sides of a write: the fields that differ, or the whole of a row that came or went. */
export function diff(before?: Stored, after?: Stored): Pick<Write, "before" | "after"> {
  if (!before || !after) return { before, after } as Pick<Write, "before" | "after">;
  const fields = changedFields(before, after);
  return { before: patchOf(before, fields), after: patchOf(after, fields) };
}

/** One sentence of the chronicle. Only the GM reads it, unless it is `open`. */
export interface Line {
  /** What happened, such as `note.added`. */
  readonly kind: string;
  readonly words: Words;
  readonly open?: true;
  /** Players read it only while they can see this row. */
  readonly about?: readonly [TableName, string];
  /** Journeys whose travellers must not read it until they learn the date. */
  readonly unseenBy?: readonly string[];
  /** When it happened at home, if the clock was running. */
  readonly time?: number;
  /** How long passed, on a line that says only that. */
  readonly seconds?: number;
  readonly rolls?: readonly Roll[];
}

/** A change as the chronicle keeps it. */
export interface ChangeRecord {
  readonly id: string;
  /** The real time, in ISO 8601. */
  readonly at: string;
  readonly link?: string;
  readonly by: string;
  /** The time at home once it was done. */
  readonly time: number;
  /** What each journey's travellers took that time to be. */
  readonly believedTimes?: Readonly<Record<string, number>>;
  /** The version of the calendar in which its times are counted, if not the first. */
  readonly calendar?: string;
  readonly lines: readonly Line[];
  readonly rolled?: true;
  readonly undoes?: string;
  readonly undone?: boolean;
}

/** What it takes to decide a change again, with the same ids. */
export interface Request {
  readonly commands: readonly Patch[];
  readonly actor: Viewer;
  readonly nonce: string;
}

/** What an undo does to the history. */
export interface Rewrite {
  /** The changes that no longer stand. */
  readonly off: readonly string[];
  /** Those that stand again. */
  readonly on: readonly string[];
  /** Later changes as they came out this time, each to be stored in place of the old. */
  readonly replayed?: readonly Change[];
  /** Those changes as they had been. Present, even if empty, wherever the undo played any again. */
  readonly replaced?: readonly Change[];
}

/** Everything that one request did. Applying its writes never rolls. */
export interface Change extends ChangeRecord {
  readonly writes: readonly Write[];
  /** Absent from an undo, and from a change too large to keep twice. */
  readonly request?: Request;
  readonly rewrite?: Rewrite;
}

/** Where undo finds earlier changes. Imported ones are not among them. */
export interface History {
  find(id: string): Change | undefined;
  latestId(): string | undefined;
  /** That link's latest change that still stands and is not itself an undo. */
  latestBy(link: string): Change | undefined;
  /**
   * These changes, and the later ones that stand and are not undos, in order. Undefined if there
   * are more than `most`, or if some are too old to have been kept whole.
   */
  since(ids: readonly string[], most: number): Change[] | undefined;
  /** Every record, imported ones too, newest first and read as they are needed. */
  records(): Iterable<ChangeRecord>;
}

/** The real time of a change, and the records before it, newest first. */
export type Past = Pick<ChangeRecord, "at"> & Pick<History, "records">;

export interface EntryLine {
  readonly kind: string;
  readonly text: string;
  /** The ids of what it names, as far as its reader may know them. */
  readonly mentions?: readonly string[];
  /** When it happened, if the clock was running. */
  readonly date?: string;
  /** How long passed, on a `time.passed` line. */
  readonly seconds?: number;
  /** The GM's alone: players do not read this line. */
  readonly secret?: true;
  /** The GM's alone: what players read in its place. */
  readonly open?: string;
  /** The GM's alone. */
  readonly rolls?: readonly Roll[];
}

/** A change as one viewer reads it. */
export interface Entry {
  readonly id: string;
  readonly at: string;
  readonly by: string;
  /** The campaign's date, in words, as this viewer believes it. */
  readonly date: string;
  readonly lines: readonly EntryLine[];
  /** This link may ask to undo it. A later change to the same things can still be in the way. */
  readonly canUndo: boolean;
  readonly undone?: true;
  readonly undoes?: string;
}

/** Why the clock stopped short: a note or another event, a die to throw, or the limit on one advance. */
export type Stop = "note" | "event" | "throw" | "limit";

/** The reply to a command or a batch, holding only what its sender may see. */
export interface Result {
  readonly change: string;
  readonly made: readonly {
    readonly command: number;
    readonly kind: string;
    readonly id: string;
  }[];
  readonly date: string;
  readonly lines: readonly EntryLine[];
  readonly stopped?: Stop;
}
