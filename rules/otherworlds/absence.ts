import { listField } from "../core/collections.ts";
import { type Field, optional } from "../core/field.ts";
import { defineRule } from "../core/rule.ts";
import { textField } from "../core/scalars.ts";
import { formatNumber, plural } from "../core/words.ts";
import { durationField } from "../time/duration.ts";
import { formatSpan } from "../time/format.ts";
import { HOURS_IN_YEAR } from "../time/units.ts";
import { type Absence, type Chronicle, type Happening, itemised, rollAbsence } from "./digest.ts";
import { SLACK } from "./trip.ts";

function eventTableField(label: string): Field<readonly string[] | undefined> {
  const help = "One entry on each line, in place of ours.";
  const event = textField({ label: "Event", max: 300 });
  return optional(listField(event, { label, help, min: 1, max: 200, advanced: true }));
}

function periodsIn(away: number): { months: number; years: number } {
  const months = Math.floor((away * SLACK) / (HOURS_IN_YEAR / 12));
  return { months, years: Math.floor(months / 12) };
}

/** `Month 3`, `Years 1 to 93`. Long stretches of months are given in years. */
export function formatPeriod(unit: "Month" | "Year", { from, to }: Happening): string {
  if (from === to) return `${unit} ${formatNumber(from)}`;
  if (unit === "Year" || to - from < 24)
    return `${unit}s ${formatNumber(from)} to ${formatNumber(to)}`;
  return `Years ${formatNumber(Math.round((from - 1) / 12) + 1)} to ${formatNumber(Math.round(to / 12))}`;
}

function explainAbsence(away: number, { months, years, travellers = [] }: Absence): string[] {
  const working = [
    `${formatSpan(away)} holds ${plural(months, "whole month")} and ${plural(years, "whole year")}.`,
    months > 0
      ? "Each month has one roll on the table of world events."
      : "It takes a whole month for the world to change.",
  ];
  if (years === 0) working.push("It takes a whole year for a personal event.");
  else if (travellers.length === 0)
    working.push("Name the travellers to roll their personal events.");
  else working.push("Each year has one roll on the table of personal events for each traveller.");
  if (months > itemised.months) {
    working.push(
      `The last ${itemised.months} months and ${itemised.years} years are rolled in full. Earlier time is split into stretches, with one roll for what is remembered of each.`,
    );
  }
  if (years >= 80)
    working.push(
      "Nobody who knew the travellers is likely to be alive: their families are descendants.",
    );
  return working;
}

function countOf({ earlier, recent }: Chronicle): number {
  return earlier.length + recent.length;
}

export default defineRule({
  id: "otherworlds/absence",
  title: "While you were gone",
  about: "What happened to the world, and to each traveller's people, during a long absence.",
  rulings: [
    "Both tables are ours: the post leaves them unwritten.",
    "The last 24 months and 20 years are rolled in full. Earlier time is summed up in a few stretches, with one remembered event for each.",
    "An entry that comes up again means that the same matter has returned, or grown.",
  ],
  inputs: {
    away: durationField({ label: "Time at home", min: 0, max: 1e9 * HOURS_IN_YEAR }),
    travellers: optional(
      listField(textField({ label: "Traveller", max: 60 }), {
        label: "Travellers",
        help: "Their names, for personal events.",
        max: 20,
      }),
    ),
    worldTable: eventTableField("World events"),
    personalTable: eventTableField("Personal events"),
  },
  example: { away: "14 months", travellers: "Maud, Osric" },

  answer({ away, travellers }) {
    const { months, years } = periodsIn(away);
    const personal = years > 0 ? `, and ${plural(years, "personal event")} for each traveller` : "";
    return {
      result: { months, years },
      summary:
        months > 0
          ? `The absence brings ${plural(months, "world event")}${personal}.`
          : "The travellers were gone for less than a month, so nothing is rolled.",
      working: explainAbsence(away, { months, years, travellers }),
    };
  },

  roll({ away, travellers, worldTable, personalTable }, roller) {
    const { months, years } = periodsIn(away);
    const absence = { months, years, travellers, worldTable, personalTable };
    const { world, personal } = rollAbsence(absence, roller);
    const latest = world.recent.at(-1);
    return {
      result: { months, years, world, personal },
      summary: latest
        ? `After ${formatSpan(away)}, this is the latest news: ${latest.event}`
        : "The travellers were gone for less than a month, and missed nothing.",
      working: [
        `The dice go to the world first (${plural(countOf(world), "roll")}), oldest event first.`,
        ...personal.map((each) => `Then to ${each.traveller} (${plural(countOf(each), "roll")}).`),
      ],
    };
  },
});
