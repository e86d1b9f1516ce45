import { sha256 } from "@noble/hashes/sha2.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { listField } from "../core/collections.ts";
import { optional } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { textField, wholeField } from "../core/scalars.ts";
import { plural } from "../core/words.ts";

export interface Roll {
  readonly sides: number;
  readonly face: number;
  /** What the die was for: `language`, `Sanity`. */
  readonly purpose: string;
  /** True if it was thrown at the table, false if we rolled it. */
  readonly thrown: boolean;
}

export interface Roller {
  /** A face from 1 to `sides`: the next thrown one, or else a seeded one. */
  roll(sides: number, purpose: string): number;
  /** Every die so far. Refuses if a thrown face was not needed. */
  finish(): readonly Roll[];
}

/** The two inputs that every roll takes beside its rule's own. */
export const rollFields = {
  seed: optional(textField({ label: "Seed", help: "The same text replays a roll.", max: 200 })),
  faces: optional(
    listField(wholeField({ label: "Face", min: 0, max: 1e12 }), {
      label: "Thrown dice",
      help: "Faces thrown at the table. They are used first, and the rest are rolled.",
      max: 1000,
    }),
  ),
};

const encoder = new TextEncoder();

// A digest fills the whole state: seeded with plain numbers, neighbouring seeds roll alike.
function generatorFor(seed: string): RandomGenerator {
  const digest = new DataView(sha256(encoder.encode(seed)).buffer);
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
}

// Scaling a 53-bit fraction is thrice as fast as `uniformInt`, and on a small die as fair to 1e-12.
function faceOf(generator: RandomGenerator, sides: number): number {
  if (sides > 10_000) return uniformInt(generator, 1, sides);
  return 1 + Math.floor(uniformFloat64(generator) * sides);
}

function thrownFace(face: number, sides: number, index: number, purpose: string): number {
  if (face === 0 && (sides === 10 || sides === 100)) return sides;
  if (face >= 1 && face <= sides) return face;
  const reason = `Die ${index + 1} is a d${sides} (${purpose}), which has no ${face}.`;
  throw new Refusal("bad-input", "faces", reason, `Give a face from 1 to ${sides}.`);
}

/** @example createRoller("tuesday", [4]).roll(6, "damage") // 4 */
export function createRoller(seed: string, faces: readonly number[] = []): Roller {
  const rolls: Roll[] = [];
  let generator: RandomGenerator | undefined;
  return {
    roll(sides, purpose): number {
      const given = faces[rolls.length];
      let face: number;
      if (given === undefined) {
        generator ??= generatorFor(seed);
        face = faceOf(generator, sides);
      } else {
        face = thrownFace(given, sides, rolls.length, purpose);
      }
      rolls.push({ sides, face, purpose, thrown: given !== undefined });
      return face;
    },
    finish(): readonly Roll[] {
      if (faces.length <= rolls.length) return rolls;
      const reason = `The roll took ${plural(rolls.length, "die", "dice")}, with ${plural(faces.length - rolls.length, "face")} left over.`;
      throw new Refusal("bad-input", "faces", reason, "Leave out the extra faces.");
    },
  };
}
