import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { answer } from "../../rules/core/rule.ts";
import odds from "../../rules/dice/odds.ts";
import { draftTexts } from "../../site/calculator/calculation.ts";
import { linesOf, plot } from "../../site/components/plot.ts";

test.each(catalog.map((rule) => [rule.id, rule]))("%s reads its own drafts back", (_, rule) => {
  const { input, result } = answer(rule, rule.example);
  expect(answer(rule, draftTexts(rule.inputs, input)).result).toEqual(result);
});

function figureOf(given) {
  const { input, result } = answer(odds, given);
  return odds.figures(input, result)[0];
}

test.each([
  ["3D6×5", 15, 90, 16],
  ["4d6", 4, 24, 21],
  ["1d6!", 1, 27, 23],
  ["1d10000", 1, 10_000, 100],
])("the chart of %s runs from %d to %d in %d columns", (dice, from, to, length) => {
  const { columns } = plot(figureOf({ dice }));
  expect([columns[0].from, columns.at(-1).to, columns.length]).toEqual([from, to, length]);
});

test("compared dice share their columns, and differ in more than colour", () => {
  const figure = figureOf({ dice: "1d2*2", compare: "1d4; 3; 5" });
  const { columns } = plot(figure);
  expect(columns[2].chances).toEqual([
    [0, 0.5, 0.5],
    [0.25, 0.5, 0.75],
    [1, 1, 1],
    [0, 1, 0],
  ]);
  const lines = linesOf(figure, columns, 0);
  expect(lines.map(({ points }) => points.length)).toEqual([2, 4, 1, 1]);
  expect(lines.every(({ points }) => points.some(({ marked }) => marked))).toBe(true);
  for (const key of ["dash", "marker"])
    expect(new Set(lines.map((line) => `${line[key]}`)).size).toBe(4);
});

test("each column of a chart holds the chances of the outcomes that it covers", async () => {
  const dice = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 100 }));
  await fc.assert(
    fc.property(dice, fc.boolean(), ([count, sides], log) => {
      const figure = figureOf({ dice: `${count}d${sides}` });
      const chanceOf = (holds) =>
        figure.points.reduce((sum, { value, chance }) => sum + (holds(value) ? chance : 0), 0);
      const { columns } = plot({ ...figure, log });
      expect(columns.length).toBeLessThanOrEqual(101);
      expect(columns.at(-1).x + columns.at(-1).width).toBeCloseTo(1);
      for (const {
        from: start,
        to,
        chances: [chances],
      } of columns) {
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
