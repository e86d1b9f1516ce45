import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer, roll } from "../../../rules/core/rule.ts";
import absence from "../../../rules/otherworlds/absence.ts";
import { personalEvents, worldEvents } from "../../../rules/otherworlds/events.ts";
import { expectRollsToMatch } from "../../support/odds.ts";

test.each([
  ["12 weeks", 2, 0],
  ["729 h", 0, 0],
  ["0.7 years 0.1 years 0.2 years", 12, 1],
  ["300 years", 3600, 300],
])("%s is %i months and %i years", (away, months, years) => {
  expect(answer(absence, { away }).result).toEqual({ months, years });
});

test("each table is a d30 with no entry twice", () => {
  for (const table of [worldEvents, personalEvents])
    expect([table.length, new Set(table).size]).toEqual([30, 30]);
});

test("the dice go to the world first, then to each traveller, on the GM's own tables", () => {
  const { result } = roll(absence, {
    away: "1 year",
    travellers: "Maud, Osric",
    worldTable: "Rain, and more rain\r\n\r\nWar\r\n",
    personalTable: ["A birth", "A death", "A debt"],
    faces: [...Array(11).fill(2), 1, 3, 1],
    seed: "unused",
  });
  expect(result.world.recent.at(-1)).toEqual({
    from: 12,
    to: 12,
    face: 1,
    event: "Rain, and more rain",
  });
  expect(result.personal.map(({ traveller, recent }) => [traveller, recent[0].event])).toEqual([
    ["Maud", "A debt"],
    ["Osric", "A birth"],
  ]);
});

test("a digest covers every month and year once, in a bounded number of dice", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.nat(300), fc.nat(1e9)), (months) => {
      const { result, rolls } = roll(absence, {
        away: `${months} months`,
        travellers: "Maud",
        seed: "s",
      });
      for (const [{ earlier, recent }, periods, inFull] of [
        [result.world, months, 24],
        [result.personal[0], result.years, 20],
      ]) {
        const all = [...earlier, ...recent];
        expect([...all.map(({ from }) => from - 1), periods]).toEqual([
          0,
          ...all.map(({ to }) => to),
        ]);
        expect(recent).toHaveLength(Math.min(periods, inFull));
      }
      expect(rolls.length).toBeLessThanOrEqual(53);
    }),
  );
});

test("rolls range evenly over the table", () => {
  expectRollsToMatch(
    (seed) => roll(absence, { away: "1 month", seed }).result.world.recent[0].face,
    15.5,
  );
});
