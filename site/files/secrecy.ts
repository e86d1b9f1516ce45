import type { Contents } from "../../rules/files/contents.ts";

/** Settles the rows that a file leaves unmarked. What it marks, either way, stays as it is. */
export function withSecrecy(found: Contents, secret: boolean): Contents {
  const settled = <Row extends { secret?: boolean }>(rows: readonly Row[]): Row[] =>
    rows.map((row) => ({ ...row, secret: row.secret ?? secret }));
  return {
    ...found,
    notes: settled(found.notes),
    tomes: settled(found.tomes),
    books: settled(found.books),
  };
}
