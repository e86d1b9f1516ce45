import { Refusal } from "../core/refusal.ts";
import { choiceField, wholeField } from "../core/scalars.ts";
import { plural } from "../core/words.ts";
import { MAX_LEVEL } from "./book.ts";

export const kinds = ["art", "knowledge"] as const;

export type Kind = (typeof kinds)[number];

/** An Art or a Knowledge as a character sheet has it. Only a Knowledge has `xp`. */
export interface Score {
  readonly kind: Kind;
  readonly score: number;
  readonly xp: number;
}

/** What every formula uses. A Knowledge of 3 with 2 experience points is 8 levels. */
export function levelsOf({ kind, score, xp }: Score): number {
  return kind === "art" ? score : (score * (score + 1)) / 2 + xp;
}

export function scoreOf(kind: Kind, levels: number): Score {
  if (kind === "art") return { kind, score: levels, xp: 0 };
  const score = Math.floor((Math.sqrt(8 * levels + 1) - 1) / 2);
  return { kind, score, xp: levels - (score * (score + 1)) / 2 };
}

/** `7` for an Art, and both forms for a Knowledge: `3 with 2 xp (8 levels)`. */
export function formatScore(kind: Kind, levels: number): string {
  if (kind === "art") return `${levels}`;
  const { score, xp } = scoreOf(kind, levels);
  return `${score}${xp > 0 ? ` with ${xp} xp` : ""} (${plural(levels, "level")})`;
}

/** The start of a rule's working: empty for an Art, whose score needs no turning into levels. */
export function explainScore(given: Score): string[] {
  if (given.kind === "art") return [];
  const levels = plural(levelsOf(given), "level");
  return [`A Knowledge of ${given.score} with ${given.xp} xp counts as ${levels}.`];
}

export const scoreFields = {
  score: wholeField({ label: "Score", help: "In the book's subject.", min: 0, max: MAX_LEVEL }),
  kind: choiceField({
    label: "Subject",
    help: "Books on a Knowledge are written in experience points.",
    options: [
      { value: "art", label: "Art" },
      { value: "knowledge", label: "Knowledge" },
    ],
    default: "art",
  }),
  xp: wholeField({
    label: "Experience points",
    help: "Towards the next score of a Knowledge.",
    min: 0,
    max: MAX_LEVEL,
    default: 0,
  }),
};

export function checkScore({ kind, xp }: Score): void {
  if (kind === "knowledge" || xp === 0) return;
  const fix = "Leave xp at 0, or set kind to knowledge.";
  throw new Refusal("against-rules", "xp", "An Art has no experience points in these rules.", fix);
}
