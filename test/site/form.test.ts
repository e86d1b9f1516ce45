import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { answer } from "../../rules/core/rule.ts";
import odds from "../../rules/dice/odds.ts";
import { draftTexts } from "../../site/calculator/calculation.ts";
import { editionDoubt, inEdition, inReadersEdition } from "../../site/components/editions.ts";
import { plot } from "../../site/components/plot.ts";

test.each(catalog.map((rule) => [rule.id, rule]))("%s reads its own drafts back", (_, rule) => {
  const { input, result } = answer(rule, rule.example);
  expect(answer(rule, draftTexts(rule.inputs, input)).result).toEqual(result);
});

test("the edition switch keeps the same reader", () => {
  expect(inEdition({ pow: "14", int: "" }, 6, 7)).toEqual({ edition: "7", pow: "70", int: "" });
  expect(inEdition({ pow: "72" }, 7, 6)).toEqual({ edition: "6", pow: "14" });
});

test("it leaves scores that were typed for the edition being chosen", () => {
  expect(inEdition({ edition: "6", pow: "70" }, 6, 7).pow).toBe("70");
  expect(inEdition({ pow: "20", edu: "70" }, Number.NaN, 7)).toMatchObject({
    pow: "20",
    edu: "70",
  });
});

test("scores from the other edition are pointed out", () => {
  expect(editionDoubt({ edition: "6", pow: "70" })).toMatch(/look like 7th/);
  expect(editionDoubt({ edition: "7", pow: "70" })).toBeUndefined();
});

test("each column of a chart holds the chances of the outcomes that it covers", async () => {
  const dice = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 100 }));
  await fc.assert(
    fc.property(dice, fc.boolean(), ([count, sides], log) => {
      const [figure] = odds.figures({ dice: `${count}d${sides}` });
      const chanceOf = (holds) =>
        figure.points.reduce((sum, { value, chance }) => sum + (holds(value) ? chance : 0), 0);
      const { columns } = plot({ ...figure, log });
      expect(columns.length).toBeLessThanOrEqual(101);
      expect(columns.at(-1).x + columns.at(-1).width).toBeCloseTo(1);
      for (const { from: start, to, chances } of columns) {
        const from = log ? start + 0.5 : start;
        expect(chances[0]).toBeCloseTo(
          chanceOf((value) => value >= from && value <= to),
          9,
        );
        expect(chances[1]).toBeCloseTo(
          chanceOf((value) => value >= from),
          9,
        );
        expect(chances[2]).toBeCloseTo(
          chanceOf((value) => value <= to),
          9,
        );
      }
    }),
    { numRuns: 30 },
  );
});

test("an embed's edition follows the scores that its reader types", () => {
  const sixth = { edition: "6", pow: "6", edu: "15", int: "13" };
  expect(inReadersEdition(sixth, "pow", "65")).toEqual({
    edition: "7",
    pow: "65",
    edu: "75",
    int: "65",
  });
  expect(inReadersEdition(sixth, "length", "65")).toEqual({ ...sixth, length: "65" });
  const seventh = { edition: "7", pow: "14", edu: "17", int: "65" };
  expect(inReadersEdition(seventh, "edu", "8").edition).toBe("7");
  expect(inReadersEdition(seventh, "int", "70")).toEqual({ ...seventh, int: "70" });
  expect(inReadersEdition(seventh, "int", "12")).toEqual({ ...seventh, edition: "6", int: "12" });
});
