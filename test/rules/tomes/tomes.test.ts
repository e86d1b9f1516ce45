import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import { bands } from "../../../rules/tomes/attributes.ts";
import design from "../../../rules/tomes/design.ts";
import party from "../../../rules/tomes/party.ts";
import readingTime, { readingTimes } from "../../../rules/tomes/reading-time.ts";
import { lossAfter } from "../../../rules/tomes/sanity.ts";
import sessions from "../../../rules/tomes/sessions.ts";
import spell from "../../../rules/tomes/spell.ts";
import { everyOutcome, expectRollsToMatch } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";

const values = (name) => bands[name].map(({ value }) => value);
const onBands = Object.fromEntries(
  Object.keys(bands).map((name) => [name, fc.constantFrom(...values(name))]),
);
const anyTome = fc.record(onBands);
const score = fc.integer({ min: 3, max: 21 });
const anyReader = fc.record({ pow: score, edu: score, int: score, madnessAid: fc.nat(4) });
const hoursFor = (tome, reader) => answer(readingTime, { ...tome, ...reader }).result.personalHours;

describe("reading time", () => {
  it("is never longer for a better reader, nor shorter than the words", async () => {
    const better = fc.constantFrom(
      "pow",
      "edu",
      "int",
      "madnessAid",
      "difficultyAid",
      "complexityAid",
    );
    await fc.assert(
      fc.property(anyTome, anyReader, better, (tome, reader, name) => {
        const { baseHours, personalHours, studyHours } = answer(readingTime, {
          ...tome,
          ...reader,
        }).result;
        const improved = hoursFor(tome, { ...reader, [name]: (reader[name] ?? 0) + 1 });
        expect(improved).toBeLessThanOrEqual(personalHours);
        expect(improved).toBeGreaterThanOrEqual(baseHours);
        expect(personalHours).toBeLessThanOrEqual(studyHours);
      }),
      { numRuns: 500 },
    );
  });

  it("echoes a 7th edition reader's defaults on that scale", () => {
    const first = answer(readingTime, { length: 8, difficulty: 10, pow: 70 });
    expect(first.input).toMatchObject({ edition: 7, pow: 70, edu: 75, int: 65 });
    expect(first.result.personalHours).toBe(48);
    expect(first.working.join(" ")).toContain("7th edition");
    expect(answer(readingTime, first.input)).toEqual(first);
  });

  it("takes exactly one of length and words", () => {
    expect(refusalOf(() => answer(readingTime, {})).field).toBe("length");
    expect(refusalOf(() => answer(readingTime, { length: 1, words: 9 })).field).toBe("words");
  });
});

describe("the party grid", () => {
  it("works in each reader's languages", () => {
    const { grid, quickest } = answer(party, {
      readers: [{ languages: "English, latin 40%" }, { languages: { Latin: 100 } }, {}],
      tomes: [
        { length: 10, language: "Latin", mythos: 4 },
        { length: 2, language: "English" },
        { length: 1, language: "Aklo" },
        { words: 15_625 },
      ],
    }).result;
    expect(grid.map((row) => row.map(({ meanHours }) => meanHours))).toEqual([
      [25, 2, null, 1],
      [10 / 0.99, null, null, 1],
      [null, null, null, 1],
    ]);
    expect(grid[0][0].sessionHours).toBe(2.5);
    expect(quickest).toEqual([1, 0, null, 0]);
  });
});

describe("design", () => {
  it("gives distinct tomes that take the time they claim, and none nearer exists", async () => {
    const fixed = fc.record(onBands, { requiredKeys: [] });
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 900 }), fixed, anyReader, (hours, held, reader) => {
        const { input, result } = answer(design, { hours, ...held, ...reader });
        const everyTome = Object.keys(bands).reduce(
          (tomes, name) =>
            tomes.flatMap((tome) =>
              (name in held ? [held[name]] : values(name)).map((value) => ({
                ...tome,
                [name]: value,
              })),
            ),
          [{}],
        );
        const distances = everyTome.map((tome) =>
          Math.abs(readingTimes(tome, input).personalHours - hours),
        );
        const nearest = distances.sort((a, b) => a - b).slice(0, 6);
        expect(result.options.map((option) => Math.abs(option.personalHours - hours))).toEqual(
          nearest.map((distance) => expect.closeTo(distance, 9)),
        );
        expect(new Set(result.options.map((option) => JSON.stringify(option))).size).toBe(
          nearest.length,
        );
        for (const { personalHours, ...tome } of result.options) {
          expect(tome).toMatchObject(held);
          expect(hoursFor(tome, reader)).toBe(personalHours);
        }
      }),
      { numRuns: 60 },
    );
  });

  it("puts the ordinary book first among equals", () => {
    const [first] = answer(design, { hours: 8 }).result.options;
    expect(first).toMatchObject({ length: 8, condition: 0, madness: 0, difficulty: 3 });
  });
});

describe("sessions", () => {
  const tome = { hours: 30, mythos: 3, language: 45, sanity: "1d4-2/2d6", san: 35, within: 60 };

  it("roll as their odds say", () => {
    const { meanHours, meanSanityLoss, chanceWithin } = answer(sessions, tome).result;
    const play = (seed) => roll(sessions, { ...tome, seed }).result;
    expectRollsToMatch((seed) => play(seed).hours, meanHours);
    expectRollsToMatch((seed) => play(seed).sanityLost, meanSanityLoss);
    expectRollsToMatch((seed) => play(seed).hours <= 60, chanceWithin);
  });

  it("have the mean Sanity loss of every way the dice can fall", () => {
    const { input, result } = answer(sessions, { ...tome, language: undefined });
    const outcomes = everyOutcome((roller) => sessions.roll(input, roller).result.sanityLost);
    const mean = outcomes.reduce((sum, { value, chance }) => sum + value * chance, 0);
    expect(result.meanSanityLoss).toBeCloseTo(mean, 9);
  });

  it("share out the whole loss and never give any back", async () => {
    const spread = fc.constantFrom("even", "late");
    await fc.assert(
      fc.property(fc.nat(100), fc.integer({ min: 1, max: 50 }), spread, (total, count, how) => {
        const soFar = Array.from({ length: count + 1 }, (_, passed) =>
          lossAfter(total, passed, count, how),
        );
        expect(soFar).toEqual(soFar.toSorted((a, b) => a - b));
        expect([soFar[0], soFar[count]]).toEqual([0, total]);
      }),
    );
  });

  it("count a deadline that falls exactly on the last session", () => {
    expect(answer(sessions, { hours: 0.3, mythos: 3, within: 0.3 }).result.chanceWithin).toBe(1);
  });

  it("always fail on 100", () => {
    const given = { hours: 1, mythos: 1, language: 120, faces: [100, 99], seed: "x" };
    expect(roll(sessions, given).result.attempts).toBe(2);
  });
});

describe("spells", () => {
  it("roll as their odds say", () => {
    const given = { sanity: "1d6", int: 9, within: 98 };
    const { meanHours, chanceWithin } = answer(spell, given).result;
    const hours = (seed) => roll(spell, { ...given, seed }).result.hours;
    expectRollsToMatch(hours, meanHours);
    expectRollsToMatch((seed) => hours(seed) <= 98, chanceWithin);
  });

  it("count a pair as the mean of its sides, and no chance before the study is done", () => {
    const { result } = answer(spell, { sanity: "1/1d6", within: 44 });
    expect(result).toMatchObject({ studyHours: 45, chanceWithin: 0 });
  });

  it("refuse a reader who could never succeed", () => {
    expect(refusalOf(() => answer(spell, { int: 4, edition: 7 })).field).toBe("int");
  });
});
