import { expect } from "vitest";

/** Plays `play(roller)` on every way that its dice can fall, giving each `{ value, chance }`. */
export function everyOutcome(play) {
  const outcomes = [];
  const faces = [];
  do {
    let next = 0;
    const roll = (sides) => {
      faces[next] ??= { sides, face: 1 };
      return faces[next++].face;
    };
    const value = play({ roll, finish: () => [] });
    outcomes.push({ value, chance: faces.reduce((chance, { sides }) => chance / sides, 1) });
    while (faces.length > 0 && ++faces.at(-1).face > faces.at(-1).sides) faces.pop();
  } while (faces.length > 0);
  return outcomes;
}

/** The mean of `sample(seed)` over many seeds lies within 4.5 standard errors of `mean`. */
export function expectRollsToMatch(sample, mean, count = 4000) {
  const values = Array.from({ length: count }, (_, seed) => Number(sample(`${seed}`)));
  const found = values.reduce((sum, value) => sum + value) / count;
  const variance = values.reduce((sum, value) => sum + (value - found) ** 2, 0) / count;
  // The last term allows for an outcome too rare to have come up.
  expect(Math.abs(found - mean)).toBeLessThanOrEqual(4.5 * Math.sqrt(variance / count) + 8 / count);
}
