// The steps by which a GM moves the clock at one tap.
import { listField } from "../../core/collections.ts";
import type { Field } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { textField } from "../../core/scalars.ts";
import { parseHours } from "../../time/duration.ts";
import { same } from "../values.ts";
import { isHour } from "./next-hour.ts";

export const stepSets = {
  dungeon: ["round", "turn", "hour", "rest"],
  road: ["hour", "watch", "dusk", "dawn", "day"],
  downtime: ["day", "week", "month", "season"],
} as const;

export function isReadySet(steps: readonly string[]): boolean {
  return Object.values(stepSets).some((set) => same(set, steps));
}

/** One for each of the keys 1 to 9. */
const MOST_STEPS = 9;

export type Aim = { readonly by: string } | { readonly to: string } | { readonly until: "season" };

/** The inputs of `clock.advance` that take a step. A unit alone is one of it. */
export function aimOf(step: string): Aim {
  if (/^(1 |a )?season$/i.test(step)) return { until: "season" };
  if (isHour(step)) return { to: step };
  return { by: /^[a-z]+$/i.test(step) ? `1 ${step}` : step };
}

const text = textField({ label: "Step", max: 30 });

// Its hours are not checked against the calendar, which may change while the step stays.
const stepField: Field<string> = {
  ...text,
  expects: 'a step such as "turn", "90 minutes", "20:00", "dawn" or "season"',
  coerce(given): unknown {
    const step = text.coerce?.(given);
    const aim = typeof step === "string" && aimOf(step);
    if (!aim || !("by" in aim) || parseHours(aim.by) > 0) return step;
    throw new Refusal("bad-input", "", "A step moves the clock forwards.", "Give a longer one.");
  },
};

const list = listField(stepField, {
  label: "Steps",
  help: "Round, turn, watch, rest, day, season, a duration such as 90 minutes, or a time such as 20:00 or dawn. Or one of the sets: dungeon, road, downtime.",
  min: 1,
  max: MOST_STEPS,
  default: ["1 hour", "1 day", "1 week"],
});

export const stepsField: Field<readonly string[]> = {
  ...list,
  coerce(given): unknown {
    const name = typeof given === "string" ? given.trim().toLowerCase() : "";
    return list.coerce?.(Object.entries(stepSets).find(([set]) => set === name)?.[1] ?? given);
  },
};
