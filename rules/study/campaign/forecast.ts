// What planned seasons will bring. Seasons are counted from 1, the present one.
import {
  type ActivityView,
  type CharacterView,
  elsewhere,
  type View,
} from "../../campaign/engine.ts";
import { attempt } from "../../core/refusal.ts";
import { plural } from "../../core/words.ts";
import { maxGlossLevels } from "../gloss.ts";
import { seasonGain } from "../reading.ts";
import { explainSeason } from "../reasons.ts";
import { levelsPerSeason, writeSeason } from "../writing.ts";
import { checkWork, type Work } from "./checks.ts";
import type { Magus } from "./fields.ts";
import { levelsText, readerOf, withGain, writerOf } from "./magi.ts";
import type { BookView } from "./tables.ts";

/** A book that another magus has down for the same season. */
export interface Clash {
  readonly book: BookView;
  readonly rival: CharacterView;
}

export interface Forecast {
  /** For study. With an Incomprehensible book it comes only once that is understood. */
  readonly gain?: number;
  readonly reasons: readonly string[];
  /** Why it will come to nothing. */
  readonly problem?: string;
  /** It rests on dice that are still to be rolled, or on how an earlier clash is settled. */
  readonly uncertain?: true;
  readonly clashes: readonly Clash[];
}

type Plan = Pick<ActivityView, "kind" | "books">;

const isWork = (kind: string): kind is Work =>
  kind === "study" || kind === "scribe" || kind === "gloss";
const scoreKey = (character: CharacterView, subject: string): string =>
  `${character.id} ${subject.toLowerCase()}`;

export function planIn(character: CharacterView, season: number): ActivityView | undefined {
  return character.activities.find((activity) => activity.season === season);
}

/** The sheets and the library as one season begins. */
export class Outlook {
  readonly #view: View;
  readonly #season: number;
  readonly #books: Map<string, BookView>;
  readonly #sheets: Map<string, Magus | undefined>;
  /** The books and scores that are only estimates. */
  readonly #estimates: Set<string>;
  #next: Outlook | undefined;

  constructor(view: View, before?: Outlook) {
    this.#view = view;
    this.#season = before ? before.#season + 1 : 0;
    this.#books = new Map(before ? before.#books : view.books.map((book) => [book.id, book]));
    this.#sheets = new Map(
      before ? before.#sheets : view.characters.map(({ id, magus }) => [id, magus]),
    );
    this.#estimates = new Set(before ? before.#estimates : []);
    if (before) for (const character of view.characters) this.#play(before, character);
  }

  get next(): Outlook {
    this.#next ??= new Outlook(this.#view, this);
    return this.#next;
  }

  sheetOf({ id }: CharacterView): Magus {
    return this.#sheets.get(id) as Magus;
  }

  /** The finished books in a magus's own world. */
  libraryOf(character: CharacterView): BookView[] {
    return [...this.#books.values()].filter((book) => !this.#obstacle(character, "study", book));
  }

  #booksIn({ books = [] }: Plan): BookView[] {
    return books.flatMap((id) => this.#books.get(id) ?? []);
  }

  #obstacle(character: CharacterView, kind: Work, book: BookView): string | undefined {
    const world = this.#view.journeys.find(
      ({ away, carried }) => away && carried.includes(book.id),
    );
    if (kind !== "scribe" && book.unwritten > 0) return `“${book.title}” will not be finished.`;
    if (world?.id === character.journey) return undefined;
    const theirs = this.#view.journeys.find(({ id }) => id === character.journey);
    return `“${book.title}” is ${elsewhere(world, theirs)}.`;
  }

  clashesOver(character: CharacterView, books: readonly BookView[]): Clash[] {
    return this.#view.characters.flatMap((rival) => {
      const plan = planIn(rival, this.#season);
      if (
        rival.id === character.id ||
        rival.journey !== character.journey ||
        !plan ||
        plan.kind === "scribe"
      )
        return [];
      return books.filter(({ id }) => plan.books?.includes(id)).map((book) => ({ book, rival }));
    });
  }

  /** What a plan would bring a magus in this season. */
  forecast(character: CharacterView, plan: Plan): Forecast {
    const { kind } = plan;
    const books = this.#booksIn(plan);
    const [book] = books;
    // A player cannot tell a book that has gone from one that is hidden.
    if (!isWork(kind) || (!book && this.#view.role !== "gm")) return { reasons: [], clashes: [] };
    const problem = books.map((each) => this.#obstacle(character, kind, each)).find(Boolean);
    if (problem) return { reasons: [], problem, clashes: [] };
    const clashes = kind === "scribe" ? [] : this.clashesOver(character, books);
    const isEstimate = ({ id, subject }: BookView): boolean =>
      this.#estimates.has(id) || this.#estimates.has(scoreKey(character, subject));
    const base = { clashes, uncertain: (kind !== "scribe" && books.some(isEstimate)) || undefined };
    const magus = this.sheetOf(character);
    const refusal = attempt(() => checkWork(kind, character.id, magus, books));
    if (refusal) return { ...base, reasons: [], problem: refusal.reason };
    const writer = writerOf(magus, book as BookView);
    if (kind !== "study") {
      const reason =
        kind === "scribe"
          ? `A season writes up to ${plural(levelsPerSeason(writer), "level")}.`
          : `A gloss can add up to ${plural(maxGlossLevels(book as BookView, writer), "level")}.`;
      return { ...base, reasons: [reason] };
    }
    const reader = readerOf(magus, books);
    const reasons = explainSeason(reader, books);
    if (book?.incomprehensible)
      reasons.push("It is Incomprehensible: that comes only once it is understood.");
    return { ...base, gain: seasonGain(reader, books), reasons };
  }

  /** Carries over one magus's part of the season before. */
  #play(before: Outlook, character: CharacterView): void {
    const plan = planIn(character, before.#season);
    const [book] = plan ? before.#booksIn(plan) : [];
    if (!plan || !book) return;
    const { gain = 0, problem, uncertain, clashes } = before.forecast(character, plan);
    const isOpen = uncertain || clashes.length > 0 || before.#season === 0;
    if (problem && !uncertain) return;
    const magus = before.sheetOf(character);
    if (plan.kind === "study") {
      if (isOpen || book.incomprehensible) this.#estimates.add(scoreKey(character, book.subject));
      if (!book.incomprehensible) this.#sheets.set(character.id, withGain(magus, book, gain));
      return;
    }
    this.#estimates.add(book.id);
    if (plan.kind === "gloss")
      return void this.#books.set(book.id, { ...book, glossers: [...book.glossers, character.id] });
    const author = writerOf(magus, book);
    const written = writeSeason(book, author);
    this.#books.set(book.id, {
      ...book,
      ...written,
      levels: levelsText(written),
      writerLevels: author.levels,
    });
  }
}

const outlooks = new WeakMap<View, Outlook>();

export function outlookIn(view: View, season: number): Outlook {
  let outlook = outlooks.get(view) ?? new Outlook(view);
  outlooks.set(view, outlook);
  for (let each = 0; each < season; each++) outlook = outlook.next;
  return outlook;
}
