import type { Calendar } from "../../calendar/calendar.ts";
import { type Field, type Fields, type Input, optional } from "../../core/field.ts";
import { flagField } from "../../core/scalars.ts";

export interface Reading {
  readonly calendar: Calendar;
  /** Says that a cell was of no use to its row, so that the person is told. */
  ignore(column: string): void;
}

/** One kind of table, declared once. Its reading, its export and its preview follow from this. */
export interface TableFormat<Row = unknown, F extends Fields = Fields> {
  /** In the order of an export. The first names the row, and a header must have it. */
  readonly columns: F;
  /** Other headings that people give a column, likeliest first, separated by commas. */
  readonly aliases: { readonly [K in keyof F]?: string };
  /** In a header that has the key, these headings come before all others. */
  readonly aliasesBeside?: Readonly<Record<string, { readonly [K in keyof F]?: string }>>;
  /** Beside the first column, a header must have one of these. */
  readonly needs?: readonly string[];
  /** The text columns that hold a notation, such as `6/12`, and not free words. */
  readonly coded?: readonly string[];
  readonly dates?: readonly string[];
  /** Checks the cells against one another. A refusal's field names the column. */
  toRow(cells: Input<F>, reading: Reading): Row;
  toCells(row: Row, calendar: Calendar): Partial<Input<F>>;
}

export function defineTable<Row>(): <F extends Fields>(
  table: TableFormat<Row, F>,
) => TableFormat<Row> {
  return (table) => table as TableFormat<Row>;
}

/** A blank is left blank, for whoever uses the row to settle. */
export const secretColumn: Field<boolean | undefined> = optional(flagField({ label: "Secret" }));

export const SECRET_ALIASES = "hidden, gm only, private, is secret";
export const NOTE_ALIASES = "notes, gm note, gm notes, comment, comments, remarks";

/** `apparent title` for `apparentTitle`. */
export function headingOf(column: string): string {
  return column.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
