// One search over all that a link may see.
import { readInputs } from "../../core/inputs.ts";
import type { Viewer } from "../change.ts";
import { type Sight, sightOf } from "../sight.ts";
import { dayAt, formatTime } from "../times.ts";
import { rowOf } from "../visibility.ts";
import { SENTENCE, tag, tokensIn } from "./documents.ts";
import {
  type Dated,
  type Hit,
  type SearchQuery,
  type SearchResult,
  searchFields,
} from "./inputs.ts";
import { isBookkeeping } from "./kinds.ts";
import { type SearchableRow, searchable, type Unindexed, unindexedRows } from "./rows.ts";
import { linesIn, notesMeeting, type Source, type Term, take } from "./source.ts";
import { excerptOf, matcher, tokensOf, wordsOf } from "./text.ts";

/** A word in more names than this is too common for an index to be asked about them. */
const MOST_NAMES = 200;
/** The share of the hits that notes and other rows leave for the chronicle. */
const CHRONICLE_SHARE = 1 / 3;

interface Search {
  readonly source: Source;
  readonly sight: Sight;
  readonly words: readonly string[];
  readonly terms: readonly Term[];
}

export function datedAt({ calendar }: Sight, time: number): Dated {
  return { day: dayAt(calendar, time), date: formatTime(calendar, time) };
}

/** A word is in a text itself, or in the name by which the reader knows a row that it mentions. */
function termsOf({ named }: Unindexed, words: readonly string[]): Term[] {
  return words.flatMap((word): Term[] => {
    const rows = named.filter(({ mayGive }) => mayGive(word));
    if (rows.length > MOST_NAMES) return [];
    const byName = rows.flatMap(({ id, trueName }) => [
      [tag(id)],
      [SENTENCE, ...tokensIn(trueName)],
    ]);
    return [[tokensOf(word), ...byName]];
  });
}

function hitOf(
  { kind, id, title, texts, hasInName }: SearchableRow,
  words: readonly string[],
): Hit {
  const missing = words.filter((word) => !hasInName(word));
  const text = texts.find((each) => missing.some(matcher(each))) ?? texts[0] ?? "";
  return { kind, id, title, excerpt: excerptOf(text, words) };
}

function* noteHits({ source, sight, words, terms }: Search, byTitle: boolean): Generator<Hit> {
  const filter = { terms, gm: sight.gm, part: byTitle ? ("main" as const) : undefined };
  for (const { note, position } of notesMeeting(source, sight, filter).reverse()) {
    if (words.every(matcher(note.title)) !== byTitle) continue;
    const shown = rowOf(sight, "notes", note);
    const row = shown && searchable(sight, "notes", shown);
    if (row && words.every(row.has)) yield { ...hitOf(row, words), ...datedAt(sight, position[0]) };
  }
}

/** Those whose name has every word come first, and notes after the other lists, latest first. */
function* rowHits(search: Search, { rows }: Unindexed): Generator<Hit> {
  const { words } = search;
  for (const byTitle of [true, false]) {
    for (const row of rows)
      if (words.every(row.hasInName) === byTitle && words.every(row.has)) yield hitOf(row, words);
    yield* noteHits(search, byTitle);
  }
}

/** The latest to be played come first. */
function* lineHits(
  { source, sight, words, terms }: Search,
  part: "main" | "minor",
): Generator<Hit> {
  for (const block of source.blocks({ terms, gm: sight.gm, part }).toReversed()) {
    for (const { id, position, read } of linesIn(source, sight, block.id).reverse()) {
      const line = read();
      if (isBookkeeping(line) !== (part === "minor") || !words.every(matcher(line.text))) continue;
      const dated = datedAt(sight, position[0]);
      const excerpt = excerptOf(line.text, words);
      yield { kind: "chronicle", id, title: dated.date, excerpt, ...dated };
    }
  }
}

/** @example search(sourceOf(state, records), { role: "viewer" }, { q: "voy" }).hits */
export function search(source: Source, viewer: Viewer, query: SearchQuery): SearchResult {
  const { q, limit } = readInputs(searchFields, query);
  const words = [...new Set(wordsOf(q))];
  if (words.length === 0) return { hits: [], more: false };
  const sight = sightOf(source.state, viewer);
  const unindexed = unindexedRows(source.state, sight);
  const asked = { source, sight, words, terms: termsOf(unindexed, words) };
  const rows = take(rowHits(asked, unindexed), limit + 1);
  const room = Math.max(limit - rows.length, Math.floor(limit * CHRONICLE_SHARE));
  const story = take(lineHits(asked, "main"), room + 1);
  const left = limit + 1 - rows.length - story.length;
  const bookkeeping = left > 0 ? take(lineHits(asked, "minor"), left) : [];
  const shown = rows.slice(0, limit - Math.min(story.length, room));
  return {
    hits: [...shown, ...story, ...bookkeeping].slice(0, limit),
    more: rows.length + story.length + bookkeeping.length > limit,
  };
}
