import { Refusal } from "../core/refusal.ts";
import type { Roller } from "../dice/roller.ts";
import { type Book, checkUseful, levelsIn } from "./book.ts";
import { type Adjust, FLUENT } from "./scholar.ts";
import { rollStress, type StressRoll, stressChances } from "./stress-die.ts";
import { type Author, scribingBonus } from "./writing.ts";

/** The most levels that one gloss adds. */
export const MAX_GLOSS = 3;

export interface Glosser extends Author {
  readonly speak: number;
  readonly concentration: number;
}

export interface Gloss extends StressRoll {
  readonly total: number;
  /** The levels added. */
  readonly levels: number;
  readonly book: Book;
}

/** Refuses a useless book, one that is beyond the glosser, or one in a foreign language. */
export function checkGloss(book: Book, { levels, speak, scribe }: Glosser): void {
  checkUseful(book);
  if (levels < book.comprehension) {
    const reason = `With ${levels}, the glosser is below the Comprehension Level of ${book.comprehension}.`;
    throw new Refusal("against-rules", "score", reason, "Study the subject first.");
  }
  if (Math.min(speak, scribe) < FLUENT) {
    const field = speak < FLUENT ? "speak" : "scribe";
    const fix = `Speak and Scribe must both be ${FLUENT} or more.`;
    throw new Refusal("against-rules", field, "A foreign text cannot be glossed.", fix);
  }
}

/** What is added to the stress die. */
export function glossingBonus(glosser: Glosser): number {
  return scribingBonus(glosser) + glosser.concentration + glosser.levels;
}

/** How far the Study Level can rise: to two thirds of the glosser's score. */
export function roomAbove(book: Book, glosser: Glosser): number {
  return Math.max(0, Math.floor((2 * glosser.levels) / 3) - book.study);
}

export function maxGlossLevels(book: Book, glosser: Glosser): number {
  const room = book.comprehension + roomAbove(book, glosser);
  return Math.min(MAX_GLOSS, Math.floor(levelsIn(book) / 2), room);
}

function levelsFor(total: number, book: Book, most: number): number {
  return Math.min(most, Math.max(0, Math.ceil((total - book.study) / 10)));
}

/** The chance of adding 0 (without a botch), 1, 2 and 3 levels. */
export function glossChances(book: Book, glosser: Glosser, botchDice: number): number[] {
  const bonus = glossingBonus(glosser);
  const most = maxGlossLevels(book, glosser);
  const enough = Math.max(0, book.study - bonus + 10 * most - 9);
  const chances = [0, 0, 0, 0];
  stressChances(enough, botchDice).forEach((chance, die) => {
    (chances[levelsFor(die + bonus, book, most)] as number) += chance;
  });
  return chances;
}

/** One season's gloss. Levels go to the `adjust` end until it is full, then to the other. */
export function glossBook(
  book: Book,
  glosser: Glosser,
  adjust: Adjust,
  botchDice: number,
  roller: Roller,
): Gloss {
  checkGloss(book, glosser);
  const { comprehension, study } = book;
  const { value, botched } = rollStress(botchDice, roller);
  const total = value + glossingBonus(glosser);
  if (botched)
    return { value, botched, total, levels: 0, book: { comprehension, study: study - 1 } };
  const levels = levelsFor(total, book, maxGlossLevels(book, glosser));
  const raised =
    adjust === "study"
      ? Math.min(levels, roomAbove(book, glosser))
      : Math.max(0, levels - comprehension);
  const glossed = { comprehension: comprehension - (levels - raised), study: study + raised };
  return { value, botched, total, levels, book: glossed };
}
