import { expect, test } from "vitest";
import { same } from "../../../rules/campaign/index.ts";
import { forkOf, links, play } from "../../support/campaign.ts";
import { anyMoves, holds, turns } from "../../support/campaign-commands.ts";
import { expectOnlyPublic, players, sample, twinKinds } from "../../support/campaign-twins.ts";
import { fuzzCases } from "../../support/fuzz.ts";

const runs = fuzzCases(20);

test("a viewer gets only reviewed fields, and no id of anything hidden", { timeout: 0 }, () =>
  holds(runs, anyMoves, (moves) => {
    const campaign = forkOf(sample);
    for (const turn of turns(campaign, moves, players))
      expectOnlyPublic(play(campaign, [turn]).state, links.viewer);
  }),
);

test.each(twinKinds)(
  "twins that differ in $name give players the same bytes",
  { timeout: 0 },
  async ({ cases, play }) => {
    let differed = 0;
    await holds(runs, cases, (inputs) => {
      const pair = play(...inputs);
      if (pair && !same(...pair.map((each) => [...each.changes.values()]))) differed++;
    });
    expect(differed).toBeGreaterThan(runs / 3);
  },
);
