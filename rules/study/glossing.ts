import type { Input } from "../core/field.ts";
import { defineRule } from "../core/rule.ts";
import { formatChance, formatNumber, formatSigned, plural } from "../core/words.ts";
import { type Book, bookField, formatBook, isUseless, levelsIn, parseBook } from "./book.ts";
import {
  checkGloss,
  type Glosser,
  glossBook,
  glossChances,
  glossingBonus,
  MAX_GLOSS,
  maxGlossLevels,
  roomAbove,
} from "./gloss.ts";
import { adjustField, scholarFields, settleScholar, traitsRuling, writerBonus } from "./scholar.ts";
import { explainScore, levelsOf, scoreFields } from "./score.ts";
import { botchDiceField, chanceOfBotch, describeStress } from "./stress-die.ts";

const inputs = {
  score: scoreFields.score,
  book: bookField({ label: "Book" }),
  com: scholarFields.com,
  scribe: scholarFields.scribe,
  speak: scholarFields.speak,
  concentration: scholarFields.concentration,
  traits: scholarFields.traits,
  adjust: adjustField,
  kind: scoreFields.kind,
  xp: scoreFields.xp,
  botchDice: botchDiceField,
};

function glosserOf(input: Input<typeof inputs>): Glosser {
  const { com, scribe, speak, concentration, traits } = input;
  return { levels: levelsOf(input), com, scribe, speak, concentration, traits };
}

/** Which of the three caps binds, as a clause that follows "because". */
function whyCapped(book: Book, glosser: Glosser): string {
  const most = maxGlossLevels(book, glosser);
  if (most === MAX_GLOSS) return "no gloss adds more";
  if (most === Math.floor(levelsIn(book) / 2)) {
    return `a gloss adds at most half of the ${plural(levelsIn(book), "level")} that the book holds, rounded down`;
  }
  return `the Comprehension Level can fall by ${book.comprehension}, and two thirds of the glosser's score lets the Study Level rise by ${roomAbove(book, glosser)}`;
}

function explainGloss(input: Input<typeof inputs>, book: Book, glosser: Glosser): string[] {
  const writer = writerBonus(input.traits);
  const working = explainScore(input);
  working.push(
    `Communication, Scribe, Concentration and the score${writer === 0 ? "" : `, with ${formatSigned(writer)} as a ${writer > 0 ? "Strong" : "Weak"} Writer,`} add ${formatNumber(glossingBonus(glosser))} to a stress die.`,
    `Each 10 points, or part of 10, by which the total passes ${book.study} adds a level.`,
    `The cap is ${plural(maxGlossLevels(book, glosser), "level")}, because ${whyCapped(book, glosser)}.`,
  );
  return working;
}

export default defineRule({
  id: "study/glossing",
  title: "Glossing a book",
  about: "What a season of notes in the margins adds to a book.",
  rulings: [
    "The cap on added levels is for each glosser, on the book as it stands.",
    "A botch adds nothing and lowers the Study Level by 1.",
    traitsRuling,
  ],
  inputs,
  example: { score: "21", book: "6/12", com: "1", concentration: "2" },
  settle: (input) => settleScholar(input),

  answer(input) {
    const book = parseBook(input.book);
    const glosser = glosserOf(input);
    checkGloss(book, glosser);
    const maxLevels = maxGlossLevels(book, glosser);
    const chanceBotch = chanceOfBotch(input.botchDice);
    const chanceLevels = glossChances(book, glosser, input.botchDice);
    const meanLevels = chanceLevels.reduce((sum, chance, levels) => sum + chance * levels, 0);
    const likeliest = Math.max(...chanceLevels);
    const working = explainGloss(input, book, glosser);
    working.push(
      `With ${plural(input.botchDice, "botch die", "botch dice")}, the chance of a botch is ${formatChance(chanceBotch)}.`,
    );
    return {
      result: { maxLevels, chanceBotch, chanceLevels, meanLevels },
      summary:
        maxLevels > 0
          ? `The gloss most likely adds ${plural(chanceLevels.indexOf(likeliest), "level")} (${formatChance(likeliest)}), and at most ${maxLevels}.`
          : `The gloss can add nothing, because ${whyCapped(book, glosser)}.`,
      working,
    };
  },

  roll(input, roller) {
    const before = parseBook(input.book);
    const glosser = glosserOf(input);
    const gloss = glossBook(before, glosser, input.adjust, input.botchDice, roller);
    const { levels, botched, book } = gloss;
    const working = explainGloss(input, before, glosser);
    working.push(
      botched
        ? `${describeStress(gloss)}, which costs the book a Study Level.`
        : `${describeStress(gloss)}, for a total of ${formatNumber(gloss.total)}, which adds ${plural(levels, "level")}.`,
    );
    const change = botched
      ? "is botched"
      : `adds ${levels > 0 ? plural(levels, "level") : "nothing"}`;
    return {
      result: { levels, botched, comprehension: book.comprehension, study: book.study },
      summary: `The gloss ${change}: the book stands at ${formatBook(book)}${isUseless(book) ? ", and is useless" : ""}.`,
      working,
    };
  },

  figures: (_, { chanceBotch, chanceLevels, maxLevels }) => [
    {
      kind: "bars",
      title: "What the gloss adds",
      unit: "chance",
      bars: [
        { label: "A botch", value: chanceBotch },
        ...chanceLevels
          .slice(0, maxLevels + 1)
          .map((value, levels) => ({ label: plural(levels, "level"), value })),
      ],
    },
  ],
});
