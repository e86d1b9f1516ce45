// A recap remembers the lines that were drafted for it. One that the GM has left as it was is read
// only while its reader may know of all that it tells of.
import * as v from "valibot";
import {
  canSee,
  nameOf,
  type Sight,
  schemas,
  type TableName,
  unlessEmpty,
} from "../../campaign/engine.ts";
import { type Mentioning, type StoredMention, soundMentions } from "../../campaign/mentions.ts";

export const draftedLine = v.object({
  /** With a `mark` for each mention, so that it is still known after a renaming. */
  text: v.string(),
  /** The table and id of each row that it tells of. */
  rows: v.array(v.tuple([schemas.id, schemas.id])),
  /** The name that it gives each of those that `@` cannot name, by id. */
  names: v.optional(v.record(v.string(), v.string())),
});

export type DraftedLine = v.InferOutput<typeof draftedLine>;
export type Named = Omit<StoredMention, "at">;

/** Unicode keeps this character for a program's own use. */
export const MARK = "\ufdd2";

export const mark = (id: string): string => MARK + id + MARK;

export const escaped = (text: string): string =>
  text
    .replaceAll(MARK, "")
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&~|@#]/g, "\\$&");

/** A drafted line with the names that its rows have now. */
export function renamed(reader: Sight, line: DraftedLine): DraftedLine {
  let { text, names } = line;
  for (const [table, id] of line.rows) {
    const was = names?.[id];
    const isKnown = was && reader.tables.schema.tables.has(table as TableName);
    const name = isKnown && nameOf(reader, table as TableName, id);
    const at = name && name !== was ? text.lastIndexOf(escaped(was).trim()) : -1;
    if (!was || !name || at < 0) continue;
    text = text.slice(0, at) + escaped(name).trim() + text.slice(at + escaped(was).trim().length);
    names = { ...names, [id]: name };
  }
  return text === line.text ? line : { ...line, text, names };
}

function withMarks(source: Mentioning): string {
  const plain = (from: number, to?: number): string =>
    (source.text ?? "").slice(from, to).replaceAll(MARK, "\ufffd");
  let [text, from] = ["", 0];
  for (const { at, typed, id } of soundMentions(source)) {
    text += plain(from, at) + mark(id);
    from = at + typed.length;
  }
  return text + plain(from);
}

/** Turns marks into mentions. */
export function withoutMarks(marked: string, named: readonly Named[]): Mentioning {
  const mentions: StoredMention[] = [];
  let text = "";
  for (const [place, part] of marked.split(MARK).entries()) {
    const mention = place % 2 === 1 && named.find(({ id }) => id === part);
    if (mention) mentions.push({ ...mention, at: text.length });
    text += mention ? mention.typed : part;
  }
  return { text: text || undefined, mentions: mentions.length > 0 ? mentions : undefined };
}

/** Those of some drafted lines that a recap has, each once. */
export function linesKept(
  recap: Mentioning,
  drafted: readonly DraftedLine[],
): DraftedLine[] | undefined {
  const lines = new Set(
    withMarks(recap)
      .split("\n")
      .map((line) => line.trim()),
  );
  const kept = drafted.filter(({ text }) => lines.has(text));
  return unlessEmpty([...new Map(kept.map((line) => [JSON.stringify(line), line])).values()]);
}

/** A recap, less the drafted lines that tell of something since hidden or removed, and with new names. */
export function stillKnown(
  reader: Sight,
  recap: Mentioning,
  drafted: readonly DraftedLine[],
): Mentioning {
  const isHidden = ([table, id]: readonly [string, string]): boolean =>
    !reader.tables.schema.tables.has(table as TableName) || !canSee(reader, table as TableName, id);
  const gone = new Set(drafted.flatMap(({ text, rows }) => (rows.some(isHidden) ? text : [])));
  const reworded = new Map(
    drafted.flatMap((line): [string, string][] => {
      const { text } = renamed(reader, line);
      return text === line.text ? [] : [[line.text, text]];
    }),
  );
  if (gone.size === 0 && reworded.size === 0) return recap;
  const isKept = (line: string): boolean => !gone.has(line.trim());
  const days = withMarks(recap)
    .split(/^(?=### )/m)
    .map((day) => {
      const kept = day
        .split("\n")
        .filter(isKept)
        .map((line) => reworded.get(line.trim()) ?? line)
        .join("\n");
      // A date with nothing left under it would tell that something happened then.
      return kept !== day && /^### .*\s*$/.test(kept) ? "" : kept;
    });
  return withoutMarks(days.join("").trim(), recap.mentions ?? []);
}
