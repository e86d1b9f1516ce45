import { answer } from "../../../../rules/core/rule.ts";
import { listed } from "../../../../rules/core/words.ts";
import faerie from "../../../../rules/otherworlds/faerie.ts";
import muspel from "../../../../rules/otherworlds/muspel.ts";
import { bracketPlurals, MUSPEL_SETTLES } from "../../../../rules/otherworlds/trip.ts";
import { formatSpan } from "../../../../rules/time/format.ts";
import type { Section, Table } from "../../../sheets/reference/section.ts";

const STAYS = ["1 hour", "8 hours", "1 day", "3 days", "1 week", "1 month", "1 year"];

function expectations(rule: typeof faerie | typeof muspel): Table {
  return {
    columns: ["Stay", "Half of trips", "Nine in ten"],
    rows: STAYS.map((stay) => {
      const { percentiles } = answer(rule as typeof faerie, { stay }).result;
      const within = (percent: number): string =>
        formatSpan(percentiles.find((each) => each.percent === percent)?.hours ?? 0);
      return [stay, within(50), within(90)];
    }),
  };
}

export default function otherworldsSummary(): Section[] {
  return [
    [
      "Faerie",
      "Less time passes at home. Roll a d100, and divide the travellers’ stay by it. If the face is in the lowest tenth, throw it away and roll a die ten times the size, as often as that happens. Time at home is at most:",
      expectations(faerie),
    ],
    [
      "Muspel",
      `More time passes at home. Count the stay in its bracket: ${listed(Object.values(bracketPlurals), "or")}. Roll a d20 and multiply. On ${MUSPEL_SETTLES + 1} or more, keep the count, move up a bracket and roll again. Time at home is at most:`,
      expectations(muspel),
    ],
    [
      "Coming home",
      "Roll one event in the world for each whole month away, and one for each traveller’s people for each whole year. Travellers age by the time that they lived, and keep what they gained.",
    ],
  ];
}
