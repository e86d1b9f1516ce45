// One search over all that a link may see.
import { readInputs } from "../../core/inputs.ts";
import { capitalised } from "../../core/words.ts";
import type { Viewer } from "../change.ts";
import { compareRows } from "../delta.ts";
import { definitionOf } from "../overlay.ts";
import { type Sight, sightOf } from "../sight.ts";
import { dayAt, formatTime } from "../times.ts";
import type { ListName, Stored } from "../types.ts";
import { listsOf } from "../view.ts";
import { nameIn, nameOf, rowOf } from "../visibility.ts";
import { SENTENCE, tag, tokensIn } from "./documents.ts";
import {
  type Dated,
  type Hit,
  type SearchQuery,
  type SearchResult,
  searchFields,
} from "./inputs.ts";
import { isBookkeeping } from "./kinds.ts";
import { textsIn } from "./row-text.ts";
import { linesIn, notesMeeting, type Source, type Term, take } from "./source.ts";
import { excerptOf, matcher, mayGive, tokensOf, wordsOf } from "./text.ts";

/** A word in more names than this is too common for an index to be asked about them. */
const MOST_NAMES = 200;
/** The share of the hits that notes and other rows leave for the chronicle. */
const CHRONICLE_SHARE = 1 / 3;

const MOST_KEPT = 1_000_000;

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
function termsOf({ state }: Source, sight: Sight, words: readonly string[]): Term[] {
  const named = [...state.schema.tables.values()].flatMap(({ name: table, nameOf: trueName }) =>
    !trueName || table === "notes"
      ? []
      : sight.tables.all(table).flatMap((row) => {
          const name = nameIn(sight, table, row);
          return name === undefined ? [] : { id: row.id, has: mayGive(name), text: trueName(row) };
        }),
  );
  return words.flatMap((word): Term[] => {
    const rows = named.filter(({ has }) => has(word));
    const byName = rows.flatMap(({ id, text }) => [[tag(id)], [SENTENCE, ...tokensIn(text)]]);
    return rows.length > MOST_NAMES ? [] : [[tokensOf(word), ...byName]];
  });
}

/** Lists other than notes have no index and are read for every search, so their words are kept. */
const kept = { matchers: new Map<string, ReturnType<typeof matcher>>(), characters: 0 };

function keptMatcher(text: string): ReturnType<typeof matcher> {
  const known = kept.matchers.get(text);
  if (known) return known;
  // Each entry also costs about as much as a hundred characters.
  kept.characters += text.length + 100;
  if (kept.characters > MOST_KEPT) Object.assign(kept, { matchers: new Map(), characters: 0 });
  const made = matcher(text);
  kept.matchers.set(text, made);
  return made;
}

/** A row of the view as a hit, if it has every word. */
function hitOf(
  { sight, words }: Search,
  list: ListName,
  row: Stored,
): { hit: Hit; isByTitle: boolean } | undefined {
  const definition = definitionOf(sight.tables, list);
  const name = nameOf(sight, list, row.id) ?? "";
  const others = textsIn(definition, row).filter((text) => text !== name);
  const matchers = [name, ...others].map(list === "notes" ? matcher : keptMatcher);
  if (!words.every((word) => matchers.some((has) => has(word)))) return undefined;
  const inName = matcher(name);
  const missing = words.filter((word) => !inName(word));
  const text = others.find((each) => missing.some(matcher(each))) ?? others[0] ?? "";
  const title = name || capitalised(definition.noun ?? list);
  const hit = { kind: list, id: row.id, title, excerpt: excerptOf(text, words) };
  return { hit, isByTitle: missing.length === 0 };
}

function* noteHits(search: Search, byTitle: boolean): Generator<Hit> {
  const { source, sight, words, terms } = search;
  const filter = { terms, gm: sight.gm, part: byTitle ? ("main" as const) : undefined };
  for (const { note, position } of notesMeeting(source, sight, filter).reverse()) {
    if (words.every(matcher(note.title)) !== byTitle) continue;
    const row = rowOf(sight, "notes", note);
    const found = row && hitOf(search, "notes", row);
    if (found) yield { ...found.hit, ...datedAt(sight, position[0]) };
  }
}

/** Those whose name has every word come first, and notes after the other lists, latest first. */
function* rowHits(search: Search): Generator<Hit> {
  const { source, sight } = search;
  const lists = listsOf(source.state.schema).filter((list) => list !== "notes");
  const found = lists.flatMap((list) =>
    sight.tables
      .all(list)
      .flatMap((stored): Stored | [] => rowOf(sight, list, stored) ?? [])
      .sort(compareRows)
      .flatMap((row) => hitOf(search, list, row) ?? []),
  );
  for (const byTitle of [true, false]) {
    for (const { hit, isByTitle } of found) if (isByTitle === byTitle) yield hit;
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
  const asked = { source, sight, words, terms: termsOf(source, sight, words) };
  const rows = take(rowHits(asked), limit + 1);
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
