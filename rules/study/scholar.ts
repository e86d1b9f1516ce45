import { listField } from "../core/collections.ts";
import type { Field } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { choiceField, wholeField } from "../core/scalars.ts";
import { checkScore, type Score } from "./score.ts";

export const traits = [
  { value: "book-learner", label: "Book-Learner" },
  { value: "poor-reader", label: "Poor Reader" },
  { value: "unimaginative-learner", label: "Unimaginative Learner" },
  { value: "strong-writer", label: "Strong Writer" },
  { value: "weak-writer", label: "Weak Writer" },
  { value: "incomprehensible", label: "Incomprehensible" },
] as const;

export type Trait = (typeof traits)[number]["value"];

/** Speak and Scribe must both reach this, or a text is foreign. */
export const FLUENT = 3;

export const traitsRuling =
  "Nobody is both a Strong and a Weak Writer, or both a Book-Learner and a Poor Reader.";

const OPPOSITES = [
  ["strong-writer", "weak-writer"],
  ["book-learner", "poor-reader"],
] as const;

export function checkTraits(held: readonly Trait[]): void {
  for (const [virtue, flaw] of OPPOSITES) {
    if (!held.includes(virtue) || !held.includes(flaw)) continue;
    const reason = `${virtue} and ${flaw} are opposites.`;
    throw new Refusal("against-rules", "traits", reason, "Keep one of them.");
  }
}

/** The `settle` of every rule that takes a score and traits. */
export function settleScholar<T extends Score & { readonly traits: readonly Trait[] }>(
  input: T,
): T {
  checkScore(input);
  checkTraits(input.traits);
  return input;
}

/** What Strong or Weak Writer adds to rolls, and to the levels written in a season. */
export function writerBonus(held: readonly Trait[]): number {
  if (held.includes("strong-writer")) return 2;
  return held.includes("weak-writer") ? -2 : 0;
}

function characteristic(label: string): Field<number> {
  return wholeField({ label, min: -10, max: 10, default: 0 });
}

function ability(label: string, usual: number, help?: string): Field<number> {
  return wholeField({ label, help, min: 0, max: 50, default: usual });
}

export const scholarFields = {
  int: characteristic("Intelligence"),
  com: characteristic("Communication"),
  speak: ability("Speak", FLUENT, "In the book's language."),
  scribe: ability("Scribe", FLUENT, "In the book's language."),
  concentration: ability("Concentration", 0),
  traits: listField(choiceField({ label: "Virtue or Flaw", options: traits }), {
    label: "Virtues and Flaws",
    max: traits.length,
    default: [],
  }),
};

export const adjusts = ["study", "comprehension"] as const;

/** The end of a book that a roll moves. */
export type Adjust = (typeof adjusts)[number];

export const adjustField: Field<Adjust> = choiceField({
  label: "Rolls move the",
  options: [
    { value: "study", label: "Study Level" },
    { value: "comprehension", label: "Comprehension Level" },
  ],
  default: "study",
});
