import * as v from "valibot";
import { readJson } from "../core/collections.ts";
import type { Field, FieldOptions } from "../core/field.ts";
import { isGiven } from "../core/inputs.ts";
import { under } from "../core/refusal.ts";
import { textField } from "../core/scalars.ts";
import type { Source } from "../core/systems.ts";
import { type CalendarChoice, calendarOf, isCompiled, readDefinition } from "./calendar.ts";
import { dateOf } from "./dates.ts";
import { writeDate } from "./day.ts";
import type { CalendarDefinition } from "./definition.ts";
import { presetIds } from "./presets.ts";
import { readDate } from "./reading.ts";

export const sajavedraRuling =
  "The Sajavedran calendar's picture is lost, so its days, weekdays, later month names and count of years are ours.";

export const settingsRuling = "Where a setting is silent, as on its moons, the choice is ours.";

/** Whom to credit for a published setting's calendar. */
export function publisherOf({ source }: CalendarDefinition): Source | undefined {
  return source && { post: source.title, by: source.by };
}

/** A preset's id or a whole definition. */
export const calendarField: Field<CalendarChoice> = {
  label: "Calendar",
  default: "sajavedra",
  control: { kind: "custom", name: "calendar" },
  // `coerce` has been through a definition already, and a second pass would double the cost.
  schema: v.custom<CalendarChoice>(
    (given) => isCompiled(given) || presetIds.some((id) => id === given),
  ),
  expects: `${presetIds.join(", ")} or a calendar's definition`,
  source: (choice) => publisherOf(calendarOf(choice).definition),
  coerce(given): unknown {
    if (typeof given !== "string") return isGiven(given) ? readDefinition(given) : given;
    return /^\s*\{/.test(given) ? readDefinition(readJson(given)) : given.trim().toLowerCase();
  },
};

/** A date as text. Only its calendar can read it, so a rule does that when it settles. */
export function dateField(options: FieldOptions<string>): Field<string> {
  return {
    ...textField({ ...options, max: 300 }),
    control: { kind: "custom", name: "date" },
    expects: "a date such as 112-3-20 or 20 Meaq 112",
  };
}

/** A typed date as year-month-day, or a refusal of the input with this name. */
export function settleDate(choice: CalendarChoice, name: string, typed: string): string {
  const calendar = calendarOf(choice);
  return writeDate(
    dateOf(
      calendar,
      under(name, () => readDate(calendar, typed)),
    ),
  );
}
