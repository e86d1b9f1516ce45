// The conditions that the repeat picker and its builder start from.
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import type { Condition } from "../../../rules/calendar/condition.ts";
import { reckoningOf } from "../../../rules/calendar/easter.ts";
import { sunEventName } from "../../../rules/calendar/hemisphere.ts";
import { sunEvents } from "../../../rules/calendar/sun.ts";
import { same, type View } from "../../../rules/campaign/engine.ts";

/** Each chance has a seed of its own, or they would all fall on the same days. */
export function newChance(): Condition {
  return { kind: "chance", percent: 10, seed: Math.floor(Math.random() * 2 ** 32) };
}

export const OWN_CONDITIONS = "On conditions of my own";
const BY_CHANCE = "By chance";
const BY_NOTE = "Days before or after a note";

/** The ready-made choices that make sense in a campaign, by their labels. */
export function readyMade(
  calendar: Calendar,
  { notes, south }: Pick<View, "notes" | "south">,
): Readonly<Record<string, Condition>> {
  const { weekdays } = calendar.definition;
  const friday = weekdays.indexOf("Friday") + 1 || Math.min(5, weekdays.length);
  return {
    [`${weekdays[friday - 1]} the 13th`]: {
      kind: "all",
      of: [
        { kind: "weekday", is: [friday] },
        { kind: "day", is: [13] },
      ],
    },
    ...Object.fromEntries(
      sunEvents.map((is) => [`At the ${sunEventName(is, south)}`, { kind: "sun", is }]),
    ),
    ...(reckoningOf(calendar) && { "At Easter": { kind: "easter" } }),
    ...(notes.length > 0 && {
      [BY_NOTE]: { kind: "after", days: -2, of: { kind: "note", note: "" } },
    }),
    [BY_CHANCE]: newChance(),
    [OWN_CONDITIONS]: { kind: "all", of: [{ kind: "month", is: [1] }] },
  };
}

/** The label of the choice that a condition is, or has been adjusted from. */
export function labelOf(when: Condition, choices: Readonly<Record<string, Condition>>): string {
  if (when.kind === "chance") return BY_CHANCE;
  if (when.kind === "after" && when.of.kind === "note" && choices[BY_NOTE]) return BY_NOTE;
  return Object.keys(choices).find((label) => same(choices[label], when)) ?? OWN_CONDITIONS;
}
