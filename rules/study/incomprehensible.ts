import { Refusal } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { wholeField } from "../core/scalars.ts";
import { formatChance, formatNumber, formatSigned, plural } from "../core/words.ts";
import { bookField, checkUseful, levelsIn, parseBook } from "./book.ts";
import { chanceOfNever, chancesBySeason, pointsNeeded, puzzleSeason } from "./puzzling.ts";
import { scholarFields } from "./scholar.ts";
import { botchDiceField, chanceOfBotch, describeStress } from "./stress-die.ts";

const MOST_LEVELS = 100;

export default defineRule({
  id: "study/incomprehensible",
  title: "An Incomprehensible book",
  about: "The seasons that it takes to get one season's good from a cryptic author.",
  rulings: ["An Incomprehensible book is read alone, never in a set."],
  inputs: {
    book: bookField({ label: "Book" }),
    int: scholarFields.int,
    seasons: wholeField({ label: "Seasons to spare", min: 1, max: 100, default: 4 }),
    botchDice: botchDiceField,
  },
  example: { book: "6/12", int: "1", seasons: "3" },

  settle(input) {
    const book = parseBook(input.book);
    checkUseful(book);
    if (levelsIn(book) <= MOST_LEVELS) return input;
    const reason = `${input.book} holds ${levelsIn(book)} levels.`;
    throw new Refusal("bad-input", "book", reason, `Give a book of at most ${MOST_LEVELS}.`);
  },

  answer({ book, int, botchDice, seasons }) {
    const needed = pointsNeeded(parseBook(book));
    const chances = chancesBySeason(needed, int, botchDice, seasons);
    const chanceWithin = Math.min(
      1,
      chances.reduce((sum, chance) => sum + chance),
    );
    const chanceNever = chanceOfNever(needed, int, botchDice);
    return {
      result: { needed, chanceWithin, chanceNever },
      summary: `The chance of making sense of the book within ${plural(seasons, "season")} is ${formatChance(chanceWithin)}, and of never doing so, ${formatChance(chanceNever)}.`,
      working: [
        `${book} holds ${plural(needed / 2, "level")}, so the reader needs ${needed} points.`,
        `Each season adds a stress die ${formatSigned(int)}, and never less than 0.`,
        `A botch (${formatChance(chanceOfBotch(botchDice))} each season) closes the book to this reader for good.`,
        `At ${needed} the reader has one ordinary season's gain, and starts again from 0.`,
      ],
    };
  },

  roll(input, roller) {
    const book = parseBook(input.book);
    const needed = pointsNeeded(book);
    const progress: number[] = [];
    const working = [`The reader needs ${needed} points.`];
    let total = 0;
    let understood = false;
    let botched = false;
    while (!understood && !botched && progress.length < input.seasons) {
      const season = puzzleSeason(book, total, input.int, input.botchDice, roller);
      ({ progress: total, understood, botched } = season);
      progress.push(total);
      const standing = botched ? "" : `, and the total to ${formatNumber(total)}`;
      working.push(`Season ${progress.length}. ${describeStress(season)}${standing}.`);
    }
    const seasons = progress.length;
    let summary = `After ${plural(seasons, "season")} the reader has ${formatNumber(total)} of the ${needed} points needed.`;
    if (understood)
      summary = `The book makes sense in season ${seasons}, and gives one season's gain.`;
    if (botched) summary = `A botch in season ${seasons} closes the book to this reader for good.`;
    return { result: { needed, understood, botched, seasons, progress }, summary, working };
  },

  figures: ({ int, botchDice, seasons }, { needed }) => [
    {
      kind: "odds",
      title: "When the book makes sense",
      axis: "Seasons",
      unit: "number",
      points: chancesBySeason(needed, int, botchDice, Math.max(seasons, 40))
        .map((chance, at) => ({ value: at + 1, chance }))
        .filter(({ value, chance }) => value <= seasons || chance > 0.0005),
    },
  ],
});
