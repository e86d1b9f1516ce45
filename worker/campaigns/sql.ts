// The object's tables, and values too long for one row of 2 MB.
import { encode, JsonParser } from "./json-stream.ts";

/** Made last, so that a campaign exists only once all of it is stored. */
export const CREATE_HEAD = "CREATE TABLE head (one INTEGER PRIMARY KEY, json TEXT NOT NULL)";

export const CREATE_TABLES = `
  CREATE TABLE parts (name TEXT, part INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (name, part)) WITHOUT ROWID;
  CREATE TABLE archive (page INTEGER PRIMARY KEY, ids TEXT NOT NULL, records TEXT NOT NULL);
  CREATE TABLE changes (
    seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, link TEXT NOT NULL,
    undoable INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0, retry TEXT, request TEXT,
    record TEXT NOT NULL, reply TEXT NOT NULL, change TEXT NOT NULL);
  CREATE UNIQUE INDEX retries ON changes (link, retry) WHERE retry IS NOT NULL;
  CREATE INDEX standing ON changes (link, seq) WHERE undoable;`;

const dropping = (...tables: string[]): string =>
  tables.map((table) => `DROP TABLE IF EXISTS ${table}`).join("; ");

/** The search index makes its own tables, when it is first asked for. */
export const DROP_INDEX: string = dropping("note_words", "block_words", "note_rows", "block_times");

export const DROP_TABLES = `${dropping("changes", "archive", "parts")}; ${DROP_INDEX}`;

const INLINE_LENGTH = 150_000;

/** Stores a text of any length in `parts`, and returns its size in bytes. */
export function writeParts(sql: SqlStorage, name: string, pieces: Iterable<string>): number {
  sql.exec("DELETE FROM parts WHERE name = ?", name);
  let size = 0;
  for (const bytes of encode(pieces)) {
    sql.exec("INSERT INTO parts VALUES (?, ?, ?)", name, size, bytes);
    size += bytes.length;
  }
  return size;
}

function readParts(sql: SqlStorage, name: string): Iterable<{ bytes: ArrayBuffer }> {
  const query = "SELECT bytes FROM parts WHERE name = ? ORDER BY part";
  return sql.exec<{ bytes: ArrayBuffer }>(query, name);
}

/** What a column holds for a JSON text: the text itself, or `@name` if it went to `parts`. */
export function pack(sql: SqlStorage, name: string, json: string): string {
  if (json.length <= INLINE_LENGTH) return json;
  writeParts(sql, name, [json]);
  return `@${name}`;
}

export function unpackText(sql: SqlStorage, column: string): string {
  if (!column.startsWith("@")) return column;
  const decoder = new TextDecoder();
  const parts = readParts(sql, column.slice(1));
  return Array.from(parts, ({ bytes }) => decoder.decode(bytes, { stream: true })).join("");
}

export function unpackJson(sql: SqlStorage, column: string): unknown {
  if (!column.startsWith("@")) return JSON.parse(column);
  const parser = new JsonParser();
  for (const { bytes } of readParts(sql, column.slice(1))) parser.write(bytes);
  return parser.end();
}
