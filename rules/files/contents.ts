import type { placeFields } from "../almanac/place.ts";
import type { CalendarDefinition } from "../calendar/definition.ts";
import type { Character, noteFields } from "../campaign/engine.ts";
import type { Fields, Input } from "../core/field.ts";
import type { Skipped } from "./skipped.ts";

/** The inputs of the command that adds it. `secret` is absent where the file does not say. */
export type RowOf<F extends Fields> = Omit<Input<F>, "secret"> & { secret?: boolean };

export interface CharacterRow extends Omit<Character, "id" | "dice" | "born" | "secret"> {
  readonly birthday?: string;
  readonly secret?: boolean;
}

/** Its `date` is `year-month-day`. */
export type NoteRow = Omit<RowOf<typeof noteFields>, "date" | "stops"> & {
  date: string;
  stops?: boolean;
  factionNote?: string;
  factionSecret?: boolean;
};

/** The inputs of `place.add`. */
export interface PlaceRow extends Input<typeof placeFields> {
  readonly name: string;
}

/** A row of each kind of table. Each system adds its own, with `declare module`. */
export interface FileRows {
  characters: CharacterRow;
  notes: NoteRow;
}

export type FileTableName = keyof FileRows;

export type Wanted = FileTableName | "calendar";

export type FileTables = { readonly [N in FileTableName]: readonly FileRows[N][] };

/** All that was read from one file. */
export interface Contents extends FileTables {
  /** The tool that wrote it, `a table` or `a workbook`. */
  readonly source: string;
  readonly calendar?: CalendarDefinition;
  /** With a calendar: its today, as `year-month-day`, and the names of all that the file has. */
  readonly today?: string;
  readonly calendars?: readonly string[];
  /** With a calendar: its places, the current one first. */
  readonly places?: readonly PlaceRow[];
  /** The columns that each table had. An update leaves alone what the others stand for. */
  readonly columns?: { readonly [N in FileTableName]?: readonly string[] };
  /** What was left out or changed, with what shifts dates first. It can name secrets. */
  readonly skipped: readonly Skipped[];
}

/** Contents, without the tables that a reader never fills. */
export type SomeContents = Omit<Contents, FileTableName> & Partial<FileTables>;
