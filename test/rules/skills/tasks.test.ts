import { expect, test } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import hirelings from "../../../rules/skills/hirelings.ts";
import task from "../../../rules/skills/task.ts";
import trail from "../../../rules/skills/trail.ts";
import vendor from "../../../rules/skills/vendor.ts";
import { expectRollsToMatch } from "../../support/odds.ts";

test.each([
  ["Descriptive Skills: 6 turns at first", "tracking", 1, 3600],
  ["Descriptive Skills: 1 turn", "tinkering", 6, 600],
  ["ours: 8 minutes, where the post's example says 7", "tinkering", 8, 480],
  ["Descriptive Skills: 8 rounds", "tinkering", 17, 48],
  ["ours: never under a round", "tinkering", 40, 6],
  ["Descriptive Skills: a week's search", "procurement", 1, 56 * 3600],
  ["ours: never under 4 hours", "procurement", 30, 4 * 3600],
])("%s", (_, skill, level, seconds) => {
  expect(answer(task, { skill, level, population: 5000 }).result).toMatchObject({
    seconds,
    chance: 1,
  });
});

test("only a search is quicker in a village", () => {
  const seconds = (skill) => answer(task, { skill, level: 1, population: 250 }).result.seconds;
  expect([seconds("procurement"), seconds("tinkering")]).toEqual([14 * 3600, 3600]);
});

test("lists every degree of haste that can succeed, and the one asked for", () => {
  const given = { skill: "tinkering", level: 6, ability: 14 };
  expect(answer(task, given).result.haste.map(({ seconds, chance }) => [seconds, chance])).toEqual([
    [600, 1],
    [300, 0.7],
    [150, 0.45],
    [75, 0.2],
  ]);
  const rash = answer(task, { ...given, halvings: 5 });
  expect(rash.result.haste).toHaveLength(6);
  expect(rash.summary).toContain("cannot succeed");
});

test("unhurried work rolls no die", () => {
  expect(roll(task, { skill: "tracking", level: 1, seed: "s" })).toMatchObject({
    result: { success: true },
    rolls: [],
  });
});

test("Descriptive Skills: a bear's trail is checked every 8 hours, and lasts a week", () => {
  expect(answer(trail, { size: "bear", age: "1 week" }).result).toEqual({
    recheckHours: 8,
    cold: false,
  });
  expect(answer(trail, { size: 0.5, age: "1 week 1 s" }).result).toEqual({
    recheckHours: 2,
    cold: true,
  });
});

test("only whole halvings of a town count", () => {
  const halvings = (population) => answer(hirelings, { population }).result.halvings;
  expect([9000, 501, 500, 251, 250, 125, 1].map(halvings)).toEqual([0, 0, 1, 1, 2, 3, 9]);
});

test("Descriptive Skills: a village of 250 has 1d4−2 mercenaries and 4d6−8 labourers", () => {
  expect(
    roll(hirelings, { population: 250, faces: [1, 6, 5, 2, 1], seed: "unused" }).result,
  ).toEqual({ mercenaries: 0, labourers: 6 });
});

test("Descriptive Skills: dearer items are harder to find", () => {
  const chance = (cost) => answer(vendor, { cost, target: 11 }).result.chance;
  expect([99, 100, 999, 1000, 9999, 10_000].map(chance)).toEqual([0.5, 0.4, 0.4, 0.3, 0.3, 0]);
});

test.each([
  [task, { skill: "tinkering", level: 2, ability: 13, halvings: 2 }, "success", "chance"],
  [vendor, { cost: 500, target: 14 }, "available", "chance"],
  [vendor, { cost: 10_000, target: 1 }, "available", "chance"],
  [hirelings, { population: 250 }, "mercenaries", "meanMercenaries"],
  [hirelings, { population: 100 }, "labourers", "meanLabourers"],
])("rolls match the odds (%#)", (rule, given, rolled, odds) => {
  expectRollsToMatch(
    (seed) => roll(rule, { ...given, seed }).result[rolled],
    answer(rule, given).result[odds],
  );
});
