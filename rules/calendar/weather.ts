import { type Climate, climateField, climateNames } from "../almanac/climate.ts";
import { placeFields } from "../almanac/place.ts";
import { weatherOn } from "../almanac/weather.ts";
import { optional } from "../core/field.ts";
import { Refusal, under } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { textField, wholeField } from "../core/scalars.ts";
import { formatNumber, plural } from "../core/words.ts";
import { type Calendar, calendarOf } from "./calendar.ts";
import { checkYear, dateOf } from "./dates.ts";
import { formatDay } from "./day.ts";
import { calendarField, dateField, settleDate } from "./fields.ts";
import { readDate } from "./reading.ts";

/** More would take a new isolate far past the free plan's CPU time. */
const MOST_DAYS = 500;

function checkDays(calendar: Calendar, first: number, days: number): void {
  const year = Math.max(366, ...calendar.shapes.map((shape) => shape.days));
  if (days > year) {
    const fix = `Give up to ${year}, and ask again for the rest.`;
    throw new Refusal("bad-input", "", `${formatNumber(days)} days is more than a year.`, fix);
  }
  checkYear(dateOf(calendar, first + days - 1).year);
}

function explainClimate(climate: Climate, latitude = 0): string {
  if (typeof climate !== "string") {
    return "The twelve normals are stretched over the calendar's year, from its first day.";
  }
  const side = latitude < 0 ? "south" : "north";
  return `The climate (${climateNames[climate]}) follows the sun, as it does ${side} of the equator.`;
}

export default defineRule({
  id: "calendar/weather",
  title: "The weather",
  about: "Invented weather for any date and climate, with a sentence to read aloud for each day.",
  source: null,
  reference: "/calendar/almanac/",
  rulings: [
    "The weather is invented, and is not the historical record.",
    "The presets and cities are approximate figures that a language model wrote, not measurements.",
  ],
  inputs: {
    calendar: calendarField,
    date: dateField({ label: "Date" }),
    days: wholeField({
      label: "Days",
      help: `Up to a year, or ${MOST_DAYS} of a longer one.`,
      min: 1,
      max: MOST_DAYS,
      default: 7,
    }),
    climate: optional(climateField),
    world: textField({
      label: "World",
      help: "Any text. The same text gives the same weather.",
      max: 1000,
      default: "candlemark",
    }),
    latitude: optional({
      ...placeFields.latitude,
      help: "In the south, a preset's seasons turn over.",
    }),
  },
  example: { calendar: "gregorian", date: "1925-3-10", world: "Arkham" },

  settle(input) {
    const calendar = calendarOf(input.calendar);
    const date = settleDate(input.calendar, "date", input.date);
    under("days", () => checkDays(calendar, readDate(calendar, date), input.days));
    const climate = input.climate ?? (input.calendar === "sajavedra" ? "sajavedra" : "temperate");
    return { ...input, date, climate };
  },

  answer(input) {
    const calendar = calendarOf(input.calendar);
    const first = readDate(calendar, input.date);
    const days = weatherOn(calendar, first, input.days, input);
    const wet = days.filter((day) => day.precipitation > 0).length;
    return {
      result: { days },
      summary: `The weather of ${formatDay(calendar, first)} (invented): ${days[0]?.sentence}`,
      working: [
        explainClimate(input.climate, input.latitude),
        "Each day's luck comes from its date and the world's text, and fades over the next few days.",
        `Rain or snow falls on ${formatNumber(wet)} of ${plural(days.length, "day")}.`,
      ],
    };
  },
});
