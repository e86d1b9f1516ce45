import * as v from "valibot";
import { isGiven } from "../core/inputs.ts";
import { capitalised } from "../core/words.ts";
import type { Anchors } from "./anchors.ts";
import type { Calendar } from "./calendar.ts";
import { type Condition, conditionSchema } from "./condition.ts";
import { formatCondition } from "./condition-words.ts";
import { calendarLimits, dayNumberSchema, settingsSchema, wholeSchema } from "./definition.ts";
import { nth } from "./eras.ts";

export const quarters = ["new", "first quarter", "full", "last quarter"] as const;

/** The last day number on which it may fall. */
const until = v.optional(dayNumberSchema);

const regularSchemas = [
  settingsSchema({ kind: v.literal("days"), every: wholeSchema(1, 1e9), until }),
  /** On the first day's weekday, which festival days do not shift. */
  settingsSchema({ kind: v.literal("weekly"), until }),
  /** On the first day's number, in the months that have it; or on each month's last day. */
  settingsSchema({ kind: v.literal("monthly"), last: v.optional(v.boolean()), until }),
  /** On the first day's date, in the years that have it. */
  settingsSchema({ kind: v.literal("yearly"), until }),
  /** On the nth such weekday of every month, or of one month. The last is −1. */
  settingsSchema({
    kind: v.literal("weekday"),
    nth: v.pipe(wholeSchema(-100, 100), v.notValue(0, "The first is 1, and the last is -1")),
    weekday: wholeSchema(1, calendarLimits.weekdays),
    month: v.optional(wholeSchema(1, calendarLimits.months)),
    until,
  }),
  settingsSchema({
    kind: v.literal("moon"),
    moon: wholeSchema(1, calendarLimits.moons),
    phase: v.picklist(quarters, `It must be one of ${quarters.join(", ")}`),
    until,
  }),
] as const;

/** How a note comes round again, from its own day on. Places count from 1. */
export const repeatSchema: v.GenericSchema<unknown, Repeat> = v.variant(
  "kind",
  [
    ...regularSchemas,
    /** On each day that meets a condition. A view adds `notes`, and a command ignores them. */
    settingsSchema({
      kind: v.literal("when"),
      when: conditionSchema,
      until,
      notes: v.optional(v.custom<Anchors>(isGiven)),
    }),
  ],
  "It must be days, weekly, monthly, yearly, weekday, moon or when",
);

export type RegularRepeat = v.InferOutput<(typeof regularSchemas)[number]>;

export interface ConditionalRepeat {
  kind: "when";
  when: Condition;
  until?: number;
  /** The notes that it follows, which `withAnchors` adds. They are never stored. */
  notes?: Anchors;
}

export type Repeat = RegularRepeat | ConditionalRepeat;

/** `Every 3 days`, `The last Friday of every month`. */
export function formatRepeat(calendar: Calendar, repeat: Repeat, isSouth = false): string {
  const { definition } = calendar;
  switch (repeat.kind) {
    case "when":
      return formatCondition(calendar, repeat.when, repeat.notes, isSouth);
    case "days":
      return repeat.every === 1 ? "Every day" : `Every ${repeat.every} days`;
    case "weekday": {
      const month = repeat.month ? definition.months[repeat.month - 1] : undefined;
      const weekday = (month?.weekdays ?? definition.weekdays)[repeat.weekday - 1] ?? "weekday";
      const fromEnd = repeat.nth === -1 ? "last" : `${nth(-repeat.nth)} last`;
      return `The ${repeat.nth > 0 ? nth(repeat.nth) : fromEnd} ${weekday} of every ${month?.name ?? "month"}`;
    }
    case "moon":
      return `Every ${repeat.phase} moon (${definition.moons?.[repeat.moon - 1]?.name ?? "none"})`;
    default:
      return "last" in repeat && repeat.last
        ? "The last day of every month"
        : capitalised(repeat.kind);
  }
}
