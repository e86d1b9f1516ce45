import { optional } from "../core/field.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField } from "../core/scalars.ts";
import { capitalised } from "../core/words.ts";
import { secondsIn } from "../time/units.ts";
import {
  formatCount,
  reportOdds,
  reportTrip,
  stayField,
  tripFigures,
  withinField,
} from "./report.ts";
import { type Bracket, bracketOf, bracketPlurals, brackets, rollMuspel } from "./trip.ts";
import { muspelOdds } from "./trip-odds.ts";

function explainBracket(stay: number, bracket: Bracket): string {
  const count = formatCount((stay * 3600) / secondsIn[bracket], bracket);
  return `The stay counts as ${count}, so its bracket is ${bracketPlurals[bracket]}.`;
}

export default defineRule({
  id: "otherworlds/muspel",
  title: "Back from Muspel",
  about: "How much time has passed at home after a stay in Muspel.",
  rulings: [
    "A stay is counted in the largest bracket of which it holds at least one, keeping fractions. So 24 hours and 1 day fare alike, and 23 hours can fare worse.",
    "The brackets end at millennia, where every face counts.",
  ],
  inputs: {
    stay: stayField,
    within: withinField,
    bracket: optional(
      choiceField({
        label: "Bracket",
        help: "Counts the stay in this unit, whatever its length.",
        options: brackets.map((value) => ({ value, label: capitalised(bracketPlurals[value]) })),
        advanced: true,
      }),
    ),
  },
  example: { stay: "3 days", within: "1 year" },

  answer({ stay, within, bracket = bracketOf(stay) }) {
    const { result, summary, working } = reportOdds(muspelOdds(stay, bracket), within, [
      explainBracket(stay, bracket),
      bracket === "millennium"
        ? "That is multiplied by a d20, and there is no higher bracket."
        : "That is multiplied by a d20. On 18 to 20 the count moves up a bracket, and the die is rolled again.",
    ]);
    return { result: Object.assign(result, { bracket }), summary, working };
  },

  roll({ stay, bracket = bracketOf(stay) }, roller) {
    const { result, summary, working } = reportTrip(
      stay,
      rollMuspel(stay, roller, secondsIn, bracket),
    );
    return { result, summary, working: [explainBracket(stay, bracket), ...working] };
  },

  figures: ({ stay }, report) => tripFigures(muspelOdds(stay, report.bracket), stay, report),
});
