import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deltaOf, entryFor } from "../../../rules/campaign/index.ts";
import { attempt, givenSample, linkFor, links } from "../../support/campaign.ts";
import { movesWith, secretKinds, tripSecrets } from "../../support/campaign-secrets.ts";
import { fuzzCases } from "../../support/fuzz.ts";

/** Everything that reaches some viewers while a campaign is played, as bytes. */
class Witness {
  heard = [];

  constructor(campaign, viewers) {
    Object.assign(this, { campaign, viewers });
  }

  // The same moves get the same ids in both campaigns, as if they were drawn alike by chance.
  send(command, actor, nonce) {
    const { campaign, viewers } = this;
    const { change, result, refusal } = attempt(campaign, command, actor, nonce);
    if (actor.role !== "gm")
      this.heard.push(JSON.stringify(result ?? [refusal.code, refusal.message]));
    if (!change) return refusal;
    const deltas = viewers.map((viewer) => deltaOf(campaign.state, viewer, change));
    campaign.commit(change);
    viewers.forEach((viewer, at) => {
      const entry = entryFor(campaign.state, viewer, change);
      if (deltas[at] || entry) this.heard.push(JSON.stringify([at, deltas[at], entry]));
    });
  }

  all() {
    const { campaign } = this;
    const ends = this.viewers.map((viewer) => [campaign.view(viewer), campaign.history(viewer)]);
    return [...this.heard, ...ends.flat().map((each) => JSON.stringify(each))];
  }
}

/**
 * Plays the same moves in two campaigns. Each has its own `secrets`: lists of GM commands that
 * are slipped in, the first before play and the rest between moves.
 */
function expectNoLeak({
  setUp = [],
  secrets,
  gmCommand,
  seeds = ["seed", "seed"],
  same = false,
  onlyShared = false,
}) {
  const moves = movesWith(gmCommand);
  const property = fc.property(secrets, secrets, moves, (first, second, played) => {
    const [one, other] = [first, second].map((hidden, side) => {
      const campaign = givenSample(seeds[side]);
      const own = onlyShared ? links.player : linkFor(campaign, "Tamsin Reed");
      const viewers = [links.player, own, links.viewer];
      const witness = new Witness(campaign, viewers);
      if (setUp.length > 0) expect(witness.send(setUp, links.gm, "set up")).toBeUndefined();
      played.forEach(({ by, command }, at) => {
        // Where `same` is set, the secret is the outcome of a change that players do see.
        const nonce = same ? `secret ${at}` : `secret ${at} ${side}`;
        const isDone = hidden[at] && !witness.send(hidden[at], links.gm, nonce);
        if (same && at === 0) expect(isDone).toBe(true);
        if (isDone && at % 5 === 4) witness.send({ type: "undo" }, links.gm, `undo ${nonce}`);
        // What a player rolls in the open rightly follows the seed.
        const differs = by >= 0 && seeds[0] !== seeds[1];
        if (differs && attempt(campaign, command, viewers[by]).change?.rolled) return;
        witness.send(command, viewers[by] ?? links.gm, `move ${at}`);
      });
      return witness.all();
    });
    for (const [at, bytes] of one.entries()) {
      if (bytes !== other[at]) expect(JSON.parse(bytes)).toEqual(JSON.parse(other[at] ?? "null"));
      expect(bytes).toBe(other[at]);
    }
    expect(one.length).toBe(other.length);
    expect(one.join()).not.toMatch(/Choir|Hymns for|Rung under water/);
  });
  return fc.assert(property, { numRuns: fuzzCases(20) });
}

describe("two campaigns that differ only in secrets give players the same bytes", () => {
  test.each([...secretKinds, ...tripSecrets])("$name", expectNoLeak, 600_000);
});
