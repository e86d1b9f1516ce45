import { describe, expect, test } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import drowning from "../../../rules/skills/drowning.ts";
import fall from "../../../rules/skills/fall.ts";
import movement from "../../../rules/skills/movement.ts";
import { everyOutcome, expectRollsToMatch } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";

/** The answer, and the mean of anything over every way that the rule's dice can fall. */
function playAll(rule, given) {
  const { input, result } = answer(rule, given);
  const outcomes = everyOutcome((roller) => rule.roll(input, roller).result);
  return {
    result,
    mean: (of) => outcomes.reduce((sum, { value, chance }) => sum + chance * of(value), 0),
  };
}

describe("movement", () => {
  test.each([
    [
      "Descriptive Skills: 30 ft free",
      { skill: "climb", level: 3, feet: 30 },
      { checks: 0, chance: 1, meanFatigue: 0 },
    ],
    [
      "Descriptive Skills: 90 ft in two checks",
      { skill: "climb", level: 3, feet: "90 ft" },
      { checks: 2, chance: 0.25, meanFatigue: 2 },
    ],
    [
      "Descriptive Skills: plate quarters a speed",
      { skill: "swim", level: 1, feet: 15, armour: "plate" },
      { feetPerMinute: 7.5, checks: 1 },
    ],
    [
      "ours: a sprinted dive",
      { skill: "dive", level: 3, feet: 40, armour: "chain", sprint: true },
      { feetPerMinute: 30, checks: 2, meanFatigue: 9.5 },
    ],
    [
      "Descriptive Skills: stalking has no free minute",
      { skill: "stalk", level: 1, feet: 20 },
      { checks: 1, meanFatigue: 0 },
    ],
    ["ours: a 20 can pass", { skill: "stalk", level: 1, feet: 99, ability: 20 }, { chance: 1 }],
  ])("%s", (_, given, result) => {
    expect(answer(movement, given).result).toMatchObject(result);
  });

  test.each([
    { skill: "climb", level: 2, feet: 70, ability: 13, sprint: true },
    { skill: "stalk", level: 1, feet: 50, ability: 7 },
  ])("the odds of %j match every roll", (given) => {
    const { result, mean } = playAll(movement, given);
    expect(mean((each) => each.success)).toBeCloseTo(result.chance, 10);
    expect(mean((each) => each.success * each.fatigue) / result.chance).toBeCloseTo(
      result.meanFatigue,
      10,
    );
  });

  test("a failure says how far the climber had come", () => {
    const { summary } = roll(movement, {
      skill: "climb",
      level: 3,
      feet: 120,
      faces: [10, 11],
      seed: "unused",
    });
    expect(summary).toBe("After 60 ft comes a fall, with 1 stone of fatigue.");
  });

  test("refuses a sprinted stalk, and a roll of more than ten hours", () => {
    const given = { skill: "stalk", level: 1, feet: 12_001, seed: "s" };
    expect(refusalOf(() => roll(movement, { ...given, sprint: true })).message).toBe(
      "sprint: Nobody can stalk at a sprint. Turn sprint off.",
    );
    expect(refusalOf(() => roll(movement, given)).reason).toContain("at most 10 hours");
  });
});

describe("a fall", () => {
  test.each([
    ["Descriptive Skills: three chances, and ten dice at most", 150, 3, 10],
    ["ours: no try at the ground", 10, 0, 1],
    ["ours: a part of 10 ft does no damage", 25, 2, 2],
  ])("%s", (_, feet, catches, damageDice) => {
    expect(answer(fall, { level: 3, feet }).result).toMatchObject({ catches, damageDice });
  });

  test("the odds match every roll", () => {
    const { result, mean } = playAll(fall, { level: 3, feet: 25, might: 17 });
    expect(mean((each) => each.caught)).toBeCloseTo(result.chanceCaught, 10);
    expect(mean((each) => each.damage)).toBeCloseTo(result.meanDamage, 10);
  });
});

describe("drowning", () => {
  const swimmer = { will: 18, int: 3, wis: 5, cha: 4 };

  test("the odds for each minute match every roll", () => {
    const { chanceAlive } = answer(drowning, swimmer).result;
    for (const minutes of [1, 2, 3]) {
      const { mean } = playAll(drowning, { ...swimmer, minutes });
      expect(mean((each) => each.alive)).toBeCloseTo(chanceAlive[minutes - 1], 10);
    }
  });

  test("seeded rolls match the odds of a long wait", () => {
    const given = { will: 12, int: 14, wis: 11, cha: 16, minutes: 6 };
    expectRollsToMatch(
      (seed) => roll(drowning, { ...given, seed }).result.alive,
      answer(drowning, given).result.chanceRescued,
    );
  });

  test("a Will save of 20 holds until the rescue", () => {
    expect(answer(drowning, { ...swimmer, will: 20 }).result.chanceRescued).toBe(1);
    expect(roll(drowning, { ...swimmer, will: 20, seed: "s" }).result).toMatchObject({
      alive: true,
      minutes: 20,
      int: 3,
    });
  });
});
