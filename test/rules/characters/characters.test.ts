import * as fc from "fast-check";
import { expect, test } from "vitest";
import characterClass from "../../../rules/characters/class.ts";
import crafting from "../../../rules/characters/crafting.ts";
import { inputTexts } from "../../../rules/core/inputs.ts";
import { answer } from "../../../rules/core/rule.ts";
import { refusalOf } from "../../support/refusal.ts";

test.each([
  ["warrior", "Warrior"],
  ["mystic", "Mystic"],
  ["spy,spy", "Spy"],
  ["mystic,warrior", "Warlock"],
  ["Spy, Warrior", "Assassin"],
  ["mystic,spy", "Trickster"],
  ["spy,mystic,warrior", "Polymath"],
])("Class System: %s is the %s", (roles, name) => {
  const { result } = answer(characterClass, { roles, level: 8 });
  expect(result).toMatchObject({ name, specializations: 2 });
  // The post gives rates for the pure classes alone.
  expect(/\d/.test(result.features.join())).toBe(["Warrior", "Mystic", "Spy"].includes(name));
});

test("a Warrior's features grow with level", () => {
  expect(answer(characterClass, { roles: "warrior", level: 4 }).result.features).toEqual([
    "Trained in 8 weapons",
    "−4 on Death and Dismemberment rolls",
  ]);
});

test("a class needs a role", () => {
  expect(refusalOf(() => answer(characterClass, { roles: [] })).field).toBe("roles");
});

const crafter = { level: 12, alignment: "lawful" };

test("picks start recipes or add to them", () => {
  const picks = ["loom/wool/cloaks", { tool: "kiln", material: "clay" }, "1: dye vat/woad/cloaks"];
  expect(answer(crafting, { ...crafter, picks }).result).toMatchObject({
    recipes: [
      "With my loom and dye vat I can turn wool and woad into cloaks.",
      "With my kiln I can turn clay into ____.",
    ],
    picksLeft: 1,
  });
});

test("any picks survive a trip through an address", async () => {
  const word = fc.stringMatching(/^[a1/:,[{"][a1 /:,[{"]{0,3}$/);
  const pick = fc.record(
    { tool: word, material: word, object: word },
    { requiredKeys: ["material"] },
  );
  await fc.assert(
    fc.property(pick, pick, (first, second) => {
      const { input } = answer(crafting, { ...crafter, picks: [first, { ...second, recipe: 1 }] });
      expect(answer(crafting, inputTexts(crafting.inputs, input)).input).toEqual(input);
    }),
    { numRuns: 500 },
  );
});

test.each([
  [{ alignment: "chaotic" }, "alignment: A Chaotic character cannot take Crafting."],
  [
    { level: 5, picks: "a/b/c,d/e/f" },
    "picks: Level 5 has 1 specialization, too few for 2 picks. Drop a pick, or reach level 6.",
  ],
  [
    { picks: "a/b/c,3:d" },
    "picks.1.recipe: Pick 2 adds to recipe 3, which no earlier pick has started.",
  ],
  [{ picks: [{}] }, "picks.0: Pick 1 is empty."],
  [{ picks: "a/b/c/d" }, 'picks.0: "a/b/c/d" has more than three parts.'],
])("refuses %j", (given, message) => {
  expect(refusalOf(() => answer(crafting, { ...crafter, ...given })).message).toContain(message);
});
