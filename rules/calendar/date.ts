import { optional } from "../core/field.ts";
import { under } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { textField } from "../core/scalars.ts";
import { formatNumber, listed, plural } from "../core/words.ts";
import { calendarOf } from "./calendar.ts";
import { type Day, describeDay, formatDay, formatSign } from "./day.ts";
import { calendarField, dateField, sajavedraRuling, settingsRuling, settleDate } from "./fields.ts";
import { addDuration } from "./moving.ts";
import { readDate } from "./reading.ts";

function explainDay(day: Day): string[] {
  const { sign, yearOfSign, moons, cycles } = day;
  const working = [
    `${day.text} is day ${day.dayOfYear} of its year's ${day.daysInYear}, and day number ${formatNumber(day.dayNumber)}, counting 1-1-1 as 0.`,
  ];
  if (day.era) working.push(`It is in year ${day.yearOfEra} of the era ${day.era}.`);
  if (sign && yearOfSign && day.overdue) {
    working.push(
      `The ${sign} is overdue: the ${day.nextSign} comes only at the new year after a portent.`,
    );
  }
  if (day.mood) working.push(`The portent that brought in the ${sign}: ${day.mood}`);
  const states = [
    ...moons.map(({ name, phase }) => `${name}: ${phase}`),
    ...cycles.map(({ name, value }) => `${name}: ${value}`),
  ];
  if (states.length > 0) working.push(`${listed(states)}.`);
  return working;
}

export default defineRule({
  id: "calendar/date",
  title: "What day is it?",
  about: "The weekday, season, moons and sign of any date, or of the day some time after it.",
  rulings: [
    sajavedraRuling,
    settingsRuling,
    "Whole years and months move along the calendar first, passing over festivals, and stop at the end of a shorter month. Part of a day is dropped.",
  ],
  inputs: {
    calendar: calendarField,
    date: dateField({ label: "Date" }),
    add: optional(
      textField({
        label: "Time to add",
        help: "Such as 12 weeks or -1 year 3 days. A bare number is days.",
        max: 100,
      }),
    ),
  },
  example: { date: "112-3-20", add: "12 weeks" },

  settle: (input) => Object.assign(input, { date: settleDate(input.calendar, "date", input.date) }),

  answer({ calendar: choice, date, add }) {
    const calendar = calendarOf(choice);
    const from = readDate(calendar, date);
    const to = add === undefined ? from : under("add", () => addDuration(calendar, from, add));
    const day = describeDay(calendar, to);
    const { weekday, dayName, season, sign, yearOfSign } = day;
    const working = explainDay(day);
    let summary = weekday ? `${weekday}, ${day.text}` : `${day.text}, a day outside the week`;
    if (dayName && !day.text.includes(dayName)) summary += ` (${dayName})`;
    if (season) summary += `, in the ${season} season`;
    if (sign && yearOfSign) summary += `, in ${formatSign({ sign, yearOfSign })}`;
    if (to !== from) {
      const move = `${plural(Math.abs(to - from), "day")} ${to > from ? "after" : "before"} ${formatDay(calendar, from)}`;
      working.unshift(`In this calendar, ${add} comes to ${move}.`);
      summary = `${move} it ${to > from ? "is" : "was"} ${summary}`;
    } else summary = `It is ${summary}`;
    return { result: day, summary: `${summary}.`, working };
  },
});
