import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer } from "../../../rules/core/rule.ts";
import feature from "../../../rules/truths/feature.ts";
import upgrade from "../../../rules/truths/upgrade.ts";
import { refusalOf } from "../../support/refusal.ts";

test.each([
  ["Truths and Motes: featuring earns a mote", {}, 1],
  ["Truths and Motes: a theme earns another", { themed: true }, 2],
  ["Truths and Motes: only once in a scene", { themed: true, featured: true }, 0],
])("%s", (_, given, earned) => {
  expect(answer(feature, { motes: 3, ...given }).result).toEqual({ earned, motes: 3 + earned });
});

test("an upgrade costs its price, from the grant first", async () => {
  await fc.assert(
    fc.property(fc.nat(20), fc.nat(20), fc.nat(40), (motes, grant, cost) => {
      fc.pre(cost <= motes + grant);
      const left = answer(upgrade, { motes, grant, cost }).result;
      expect(left.grant).toBe(Math.max(0, grant - cost));
      expect(left.motes + left.grant).toBe(motes + grant - cost);
    }),
  );
});

test("says how far short a truth falls", () => {
  expect(refusalOf(() => answer(upgrade, { motes: 3, grant: 2, cost: 7 })).message).toBe(
    "cost: The upgrade costs 7, and the truth has 3 motes and a grant of 2. Earn 2 more motes first.",
  );
});
