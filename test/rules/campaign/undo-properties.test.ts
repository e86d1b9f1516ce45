import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readState } from "../../../rules/campaign/index.ts";
import {
  asJson,
  attempt,
  forkOf,
  givenSample,
  linkFor,
  links,
  play,
  rowsOf,
  samplesByClock,
} from "../../support/campaign.ts";
import {
  anyMoves,
  expectSame,
  holds,
  movesOf,
  played,
  turns,
} from "../../support/campaign-commands.ts";
import { fuzzCases } from "../../support/fuzz.ts";

const runs = fuzzCases(20);
const sample = givenSample();
const players = [links.player, linkFor(sample, "Tamsin Reed")];
const viewers = [links.gm, links.viewer, ...players];
const noUndo = movesOf(30, ({ type }) => type !== "undo");
const picks = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 6 });
const changesOf = (campaign) => [...campaign.changes.values()].slice(1);

/** What each link reads of the changes that stand. */
function chronicles(campaign) {
  const stands = ({ id }) => !campaign.find(id).undone && !campaign.find(id).undoes;
  return viewers.map((viewer) => campaign.history(viewer).filter(stands));
}

describe.each(samplesByClock())("play on $clock", { timeout: 0 }, ({ sample }) => {
  test("undo restores, all the way back", () =>
    holds(runs, noUndo, (moves) => {
      const campaign = forkOf(sample);
      const past = [];
      play(campaign, turns(campaign, moves, players), ({ id }) =>
        past.push([id, rowsOf(campaign)]),
      );
      for (const [of, rows] of past.reverse()) {
        campaign.send({ type: "undo", of });
        expectSame(rowsOf(campaign), rows);
      }
    }));

  test("any undo leaves a campaign that imports, and undoing it restores the state and every chronicle", () =>
    holds(runs, anyMoves, picks, (moves, picks) => {
      const campaign = played(sample, moves, players);
      for (const pick of picks) {
        const changes = [...campaign.changes.values()];
        const { id: of, link } = changes[pick % changes.length];
        const author = pick % 3 > 0 && players.find((each) => each.link === link);
        const command = author ? { type: "undo", of } : { type: "undo", of, discard: true };
        const { change } = attempt(campaign, command, author || links.gm);
        if (!change) continue;
        const before = [rowsOf(campaign), chronicles(campaign)];
        campaign.commit(asJson(change));
        expectSame(rowsOf({ state: readState(asJson(rowsOf(campaign))) }), rowsOf(campaign));
        // The GM keeps a copy of what a player's undo took away, which the redo leaves.
        if (change.lines.some(({ kind }) => kind.endsWith(".kept"))) continue;
        const again = forkOf(campaign);
        const isRedated = campaign.find(of).calendar !== change.calendar;
        again.send({ type: "undo", of: change.id }, (!isRedated && author) || links.gm);
        expectSame([rowsOf(again), chronicles(again)], before);
      }
    }));

  test("the GM's undo gives the campaign in which that change was never sent", async () => {
    let replays = 0;
    await holds(runs, noUndo, picks, (moves, picks) => {
      const campaign = played(sample, moves, players);
      const changes = changesOf(campaign);
      for (const { id: of } of picks.flatMap((pick) => changes[pick % changes.length] ?? [])) {
        const undone = forkOf(campaign);
        const { change } = attempt(undone, { type: "undo", of });
        if (!change) continue;
        undone.commit(asJson(change));
        // One that no later change has touched is simply taken back.
        if (!change.rewrite.replayed) continue;
        replays++;
        const never = forkOf(sample);
        for (const { id, link, request } of changes.filter(({ id }) => id !== of)) {
          const actor = viewers.find((each) => each.link === link);
          const { change, refusal } = attempt(never, request.commands, actor, request.nonce.trim());
          expect(refusal, `without ${JSON.stringify(campaign.find(of).request)}`).toBeUndefined();
          expect(change.id).toBe(id);
          never.commit(change);
        }
        const without = `Without ${JSON.stringify(campaign.find(of).request.commands)}: `;
        expectSame(rowsOf(undone), rowsOf(never), without);
        expectSame(chronicles(undone), chronicles(never), without);
      }
    });
    expect(replays).toBeGreaterThan(0);
  });
});
