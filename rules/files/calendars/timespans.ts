import type { MonthDefinition } from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import type { JsonValue } from "../json.ts";
import { nameOf, weekdaysOf } from "./names.ts";

/** A month as Fantasy-Calendar writes it, and as Calendarium does after it. */
export function timespanOf(month: JsonValue, index: number): MonthDefinition {
  const every = month.at("interval").whole(1);
  const type = month.at("type").keyword() || "month";
  if (type !== "month" && type !== "intercalary") month.at("type").refuse("month or intercalary");
  return {
    name: nameOf(month.at("name"), `Month ${index + 1}`),
    days: month.at("length").whole(),
    festival: type === "intercalary",
    leap: every > 1 ? [{ every, offset: mod(month.at("offset").whole(0), every) }] : undefined,
    weekdays: type === "month" ? weekdaysOf(month.at("week")) : undefined,
  };
}
