import { sha256 } from "@noble/hashes/sha2.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import * as v from "valibot";
import { listField } from "../core/collections.ts";
import { optional } from "../core/field.ts";
import { readNumeral } from "../core/numeral.ts";
import { quote, Refusal, under } from "../core/refusal.ts";
import { textField, wholeField } from "../core/scalars.ts";
import { formatNumber, plural } from "../core/words.ts";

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

const faceField = {
  ...wholeField({ label: "Face", min: 0, max: 1e12 }),
  expects: "the number that a die shows",
};

const faceList = {
  label: "Thrown dice",
  help: "Faces thrown at the table. They are used first, and the rest are rolled.",
  max: 1000,
  separator: /[\s,;+]+/,
};

/** The two inputs that every roll takes beside its rule's own. */
export const rollFields = {
  seed: optional(textField({ label: "Seed", help: "The same text replays a roll.", max: 200 })),
  faces: optional(listField(faceField, faceList)),
};

/** A face left as typed until its die is known, so that a refusal can name that die. */
export const typedFaceField = { ...faceField, schema: v.unknown(), coerce: undefined };

export const typedRollFields = {
  ...rollFields,
  faces: optional(listField(typedFaceField, faceList)),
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

/**
 * A thrown face, typed or as a number. On a d10, d100 or d1000, zeros are the highest face.
 * `die` is how a refusal begins.
 * @example readFace("000", 1000) // 1000
 */
export function readFace(typed: unknown, sides: number, die = `A d${sides}`): number {
  // `5 347` is two faces, not one with its thousands grouped.
  const isOne = typeof typed === "string" && !/\s/.test(typed.trim());
  const face = isOne ? readNumeral(typed, true) : typed;
  if (face === 0 && /^10+$/.test(`${sides}`)) return sides;
  if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) return face;
  const reason = `${die} has no ${Number.isFinite(face) ? face : quote(typed)}.`;
  throw new Refusal("bad-input", "", reason, `Give a face from 1 to ${formatNumber(sides)}.`);
}

/** @example createRoller("tuesday", [4]).roll(6, "damage") // 4 */
export function createRoller(seed: string, faces: readonly unknown[] = []): Roller {
  const rolls: Roll[] = [];
  let generator: RandomGenerator | undefined;
  return {
    roll(sides, purpose): number {
      const given = rolls.length < faces.length ? faces[rolls.length] : undefined;
      let face: number;
      if (given === undefined) {
        generator ??= generatorFor(seed);
        face = faceOf(generator, sides);
      } else {
        const die = `Die ${rolls.length + 1} is a d${sides} (${purpose}), which`;
        face = under("faces", () => readFace(given, sides, die));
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
