import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer } from "../../../rules/core/rule.ts";
import plan from "../../../rules/study/plan.ts";
import { bestBooks, planStudy } from "../../../rules/study/planner.ts";
import { anyBook, anyReader, gainByTheBook } from "./by-the-book.ts";

const subsets = (books) =>
  books.reduce((sets, book) => sets.flatMap((set) => [set, [...set, book]]), [[]]);

/** The fewest seasons to every level, trying every set in every season. */
function searchAll(reader, library) {
  const sets = subsets(library);
  const seasons = new Map([[reader.levels, 0]]);
  for (const [levels, taken] of seasons) {
    for (const set of sets) {
      const next = levels + (gainByTheBook({ ...reader, levels }, set) ?? 0);
      if (!seasons.has(next)) seasons.set(next, taken + 1);
    }
  }
  return seasons;
}

const anyLibrary = fc.array(anyBook, { minLength: 1, maxLength: 5 });

test("the plan equals an exhaustive search, and every season of it is sound and lean", async () => {
  await fc.assert(
    fc.property(anyReader, anyLibrary, fc.nat(24), (reader, library, target) => {
      const found = searchAll(reader, library);
      const best = Math.max(...found.keys());
      const arrivals = [...found].filter(([levels]) => levels >= Math.min(target, best));
      const planned = planStudy(reader, library, target);
      expect([planned.best, planned.seasons.length]).toEqual([
        best,
        Math.min(...arrivals.map(([, taken]) => taken)),
      ]);
      let now = reader;
      for (const { books, gain, levels } of planned.seasons) {
        const fewer = subsets(library).filter((set) => set.length < books.length);
        expect([gainByTheBook(now, books), levels]).toEqual([gain, now.levels + gain]);
        expect(fewer.some((set) => gainByTheBook(now, set) === gain)).toBe(false);
        now = { ...reader, levels };
      }
    }),
    { numRuns: 2500 },
  );
});

test("the best books give the most that any set does", async () => {
  await fc.assert(
    fc.property(anyReader, anyLibrary, (reader, library) => {
      const gains = subsets(library).map((set) => gainByTheBook(reader, set) ?? 0);
      expect(bestBooks(reader, library).gain).toBe(Math.max(...gains));
    }),
    { numRuns: 500 },
  );
});

test("a slower first season can lead further", () => {
  const { result } = answer(plan, { score: 0, int: -3, books: "0/6,2/6", target: 4 });
  expect(result.steps.map(({ levels }) => levels)).toEqual([1, 4]);
});

test("lists the seasons, and why each other book stays on the shelf", () => {
  const books = "0/3,3/7,6/12,7/11,15/20,5/5";
  const { result } = answer(plan, { score: 4, int: 3, books, target: 30 });
  expect(result).toMatchObject({ best: 12, reachable: false, seasons: 5 });
  expect(result.steps[0]).toEqual({ books: ["3/7", "6/12"], gain: 3, levels: 7 });
  expect(result.unused).toEqual([
    { book: "0/3", why: expect.stringContaining("teaches only up to 3") },
    { book: "7/11", why: "Other books do as well or better." },
    {
      book: "15/20",
      why: expect.stringContaining("Even at 12 it gives nothing, because being 3 short"),
    },
    { book: "5/5", why: expect.stringContaining("useless") },
  ]);
});

test("a target that is already met takes no seasons", () => {
  const { result, summary } = answer(plan, { score: 9, books: "6/12", target: 5 });
  expect(result).toMatchObject({ best: 12, reachable: true, seasons: 0 });
  expect(summary).toBe("The reader already has 9.");
});
