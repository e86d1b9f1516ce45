import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import { dayNumberOf } from "../../../../rules/calendar/dates.ts";
import { describeDay, formatSign } from "../../../../rules/calendar/day.ts";
import { signOf } from "../../../../rules/calendar/signs.ts";
import { listed } from "../../../../rules/core/words.ts";
import type { Section } from "../../../sheets/reference/section.ts";

export default function calendarSummary(): Section[] {
  const calendar = calendarOf("sajavedra");
  const { definition } = calendar;
  const { names = [], years = 0 } = definition.signs ?? {};
  const start = describeDay(calendar, calendar.start);
  const sign = signOf(definition, start.year);
  const months = definition.months.map(({ name, days }, index) => {
    const first = dayNumberOf(calendar, { year: start.year, month: index + 1, day: 1 });
    const { season, dayOfYear } = describeDay(calendar, first);
    return [`${index + 1}`, name, `${dayOfYear}–${dayOfYear + days - 1}`, season ?? ""];
  });
  const signs = names.map((name, index) => {
    const began = index * years + 1;
    const span =
      began + years <= start.year && name !== start.sign
        ? `${began}–${began + years - 1}`
        : `from ${began}`;
    return [name, name === start.nextSign ? "after a portent" : span];
  });
  return [
    [
      "The Sajavedran year",
      `The year has ${start.daysInYear} days in ${months.length} equal months, with a wet season and a dry one. A date is written year, month, day: ${start.date} is ${start.text}.`,
      { columns: ["", "Month", "Days of the year", "Season"], rows: months },
    ],
    ["The week", `${listed(definition.weekdays)}. Every month opens on ${start.weekday}.`],
    [
      "The signs",
      `Each sign rules for ${years} years, but it gives way only to a portent, so it can overstay. Play starts in ${start.year}${sign ? `, ${formatSign(sign)}` : ""}. Once the GM declares a portent, the next sign comes in with the new year.`,
      { columns: ["Sign", "Years"], rows: signs },
    ],
  ];
}
