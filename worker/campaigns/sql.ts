export const SCHEMA = `
  CREATE TABLE head (one INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE parts (name TEXT, part INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (name, part)) WITHOUT ROWID;
  CREATE TABLE archive (page INTEGER PRIMARY KEY, ids TEXT NOT NULL, records TEXT NOT NULL);
  CREATE TABLE changes (
    seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, link TEXT NOT NULL,
    undoable INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0, retry TEXT, request TEXT,
    record TEXT NOT NULL, reply TEXT NOT NULL, change TEXT NOT NULL);
  CREATE UNIQUE INDEX retries ON changes (link, retry) WHERE retry IS NOT NULL;
  CREATE INDEX standing ON changes (link, seq) WHERE undoable;`;

// A row holds 2 MB, and a UTF-16 unit takes up to three bytes.
const PART_BYTES = 1_000_000;
const INLINE_LENGTH = 150_000;

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Keeps a text of any length in `parts`, and returns its size in bytes. */
export function writeParts(sql: SqlStorage, name: string, text: string): number {
  const bytes = bytesOf(text);
  sql.exec("DELETE FROM parts WHERE name = ?", name);
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    sql.exec(
      "INSERT INTO parts VALUES (?, ?, ?)",
      name,
      at,
      bytes.slice(at, at + PART_BYTES).buffer,
    );
  }
  return bytes.length;
}

export function readParts(sql: SqlStorage, name: string): string {
  const parts = sql.exec<{ bytes: ArrayBuffer }>(
    "SELECT bytes FROM parts WHERE name = ? ORDER BY part",
    name,
  );
  const decoder = new TextDecoder();
  return Array.from(parts, ({ bytes }) => decoder.decode(bytes, { stream: true })).join("");
}

/** What a column holds for a JSON text: the text itself, or `@name` if it went to `parts`. */
export function pack(sql: SqlStorage, name: string, json: string): string {
  if (json.length <= INLINE_LENGTH) return json;
  writeParts(sql, name, json);
  return `@${name}`;
}

export function unpack(sql: SqlStorage, column: string): string {
  return column.startsWith("@") ? readParts(sql, column.slice(1)) : column;
}
