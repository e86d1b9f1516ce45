import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer } from "../../rules/core/rule.ts";
import readingTime from "../../rules/tomes/reading-time.ts";
import {
  editionStateOf,
  editionWarning,
  pressEdition,
  typeScore,
} from "../../site/components/editions.ts";
import { refusalOf } from "../support/refusal.ts";

const SIXTH = { edition: "6", pow: "10", edu: "15", int: "13" };
const SEVENTH = { edition: "7", pow: "63", edu: "75", int: "65" };

/** A number presses that edition, and `[name, score]` types the score key by key. */
function play(drafts, steps, isEmbed = false) {
  let state = editionStateOf(drafts);
  for (const step of steps) {
    if (typeof step === "number") state = pressEdition(editionStateOf(state.drafts, state), step);
    else {
      for (let keys = 1; keys <= step[1].length; keys++) {
        const text = step[1].slice(0, keys);
        state = typeScore(editionStateOf(state.drafts, state), step[0], text, isEmbed);
      }
    }
  }
  return state;
}

const question = ({ drafts }) => refusalOf(() => answer(readingTime, { length: 1, ...drafts })).fix;

test("the switch converts the scores that were there, and going back loses nothing", () => {
  expect(play(SEVENTH, [6]).drafts).toEqual({ edition: "6", pow: "12", edu: "15", int: "13" });
  expect(play(SEVENTH, [6, 7]).drafts).toEqual(SEVENTH);
  expect(play({ pow: "14" }, [7]).drafts).toEqual({ edition: "7", pow: "70" });
  expect(play({}, [7, ["pow", "63"], 6, 7]).drafts).toEqual({ edition: "7", pow: "63" });
});

test.each([false, true])("low scores beside high ones bring a question (embed: %s)", (isEmbed) => {
  const steps = [
    ["pow", "14"],
    ["edu", "16"],
  ];
  const asked = play(SEVENTH, steps, isEmbed);
  expect(question(asked)).toContain("Which are they in?");
  expect(editionWarning(asked)).toContain("6th edition scores: POW 14 and EDU 16.");
  const sixth = { edition: "6", pow: "14", edu: "16", int: "13" };
  expect(play(SEVENTH, [...steps, 6], isEmbed).drafts).toEqual(sixth);
  expect(play(SEVENTH, [...steps, ["int", "13"]], isEmbed).drafts).toEqual(sixth);
});

test.each([false, true])("a typed 20 stays 20 beside a typed 80 (embed: %s)", (isEmbed) => {
  const steps = [
    ["pow", "20"],
    ["edu", "80"],
  ];
  expect(question(play(SIXTH, steps, isEmbed))).toContain("Which are they in?");
  const answered = play(SIXTH, [...steps, 7], isEmbed);
  expect(answered.drafts).toEqual({ edition: "7", pow: "20", edu: "80", int: "65" });
  expect(editionWarning(answered)).toContain("POW 20. They are read as 7th.");
});

test("an embed follows its reader's high score, and comes back after a slip", () => {
  expect(play(SIXTH, [["pow", "63"]], true).drafts).toEqual(SEVENTH);
  expect(
    play(
      SIXTH,
      [
        ["pow", "144"],
        ["pow", "14"],
      ],
      true,
    ).drafts,
  ).toEqual({ ...SIXTH, pow: "14" });
});

test("a press that leaves a typed score out of place asks before it answers", () => {
  expect(question(play(SIXTH, [["pow", "14"], 7]))).toContain("Which are they in?");
  expect(play(SIXTH, [["pow", "14"], 7, 7]).drafts).toMatchObject({ edition: "7", pow: "14" });
});

test("whatever is done, typed scores stay, and the others are on the scale that is answered", () => {
  const typing = fc.tuple(
    fc.constantFrom("pow", "edu"),
    fc.integer({ min: 1, max: 150 }).map(String),
  );
  const steps = fc.array(fc.oneof(fc.constantFrom(6, 7), typing));
  fc.assert(
    fc.property(steps, fc.boolean(), (done, isEmbed) => {
      const { drafts } = play({ ...SEVENTH, int: "67" }, done, isEmbed);
      expect(drafts).toMatchObject(Object.fromEntries(done.filter(Array.isArray)));
      if (drafts.edition !== "undecided")
        expect(drafts.int).toBe({ 6: "13", 7: "67" }[drafts.edition]);
    }),
  );
});
