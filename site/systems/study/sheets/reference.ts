import { BULKY_LEVELS, parseBook } from "../../../../rules/study/book.ts";
import { MAX_GLOSS } from "../../../../rules/study/gloss.ts";
import { seasonGain } from "../../../../rules/study/reading.ts";
import { FLUENT } from "../../../../rules/study/scholar.ts";
import { levelsOf } from "../../../../rules/study/score.ts";
import { GAIN_FROM, LOSE_UNDER } from "../../../../rules/study/writing.ts";
import type { Section } from "../../../sheets/reference/section.ts";

export default function studySummary(): Section[] {
  const scores = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15];
  const gains = ["0/3", "0/6", "3/9", "6/12", "8/16", "10/20"].map((book) => [
    book,
    ...scores.map((levels) => {
      const gain = seasonGain({ levels, int: 0, fluency: FLUENT, traits: [] }, [parseBook(book)]);
      return gain > 0 ? `${gain}` : "·";
    }),
  ]);
  const knowledges = [1, 2, 3, 4, 5, 6, 7, 8];
  const asLevels = knowledges.map((score) => `${levelsOf({ kind: "knowledge", score, xp: 0 })}`);
  return [
    [
      "Books",
      `A 6/12 book has a Comprehension Level (CL) of 6 and a Study Level (SL) of 12. It holds the difference, and is bulky from ${BULKY_LEVELS} levels. A Knowledge is counted in experience points. These rules are for the 3rd edition.`,
      { columns: ["Knowledge", ...knowledges.map(String)], rows: [["Levels", ...asLevels]] },
    ],
    [
      "A season of study",
      `Set SL + Intelligence against your score. Above it gains 1, double it 2, triple it 3. Lose 1 for each level that you are under the CL, and for each that Speak or Scribe is under ${FLUENT}. No book takes you past its SL.`,
      "Books on one subject that leave no gap are read as one, from the lowest CL to the highest SL. With an Intelligence of 0, the gain at each score is:",
      { columns: ["Book", ...scores.map(String)], rows: gains },
    ],
    [
      "Writing",
      `The SL may be up to half your score. A season writes Communication + Scribe levels, and ends with a simple die + the same. Under ${LOSE_UNDER} loses a level; ${GAIN_FROM} or more gains one.`,
    ],
    [
      "Glossing",
      `You need a score of at least the CL, and fluency. Roll a stress die + Communication + Scribe + Concentration + score. Each 10, or part of 10, above the SL adds a level: at most ${MAX_GLOSS}, and at most half of what the book holds. The SL cannot pass two thirds of your score.`,
    ],
    [
      "Virtues and Flaws",
      {
        columns: ["Trait", "Effect"],
        rows: [
          [
            "Book-Learner",
            "Every SL rises by Intelligence, or by 2 if that is more, in place of the usual bonus",
          ],
          [
            "Poor Reader",
            "No bonus for Intelligence, 2 levels at most, nothing from a foreign text",
          ],
          ["Unimaginative Learner", "One book at a time, nothing from a foreign text"],
          ["Strong Writer", "+2 to rolls and speed; SL up to two thirds of the score"],
          ["Weak Writer", "−2 to rolls and speed"],
          [
            "Incomprehensible",
            "Readers add a stress die + Intelligence each season, and gain only on reaching twice the book’s levels. A botch closes it to them",
          ],
        ],
      },
    ],
  ];
}
