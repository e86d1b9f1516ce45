import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import glossing from "../../../rules/study/glossing.ts";
import incomprehensible from "../../../rules/study/incomprehensible.ts";
import scribing from "../../../rules/study/scribing.ts";
import { everyOutcome, expectRollsToMatch } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";
import { stressOutcomes } from "./by-the-book.ts";

const thrown = (rule, given, faces) => roll(rule, { ...given, faces, seed: "unused" }).result;

describe("scribing", () => {
  test("Studying Books: a 6/12 text takes two seasons, and an 8/17 one three", () => {
    expect(answer(scribing, { score: 24, book: "6/12", com: 1 }).result).toMatchObject({
      maxStudyLevel: 12,
      levelsPerSeason: 4,
      seasons: 2,
      chanceLose: 0.4,
      chanceGain: 0.3,
    });
    expect(thrown(scribing, { score: 34, book: "8/17", com: 1 }, [9, 6, 6]).progress).toEqual([
      13, 17, 18,
    ]);
  });

  test.each([
    ["exactly 9 holds", {}, 6, [1, 4]],
    ["8 loses", {}, 5, [1, 3]],
    ["exactly 12 gains", {}, 9, [1, 5]],
    ["the chosen end moves", { adjust: "comprehension" }, 9, [0, 4]],
    ["Comprehension stops at 0", { adjust: "comprehension", book: "0/3" }, 9, [0, 4]],
    ["an Incomprehensible author's loss", { traits: "incomprehensible" }, 1, [2, 4]],
    ["a Strong Writer", { traits: "strong-writer", book: "1/6", score: 9 }, 7, [1, 7]],
  ])("%s", (_, given, face, book) => {
    const { comprehension, study } = thrown(scribing, { score: 8, book: "1/4", ...given }, [face]);
    expect([comprehension, study]).toEqual(book);
  });

  test.each([
    { com: -2, book: "3/6" },
    { com: 1, book: "1/9" },
    { com: 9, book: "0/9" },
  ])("the odds and chart of %j match every way that the dice fall", (given) => {
    const { input, result } = answer(scribing, { score: 20, ...given });
    const outcomes = everyOutcome((roller) => scribing.roll(input, roller).result);
    const mean = (of) => outcomes.reduce((sum, { value, chance }) => sum + chance * of(value), 0);
    expect(mean((book) => book.study - book.comprehension)).toBeCloseTo(result.meanLevels, 9);
    expect(mean((book) => book.useless)).toBeCloseTo(result.chanceUseless, 9);
    for (const { value, chance } of scribing.figures(input, result)[0].points) {
      expect(mean((book) => book.study - book.comprehension === value)).toBeCloseTo(chance, 9);
    }
  });

  test("refuses a plan beyond the author, or a useless one", () => {
    expect(refusalOf(() => answer(scribing, { score: 23, book: "6/12" })).message).toBe(
      "book: An author with 23 writes up to Study Level 11; 12 needs 24. Plan a lower Study Level.",
    );
    expect(refusalOf(() => thrown(scribing, { score: 23, book: "6/6" }, [])).reason).toContain(
      "useless",
    );
  });
});

describe("glossing", () => {
  test("Studying Books: a 3/8 text gains at most 2", () => {
    expect(answer(glossing, { score: 15, book: "3/8" }).result.maxLevels).toBe(2);
  });

  test.each([
    ["a full Study Level spills over", {}, [1, 1, 10], { levels: 3, comprehension: 5, study: 14 }],
    [
      "so does a Comprehension Level at 0",
      { book: "1/12", adjust: "comprehension" },
      [1, 9],
      { comprehension: 0, study: 14 },
    ],
    [
      "a 0 without a botch still counts",
      { botchDice: 2 },
      [0, 4, 1],
      { levels: 2, botched: false },
    ],
    ["a botch", { botchDice: 2 }, [0, 0, 1], { levels: 0, botched: true, study: 11 }],
  ])("%s", (_, given, faces, result) => {
    expect(thrown(glossing, { score: 21, book: "6/12", ...given }, faces)).toMatchObject(result);
  });

  test("the odds equal a sum over the stress die", async () => {
    await fc.assert(
      fc.property(fc.nat(10), fc.nat(90), fc.nat(40), fc.nat(4), (cl, more, above, botchDice) => {
        const [sl, score] = [cl + 1 + more, cl + above];
        const most = Math.min(
          3,
          (sl - cl) >> 1,
          cl + Math.max(0, Math.floor((2 * score) / 3) - sl),
        );
        const chances = [0, 0, 0, 0];
        for (const { botched, value, chance } of stressOutcomes(botchDice)) {
          if (!botched)
            chances[Math.min(most, Math.max(0, Math.ceil((value + 3 + score - sl) / 10)))] +=
              chance;
        }
        const { result } = answer(glossing, { score, book: `${cl}/${sl}`, botchDice });
        expect(result.chanceLevels).toEqual(chances.map((chance) => expect.closeTo(chance, 11)));
      }),
    );
  });

  test("rolls match the odds", () => {
    const given = { score: 9, book: "6/16", botchDice: 5 };
    const { result } = answer(glossing, given);
    expectRollsToMatch(
      (seed) => roll(glossing, { ...given, seed }).result.levels,
      result.meanLevels,
    );
    expectRollsToMatch(
      (seed) => roll(glossing, { ...given, seed }).result.botched,
      result.chanceBotch,
    );
  });

  test("says why a gloss can add nothing, and refuses what the rules forbid", () => {
    expect(answer(glossing, { score: 9, book: "3/4" }).summary).toContain(
      "at most half of the 1 level",
    );
    expect(refusalOf(() => answer(glossing, { score: 5, book: "6/12" })).message).toContain(
      "score: With 5, the glosser is below the Comprehension Level of 6.",
    );
    expect(
      refusalOf(() => answer(glossing, { score: 9, book: "6/12", speak: 2 })).message,
    ).toContain("speak: A foreign text cannot be glossed.");
  });
});

describe("an Incomprehensible book", () => {
  function playOut(needed, int, botchDice, seasons) {
    const outcomes = stressOutcomes(botchDice);
    let open = new Map([[0, 1]]);
    const ends = { understood: 0, botched: 0 };
    for (let season = 0; season < seasons; season++) {
      const next = new Map();
      for (const [total, here] of open) {
        for (const { botched, value, chance } of outcomes) {
          const after = total + Math.max(0, value + int);
          if (botched) ends.botched += here * chance;
          else if (after >= needed) ends.understood += here * chance;
          else next.set(after, (next.get(after) ?? 0) + here * chance);
        }
      }
      open = next;
    }
    return ends;
  }

  test("the odds equal playing every season out", async () => {
    await fc.assert(
      fc.property(
        fc.nat(11),
        fc.integer({ min: -7, max: 10 }),
        fc.nat(3),
        fc.nat(5),
        (more, int, botchDice, spare) => {
          const given = { book: `2/${3 + more}`, int, botchDice, seasons: spare + 1 };
          const { needed, chanceWithin, chanceNever } = answer(incomprehensible, given).result;
          expect(chanceWithin).toBeCloseTo(
            playOut(needed, int, botchDice, spare + 1).understood,
            10,
          );
          expect(chanceNever).toBeCloseTo(playOut(needed, int, botchDice, 250).botched, 10);
        },
      ),
      { numRuns: 30 },
    );
  });

  test("rolls match the odds", () => {
    const given = { book: "6/12", int: -1, botchDice: 3 };
    const play = (seasons, seed) => roll(incomprehensible, { ...given, seasons, seed }).result;
    const { result } = answer(incomprehensible, { ...given, seasons: 3 });
    expectRollsToMatch((seed) => play(3, seed).understood, result.chanceWithin);
    expectRollsToMatch((seed) => play(100, seed).botched, result.chanceNever);
  });

  test("refuses a useless book, and one past the limit", () => {
    expect(refusalOf(() => answer(incomprehensible, { book: "6/6" })).code).toBe("against-rules");
    expect(refusalOf(() => answer(incomprehensible, { book: "0/101" })).fix).toContain(
      "at most 100",
    );
  });
});
