import { defineRule } from "../core/rule.ts";
import { flagField } from "../core/scalars.ts";
import { formatSpan } from "../time/format.ts";
import { reportOdds, reportTrip, stayField, tripFigures, withinField } from "./report.ts";
import { rollFaerie } from "./trip.ts";
import { faerieOdds } from "./trip-odds.ts";

export default defineRule({
  id: "otherworlds/faerie",
  title: "Back from Faerie",
  about: "How little time has passed at home after a stay in Faerie.",
  rulings: [
    "The dice stop growing at a d1,000,000,000,000, which counts as it falls.",
    "Rip Van Winkle is an option made from a reader's comment: a 1 on the first d100 settles the trip by Muspel's rule.",
  ],
  inputs: {
    stay: stayField,
    within: withinField,
    ripVanWinkle: flagField({
      label: "Rip Van Winkle",
      help: "A 1 on the first d100 settles the trip by Muspel's rule.",
    }),
  },
  example: { stay: "7 weeks", within: "1 day" },

  answer({ stay, within, ripVanWinkle }) {
    const working = [
      `The time for the travellers, ${formatSpan(stay)}, is divided by a d100.`,
      "A face in the lowest tenth gives way to a die ten times the size, again and again.",
    ];
    if (ripVanWinkle)
      working.push("One trip in 100 follows Muspel's rule, and takes at least as long at home.");
    return reportOdds(faerieOdds(stay, ripVanWinkle), within, working);
  },

  roll: ({ stay, ripVanWinkle }, roller) =>
    reportTrip(stay, rollFaerie(stay, ripVanWinkle, roller)),

  figures: ({ stay, ripVanWinkle }, report) =>
    tripFigures(faerieOdds(stay, ripVanWinkle), stay / 11 / 2 ** 9, report),
});
