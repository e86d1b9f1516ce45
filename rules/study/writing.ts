import { Refusal } from "../core/refusal.ts";
import type { Roller } from "../dice/roller.ts";
import { type Book, checkUseful, levelsIn } from "./book.ts";
import { type Adjust, type Trait, writerBonus } from "./scholar.ts";

/** A scribing total under this loses a level. */
export const LOSE_UNDER = 9;
/** A scribing total of this or more gains one. */
export const GAIN_FROM = 12;

export interface Author {
  /** The score in the book's subject, in levels. */
  readonly levels: number;
  readonly com: number;
  readonly scribe: number;
  readonly traits: readonly Trait[];
}

/** A book that is being written. It is finished when no planned levels are `unwritten`. */
export interface UnfinishedBook extends Book {
  readonly unwritten: number;
}

export interface ScribingRoll {
  readonly total: number;
  /** Levels won or lost. */
  readonly change: -1 | 0 | 1;
}

export function maxStudyLevel({ levels, traits }: Author): number {
  return Math.floor(traits.includes("strong-writer") ? (2 * levels) / 3 : levels / 2);
}

/** What is added to the simple die. */
export function scribingBonus({ com, scribe, traits }: Author): number {
  return com + scribe + writerBonus(traits);
}

export function levelsPerSeason(author: Author): number {
  return Math.max(1, scribingBonus(author));
}

export function seasonsToWrite(levels: number, author: Author): number {
  return Math.ceil(levels / levelsPerSeason(author));
}

/** The blank book. Refuses a plan that is useless, or beyond the author. */
export function startDraft(plan: Book, author: Author): UnfinishedBook {
  checkUseful(plan);
  const most = maxStudyLevel(author);
  if (plan.study > most) {
    const needed = Math.ceil(plan.study * (author.traits.includes("strong-writer") ? 1.5 : 2));
    const reason = `An author with ${author.levels} writes up to Study Level ${most}; ${plan.study} needs ${needed}.`;
    throw new Refusal("against-rules", "book", reason, "Plan a lower Study Level.");
  }
  const { comprehension } = plan;
  return { comprehension, study: comprehension, unwritten: levelsIn(plan) };
}

/** One season's writing, before its roll. */
export function writeSeason(draft: UnfinishedBook, author: Author): UnfinishedBook {
  const written = Math.min(draft.unwritten, levelsPerSeason(author));
  const { comprehension, study, unwritten } = draft;
  return { comprehension, study: study + written, unwritten: unwritten - written };
}

export function rollScribing(author: Author, roller: Roller): ScribingRoll {
  const total = roller.roll(10, "scribing") + scribingBonus(author);
  return { total, change: total < LOSE_UNDER ? -1 : total >= GAIN_FROM ? 1 : 0 };
}

/** Puts a roll's gain or loss on the end that the author chose, where the rules allow it. */
export function adjustDraft(
  draft: UnfinishedBook,
  change: number,
  adjust: Adjust,
  author: Author,
): UnfinishedBook {
  const { comprehension, study, unwritten } = draft;
  const movesComprehension =
    change < 0
      ? adjust === "comprehension" || author.traits.includes("incomprehensible")
      : adjust === "comprehension" && comprehension > 0;
  return movesComprehension
    ? { comprehension: comprehension - change, study, unwritten }
    : { comprehension, study: study + change, unwritten };
}

/** One season's writing and its roll. */
export function scribeSeason(
  draft: UnfinishedBook,
  author: Author,
  adjust: Adjust,
  roller: Roller,
): ScribingRoll & { readonly draft: UnfinishedBook } {
  const { total, change } = rollScribing(author, roller);
  return { total, change, draft: adjustDraft(writeSeason(draft, author), change, adjust, author) };
}
