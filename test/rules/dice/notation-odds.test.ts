import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inputTexts } from "../../../rules/core/inputs.ts";
import { attempt, Refusal } from "../../../rules/core/refusal.ts";
import { answer, roll } from "../../../rules/core/rule.ts";
import { formatDice } from "../../../rules/dice/expression.ts";
import { parseDice } from "../../../rules/dice/notation.ts";
import odds from "../../../rules/dice/odds.ts";
import { rollDice } from "../../../rules/dice/roll.ts";
import { everyOutcome } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const oddsOf = (dice) => answer(odds, { dice }).result;

/** Every way that the dice can fall in `throws` throws. What takes more is at most `missing`. */
function bruteForce(text, throws) {
  const dice = parseDice(text);
  const found = new Map();
  const cut = new Error();
  const outcomes = everyOutcome((roller) => {
    let left = throws;
    const roll = (sides) => {
      if (left-- === 0) throw cut;
      return roller.roll(sides);
    };
    try {
      return rollDice(dice, { roll }, "", []);
    } catch (error) {
      if (error !== cut) throw error;
    }
  });
  for (const { value, chance } of outcomes) found.set(value, (found.get(value) ?? 0) + chance);
  const missing = found.get(undefined) ?? 0;
  found.delete(undefined);
  return { found, missing };
}

function expectBruteForce(text, throws) {
  const { found, missing } = bruteForce(text, throws);
  const { chances, min, max, mean, from = min } = oddsOf(text);
  expect(1 - sum(chances)).toBeLessThan(1e-12);
  expect(1 - sum(chances)).toBeGreaterThan(-1e-12);
  // No total has less than brute force found, so together they differ by just what it missed.
  for (const [total, chance] of found)
    expect((chances[total - from] ?? 0) + 1e-12).toBeGreaterThan(chance);
  const totals = [...found.keys()];
  expect(min ?? -Infinity).toBeLessThanOrEqual(Math.min(...totals));
  expect(max ?? Infinity).toBeGreaterThanOrEqual(Math.max(...totals));
  if (missing === 0) expect([min, max]).toEqual([Math.min(...totals), Math.max(...totals)]);
  expect(mean).toBeCloseTo(sum(chances.map((chance, at) => chance * (from + at))), 2);
  return missing;
}

describe("odds equal brute force", () => {
  it.each(
    `3D6×5 (2d6+6)x5 1d4*1d6-2d3 2d6/2 (1d6-4)/2 -(1d4*2) 4d6kh3 4d6kl2 5d4dh1dl1 5d3kh4kl2 2d4k5 2d4kh0 4dF 4dFkh2
     d66 d666 2d66kl1 1d100b1 1d100p2 1d100b2p1 4d6>=5 4d6>4f1 4d6kh2>=5 3d6ro1 3d6ro<3kh2 {1d8,1d6,1d4}kh2
     {2d4,1d6+1,3,1d3}dl1 {1d6,2d3,1d4}kl2 min(1d6,2d4) max(1d6-3,0) {1d20+5}>=15 {1d6,2d4}>3`.split(
      /\s+/,
    ),
  )("on %s", (text) => expect(expectBruteForce(text, 99)).toBe(0));

  it.each(
    `1d6! 2d3! 2d3!! 2d4!>=4 3d3!kh2 2d3!kl1 2d3!dl1 2d3!dh1 2d3!1kh2 2d3!1dl1 3d3!!kh2 2d3!!kl1 2d3!3>=2 2d3!!3>=4 2d3!3>=3f1
     2d3r1 1d5r1! 1d3ro1! {1d4!,1d3!}kh1 {1d3!,1d3!,1d2}kh2 min(1d4!,5) 1d3!-1d3! 5-1d4! 1d3!*1d2 1d4!/2`.split(
      /\s+/,
    ),
  )("on %s, as far as 15 throws go", (text) =>
    expect(expectBruteForce(text, 15)).toBeLessThan(1e-3),
  );

  it("on the stress die", () => {
    expect(expectBruteForce("stress(0)", 14)).toBeLessThan(1e-12);
  });

  const some = (...choices) => fc.constantFrom(...choices);
  const pool = fc
    .tuple(
      some(1, 2, 3),
      some("d2", "d3", "d4"),
      some("", "", "ro1", "ro>2"),
      some("", "kh1", "kl2", "dl1", "dh1"),
      some("", "", ">=2", "<3", "=3f1"),
    )
    .map((parts) => parts.join(""));
  const expression = fc.oneof(
    fc
      .tuple(pool, some("+", "-", "*"), some("2", "1d3", "(1d2-2)", "dF"), some("", "/2"))
      .map((parts) => parts.join("")),
    fc
      .tuple(
        pool,
        some("1d3", "2", "1d2*3"),
        some("1d4-2", "0"),
        some("kh1", "kl2", "dl1", ">=2", ""),
      )
      .map(([a, b, c, rule]) => `{${a},${b},${c}}${rule}`),
  );

  it("on any small expression, which reads back as it is written", () => {
    fc.assert(
      fc.property(expression, (text) => {
        expect(expectBruteForce(text, 99)).toBe(0);
        expect(oddsOf(formatDice(parseDice(text)))).toEqual(oddsOf(text));
      }),
    );
  });
});

describe("known odds", () => {
  it.each([
    ["3D6×5", 15, 90, 52.5],
    ["4d6kh3", 3, 18, 15869 / 1296],
    ["2d20kh1", 1, 20, 13.825],
    ["1d6!", 1, null, 4.2],
    ["1d6r1", 2, 6, 4],
    ["2d6ro<3", 2, 12, 25 / 3],
    ["8d10>=7", 0, 8, 3.2],
    ["d66", 11, 66, 38.5],
    ["stress", 0, null, 5.75],
    ["1d6!-1d6!", null, null, 0],
  ])("%s", (dice, min, max, mean) => {
    expect(oddsOf(dice)).toMatchObject({ min, max, mean: expect.closeTo(mean, 9) });
  });

  it("give a bonus die two tries at half or less", () => {
    expect(sum(oddsOf("1d100b1").chances.slice(0, 50))).toBeCloseTo(0.75, 12);
  });

  it("read thousands that are set with a space", () => {
    expect(oddsOf("1d6 × 10 000").max).toBe(60_000);
  });

  it("stop where less than 1e-12 is left", () => {
    // Past 16 explosions lies 6 ** -16, and past 15 still 2.1e-12.
    expect(Math.ceil(oddsOf("1d6!").chances.length / 6)).toBe(16);
  });

  it.each(["20d20kh10", "10d10!!kh5", "100d6", "100d6!", "100d10!10>=7"])("reach %s", (dice) => {
    expect(sum(oddsOf(dice).chances)).toBeCloseTo(1, 11);
  });

  it.each([
    ["1d6+1, 100d4", ["1d6+1", "100d4"]],
    ["max(1d6,(1d4+1)),{1d4,min(1d6,3)}kh1", ["{1d6,1d4+1}kh1", "{1d4,{1d6,3}kl1}kh1"]],
    ["d6+1,000;100", ["1d6+1000", "100"]],
  ])("are compared with %s, which an address keeps", (typed, compare) => {
    const { input } = answer(odds, { dice: "d4", compare: typed });
    expect(input.compare).toEqual(compare);
    expect(answer(odds, inputTexts(odds.inputs, input)).input).toEqual(input);
  });

  it("share one limit on their work, which a roll does not meet", () => {
    const given = { dice: "100d100", compare: "99d100; 98d100; 97d100" };
    expect(refusalOf(() => answer(odds, given)).field).toMatch(/^compare/);
    expect(roll(odds, { ...given, seed: "x" }).result.dice).toHaveLength(100);
  });

  it("say how a strict comparison was read", () => {
    expect(answer(odds, { dice: "8d10>7" }).working).toEqual([
      "8d10>7 counts each 8 or more.",
      ">7 leaves out 7 itself. To include it, as Roll20 does, write >=7.",
    ]);
  });

  it("are compared", () => {
    const { compared } = answer(odds, { dice: "3d6", compare: "4d6k3, max(d6,d8); d20" }).result;
    expect(compared.map(({ dice, max }) => [dice, max])).toEqual([
      ["4d6kh3", 18],
      ["{1d6,1d8}kh1", 8],
      ["1d20", 20],
    ]);
  });
});

describe("a roll shows every die", () => {
  it.each([
    ["4d6kh3", "3,1,6,3", 12, "3, 1 (dropped), 6 and 3"],
    ["2d6!", "6,2,4", 12, "6 (exploded), 2 and 4"],
    ["2d6!kh1", "6,2,4", 6, "6 (exploded), 2 (dropped) and 4 (dropped)"],
    ["2d6!!kh1", "6,2,4", 8, "6 (exploded), 2 and 4 (dropped)"],
    ["1d6r1", "1,1,5", 5, "1 (rerolled), 1 (rerolled) and 5"],
    ["1d6ro1", "1,1", 1, "1 (rerolled) and 1"],
    ["{1d8!,1d6!}kh1", "7,6,2", 8, "7 (dropped), 6 (exploded) and 2"],
    ["3d10>=7", "7,6,0", 2, "7 (success), 6 and 10 (success)"],
    ["d66", "4,2", 42, "42"],
    ["1d100b1", "74,2", 24, "74 (dropped) and 24"],
    ["1d100p1", "30,0", 100, "30 (dropped) and 100"],
    ["stress", "1,1,0", 40, "1 (doubles), 1 (doubles) and 10"],
    ["stress(2)", "0,4,0", 0, "0, 4 (botch die) and 0 (botched)"],
    ["3dF", "1,2,3", 0, "−, 0 and +"],
  ])("of %s", (dice, faces, total, shown) => {
    expect(roll(odds, { dice, faces, seed: "x" })).toMatchObject({
      result: { total },
      working: [`The dice show ${shown}.`],
    });
  });
});

describe("a refusal", () => {
  it.each([
    ["1d1!", "Every face explodes"],
    ["1d6r<7", "Every face is rerolled"],
    ["1d6r<6!", "Every face explodes"],
    ["1d6/0", "from 1 up"],
    ["7 (2d6)", "an average"],
    ["2d6 (7)", "an average"],
    ["1d20b1", "plain d100"],
    ["100d100!>1", "throws"],
    ["100d100kh50", "too long to work out"],
    ["(1d6", "closing )"],
    [`${"(".repeat(200)}1`, "too long"],
  ])("of %s says why", (dice, reason) => {
    expect(refusalOf(() => oddsOf(dice))).toMatchObject({
      field: "dice",
      reason: expect.stringContaining(reason),
    });
  });

  it("or whole odds come of any notation", () => {
    const piece = fc.constantFrom(
      ..."1 2 6 0 d6 2d4 dF d66 ! !! kh kl2 dl r ro < >= f + - * / ( ) { , } b min( stress".split(
        " ",
      ),
    );
    fc.assert(
      fc.property(
        fc.constantFrom("d6", "3d4", "d100", "{2d6"),
        fc.array(piece, { maxLength: 6 }),
        (start, pieces) => {
          const outcome = attempt(() => oddsOf(start + pieces.join("")));
          if (!(outcome instanceof Refusal)) expect(sum(outcome.chances)).toBeCloseTo(1, 10);
        },
      ),
      { numRuns: 3000 },
    );
  });
});
