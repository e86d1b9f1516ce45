import { Refusal } from "../core/refusal.ts";
import { type Book, formatBook, isUseless } from "./book.ts";
import { FLUENT, type Trait } from "./scholar.ts";

export interface BookReader {
  /** The score in the books' subject, in levels. */
  readonly levels: number;
  readonly int: number;
  /** The lower of Speak and Scribe, in the worst language among the books. */
  readonly fluency: number;
  readonly traits: readonly Trait[];
}

/** What a reader's Intelligence, language and traits come to, whatever their score. */
export interface Aptitude {
  /** Added to every Study Level, for all purposes. */
  readonly studyBonus: number;
  /** Added to the Study Level only to find the base gain. */
  readonly intBonus: number;
  readonly languagePenalty: number;
  /** The most that one season can bring. */
  readonly most: number;
  readonly oneBook: boolean;
}

export function aptitudeOf({ int, fluency, traits }: BookReader): Aptitude {
  const learner = traits.includes("book-learner");
  const poor = traits.includes("poor-reader");
  const oneBook = traits.includes("unimaginative-learner");
  const languagePenalty = Math.max(0, FLUENT - fluency);
  const barred = languagePenalty > 0 && (poor || oneBook);
  return {
    studyBonus: learner ? Math.max(int, 2) : 0,
    intBonus: learner || (poor && int > 0) ? 0 : int,
    languagePenalty,
    most: barred ? 0 : poor ? 2 : 3,
    oneBook,
  };
}

export function baseGain(effective: number, levels: number): number {
  if (effective <= levels) return 0;
  if (effective >= 3 * levels) return 3;
  return effective >= 2 * levels ? 2 : 1;
}

/** One season's gain from one text, which may stand for a set of books. */
export function gainFrom(text: Book, levels: number, aptitude: Aptitude): number {
  const study = text.study + aptitude.studyBonus;
  const penalty = Math.max(0, text.comprehension - levels) + aptitude.languagePenalty;
  const gain = baseGain(study + aptitude.intBonus, levels) - penalty;
  return Math.max(0, Math.min(gain, study - levels, aptitude.most));
}

/** The useful books, easiest first. */
export function shelve<B extends Book>(books: readonly B[]): B[] {
  return books.filter((book) => !isUseless(book)).sort((a, b) => a.comprehension - b.comprehension);
}

/**
 * The one text that a set of books counts as, or undefined if all are useless.
 * Refuses a set that this reader cannot study together.
 */
export function joinBooks(books: readonly Book[], aptitude: Aptitude): Book | undefined {
  const shelf = shelve(books);
  let [furthest] = shelf;
  if (!furthest) return undefined;
  if (aptitude.oneBook && shelf.length > 1) {
    const reason = "An Unimaginative Learner studies one book in a season.";
    throw new Refusal("against-rules", "books", reason, "Give one book.");
  }
  const { comprehension } = furthest;
  for (const book of shelf) {
    const reach = furthest.study + aptitude.studyBonus;
    if (book.comprehension > reach) {
      const reason = `There is a gap from ${reach} to ${book.comprehension}, between ${formatBook(furthest)} and ${formatBook(book)}.`;
      const fix = "Add a book that bridges it, or study them in different seasons.";
      throw new Refusal("against-rules", "books", reason, fix);
    }
    if (book.study > furthest.study) furthest = book;
  }
  return { comprehension, study: furthest.study };
}

/**
 * The levels that one season with a set of books brings.
 * @example seasonGain({ levels: 4, int: 0, fluency: 3, traits: [] }, [parseBook("6/12")]) // 1
 */
export function seasonGain(reader: BookReader, books: readonly Book[]): number {
  const aptitude = aptitudeOf(reader);
  const text = joinBooks(books, aptitude);
  return text ? gainFrom(text, reader.levels, aptitude) : 0;
}
