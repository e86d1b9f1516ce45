import { Refusal } from "../../core/refusal.ts";
import { listed, plural } from "../../core/words.ts";
import { isUseless } from "../../study/book.ts";
import { glossBook } from "../../study/gloss.ts";
import { pointsNeeded, puzzleSeason } from "../../study/puzzling.ts";
import { seasonGain } from "../../study/reading.ts";
import { explainSeason } from "../../study/reasons.ts";
import { formatScore } from "../../study/score.ts";
import { adjustDraft, rollScribing, writeSeason } from "../../study/writing.ts";
import type { Draft } from "../draft.ts";
import type { Activity, Entity, Magus } from "../entities.ts";
import { titleOf } from "../kinds.ts";
import { bookOf, levelsText, readerOf, scoreIn, withGain, writerOf } from "../magi.ts";
import { checkGlosser, checkSet } from "../season-rules.ts";
import type { Sight } from "../sight.ts";
import { type Tables, the } from "../tables.ts";
import { dayAt, seasonSeconds } from "../times.ts";
import { timeFor } from "../veils.ts";
import type { Dice } from "./dice.ts";
import { type Job, pairId, type Timed } from "./pursuit.ts";

type Volume = Entity<"books">;

const SEASONS_KEPT = 16;

function booksOf(tables: Tables, { books = [] }: Activity): Volume[] {
  return books.flatMap((id) => tables.get("books", id) ?? []);
}

function titlesOf(sight: Sight, { books = [] }: Activity): string {
  return listed(books.map((id) => titleOf(sight, "books", id)));
}

/** Plays the end of a season, and returns a few words for the ledger. */
type Ending = (
  draft: Draft,
  job: Job,
  dice: Dice,
  magus: Magus,
  books: [Volume, ...Volume[]],
) => string;

function remember(draft: Draft, { character, activity }: Job, text: string): true {
  const life = draft.get("lives", character.id) as Entity<"lives">;
  const day = dayAt(timeFor(draft, [character.id]) - (activity.seconds ?? 0));
  draft.put("lives", { ...life, seasons: [...life.seasons, { day, text }].slice(-SEASONS_KEPT) });
  return true;
}

const length: Timed["length"] = (sight, _, now) => seasonSeconds(sight.calendar, now);

function seasonOf(verb: string, end: Ending, stands = (_: Volume): boolean => true): Timed {
  return {
    length,
    describe: (sight, activity) => `${verb} ${titlesOf(sight, activity)}`,
    stands: (tables, { character, activity }) =>
      !!character.magus && booksOf(tables, activity).some(stands),
    resolve(draft, job, dice): boolean {
      const { character, activity } = job;
      const books = booksOf(draft, activity) as [Volume, ...Volume[]];
      try {
        return remember(draft, job, end(draft, job, dice, character.magus as Magus, books));
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== "against-rules") throw error;
        draft.tellOf(character.id, (sight) => {
          const why = sight.gm || books.every((book) => !book.secret) ? ` ${error.reason}` : "";
          return `${character.name}'s season ${verb} ${titlesOf(sight, activity)} comes to nothing.${why}`;
        });
        return remember(draft, job, "Came to nothing");
      }
    },
  };
}

/** Whether this season makes sense of an Incomprehensible book. A botch looks like any delay. */
function puzzleOut(
  draft: Draft,
  { character }: Job,
  dice: Dice,
  int: number,
  book: Volume,
): boolean {
  const id = pairId(character.id, book.id);
  const fresh = { id, character: character.id, book: book.id, progress: 0, closed: false };
  const puzzle = draft.get("puzzles", id) ?? fresh;
  const who = `${character.name} and “${book.title}”`;
  if (puzzle.closed) {
    draft.tell({ text: `${who}: the book is closed to this reader for good.` });
    return false;
  }
  const roller = dice.roller([character.dice, book.dice, "puzzle"], true);
  const { botchDice } = the(draft, "settings");
  const season = puzzleSeason(bookOf(book), puzzle.progress, int, botchDice, roller);
  const progress = season.understood ? 0 : season.progress;
  draft.put("puzzles", { ...puzzle, progress, closed: season.botched });
  const points = `${season.progress} of ${plural(pointsNeeded(bookOf(book)), "point")}`;
  draft.tell({ text: `${who}: ${season.botched ? "a botch closes it for good" : points}.` });
  return season.understood;
}

export const studying: Timed = seasonOf("studying", (draft, job, dice, magus, books) => {
  const { character, activity } = job;
  const [first] = books;
  checkSet(magus, books);
  if (first.incomprehensible && !puzzleOut(draft, job, dice, magus.int, first)) {
    const say = (sight: Sight): string =>
      `${character.name} has yet to make sense of ${titlesOf(sight, activity)}.`;
    draft.tellOf(character.id, say);
    return `Puzzled over ${first.subject}`;
  }
  const reader = readerOf(magus, books);
  const gain = seasonGain(reader, books.map(bookOf));
  draft.put("characters", { ...character, magus: withGain(magus, first, gain) });
  draft.tellOf(character.id, (sight) => {
    const studied = `${character.name} studies ${titlesOf(sight, activity)}`;
    const { kind } = scoreIn(magus, first.subject) ?? first;
    const score = formatScore(kind, reader.levels + gain);
    if (gain > 0) return `${studied}: ${first.subject} +${gain}, now ${score}.`;
    const mayExplain = sight.gm || books.every((book) => !book.secret);
    return `${studied}. ${mayExplain ? explainSeason(reader, books.map(bookOf)).at(-1) : "It brings nothing."}`;
  });
  return `Studied ${first.subject} (+${gain})`;
});

export const scribing: Timed = seasonOf(
  "scribing",
  (draft, { character, activity }, dice, magus, [book]) => {
    const author = writerOf(magus, book);
    const { total, change } = rollScribing(
      author,
      dice.roller([character.dice, book.dice, "scribe"]),
    );
    const written = writeSeason({ ...bookOf(book), unwritten: book.unwritten }, author);
    const adjusted = adjustDraft(written, change, activity.adjust ?? "study", author);
    const levels = levelsText(adjusted);
    const { unwritten } = written;
    const changes = {
      levels,
      unwritten,
      writer: { id: character.id, levels: author.levels },
      lastRoll: change === 0 ? undefined : { ...bookOf({ levels: levelsText(written) }), change },
    };
    draft.amend("books", book.id, changes, character.id);
    draft.tellOf(character.id, (sight) => {
      const title = titleOf(sight, "books", book.id);
      const did = `${character.name} ${unwritten > 0 ? "works on" : "finishes"} ${title}`;
      if (book.secret && !sight.gm) return `${did}.`;
      const roll = `A total of ${total} ${["loses a level", "changes nothing", "wins a level"][change + 1]}`;
      const rest = unwritten > 0 ? `, with ${plural(unwritten, "level")} to write` : "";
      return `${did}. ${roll}: it stands at ${levels}${rest}${!rest && isUseless(adjusted) ? ", and is useless" : ""}.`;
    });
    return `Scribed on ${book.subject}`;
  },
  (book) => book.unwritten > 0,
);

export const glossing: Timed = seasonOf("glossing", (draft, job, dice, magus, [book]) => {
  const { character, activity } = job;
  checkGlosser(character, magus, book);
  const gloss = glossBook(
    bookOf(book),
    writerOf(magus, book),
    activity.adjust ?? "study",
    the(draft, "settings").botchDice,
    dice.roller([character.dice, book.dice, "gloss"]),
  );
  const levels = levelsText(gloss.book);
  const glossers = [...book.glossers, character.id];
  draft.amend("books", book.id, { levels, glossers, lastRoll: undefined }, character.id);
  draft.tellOf(character.id, (sight) => {
    const did = `${character.name} glosses ${titleOf(sight, "books", book.id)}`;
    if (book.secret && !sight.gm) return `${did}.`;
    const roll = gloss.botched
      ? "A botch damages it"
      : `A total of ${gloss.total} adds ${plural(gloss.levels, "level")}`;
    return `${did}. ${roll}: it stands at ${levels}.`;
  });
  return `Glossed on ${book.subject}`;
});

/** A season spent away from the library. */
export const passing: Timed = {
  length,
  describe: (_, { text }) => (text ? `a season of “${text}”` : "a free season"),
  stands: () => true,
  resolve(draft, job): boolean {
    const { character, activity } = job;
    const spent = passing.describe(draft.gmSight, activity);
    draft.tellOf(character.id, () => `${character.name} ends ${spent}.`);
    return remember(draft, job, activity.text ?? "Free");
  },
};
