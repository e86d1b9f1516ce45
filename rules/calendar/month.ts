import * as v from "valibot";
import type { Field } from "../core/field.ts";
import { under } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { wholeField } from "../core/scalars.ts";
import { listed, plural } from "../core/words.ts";
import { calendarOf } from "./calendar.ts";
import { monthShapeOf, yearShapeOf } from "./dates.ts";
import { formatSign } from "./day.ts";
import { calendarLimits, nameSchema, wholeSchema } from "./definition.ts";
import { calendarField, sajavedraRuling, settingsRuling } from "./fields.ts";
import { type GridDay, type MonthGrid, monthGrid } from "./grid.ts";
import { readMonth } from "./month-names.ts";

const monthField: Field<number | string> = {
  label: "Month",
  control: { kind: "custom", name: "month" },
  schema: v.union([wholeSchema(1, calendarLimits.months), nameSchema]),
  expects: "a month's name, or its number from 1",
};

function explainMonth({ rows, seasons, moons }: MonthGrid): string[] {
  const days: GridDay[] = [];
  for (const row of rows) for (const day of row.days) if (day) days.push(day);
  const on = (found: GridDay[]): string =>
    listed(found.map(({ number, name, day }) => number ?? name ?? day));
  const working = days
    .filter((day) => day.seasonStarts)
    .slice(0, seasons.length)
    .map((day) => `The ${seasons[day.season ?? 0]?.name} season begins on day ${on([day])}.`);
  moons.forEach(({ name }, index) => {
    const full = days.filter((day) => day.moons[index] === 4);
    if (full.length > 0 && full.length < 20)
      working.push(`${name} is full on ${full.length > 1 ? "days" : "day"} ${on(full)}.`);
  });
  return working;
}

export default defineRule({
  id: "calendar/month",
  title: "A month at a glance",
  about: "Any month laid out in weeks, with its seasons, moons, festival days and sign.",
  rulings: [sajavedraRuling, settingsRuling],
  inputs: {
    calendar: calendarField,
    year: wholeField({ label: "Year", min: -calendarLimits.year, max: calendarLimits.year }),
    month: monthField,
  },
  example: { year: "112", month: "5" },

  settle({ calendar: choice, year, month: typed }) {
    const calendar = calendarOf(choice);
    under("year", () => yearShapeOf(calendar, year));
    const { month } = under("month", () =>
      monthShapeOf(calendar, year, readMonth(calendar, `${typed}`)),
    );
    return { calendar: choice, year, month };
  },

  answer({ calendar, year, month }) {
    const grid = monthGrid(calendarOf(calendar), year, month);
    const { sign, yearOfSign, weekdays } = grid;
    const opens = weekdays[grid.rows.find((row) => !row.festival)?.days.findIndex(Boolean) ?? -1];
    const during = sign && yearOfSign ? `, in ${formatSign({ sign, yearOfSign })},` : "";
    return {
      result: grid,
      summary: `${grid.monthName} ${grid.yearText}${during} has ${plural(grid.days, "day")}${opens ? ` and opens on ${opens}` : ""}.`,
      working: [
        opens
          ? `The week runs ${listed(weekdays)}.`
          : "The month is outside the week, so its days have no weekday.",
        ...explainMonth(grid),
      ],
    };
  },
});
