import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { sha256 } from "../../../rules/dice/sha256.ts";

it("gives Node's digest at every length that a seed can have", () => {
  for (let length = 0; length <= 800; length++) {
    const bytes = Uint8Array.from({ length }, (_, at) => (at + 1) * length * 37);
    const digest = createHash("sha256").update(bytes).digest();
    expect(sha256(bytes)).toEqual(Array.from({ length: 8 }, (_, at) => digest.readInt32BE(4 * at)));
  }
});
