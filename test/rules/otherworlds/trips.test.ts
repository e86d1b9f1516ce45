import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import { createRoller } from "../../../rules/dice/roller.ts";
import faerie from "../../../rules/otherworlds/faerie.ts";
import muspel from "../../../rules/otherworlds/muspel.ts";
import { rollMuspel } from "../../../rules/otherworlds/trip.ts";
import { secondsIn } from "../../../rules/time/units.ts";
import { expectRollsToMatch } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";

const thrown = (rule, given, faces) => roll(rule, { ...given, faces, seed: "unused" });

test.each([
  ["the post: 7 weeks in Faerie", faerie, { stay: "7 weeks" }, [50], 23.52],
  ["the post: Faerie explodes", faerie, { stay: "3 weeks" }, [10, 100, 1008], 0.5],
  ["ours: the last die counts as it falls", faerie, { stay: 5 }, Array(11).fill(1), 5],
  ["ours: Rip Van Winkle", faerie, { stay: "1 day", ripVanWinkle: true }, [1, 12], 288],
  ["ours: only on the first die", faerie, { stay: 2000, ripVanWinkle: true }, [2, 1, 2000], 1],
  ["the post: 6 hours in Muspel", muspel, { stay: "6 hours" }, [12], 72],
  ["the post: 3 days in Muspel", muspel, { stay: "3 days" }, [12], 864],
  ["the post: a day becomes 12 weeks", muspel, { stay: "1 day" }, [18, 12], 2016],
  ["the post: Urashima Taro", muspel, { stay: "3 days" }, [18, 19, 20, 18, 10], 300 * 8760],
  ["ours: 23 hours fare worse than 24", muspel, { stay: 23 }, [18, 12], 23 * 12 * 24],
  ["ours: a chosen bracket", muspel, { stay: "1 day", bracket: "hours" }, [18, 1], 576],
  ["ours: millennia do not explode", muspel, { stay: "1 millennium" }, [20], 20_000 * 8760],
])("%s", (_, rule, given, faces, hours) => {
  const { result, working } = thrown(rule, given, faces);
  expect(result.homeHours).toBeCloseTo(hours, 9);
  expect(working.filter((line) => / shows /.test(line))).toHaveLength(faces.length);
});

test.each([
  ["30 s", "minute"],
  ["59 min 60 s", "hour"],
  ["0.1 h 0.7 h 0.2 h", "hour"],
  ["1440 minutes", "day"],
  ["7 days", "week"],
  ["729 h", "week"],
  ["12 months", "year"],
])("a stay of %s is in the %s bracket", (stay, bracket) => {
  expect(answer(muspel, { stay }).result.bracket).toBe(bracket);
});

test("a campaign's own week is a bracket", () => {
  const lengths = { ...secondsIn, week: 10 * secondsIn.day };
  expect(rollMuspel(8 * 24, createRoller("", [18, 1]), lengths).homeHours).toBe(80 * 24);
});

test("a face that the trip does not need is refused", () => {
  expect(refusalOf(() => thrown(muspel, { stay: "1 day" }, [12, 3])).field).toBe("faces");
});

describe("odds", () => {
  /** Every time at home that Muspel can give, found by throwing each face. */
  function muspelOutcomes(stay, exploded = []) {
    const outcomes = [];
    for (let face = 1; face <= 20; face++) {
      const { homeHours, dice } = rollMuspel(stay, createRoller("", [...exploded, face]));
      if (dice.length > exploded.length + 1)
        return [...outcomes, ...muspelOutcomes(stay, [...exploded, face])];
      outcomes.push({ hours: homeHours, chance: 0.15 ** exploded.length / 20 });
    }
    return outcomes;
  }

  /** Faerie's outcomes down to the d10,000; all the rest are shorter than any of these. */
  function faerieOutcomes(stay, ripVanWinkle) {
    const exploding = ripVanWinkle ? 0.09 : 0.1;
    const outcomes = [{ hours: 0, chance: exploding / 100 }];
    for (const [sides, reached] of [
      [100, 1],
      [1000, exploding],
      [10_000, exploding / 10],
    ]) {
      for (let face = sides / 10 + 1; face <= sides; face++)
        outcomes.push({ hours: stay / face, chance: reached / sides });
    }
    const slow = ripVanWinkle ? muspelOutcomes(stay) : [];
    return [...outcomes, ...slow.map(({ hours, chance }) => ({ hours, chance: chance / 100 }))];
  }

  function expectOdds(rule, given, outcomes, within) {
    const upTo = (limit) =>
      outcomes.reduce((sum, { hours, chance }) => sum + (hours <= limit ? chance : 0), 0);
    const { result } = answer(rule, { ...given, within });
    expect(result.chanceWithin).toBeCloseTo(upTo(within * (1 + 1e-13)), 10);
    for (const { percent, hours } of result.percentiles) {
      expect(upTo(hours * (1 + 1e-9))).toBeGreaterThan(percent / 100 - 1e-10);
      expect(upTo(hours * (1 - 1e-9))).toBeLessThan(percent / 100 - 1e-10);
    }
  }

  const anyStay = fc
    .tuple(fc.integer({ min: 1, max: 999 }), fc.integer({ min: -3, max: 5 }))
    .map(([digits, power]) => digits * 10 ** power);

  test("Muspel's equal a list of every outcome, with the deadline exactly on one", async () => {
    await fc.assert(
      fc.property(anyStay, fc.nat(), (stay, pick) => {
        const outcomes = muspelOutcomes(stay);
        expectOdds(muspel, { stay }, outcomes, outcomes[pick % outcomes.length].hours);
      }),
    );
  });

  test("so do Faerie's", async () => {
    const anyFace = fc.oneof(
      fc.integer({ min: 1, max: 120 }),
      fc.integer({ min: 1, max: 10_000 }),
      fc.constant(0.2),
    );
    await fc.assert(
      fc.property(anyStay, fc.boolean(), anyFace, (stay, ripVanWinkle, face) => {
        expectOdds(faerie, { stay, ripVanWinkle }, faerieOutcomes(stay, ripVanWinkle), stay / face);
      }),
      { numRuns: 60 },
    );
  });

  test("the ends are exact", () => {
    expect(answer(faerie, { stay: 9, within: 0 }).result.chanceWithin).toBe(0);
    expect(answer(faerie, { stay: 9, within: 9 }).result.chanceWithin).toBe(1);
    expect(answer(muspel, { stay: 9, within: 8.9 }).result.chanceWithin).toBe(0);
    expect(answer(muspel, { stay: 9, within: "180 millennia" }).result.chanceWithin).toBe(1);
  });

  test.each([
    [faerie, { stay: "7 weeks", within: "3 h", ripVanWinkle: true }],
    [muspel, { stay: "3 days", within: "6 weeks" }],
  ])("rolls match them, and so does the chart (%#)", (rule, given) => {
    const { input, result } = answer(rule, given);
    expectRollsToMatch(
      (seed) => roll(rule, { ...given, seed }).result.homeHours <= input.within,
      result.chanceWithin,
    );
    const { points } = rule.figures(input, result)[0];
    const upTo = (hours) =>
      points.reduce((sum, { value, chance }) => sum + (value <= hours ? chance : 0), 0);
    for (const { value: within } of points) {
      expect(upTo(within)).toBeCloseTo(answer(rule, { ...given, within }).result.chanceWithin, 10);
    }
    expect(upTo(Infinity)).toBeGreaterThan(0.999);
  });
});
