import { Refusal } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { formatChance, formatNumber, plural } from "../core/words.ts";
import type { Roller } from "../dice/roller.ts";
import { chanceBy, triesIn, triesOdds } from "../dice/tries.ts";
import { formatHours } from "../time/format.ts";
import {
  averageOf,
  type Edition,
  editionOf,
  editionRuling,
  onOldScale,
  readerFields,
} from "./reader.ts";
import { meanSanity, sanityField } from "./sanity.ts";
import { withinField } from "./sessions.ts";

export interface SpellTimes {
  readonly meanCost: number;
  readonly studyHours: number;
  readonly retryHours: number;
}

export function spellTimes(sanity: string): SpellTimes {
  const meanCost = meanSanity(sanity, 1 / 2);
  const studyHours = 20 * Math.max(1, meanCost);
  return { meanCost, studyHours, retryHours: studyHours / 5 };
}

/** The highest d100 that learns a spell. */
export function spellTarget(int: number, edition: Edition): number {
  return Math.min(3 * onOldScale(int, edition), 99);
}

export function learnsSpell(target: number, roller: Roller): boolean {
  return roller.roll(100, "INT × 3") <= target;
}

export default defineRule({
  id: "tomes/spell",
  title: "Learning a spell",
  about: "The hours that a spell takes to learn, with a short retry after each failure.",
  rulings: [
    "A cost never counts as less than 0, a pair counts as the mean of its sides, and a mean under 1 counts as 1.",
    "The chance is never above 99%.",
    editionRuling,
  ],
  inputs: {
    sanity: sanityField({ label: "Sanity cost", help: "What one casting costs, in dice." }),
    edition: readerFields.edition,
    int: readerFields.int,
    within: withinField,
  },
  example: { sanity: "1d6", within: "100 h" },

  settle(input) {
    const edition = editionOf(input.edition, input.int);
    const int = input.int ?? averageOf("int", edition);
    if (spellTarget(int, edition) > 0) return Object.assign(input, { edition, int });
    const fix = `Give at least ${edition === 7 ? 5 : 1}.`;
    throw new Refusal("against-rules", "int", "With this INT no roll can succeed.", fix);
  },

  answer({ sanity, int, edition, within }) {
    const { meanCost, studyHours, retryHours } = spellTimes(sanity);
    const chance = spellTarget(int, edition) / 100;
    const meanHours = studyHours + (retryHours * (1 - chance)) / chance;
    const working = [
      `A casting costs ${formatNumber(meanCost)} Sanity on average. At 20 hours a point, and 20 at least, study takes ${formatHours(studyHours)}.`,
      `INT ${int} (${edition}th edition) counts as ${onOldScale(int, edition)}, for a ${formatChance(chance)} chance on each try.`,
      `Each failure costs a fifth of the study time, ${formatHours(retryHours)}, before the next try.`,
    ];
    let summary = `The spell takes ${formatHours(studyHours)} at best and ${formatHours(meanHours)} on average`;
    let chanceWithin: number | undefined;
    if (within !== undefined) {
      const tries = Math.max(0, 1 + triesIn(within - studyHours, retryHours));
      chanceWithin = chanceBy(tries, 1, chance);
      working.push(`${formatHours(within)} is time for ${plural(tries, "try", "tries")}.`);
      summary += `; the chance of learning it within ${formatHours(within)} is ${formatChance(chanceWithin)}`;
    }
    return {
      result: { studyHours, retryHours, chance, meanHours, chanceWithin },
      summary: `${summary}.`,
      working,
    };
  },

  roll({ sanity, int, edition }, roller) {
    const { studyHours, retryHours } = spellTimes(sanity);
    const target = spellTarget(int, edition);
    let attempts = 1;
    while (!learnsSpell(target, roller)) attempts++;
    const hours = studyHours + (attempts - 1) * retryHours;
    return {
      result: { hours, attempts },
      summary: `The spell is learned in ${formatHours(hours)}, after ${plural(attempts, "try", "tries")}.`,
      working: [
        `The first try comes after ${formatHours(studyHours)}, and needs ${target} or less on a d100.`,
        attempts > 1
          ? `It takes ${plural(attempts - 1, "retry", "retries")} of ${formatHours(retryHours)} each.`
          : "It succeeds.",
      ],
    };
  },

  figures: (_, { studyHours, retryHours, chance }) => [
    {
      kind: "odds",
      title: "When the spell is learned",
      axis: "Hours of study",
      unit: "hours",
      points: triesOdds(1, chance).map((odds) => ({
        value: studyHours + (odds.tries - 1) * retryHours,
        chance: odds.chance,
      })),
    },
  ],
});
