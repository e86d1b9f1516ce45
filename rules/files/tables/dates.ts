import type { Calendar } from "../../calendar/calendar.ts";
import { presets } from "../../calendar/presets.ts";
import { splitTimeOfDay } from "../../calendar/time-of-day.ts";
import { quote } from "../../core/refusal.ts";
import { refuseFile } from "../limits.ts";
import { type RawCell, shown } from "./grid.ts";

const YEAR_LAST = /^\s*(\d{1,2})([-./])(\d{1,2})\2(\d{2,4})\s*$/;
const YEAR_FIRST = /^(\d{3,})[./](\d{1,3})[./](\d{1,3})$/;
const MIDNIGHT = /[T ]00?:00(:00)?Z?$/;

export type DateOrder = "day first" | "month first";

/** Only then is a spreadsheet's idea of a date the calendar's too. */
export function isGregorian({ definition: { months } }: Calendar): boolean {
  const real = presets.gregorian.months;
  return months.length === 12 && months.every(({ days }, index) => days === real[index]?.days);
}

/** The order of a column's dates, if one of them shows it, as 25/3/1925 does. */
export function dateOrderOf(cells: readonly (RawCell | undefined)[]): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first = 0, mark, second = 0, year = ""] =
      YEAR_LAST.exec(splitTimeOfDay(shown(cell))[0]) ?? [];
    if (year.length < 4) continue;
    if (+first > 12 || mark === ".") orders.add("day first");
    if (+second > 12) orders.add("month first");
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** A date as a spreadsheet may have respelled it, in the form that a calendar reads. */
export function respellDate(typed: string, order: DateOrder | undefined): string {
  if (/^\d+$/.test(typed)) {
    const reason = `${quote(typed)} is a bare number: a year alone, or a spreadsheet's count of days.`;
    refuseFile(reason, "Write year-month-day, or format the column as dates.");
  }
  const [day, time] = splitTimeOfDay(typed.replace(MIDNIGHT, "").replace(/(\d)T(\d)/, "$1 $2"));
  if (time && /^[\d\s./-]+$/.test(day)) return `${respellDate(day, order)} ${time}`;
  const text = typed.replace(MIDNIGHT, "").replace(YEAR_FIRST, "$1-$2-$3");
  const [, first = "", mark, second = "", year = ""] = YEAR_LAST.exec(text) ?? [];
  if (!mark || (mark === "-" && year.length < 4)) return text;
  if (year.length === 4 && (order || +first === +second)) {
    return order === "day first" ? `${year}-${second}-${first}` : `${year}-${first}-${second}`;
  }
  refuseFile(
    `${quote(typed)} is ambiguous: nothing shows the order of its day, month and year.`,
    "Write year-month-day, or name the month.",
  );
}
