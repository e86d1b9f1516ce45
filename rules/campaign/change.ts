import type { Roll } from "../dice/roller.ts";
import type { Kind, Table } from "./entities.ts";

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

/** Some of an entity's fields. Null stands for a field that is absent. */
export type Patch = Readonly<Record<string, unknown>>;

/** What happened to one entity. With no `before` it was made, and with no `after` removed. */
export interface Write {
  readonly table: Table;
  readonly id: string;
  readonly before?: Patch;
  readonly after?: Patch;
  /** The change that had last touched the entity. */
  readonly was?: string;
  /** In an undo, the change that counts as the last to touch it from now on. */
  readonly stamp?: string;
}

/** One sentence of the chronicle. Only the GM reads it, unless it is `open`. */
export interface Line {
  readonly text: string;
  /** Players read `text` too (true), or this in its place. */
  readonly open?: true | string;
  /** Players read it only while they can see this thing. */
  readonly about?: readonly [Kind, string];
  /** Journeys whose travellers must not read it until they learn the date. */
  readonly unseenBy?: readonly string[];
  /** When it happened at home, if the clock was running. */
  readonly time?: number;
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
  readonly seems?: Readonly<Record<string, number>>;
  readonly lines: readonly Line[];
  readonly rolled?: true;
  readonly undoes?: string;
  readonly undone?: boolean;
}

/** Everything that one request did. Replaying it never rolls. */
export interface Change extends ChangeRecord {
  readonly writes: readonly Write[];
}

/** Where undo finds earlier changes. Imported ones are not among them. */
export interface History {
  find(id: string): Change | undefined;
  /** That link's latest change that still stands and is not itself an undo. */
  latestBy(link: string): Change | undefined;
}

export interface EntryLine {
  readonly text: string;
  /** When it happened, if the clock was running. */
  readonly date?: string;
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

/** Why the clock stopped short: a note that stops it, a die to throw, or the limit on one advance. */
export type Stop = "note" | "throw" | "limit";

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
