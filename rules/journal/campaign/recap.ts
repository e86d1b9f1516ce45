// A recap is drafted from the lines that a viewer's link reads, and from nothing else.
import { formatDay } from "../../calendar/day.ts";
import {
  type ChangeRecord,
  canSee,
  dayAt,
  type EntryLine,
  formatSeconds,
  type Line,
  linesFor,
  momentOf,
  render,
  rowOf,
  type Sight,
  sightOf,
  type Transaction,
  timeKnown,
  upgradeRecord,
  type Words,
} from "../../campaign/engine.ts";
import { isBookkeeping } from "../kinds.ts";
import type { DraftedLine, Session } from "./sessions.ts";

const LIMITS = { changes: 5000, characters: 6000, line: 400 };
const CUT = "*The session began earlier. The rest is in the journal.*";

interface Item extends DraftedLine {
  readonly day: number;
  /** How long passed, if that is all that it says. */
  seconds?: number;
}

const escaped = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&~|@#]|^[-+]/g, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");

/** The rows that a viewer is told of by some words, or on whose account they read them. */
function rowsIn(sight: Sight, words: Words): DraftedLine["rows"] {
  return words.flatMap((part): DraftedLine["rows"] => {
    if (typeof part === "string") return [];
    if ("list" in part) return rowsIn(sight, part.list);
    if (!("secret" in part))
      return canSee(sight, part.table, part.id) ? [[part.table, part.id]] : [];
    const isOpen = part.unless?.every(({ table, id }) => canSee(sight, table, id));
    return rowsIn(sight, isOpen ? [...(part.unless ?? []), ...part.secret] : (part.instead ?? []));
  });
}

/** A note or a rumour is told by its own words, and not as something that was added. */
function wording(sight: Sight, { kind, words, about }: Line, day: number): Words {
  const [table, id = ""] = about ?? [];
  if (table === "rumours") return ["Rumour has it: ", { table, id, bare: true }];
  if (table !== "notes" || kind === "note.reached") return words;
  const falls = rowOf(sight, table, sight.tables.get(table, id))?.day ?? day;
  const when = falls === day ? "" : `Noted for ${formatDay(sight.calendar, falls)}: `;
  return [when, { table, id, bare: true }];
}

function itemOf(sight: Sight, record: ChangeRecord, line: Line): Item | undefined {
  if (record.undone || isBookkeeping(line.kind) || line.about?.[0] === "sessions") return undefined;
  const [read]: EntryLine[] = linesFor(sight, { ...record, lines: [line] });
  if (!read) return undefined;
  const own = read.date && { time: line.time ?? record.time, calendar: record.calendar };
  const day = dayAt(sight.calendar, timeKnown(sight, own || record));
  const words = wording(sight, line, day);
  const text = [...render(sight, words)];
  const cut = text.length > LIMITS.line ? [...text.slice(0, LIMITS.line), "…"] : text;
  const rows = new Map(
    [...rowsIn(sight, words), ...(line.about ? [line.about] : [])].map(([table, id]) => [
      id,
      table,
    ]),
  );
  return {
    text: `- ${escaped(cut.join(""))}`,
    rows: [...rows].map(([id, table]) => [table, id]),
    day,
    seconds: read.seconds,
  };
}

/** The lines between a session's end and its start, newest first. It ends with null if some are out of reach. */
function* linesOf(tx: Transaction, { id }: Session): Generator<[ChangeRecord, Line] | null> {
  function* records(): Generator<ChangeRecord> {
    // The commands before this one in its batch.
    yield { id: tx.id, at: tx.past.at, by: "", lines: tx.lines, ...momentOf(tx) };
    yield* tx.past.records();
  }
  let [isInside, left] = [false, LIMITS.changes];
  for (const stored of records()) {
    if (left-- === 0) break;
    if (stored.undone) continue;
    const record = upgradeRecord(tx, stored);
    for (const line of record.lines.toReversed()) {
      const mark = line.about?.[1] === id && line.kind;
      if (mark === "session.started") return;
      if (isInside) yield [record, line];
      isInside ||= mark === "session.ended";
    }
  }
  yield null;
}

/** `- Time passes in Faerie for Ada` */
const openingOf = ({ text }: Item): string => text.slice(0, text.lastIndexOf(": "));

/** The latest of what an ended session holds, by day. Undefined if it is too far back to be read. */
export function draftRecap(
  tx: Transaction,
  session: Session,
): Pick<Session, "recap" | "drafted"> | undefined {
  const sight = sightOf(tx, { role: "viewer" });
  const items: Item[] = [];
  let [room, isCut] = [LIMITS.characters, false];
  for (const found of linesOf(tx, session)) {
    isCut = !found || room < 0;
    if (!found || isCut) break;
    const [item, later] = [itemOf(sight, ...found), items.at(-1)];
    if (!item) continue;
    if (item.seconds && later?.seconds && openingOf(item) === openingOf(later))
      later.seconds += item.seconds;
    else if (item.seconds || item.text !== later?.text || item.day !== later.day) {
      items.push(item);
      room -= item.text.length + 40;
    }
  }
  const drafted: DraftedLine[] = [];
  let [text, heading] = [isCut ? `${CUT}\n` : "", Number.NaN];
  for (const item of items.reverse()) {
    const { seconds, rows } = item;
    // Time passes from the day that it is listed under, so that a run of steps opens no days.
    const day = seconds ? heading : item.day;
    if (!Object.is(day, heading)) text += `\n### ${escaped(formatDay(sight.calendar, day))}\n\n`;
    else if (drafted.length === 0) text += "\n";
    heading = day;
    const line = seconds
      ? `${openingOf(item)}: ${formatSeconds(sight.calendar, seconds)}.`
      : item.text;
    text += `${line}\n`;
    drafted.push({ text: line, rows });
  }
  if (isCut && items.length === 0) return undefined;
  return {
    recap: text.trim() || undefined,
    drafted: drafted.filter(({ rows }) => rows.length > 0),
  };
}
