import * as fc from "fast-check";

/** One season's gain, step by step as the rule is written. Null if the set is not allowed. */
export function gainByTheBook({ levels: s, int, fluency, traits }, set) {
  const learner = traits.includes("book-learner");
  const poor = traits.includes("poor-reader");
  const dull = traits.includes("unimaginative-learner");
  const books = set
    .filter((book) => book.comprehension < book.study)
    .map((book) => ({ cl: book.comprehension, sl: book.study + (learner ? Math.max(int, 2) : 0) }))
    .sort((a, b) => a.cl - b.cl);
  if (books.length === 0) return 0;
  const top = (some) => Math.max(...some.map((book) => book.sl));
  if (books.some((book, at) => at > 0 && (dull || book.cl > top(books.slice(0, at))))) return null;
  const sl = top(books);
  const e = sl + (learner ? 0 : poor ? Math.min(0, int) : int);
  const base = e <= s ? 0 : e >= 3 * s ? 3 : e >= 2 * s ? 2 : 1;
  const gain = base - Math.max(0, books[0].cl - s) - Math.max(0, 3 - fluency);
  if (fluency < 3 && (poor || dull)) return 0;
  return Math.max(0, Math.min(gain, sl - s, poor ? 2 : 3));
}

/** Each way that a stress die can fall, down to 14 doublings. */
export function stressOutcomes(botchDice) {
  const safe = 0.9 ** botchDice;
  const outcomes = [
    { botched: true, value: 0, chance: 0.1 * (1 - safe) },
    { botched: false, value: 0, chance: 0.1 * safe },
  ];
  for (let ones = 0; ones <= 14; ones++) {
    for (let face = 2; face <= (ones > 0 ? 10 : 9); face++) {
      outcomes.push({ botched: false, value: face * 2 ** ones, chance: 0.1 ** (ones + 1) });
    }
  }
  return outcomes;
}

export const anyReader = fc.record({
  levels: fc.oneof(fc.constant(0), fc.nat(12)),
  int: fc.integer({ min: -5, max: 4 }),
  fluency: fc.constantFrom(3, 3, 3, 4, 2, 1, 0),
  traits: fc.constantFrom(
    [],
    [],
    ["book-learner"],
    ["poor-reader"],
    ["unimaginative-learner"],
    ["book-learner", "unimaginative-learner"],
  ),
});

export const anyBook = fc
  .tuple(fc.oneof(fc.nat(3), fc.nat(16)), fc.integer({ min: -1, max: 9 }))
  .map(([comprehension, held]) => ({ comprehension, study: Math.max(0, comprehension + held) }));
