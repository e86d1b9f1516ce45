import { optional } from "../core/field.ts";
import { defineRule } from "../core/rule.ts";
import { numberField } from "../core/scalars.ts";
import { formatNumber } from "../core/words.ts";
import { durationField } from "../time/duration.ts";
import { formatHours, formatSpan } from "../time/format.ts";
import { HOURS_IN_YEAR } from "../time/units.ts";

const WEEK = 7 * 24;

export const quarrySizes = [
  { value: 0.25, name: "fox" },
  { value: 0.5, name: "dog" },
  { value: 1, name: "human" },
  { value: 2, name: "bear" },
  { value: 4, name: "giant" },
];

export function recheckHoursFor(size: number): number {
  return 4 * size;
}

export default defineRule({
  id: "skills/trail",
  title: "Following a trail",
  about: "How often a tracker must look again, and whether the trail is cold.",
  inputs: {
    size: numberField({
      label: "Size of the quarry",
      help: "A human is 1.",
      min: 0.001,
      max: 1000,
      default: 1,
      bands: quarrySizes,
    }),
    age: optional(durationField({ label: "Age of the trail", min: 0, max: 1000 * HOURS_IN_YEAR })),
  },
  example: { size: "2", age: "3 days" },

  answer({ size, age }) {
    const recheckHours = recheckHoursFor(size);
    const cold = age !== undefined && age > WEEK + 1e-9;
    const often = formatHours(recheckHours);
    return {
      result: { recheckHours, cold },
      summary: cold
        ? "The trail is more than a week old, and has gone cold."
        : `The tracker must check the trail every ${often}, and wherever it is broken.`,
      working: [
        `A human's trail is checked every 4 hours; at ${formatNumber(size)} times the size, every ${often}.`,
        `Tracks last a week, unless the ground or the weather says otherwise${age === undefined ? "" : `; these are ${formatSpan(age)} old`}.`,
        "One look covers 20 ft square, or 400 ft of a line.",
      ],
    };
  },
});
