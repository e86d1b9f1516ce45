import type { CalendarDefinition } from "../calendar/definition.ts";
import type { noteFields } from "../campaign/engine.ts";
import type { Fields, Input } from "../core/field.ts";
import type { bookFields } from "../study/campaign/fields.ts";
import type { wholeTomeFields } from "../tomes/campaign/fields.ts";
import type { truthFields } from "../truths/campaign/fields.ts";
import type { characterFields } from "./character-fields.ts";
import type { Skipped } from "./skipped.ts";

/** The inputs of the command that adds it. `secret` is absent where the file does not say. */
type RowOf<F extends Fields> = Omit<Input<F>, "secret"> & { secret?: boolean };

export type TomeRow = RowOf<typeof wholeTomeFields>;
export type BookRow = RowOf<typeof bookFields>;
/** `ownerSecret` is for paper, which has no campaign to ask whether players know the owner. */
export type TruthRow = RowOf<typeof truthFields> & { ownerSecret?: boolean };
export type CharacterRow = RowOf<typeof characterFields>;
/** Its `date` is `year-month-day`. */
export type NoteRow = Omit<RowOf<typeof noteFields>, "date" | "stops"> & {
  date: string;
  stops?: boolean;
};

/** An entry in one of the tables that are rolled on after an absence. */
export interface EventRow {
  readonly event: string;
  readonly table: "world" | "personal";
}

export interface Rows {
  readonly tomes: TomeRow;
  readonly books: BookRow;
  readonly truths: TruthRow;
  readonly characters: CharacterRow;
  readonly notes: NoteRow;
  readonly rumours: string;
  readonly events: EventRow;
}

export type TableName = keyof Rows;

export type Wanted = TableName | "calendar";

export type Tables = { readonly [N in TableName]: readonly Rows[N][] };

/** All that was read from one file. */
export interface Contents extends Tables {
  /** The tool that wrote it, `a table` or `a workbook`. */
  readonly source: string;
  readonly calendar?: CalendarDefinition;
  /** With a calendar: its today, as `year-month-day`, and the names of all that the file has. */
  readonly today?: string;
  readonly calendars?: readonly string[];
  /** What was left out or changed, with what shifts dates first. It can name secrets. */
  readonly skipped: readonly Skipped[];
}

export const nothing: Tables = {
  tomes: [],
  books: [],
  truths: [],
  characters: [],
  notes: [],
  rumours: [],
  events: [],
};

export const tableNames = Object.keys(nothing) as readonly TableName[];
