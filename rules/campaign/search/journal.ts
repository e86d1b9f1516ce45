// Notes and the chronicle on one timeline.
import { readInputs } from "../../core/inputs.ts";
import { Refusal } from "../../core/refusal.ts";
import type { EntryLine, Viewer } from "../change.ts";
import type { Note } from "../core/notes.ts";
import { definitionOf } from "../overlay.ts";
import { type Sight, sightOf } from "../sight.ts";
import { readDay, startOfDay } from "../times.ts";
import type { TableName } from "../types.ts";
import { withMentions } from "../upgrade.ts";
import { canSee, rowOf } from "../visibility.ts";
import { render } from "../words.ts";
import { isSessionMark, SENTENCE, SESSION_MARK, tag, tokensIn } from "./documents.ts";
import { type JournalItem, type JournalPage, type JournalQuery, journalFields } from "./inputs.ts";
import { isBookkeeping, kindOf } from "./kinds.ts";
import { subjectsOf } from "./row-text.ts";
import { datedAt } from "./search.ts";
import {
  ANY_TIME,
  type Block,
  type Filter,
  linesIn,
  notesInOrder,
  notesMeeting,
  type PlacedLine,
  type PlacedNote,
  type Position,
  type Source,
  type Term,
  take,
} from "./source.ts";

interface Reading {
  readonly source: Source;
  readonly sight: Sight;
  readonly query: JournalQuery;
  /** The table of the row that it is filtered by. */
  readonly table?: TableName;
  /** 1 for oldest first, and −1 for newest. */
  readonly direction: number;
  /** The game times that it covers, both included. */
  readonly span: Omit<Block, "id">;
}

function compare(a: Position, b: Position): number {
  // Equal infinities give NaN, which passes on to the next part as zero does.
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || 0;
}

/** A position in the order of play, whatever the game's date. */
function played([, block, index]: Position): Position {
  return [0, block, index];
}

function tagged({ source, sight }: Reading, ...tags: string[]): PlacedLine[] {
  const blocks = source.blocks({ terms: [[tags]], gm: sight.gm });
  return blocks.flatMap(({ id }) => linesIn(source, sight, id));
}

function aboutTerms({ sight, query: { about }, table }: Reading): Term[] {
  if (about === undefined) return [];
  const row = table && sight.tables.get(table, about);
  const names = row
    ? [definitionOf(sight.tables, table).nameOf?.(row), (row as { dice?: string }).dice]
    : [];
  return [
    [[tag(about)], ...names.flatMap((name) => (name ? [[SENTENCE, ...tokensIn(name)]] : []))],
  ];
}

function isAbout({ sight, query }: Reading, { line }: PlacedLine, read: EntryLine): boolean {
  if (query.about === undefined || line.about?.[1] === query.about) return true;
  const named = new Set(read.mentions);
  // The GM reads a line of format 1 as it was written, with names in place of mentions.
  if (sight.gm && line.kind === "text")
    render(sight, withMentions(sight.tables, {}, read.text), named);
  return named.has(query.about);
}

function lineItem(reading: Reading, placed: PlacedLine): JournalItem | undefined {
  const { sight, query, span } = reading;
  const { id, position, record } = placed;
  const [time] = position;
  if (time < span.first || time > span.last) return undefined;
  const line = placed.read();
  const [kind, bookkeeping] = [kindOf(line), isBookkeeping(line)];
  if ((query.kind ?? kind) !== kind || (bookkeeping && !query.bookkeeping)) return undefined;
  if (!isAbout(reading, placed, line)) return undefined;
  const source = { change: record.id, at: record.at, by: record.by };
  return { type: "line", id, kind, bookkeeping, time, ...datedAt(sight, time), line, ...source };
}

function noteItem({ sight, query, span }: Reading, stored: Note): JournalItem | undefined {
  const note = (query.kind ?? "notes") === "notes" && rowOf(sight, "notes", stored);
  if (!note || (query.about && !subjectsOf(note).includes(query.about))) return undefined;
  const time = startOfDay(sight.calendar, note.day) + (note.second ?? 0);
  if (time < span.first || time > span.last) return undefined;
  const sorted = { kind: "notes", bookkeeping: false } as const;
  return { type: "note", id: note.id, ...sorted, time, ...datedAt(sight, time), note };
}

/** A cursor is an item's id, so it counts no secrets; a hidden one answers as a missing one. */
function positionOf(reading: Reading, id: string): Position {
  const { source, sight, query } = reading;
  const found =
    !query.session && canSee(sight, "notes", id)
      ? notesInOrder(source.state, sight).find(({ note }) => note.id === id)
      : tagged(reading, tag(id.replace(/\.\d+$/, ""))).find((line) => line.id === id);
  if (found) return found.position;
  throw new Refusal("missing", "after", "There is no such item.", "Start from the first page.");
}

/** The blocks that may hold what is asked for, with their times as this reader has them. */
function blocksFor(reading: Reading): Block[] {
  const { source, sight, query } = reading;
  const terms = [...aboutTerms(reading), ...(query.kind ? [[[tag(query.kind)]]] : [])];
  const filter: Filter = { terms, gm: sight.gm, part: query.bookkeeping ? undefined : "main" };
  const own = (sight.party ? [sight.party] : sight.unrevealed).map(({ id }) => [tag(id)]);
  const redated = own.length > 0 ? source.blocks({ terms: [own], gm: false }) : [];
  const ids = new Set(redated.map(({ id }) => id));
  return source
    .blocks(filter)
    .map((block) => (ids.has(block.id) ? { ...block, ...ANY_TIME } : block));
}

/** By game date. A block is read only once nothing that is in hand comes before it. */
function* linesByDate(reading: Reading, after: Position | undefined): Generator<PlacedLine> {
  const { source, sight, span, direction } = reading;
  const order = (a: Position, b: Position): number => direction * compare(a, b);
  const edge = ({ id, first, last }: Block, side: number): Position =>
    side > 0 ? [last, id, Infinity] : [first, id, -Infinity];
  const blocks = blocksFor(reading)
    .filter(({ first, last }) => first <= span.last && last >= span.first)
    .filter((block) => !after || order(edge(block, direction), after) > 0)
    .map((block) => ({ id: block.id, start: edge(block, -direction) }))
    .sort((a, b) => order(a.start, b.start));
  // The next to come is last.
  let inHand: PlacedLine[] = [];
  for (const { id, start } of blocks) {
    while (order(inHand.at(-1)?.position ?? start, start) < 0) yield inHand.pop() as PlacedLine;
    inHand = inHand
      .concat(
        linesIn(source, sight, id).filter((line) => !after || order(line.position, after) > 0),
      )
      .sort((a, b) => order(b.position, a.position));
  }
  yield* inHand.reverse();
}

type Paged = readonly [cursor: string, item: JournalItem | undefined];

function* byDate(reading: Reading, after: Position | undefined): Generator<Paged> {
  const { source, sight, query, span, direction } = reading;
  const filter = { terms: aboutTerms(reading), gm: sight.gm };
  const all = (query.kind ?? "notes") === "notes" ? notesMeeting(source, sight, filter) : [];
  const notes = all.filter(
    ({ position }) =>
      position[0] >= span.first &&
      position[0] <= span.last &&
      (!after || direction * compare(position, after) > 0),
  );
  if (direction > 0) notes.reverse();
  function* notesBefore(position: Position): Generator<Paged> {
    while (direction * compare(notes.at(-1)?.position ?? position, position) < 0) {
      const { note } = notes.pop() as PlacedNote;
      yield [note.id, noteItem(reading, note)];
    }
  }
  for (const line of linesByDate(reading, after)) {
    yield* notesBefore(line.position);
    yield [line.id, lineItem(reading, line)];
  }
  yield* notesBefore([direction * Infinity, 0, 0]);
}

/** The first and last lines of a session. One that has no end runs until the next starts. */
function boundsOf(reading: Reading, session: string): [start: Position, end: Position] | undefined {
  const { source, sight } = reading;
  const isOwn = ({ line, read }: PlacedLine): boolean =>
    isSessionMark(line) && (line.about?.[1] === session || !!read().mentions?.includes(session));
  const start = tagged(reading, SESSION_MARK, tag(session)).find(isOwn);
  if (!start) return undefined;
  const first = played(start.position);
  for (const { id } of source.blocks({ terms: [[[SESSION_MARK]]], gm: sight.gm })) {
    const end = (id < first[1] ? [] : linesIn(source, sight, id)).find(
      ({ line, position }) => isSessionMark(line) && compare(played(position), first) > 0,
    );
    if (end) return [first, [0, id, end.position[2] - (isOwn(end) ? 0 : 1)]];
  }
  return [first, [0, Infinity, 0]];
}

/** In the order of play. A note stands in place of the line that says it was added. */
function* bySession(
  reading: Reading,
  session: string,
  after: Position | undefined,
): Generator<Paged> {
  const { source, sight, direction } = reading;
  const [start, end] = boundsOf(reading, session) ?? [];
  if (!start || !end) return;
  const inOrder = <T>(items: T[]): T[] => (direction > 0 ? items : items.reverse());
  const blocks = source
    .blocks({ terms: [], gm: sight.gm })
    .filter(
      ({ id }) => id >= start[1] && id <= end[1] && !(direction * (id - (after?.[1] ?? id)) < 0),
    );
  for (const { id } of inOrder(blocks)) {
    for (const placed of inOrder(linesIn(source, sight, id))) {
      const at = played(placed.position);
      if (compare(at, start) < 0 || compare(at, end) > 0) continue;
      if (after && direction * compare(at, played(after)) <= 0) continue;
      const { kind, about } = placed.line;
      const note = kind === "note.added" && sight.tables.get("notes", about?.[1]);
      yield [placed.id, note ? noteItem(reading, note) : lineItem(reading, placed)];
    }
  }
}

function* paged(source: Source, viewer: Viewer, query: JournalQuery): Generator<Paged> {
  const sight = sightOf(source.state, viewer);
  const { calendar } = sight;
  const startOf = (name: "from" | "to", daysLater: number): number | undefined => {
    const typed = query[name];
    if (typed === undefined) return undefined;
    return startOfDay(calendar, readDay(calendar, sight.time, typed, name) + daysLater);
  };
  const span = { first: startOf("from", 0) ?? -Infinity, last: (startOf("to", 1) ?? Infinity) - 1 };
  if (span.first > span.last)
    throw new Refusal("bad-input", "to", "It is before the first day.", "Swap the two dates.");
  const table = [...source.state.schema.tables.keys()].find((name) =>
    canSee(sight, name, query.about),
  );
  const direction = query.order === "oldest" ? 1 : -1;
  const reading = { source, sight, query, table, direction, span };
  const after = query.after === undefined ? undefined : positionOf(reading, query.after);
  // A group's line is read while any of them is seen, and has the first for its subject.
  if (query.about !== undefined && !table && !sight.gm) return;
  const items = query.session ? bySession(reading, query.session, after) : byDate(reading, after);
  for (const each of items) if (each[1]) yield each;
}

/** Every item that a query asks for, whatever its `limit`. */
export function wholeJournal(
  source: Source,
  viewer: Viewer,
  query: JournalQuery = {},
): JournalItem[] {
  const all = paged(source, viewer, readInputs(journalFields, query));
  return [...all].flatMap(([, item]) => item ?? []);
}

/** @example journal(sourceOf(state, records), { role: "viewer" }, { from: "today", to: "today" }) */
export function journal(source: Source, viewer: Viewer, given: JournalQuery = {}): JournalPage {
  const query = readInputs(journalFields, given);
  const found = take(paged(source, viewer, query), query.limit + 1);
  const page = found.slice(0, query.limit);
  const next = found.length > query.limit ? page.at(-1)?.[0] : undefined;
  return { items: page.flatMap(([, item]) => item ?? []), next };
}
