import type { Input } from "../core/field.ts";
import { defineRule } from "../core/rule.ts";
import { formatChance, formatNumber, formatSigned, plural } from "../core/words.ts";
import { BULKY_LEVELS, bookField, formatBook, isUseless, levelsIn, parseBook } from "./book.ts";
import { adjustField, scholarFields, settleScholar, traitsRuling, writerBonus } from "./scholar.ts";
import { explainScore, levelsOf, scoreFields } from "./score.ts";
import {
  type Author,
  GAIN_FROM,
  LOSE_UNDER,
  levelsPerSeason,
  maxStudyLevel,
  scribeSeason,
  scribingBonus,
  seasonsToWrite,
  startDraft,
} from "./writing.ts";

const inputs = {
  score: scoreFields.score,
  book: bookField({ label: "Planned book" }),
  com: scholarFields.com,
  scribe: scholarFields.scribe,
  traits: scholarFields.traits,
  adjust: adjustField,
  kind: scoreFields.kind,
  xp: scoreFields.xp,
};

function authorOf(input: Input<typeof inputs>): Author {
  return { levels: levelsOf(input), com: input.com, scribe: input.scribe, traits: input.traits };
}

/** The chance that a simple die shows one of `faces` faces. */
function tenths(faces: number): number {
  return Math.min(10, Math.max(0, faces)) / 10;
}

const VERDICTS = ["loses a level", "changes nothing", "gains a level"];

export default defineRule({
  id: "study/scribing",
  title: "Writing a book",
  about: "The seasons that a book takes to write, and how well it turns out.",
  rulings: [
    "A total of exactly 9 loses nothing, and exactly 12 gains a level.",
    "The last season writes only the planned levels that remain, so levels won or lost earlier stay won or lost.",
    traitsRuling,
  ],
  inputs,
  example: { score: "24", book: "6/12", com: "1" },
  settle: (input) => settleScholar(input),

  answer(input) {
    const author = authorOf(input);
    const planned = startDraft(parseBook(input.book), author).unwritten;
    const bonus = scribingBonus(author);
    const writer = writerBonus(input.traits);
    const seasons = seasonsToWrite(planned, author);
    const chanceLose = tenths(LOSE_UNDER - 1 - bonus);
    const chanceGain = tenths(11 - GAIN_FROM + bonus);
    const result = {
      maxStudyLevel: maxStudyLevel(author),
      levelsPerSeason: levelsPerSeason(author),
      seasons,
      chanceLose,
      chanceGain,
      meanLevels: planned + seasons * (chanceGain - chanceLose),
      // Only a book written a level at a time can lose all that it holds.
      chanceUseless: seasons === planned ? chanceLose ** seasons : 0,
    };
    const working = explainScore(input);
    working.push(
      `${writer > 0 ? "Two thirds" : "Half"} of ${author.levels} allows a Study Level of up to ${result.maxStudyLevel}.`,
      `Communication and Scribe${writer === 0 ? "" : `, with ${formatSigned(writer)} as a ${writer > 0 ? "Strong" : "Weak"} Writer,`} come to ${formatNumber(bonus)}, so the author writes ${plural(result.levelsPerSeason, "level")} a season${bonus < 1 ? ", the least allowed" : ""}.`,
      `${input.book} holds ${plural(planned, "level")}${planned >= BULKY_LEVELS ? ", a bulky book" : ""}, which takes ${plural(seasons, "season")}.`,
      `Each season ends with a simple die ${formatSigned(bonus)}. Under ${LOSE_UNDER} loses a level (${formatChance(chanceLose)}); ${GAIN_FROM} or more gains one (${formatChance(chanceGain)}).`,
    );
    if (result.chanceUseless > 0) {
      working.push(
        `If every roll fails (${formatChance(result.chanceUseless)}), the book is useless.`,
      );
    }
    return {
      result,
      summary: `The book takes ${plural(seasons, "season")}; in each, the chance to gain a level is ${formatChance(chanceGain)}, and to lose one, ${formatChance(chanceLose)}.`,
      working,
    };
  },

  roll(input, roller) {
    const author = authorOf(input);
    let draft = startDraft(parseBook(input.book), author);
    const working = explainScore(input);
    const progress: number[] = [];
    while (draft.unwritten > 0) {
      const season = scribeSeason(draft, author, input.adjust, roller);
      const written = plural(draft.unwritten - season.draft.unwritten, "level");
      draft = season.draft;
      progress.push(draft.study);
      working.push(
        `Season ${progress.length} writes ${written}. A total of ${formatNumber(season.total)} ${VERDICTS[season.change + 1]}: the book stands at ${formatBook(draft)}.`,
      );
    }
    const useless = isUseless(draft);
    return {
      result: { comprehension: draft.comprehension, study: draft.study, useless, progress },
      summary: `After ${plural(progress.length, "season")} the book is finished at ${formatBook(draft)}${useless ? ", and is useless" : ""}.`,
      working,
    };
  },

  figures({ book }, { seasons, chanceLose, chanceGain }) {
    let chances = [1];
    for (let season = 0; season < seasons; season++) {
      const before = chances;
      chances = [...before, 0, 0].map(
        (same, at) =>
          same * chanceLose +
          (before[at - 1] ?? 0) * (1 - chanceLose - chanceGain) +
          (before[at - 2] ?? 0) * chanceGain,
      );
    }
    const fewest = levelsIn(parseBook(book)) - seasons;
    return [
      {
        kind: "odds",
        title: "What the finished book holds",
        axis: "Levels",
        unit: "number",
        points: chances
          .map((chance, at) => ({ value: fewest + at, chance }))
          .filter(({ chance }) => chance > 1e-12),
      },
    ];
  },
});
