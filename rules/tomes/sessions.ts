import { optional } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField, wholeField } from "../core/scalars.ts";
import { capitalised, formatChance, formatNumber, plural } from "../core/words.ts";
import type { Roller } from "../dice/roller.ts";
import { chanceBy, triesIn, triesOdds } from "../dice/tries.ts";
import { durationField } from "../time/duration.ts";
import { formatHours } from "../time/format.ts";
import { mythosField } from "./attributes.ts";
import { lossAfter, meanSanity, rollSanity, sanityField, spreads } from "./sanity.ts";

export function sessionsIn(mythos: number): number {
  return Math.max(1, mythos);
}

/** The highest d100 that passes a session: 100 always fails. */
function languageTarget(language: number): number {
  return Math.min(language, 99);
}

/** The chance to pass a session. With no `language` there is no roll. */
export function languageChance(language: number | undefined): number {
  return language === undefined ? 1 : languageTarget(language) / 100;
}

export function passesSession(language: number | undefined, roller: Roller): boolean {
  return language === undefined || roller.roll(100, "language") <= languageTarget(language);
}

export const languageField = wholeField({
  label: "Language skill",
  help: "Leave it out if the reader needs no roll.",
  min: 0,
  max: 200,
  unit: "%",
});

export const withinField = optional(
  durationField({ label: "Time available", help: "Hours of study.", min: 0, max: 1e9 }),
);

export default defineRule({
  id: "tomes/sessions",
  title: "Reading sessions",
  about: "A tome read in sessions, with its language rolls, Mythos points and Sanity loss.",
  rulings: [
    "The Sanity loss is rolled once, and shared among the sessions that are passed.",
    "For a pair such as 1d4/2d6, a d100 at or under the reader's Sanity picks the first side.",
  ],
  inputs: {
    hours: durationField({ label: "Personal reading time", max: 1e9 }),
    mythos: mythosField,
    language: optional(languageField),
    sanity: sanityField({ label: "Sanity loss", help: "For the whole tome: 2d6, or 1d4/2d6." }),
    san: wholeField({ label: "Reader's Sanity", min: 0, max: 100, default: 50 }),
    spread: choiceField({
      label: "Sanity is lost",
      options: spreads.map((value) => ({ value, label: capitalised(value) })),
      default: "even",
    }),
    within: withinField,
  },
  example: { hours: "36 h", mythos: "3", language: "60", sanity: "2d4", within: "60 h" },

  settle(input) {
    if (input.language !== 0) return input;
    const reason = "A reader with no skill in the language cannot read the tome.";
    throw new Refusal("against-rules", "language", reason, "Give 1 or more, or leave it out.");
  },

  answer({ hours, mythos, language, sanity, san, within }) {
    const sessions = sessionsIn(mythos);
    const sessionHours = hours / sessions;
    const chance = languageChance(language);
    const meanHours = hours / chance;
    const meanSanityLoss = meanSanity(sanity, san / 100);
    const split = `${plural(sessions, "session")} of ${formatHours(sessionHours)}`;
    const working = [
      `A Mythos bonus of ${mythos} divides ${formatHours(hours)} into ${split}.`,
      language === undefined
        ? "There is no language roll, so every session counts."
        : `Each passes ${formatChance(chance)} of the time and is repeated if it fails, for ${formatHours(meanHours)} on average.`,
      `The Sanity loss of ${sanity} averages ${formatNumber(meanSanityLoss)}, shared among the passed sessions.`,
    ];
    let summary = `The tome takes ${split}`;
    if (language !== undefined) summary += `, or ${formatHours(meanHours)} on average with repeats`;
    let chanceWithin: number | undefined;
    if (within !== undefined) {
      const tries = triesIn(within, sessionHours);
      chanceWithin = chanceBy(tries, sessions, chance);
      working.push(`${formatHours(within)} is time for ${plural(tries, "attempt")}.`);
      summary += `; the chance of finishing within ${formatHours(within)} is ${formatChance(chanceWithin)}`;
    }
    return {
      result: { sessions, sessionHours, chance, meanHours, meanSanityLoss, chanceWithin },
      summary: `${summary}.`,
      working,
    };
  },

  roll({ hours, mythos, language, sanity, san, spread }, roller) {
    const sessions = sessionsIn(mythos);
    const sanityLost = rollSanity(sanity, san, roller);
    const working = [`The tome will cost ${formatNumber(sanityLost)} Sanity in all.`];
    const losses: number[] = [];
    let attempts = 0;
    for (let session = 1; session <= sessions; session++) {
      let tries = 1;
      while (!passesSession(language, roller)) tries++;
      attempts += tries;
      const before = lossAfter(sanityLost, session - 1, sessions, spread);
      const loss = lossAfter(sanityLost, session, sessions, spread) - before;
      losses.push(loss);
      working.push(
        `Session ${session} takes ${plural(tries, "attempt")}, gives ${Math.min(1, mythos)} Mythos and costs ${loss} Sanity.`,
      );
    }
    const spent = (hours * attempts) / sessions;
    return {
      result: { hours: spent, attempts, sanityLost, losses },
      summary: `The reader finishes in ${formatHours(spent)}, gaining ${mythos} Mythos and losing ${formatNumber(sanityLost)} Sanity.`,
      working,
    };
  },

  figures: (_, { sessions, sessionHours, chance }) => [
    {
      kind: "odds",
      title: "When the reader finishes",
      axis: "Hours of reading",
      unit: "hours",
      points: triesOdds(sessions, chance).map((odds) => ({
        value: odds.tries * sessionHours,
        chance: odds.chance,
      })),
    },
  ],
});
