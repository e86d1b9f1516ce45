import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyDelta,
  commands,
  createCampaign,
  deltaOf,
  entryFor,
  evolve,
  exportState,
  fromSnapshot,
  LocalCampaign,
  readRecord,
  readState,
  recordOf,
  snapshotOf,
  viewOf,
} from "../../../rules/campaign/index.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { sampleCampaign } from "../../../rules/sample-campaign.ts";
import { adviseOn, seasonGrid } from "../../../rules/study/campaign/advice.ts";
import { readingGrid } from "../../../rules/tomes/campaign/advice.ts";
import { asJson, attempt, givenSample, linkFor, links, play } from "../../support/campaign.ts";
import { anyMove, anyMoves } from "../../support/campaign-commands.ts";
import { anyJunk, fuzzCases, mangled } from "../../support/fuzz.ts";

const runs = { numRuns: fuzzCases(30) };
const holds = (...parts) => fc.assert(fc.property(...parts), runs);
const byId = (rows) => rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const stateOf = ({ state }) =>
  Object.fromEntries(
    Object.entries(exportState(state)).map(([table, rows]) => [table, byId(rows)]),
  );
const copyOf = (campaign) =>
  new LocalCampaign(fromSnapshot(asJson(snapshotOf(campaign.state))), "copy");

describe("on random command sequences", { timeout: 600_000 }, () => {
  test("replay equals the live state", () =>
    holds(anyMoves, (moves) => {
      const live = givenSample();
      for (const { by, command } of moves) {
        const { change } = attempt(live, command, links[by]);
        if (change) live.commit(change);
      }
      const replayed = createCampaign(sampleCampaign.creation, "seed");
      for (const change of live.changes.values()) evolve(replayed, asJson(change));
      expect(snapshotOf(replayed)).toEqual(snapshotOf(live.state));
    }));

  test("any split of an advance gives the same state", () => {
    const steps = fc.array(fc.oneof(fc.nat(100_000), fc.nat(6_000_000)), {
      minLength: 2,
      maxLength: 8,
    });
    return holds(anyMoves, steps, (moves, seconds) => {
      const campaign = play(givenSample(), moves);
      const { throws, journeys, clock } = campaign.view();
      fc.pre(throws.length === 0);
      for (const party of [undefined, ...journeys.filter((each) => each.away && !each.returning)]) {
        const advance = (copy, by) => {
          let { stopped } = copy.send({ type: "clock.advance", by: `${by} s`, journey: party?.id });
          while (stopped) ({ stopped } = copy.send({ type: "clock.advance", until: "resume" }));
        };
        const [whole, split] = [copyOf(campaign), copyOf(campaign)];
        const total = seconds.reduce((sum, each) => sum + each);
        advance(whole, total);
        for (const each of seconds) advance(split, each);
        expect(stateOf(split)).toEqual(stateOf(whole));
        expect(whole.view().clock.time).toBe(clock.time + (party ? 0 : total));
      }
    });
  });

  test("a preview changes nothing, and equals its commit", () =>
    holds(anyMoves, (moves) => {
      const campaign = givenSample();
      for (const { by, command } of moves) {
        const before = JSON.stringify(snapshotOf(campaign.state));
        const foreseen = attempt(campaign, command, links[by], "preview");
        expect(JSON.stringify(snapshotOf(campaign.state))).toBe(before);
        const real = attempt(campaign, command, links[by]);
        expect(real.outcome).toBe(foreseen.outcome);
        if (real.change) campaign.commit(real.change);
      }
    }));

  test("undo restores, all the way back", () =>
    holds(anyMoves, (moves) => {
      const campaign = givenSample();
      const past = [];
      const doing = moves.filter(({ command }) => command.type !== "undo");
      play(campaign, doing, ({ id }) => past.push([id, stateOf(campaign)]));
      for (const [of, state] of past.reverse()) {
        campaign.send({ type: "undo", of });
        expect(stateOf(campaign)).toEqual(state);
      }
    }));

  test("undo in any order is refused or leaves a sound campaign", () =>
    holds(anyMoves, fc.array(fc.nat(), { minLength: 10 }), (moves, picks) => {
      const campaign = play(givenSample(), moves);
      const ids = [...campaign.changes.keys()];
      play(
        campaign,
        picks.map((pick) => ({ by: "gm", command: { type: "undo", of: ids[pick % ids.length] } })),
      );
      expect(exportState(readState(asJson(stateOf(campaign))))).toEqual(stateOf(campaign));
      play(campaign, moves).view(links.player);
    }));

  test("export then import gives the same campaign, which plays on the same", () =>
    holds(anyMoves, anyMoves, (moves, later) => {
      const campaign = play(givenSample(), moves);
      const state = readState(asJson(stateOf(campaign)));
      for (const viewer of Object.values(links)) {
        expect(viewOf(state, viewer)).toEqual(campaign.view(viewer));
        for (const change of campaign.changes.values()) {
          const entry = entryFor(state, viewer, readRecord(asJson(recordOf(change))));
          expect(entry).toEqual(entryFor(campaign.state, viewer, change));
        }
      }
      const [original, imported] = [copyOf(campaign), new LocalCampaign(state, "copy")];
      expect(stateOf(play(imported, later))).toEqual(stateOf(play(original, later)));
    }));

  test("a long game exports and imports at every stage", () =>
    fc.assert(
      fc.property(fc.array(anyMoves, { minLength: 12, maxLength: 12 }), (evenings) => {
        const campaign = givenSample();
        for (const moves of evenings) {
          const state = readState(asJson(stateOf(play(campaign, moves))));
          expect(stateOf({ state })).toEqual(stateOf(campaign));
        }
        for (const change of campaign.changes.values())
          expect(readRecord(asJson(recordOf(change)))).toEqual(recordOf(change));
      }),
      { numRuns: Math.ceil(fuzzCases(30) / 10) },
    ));

  test("deltas keep every viewer's view equal to a fresh one, and are empty when it stands still", () =>
    holds(anyMoves, (moves) => {
      const campaign = givenSample();
      const viewers = [
        ...Object.values(links),
        linkFor(campaign, "Tamsin Reed"),
        linkFor(campaign, "Ilse Varnhem"),
      ];
      let views = viewers.map((viewer) => asJson(campaign.view(viewer)));
      for (const move of moves) {
        let deltas = [];
        play(campaign, [move], (change) => {
          deltas = viewers.map((viewer) => asJson(deltaOf(campaign.state, viewer, change)));
        });
        views = viewers.map((viewer, at) => {
          const fresh = asJson(campaign.view(viewer));
          if (deltas[at]) expect(fresh).not.toEqual(views[at]);
          expect(applyDelta(views[at], deltas[at] ?? {})).toEqual(fresh);
          return fresh;
        });
      }
      for (const view of views) {
        readingGrid(view);
        for (const { character } of seasonGrid(view).rows) adviseOn(view, character, 2);
      }
    }));
});

describe("bad input", { timeout: 600_000 }, () => {
  const many = { numRuns: fuzzCases(30) * 15 };
  const seen = (state) => Object.values(links).map((viewer) => viewOf(state, viewer));

  test("a spoiled command is refused, or leaves a campaign that exports and imports", () => {
    const good = fc.oneof(
      anyMove.map(({ command }) => command),
      fc.constantFrom(...sampleCampaign.commands),
    );
    const spoiled = good.chain((command) =>
      fc.oneof(
        mangled(command),
        fc
          .tuple(fc.constantFrom(...Object.keys(commands[command.type].fields)), anyJunk)
          .map(([name, junk]) => ({ ...command, [name]: junk })),
      ),
    );
    const sample = givenSample();
    return fc.assert(
      fc.property(spoiled, (command) => {
        const moves = [command, { type: "clock.advance", by: "1 year" }].map((each) => ({
          by: "gm",
          command: each,
        }));
        const campaign = play(copyOf(sample), moves);
        expect(seen(readState(asJson(stateOf(campaign))))).toEqual(seen(campaign.state));
      }),
      many,
    );
  });

  test("a spoiled export is refused, or gives a campaign that can be seen and played", () => {
    const campaign = givenSample();
    campaign.send([
      { type: "journey.depart", world: "muspel", characters: "Tamsin Reed" },
      { type: "clock.advance", by: "1 day", journey: "muspel" },
      { type: "journey.return", homeTime: "100 days" },
      {
        type: "reading.log",
        character: "Ilse Varnhem",
        tome: "On Doors That Open Downward",
        hours: 9,
        ask: "all",
      },
    ]);
    const later = [
      { type: "roll.throw", character: "Ilse Varnhem" },
      { type: "season.commit" },
      { type: "journey.reveal" },
    ];
    return fc.assert(
      fc.property(mangled(asJson(stateOf(campaign))), (file) => {
        try {
          const imported = new LocalCampaign(readState(asJson(file)));
          seen(imported.state);
          seen(
            play(
              imported,
              later.map((command) => ({ by: "gm", command })),
            ).state,
          );
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      many,
    );
  });
});
