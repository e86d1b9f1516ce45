import { defineRule } from "../core/rule.ts";
import { formatNumber, listed, plural } from "../core/words.ts";
import { type Calendar, calendarOf } from "./calendar.ts";
import { placeOf } from "./dates.ts";
import { formatDay } from "./day.ts";
import { calendarField, dateField, sajavedraRuling, settleDate } from "./fields.ts";
import { addYears, addYearsAndMonths } from "./moving.ts";
import { readDate } from "./reading.ts";

/** The whole years, then months, then days from one day to a later one. */
function calendarSpan(calendar: Calendar, first: number, last: number): string {
  const end = placeOf(calendar, last);
  let years = end.ordinal - calendar.days.ordinalAt(first);
  if (addYears(calendar, first, years) > last) years--;
  const anniversary = addYears(calendar, first, years);
  const { ordinal, monthShape } = placeOf(calendar, anniversary);
  const reached = calendar.months.before(end.ordinal) + end.monthShape.monthsBefore;
  let months = reached - calendar.months.before(ordinal) - monthShape.monthsBefore;
  if (monthShape.definition.festival) months++;
  if (end.monthShape.definition.festival) months--;
  if (addYearsAndMonths(calendar, first, years, months) > last) months--;
  const days = last - addYearsAndMonths(calendar, first, years, months);
  const parts = [plural(years, "year"), plural(months, "month"), plural(days, "day")];
  return listed(parts.filter((part) => part[0] !== "0")) || "0 days";
}

export default defineRule({
  id: "calendar/between",
  title: "Days between dates",
  about: "How many days lie between two dates, and how many years and months that makes.",
  rulings: [sajavedraRuling],
  inputs: {
    calendar: calendarField,
    from: dateField({ label: "From" }),
    to: dateField({ label: "To" }),
  },
  example: { from: "101-1-1", to: "112-3-20" },

  settle: ({ calendar, from, to }) => ({
    calendar,
    from: settleDate(calendar, "from", from),
    to: settleDate(calendar, "to", to),
  }),

  answer(input) {
    const calendar = calendarOf(input.calendar);
    const from = readDate(calendar, input.from);
    const to = readDate(calendar, input.to);
    const days = to - from;
    const span = calendarSpan(calendar, Math.min(from, to), Math.max(from, to));
    const count = plural(Math.abs(days), "day");
    const fromText = formatDay(calendar, from);
    const toText = formatDay(calendar, to);
    return {
      result: { days, span },
      summary: `${toText} is ${count} ${days < 0 ? "before" : "after"} ${fromText}${span === count ? "" : `: ${span}`}.`,
      working: [
        `Counting 1-1-1 as 0, ${fromText} is day number ${formatNumber(from)} and ${toText} is ${formatNumber(to)}.`,
        `The difference is ${formatNumber(days)}, with every leap day and festival counted.`,
      ],
    };
  },
});
