import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { answer } from "../../rules/core/rule.ts";
import odds from "../../rules/dice/odds.ts";
import { draftTexts } from "../../site/calculator/calculation.ts";
import { plot } from "../../site/components/plot.ts";

test.each(catalog.map((rule) => [rule.id, rule]))("%s reads its own drafts back", (_, rule) => {
  const { input, result } = answer(rule, rule.example);
  expect(answer(rule, draftTexts(rule.inputs, input)).result).toEqual(result);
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
