import { quote } from "../core/refusal.ts";
import { checkGloss } from "../study/gloss.ts";
import { seasonGain } from "../study/reading.ts";
import type { Character, Entity, Magus } from "./entities.ts";
import { MAX_SUBJECTS } from "./inputs/characters.ts";
import { bookOf, levelsAt, readerOf, scoreIn, writerOf } from "./magi.ts";
import { againstRules } from "./refusals.ts";
import { sameName } from "./same.ts";

// What a campaign adds to the study rules. These are asked when a season is planned, and again
// when it ends, since books and scores change in between.

type Volume = Pick<
  Entity<"books">,
  | "title"
  | "subject"
  | "kind"
  | "language"
  | "levels"
  | "incomprehensible"
  | "glossLimit"
  | "writer"
> & { readonly glossers: readonly string[] };

type Named = Pick<Character, "id" | "name">;

/** An Art is the default, so a Knowledge typed as one would be counted in the wrong levels. */
function checkKind(magus: Magus, { subject, kind }: Pick<Volume, "subject" | "kind">): void {
  if (kind !== "knowledge" || scoreIn(magus, subject)?.kind !== "art") return;
  const reason = `The book has ${subject} as a Knowledge, and the sheet as an Art.`;
  againstRules("books", reason, "Make the two agree.");
}

export function checkSet(magus: Magus, set: readonly Omit<Volume, "writer">[]): void {
  const [first] = set;
  if (!first) againstRules("books", "A season of study needs a book.", "Choose one or more.");
  const other = set.find((book) => !sameName(book.subject, first.subject));
  if (other) {
    const reason = `The books are on ${first.subject} and on ${other.subject}.`;
    againstRules("books", reason, "Choose books on one subject.");
  }
  if (set.length > 1 && set.some((book) => book.incomprehensible)) {
    againstRules("books", "An Incomprehensible book is read alone.", "Choose only that one.");
  }
  for (const book of set) checkKind(magus, book);
  if (!scoreIn(magus, first.subject) && magus.scores.length >= MAX_SUBJECTS) {
    againstRules("books", `A sheet holds at most ${MAX_SUBJECTS} subjects.`, "Remove one first.");
  }
  seasonGain(readerOf(magus, set), set.map(bookOf));
}

export function checkMargins(character: Named, book: Volume): void {
  if (book.glossers.includes(character.id)) {
    const reason = `${character.name} has already glossed ${quote(book.title)}.`;
    againstRules("books", reason, "Nobody glosses a book twice.");
  }
  if (book.glossers.length >= (book.glossLimit ?? Infinity)) {
    const reason = `The margins of ${quote(book.title)} are full.`;
    againstRules("books", reason, "The Storyguide can raise its limit.");
  }
}

export function checkGlosser(character: Named, magus: Magus, book: Volume): void {
  checkMargins(character, book);
  checkKind(magus, book);
  if (book.writer?.id === character.id && levelsAt(magus, book.subject) <= book.writer.levels) {
    const reason = `${character.name} wrote ${quote(book.title)}, and knows no more ${book.subject} now.`;
    againstRules("books", reason, "Raise the score first.");
  }
  checkGloss(bookOf(book), writerOf(magus, book));
}
