import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer } from "../../../rules/core/rule.ts";
import { seasonGain } from "../../../rules/study/reading.ts";
import { explainSeason } from "../../../rules/study/reasons.ts";
import { levelsOf, scoreOf } from "../../../rules/study/score.ts";
import season from "../../../rules/study/season.ts";
import { refusalOf } from "../../support/refusal.ts";
import { anyBook, anyReader, gainByTheBook } from "./by-the-book.ts";

test.each([
  ["Studying Books: two short of the text", { score: 4, books: "6/12" }, 1],
  ["Studying Books: Intelligence counts", { score: 7, books: "6/12", int: 3 }, 2],
  ["Studying Books: but not past the book", { score: 12, books: "6/12", int: 3 }, 0],
  ["Studying Books: a Greek text", { score: 6, books: "6/12", speak: 4, scribe: 2 }, 1],
  ["Studying Books: a primer", { score: 4, books: "3/7,6/12" }, 3],
  [
    "Studying Books: a Book-Learner passes the book",
    { score: 12, books: "6/12", traits: "Book-Learner" },
    1,
  ],
  ["Studying Books: a Poor Reader", { score: 0, books: "0/9", traits: "poor reader" }, 2],
  ["ours: a useless book bridges nothing", { score: 4, books: "4/4,6/12" }, 1],
])("%s", (_, given, gain) => {
  expect(answer(season, given).result.gain).toBe(gain);
});

test("a Knowledge is studied in experience points, and shown both ways", () => {
  const { result, summary } = answer(season, { kind: "knowledge", score: 3, xp: 2, books: "6/24" });
  expect(result).toEqual({ gain: 3, levels: 11, score: 4, xp: 1 });
  expect(summary).toContain("4 with 1 xp (11 levels)");
  for (let levels = 0; levels < 46_000; levels += 7) {
    const score = scoreOf("knowledge", levels);
    if (levelsOf(score) !== levels || score.xp > score.score) expect.unreachable(`${levels}`);
  }
});

test("any set gives what the rule says, and a 0 has a cause", async () => {
  await fc.assert(
    fc.property(anyReader, fc.array(anyBook, { minLength: 1, maxLength: 4 }), (reader, books) => {
      const gain = gainByTheBook(reader, books);
      if (gain === null) {
        expect(refusalOf(() => seasonGain(reader, books)).field).toBe("books");
        return;
      }
      expect(seasonGain(reader, books)).toBe(gain);
      expect(explainSeason(reader, books).at(-1)).toMatch(
        gain > 0 ? `${gain} level` : /because \w/,
      );
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [
    { score: 3, books: "6/12" },
    "being 3 short of its Comprehension Level cancels the base gain of 3",
  ],
  [{ score: 12, books: "6/12" }, "it teaches only up to 12, and the reader has 12"],
  [{ score: 10, books: "6/12", int: -2 }, "Intelligence −2 makes it count as 10"],
  [{ score: 7, books: "6/12", speak: 2 }, "a foreign language cancels the base gain of 1"],
  [{ score: 6, books: "6/12", speak: 2, traits: "poor-reader" }, "rules out foreign texts"],
  [{ score: 0, books: "2/2" }, "it is useless"],
])("says why %j gives nothing", (given, cause) => {
  expect(answer(season, given).summary).toContain(cause);
});

test("books are read as people write them", () => {
  const books = [" 3 / 07", { comprehension: 6, study: 12 }];
  expect(answer(season, { score: 4, books }).input.books).toEqual(["3/7", "6/12"]);
});

test.each([
  [{ books: "6/12,15/20" }, "books: There is a gap from 12 to 15, between 6/12 and 15/20."],
  [{ books: "3/7,6/12", traits: "unimaginative-learner" }, "studies one book in a season"],
  [
    { books: "6/12", traits: "book-learner,poor-reader" },
    "traits: book-learner and poor-reader are opposites.",
  ],
  [{ books: "6/12", xp: 2 }, "xp: An Art has no experience points"],
  [{ books: "3/7,12" }, 'books.1: "12" is not a book.'],
  [{ books: "6/301" }, 'books.0: "6/301" is too high.'],
])("refuses %j", (given, message) => {
  expect(refusalOf(() => answer(season, { score: 7, ...given })).message).toContain(message);
});
