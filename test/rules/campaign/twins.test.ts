import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forkOf, links, play } from "../../support/campaign.ts";
import { anyMoves, holds, movesOf, played, turns } from "../../support/campaign-commands.ts";
import {
  audience,
  expectOnlyPublic,
  playAfterTrip,
  players,
  playWithSecrets,
  sample,
} from "../../support/campaign-twins.ts";
import { fuzzCases } from "../../support/fuzz.ts";

const runs = fuzzCases(20);
const ids = sample.view().characters.map(({ id }) => id);

describe("in random play", { timeout: 0 }, () => {
  test("a viewer gets only reviewed fields, and no id of anything hidden", () =>
    holds(runs, anyMoves, (moves) => {
      const campaign = forkOf(sample);
      for (const turn of turns(campaign, moves, players))
        expectOnlyPublic(play(campaign, [turn]).state, links.viewer);
    }));

  test("twins that differ only in secrets give other links the same bytes", async () => {
    let secrets = 0;
    await holds(runs, anyMoves, (moves) => {
      secrets += playWithSecrets(sample, moves);
    });
    expect(secrets).toBeGreaterThan(runs);
  });

  test("so do twins that differ in how long a trip took", async () => {
    const trip = fc.record({
      travellers: fc.subarray(ids, { minLength: 1, maxLength: 2 }),
      stay: fc.constantFrom("3 days", "100 days"),
      homeTimes: fc.shuffledSubarray(["1 h", "8 days", "70 days", "3 years"], { minLength: 2, maxLength: 2 }),
    });
    const before = movesOf(20, ({ type }) => !/^journey|undo/.test(type));
    const seen = new Set();
    await holds(runs, before, trip, movesOf(30), (earlier, trip, moves) =>
      playAfterTrip(played(sample, earlier), trip, moves, ({ type }, { reason }) => seen.add(`${type} ${reason}`)),
    );
    console.log([...seen]);
  });
});
