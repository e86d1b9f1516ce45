// What the journal and the search are asked, and what they answer.
import { type Input, optional } from "../../core/field.ts";
import { choiceField, flagField, textField, wholeField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import type { EntryLine } from "../change.ts";
import type { NoteView } from "../core/notes.ts";
import { dayField } from "../fields.ts";
import type { ListName } from "../types.ts";
import { JOURNAL_KINDS, type JournalKind } from "./kinds.ts";

const optionsOf = <T extends string>(values: readonly T[]): { value: T; label: string }[] =>
  values.map((value) => ({ value, label: capitalised(value) }));

export const journalFields = {
  order: choiceField({
    label: "Order",
    options: optionsOf(["newest", "oldest"]),
    default: "newest",
  }),
  from: dayField({ label: "From", help: "The first day, such as 112-06-20 or yesterday." }),
  to: dayField({ label: "To", help: "The last day." }),
  session: optional(
    textField({
      label: "Session",
      max: 200,
      help: "A session's id: what was done in it, in the order of play.",
    }),
  ),
  about: optional(
    textField({
      label: "About",
      max: 200,
      help: "The id of a character, faction, place or any other row.",
    }),
  ),
  kind: optional(choiceField({ label: "Kind", options: optionsOf(JOURNAL_KINDS) })),
  bookkeeping: flagField({
    label: "Bookkeeping",
    help: "False leaves out lines such as “Added the character…”.",
    default: true,
  }),
  limit: wholeField({ label: "Items", min: 1, max: 200, default: 50 }),
  after: optional(textField({ label: "Cursor", max: 2010, help: "The `next` of the last page." })),
};

export const searchFields = {
  q: textField({ label: "Search", max: 200, help: "Every word must start a word of the hit." }),
  limit: wholeField({ label: "Hits", min: 1, max: 100, default: 30 }),
};

export type JournalQuery = Readonly<Partial<Input<typeof journalFields>>>;
export type SearchQuery = { readonly q: string; readonly limit?: number };

/** When something happened in the game, as its reader believes. */
export interface Dated {
  readonly day: number;
  /** In words, with the hour if it has one. */
  readonly date: string;
}

interface Item extends Dated {
  readonly id: string;
  readonly kind: JournalKind;
  readonly bookkeeping: boolean;
  /** In seconds from the start of day 0. */
  readonly time: number;
}

export interface JournalNote extends Item {
  readonly type: "note";
  readonly note: NoteView;
}

export interface JournalLine extends Item {
  readonly type: "line";
  readonly line: EntryLine;
  /** The id of its entry in the history, with that entry's real time and author. */
  readonly change: string;
  readonly at: string;
  readonly by: string;
}

export type JournalItem = JournalNote | JournalLine;

export interface JournalPage {
  readonly items: readonly JournalItem[];
  /** Sent back as `?after=` for the next page. Absent on the last. */
  readonly next?: string;
}

/** Notes and lines have a `day` and a `date`. */
export interface Hit extends Partial<Dated> {
  /** The list of the view that holds it, or `chronicle` for a line. */
  readonly kind: ListName | "chronicle";
  /** A row's id, or a line's in the journal. */
  readonly id: string;
  /** A row's name, or a line's date. */
  readonly title: string;
  /** Plain text, around the first word that was found. */
  readonly excerpt: string;
}

export interface SearchResult {
  readonly hits: readonly Hit[];
  /** There are more than the limit. */
  readonly more: boolean;
}
