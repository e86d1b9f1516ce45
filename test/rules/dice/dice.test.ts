import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import { meanAtLeastZero } from "../../../rules/dice/chances.ts";
import { formatDice } from "../../../rules/dice/expression.ts";
import { parseDice } from "../../../rules/dice/notation.ts";
import odds from "../../../rules/dice/odds.ts";
import { rollDice } from "../../../rules/dice/roll.ts";
import { createRoller } from "../../../rules/dice/roller.ts";
import { chanceBy, triesOdds } from "../../../rules/dice/tries.ts";
import { everyOutcome, expectRollsToMatch } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";

const sign = fc.constantFrom("+", "-");
const term = fc.tuple(sign, fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 5 }));
const smallDice = fc
  .tuple(fc.array(term, { maxLength: 3 }), sign, fc.nat(9))
  .map(
    ([terms, ...modifier]) =>
      terms.map(([s, n, d]) => `${s}${n}d${d}`).join("") + modifier.join(""),
  );

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe("notation", () => {
  it.each([
    ["1D20 + 4", "1d20+4"],
    ["2W6 − 1", "2d6-1"],
    ["d%", "1d100"],
    ["2 d 6", "2d6"],
    ["2 d6", "1d6+2"],
    ["1d6 1d4 3", "1d6+1d4+3"],
    [" -d4", "-1d4"],
    ["0d6", "0"],
  ])("reads %s as %s", (typed, spelled) => {
    expect(formatDice(parseDice(typed))).toBe(spelled);
  });

  it.each(["", "d", "1d6+", "2d0", "1d6*", "1.5d6", "101d2", "2d9999", "9".repeat(30)])(
    "refuses %j",
    (typed) => expect(refusalOf(() => parseDice(typed)).fix).not.toBe(""),
  );

  it("reads back what it writes", async () => {
    await fc.assert(
      fc.property(smallDice.map(parseDice), (dice) => {
        expect(parseDice(formatDice(dice))).toEqual(dice);
      }),
    );
  });
});

describe("odds", () => {
  it("equal brute force", async () => {
    await fc.assert(
      fc.property(smallDice, (text) => {
        const dice = parseDice(text);
        const outcomes = everyOutcome((roller) => rollDice(dice, roller, ""));
        const { chances, mean, min, max } = answer(odds, { dice: text }).result;
        const expected = Array(max - min + 1).fill(0);
        for (const { value, chance } of outcomes) expected[value - min] += chance;
        expect(chances).toEqual(expected.map((chance) => expect.closeTo(chance, 12)));
        expect(mean).toBeCloseTo(sum(outcomes.map((o) => o.value * o.chance)), 9);
        const floored = sum(outcomes.map((o) => Math.max(0, o.value) * o.chance));
        expect(meanAtLeastZero(dice)).toBeCloseTo(floored, 9);
      }),
    );
  });

  it("stay exact far into the tail", () => {
    const chances = answer(odds, { dice: "100d100" }).result.chances;
    expect(sum(chances)).toBeCloseTo(1, 11);
    expect(chances.at(-2) / 1e-198).toBeCloseTo(1, 11);
    expect(chances.every((chance) => chance > 0)).toBe(true);
  });

  it("of repeated tries equal brute force", async () => {
    const count = (max) => fc.integer({ min: 1, max });
    await fc.assert(
      fc.property(count(6), count(4), count(4), (tries, needed, target) => {
        const passes = (roller) =>
          sum(Array.from({ length: tries }, () => +(roller.roll(4) <= target)));
        const expected = sum(everyOutcome(passes).map((o) => (o.value >= needed ? o.chance : 0)));
        expect(chanceBy(tries, needed, target / 4)).toBeCloseTo(expected, 12);
        const charted = triesOdds(needed, target / 4).filter((odds) => odds.tries <= tries);
        expect(Math.abs(sum(charted.map((odds) => odds.chance)) - expected)).toBeLessThan(0.001);
      }),
    );
  });
});

describe("rolls", () => {
  it("match the odds, even on neighbouring seeds", () => {
    const total = (seed) => roll(odds, { dice: "2d4-1d3", seed }).result.total;
    const { min, chances } = answer(odds, { dice: "2d4-1d3" }).result;
    for (const [at, chance] of chances.entries()) {
      expectRollsToMatch((seed) => total(seed) === min + at, chance, 2000);
    }
    expectRollsToMatch((seed) => createRoller(seed).roll(1e12, "") / 1e12, 0.5);
  });

  it("use thrown faces first, and say which were thrown", () => {
    const { rolls } = roll(odds, { dice: "1d10+1d100+1d6", faces: "0,00", seed: "x" });
    expect(rolls).toMatchObject([
      { face: 10, thrown: true },
      { face: 100, thrown: true },
      { thrown: false },
    ]);
  });

  it.each([
    ["7", "Die 1 is a d6 (total), which has no 7."],
    ["0", "Die 1 is a d6 (total), which has no 0."],
    ["1,2", "The roll took 1 die, with 1 face left over."],
  ])("refuse the faces %s", (faces, reason) => {
    const refusal = refusalOf(() => roll(odds, { dice: "d6", faces, seed: "x" }));
    expect(refusal).toMatchObject({ field: "faces", reason });
  });
});
