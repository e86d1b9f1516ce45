// What the rules of the sky and of eclipses share.

import type { CalendarChoice } from "../calendar/calendar.ts";
import { calendarField, dateField, settleDate } from "../calendar/fields.ts";
import { optional } from "../core/field.ts";
import type { Source } from "../core/systems.ts";
import { nearestOffset, placeFields } from "./place.ts";

export const astronomySource: Source = {
  post: "Astronomy Engine",
  by: "Don Cross",
  address: "https://github.com/cosinekitty/astronomy",
};

export const skyFields = {
  calendar: calendarField,
  date: dateField({ label: "Date" }),
  latitude: placeFields.latitude,
  longitude: { ...placeFields.longitude, default: 0 },
  utcOffset: optional(placeFields.utcOffset),
};

interface SkyInput {
  readonly calendar: CalendarChoice;
  readonly date: string;
  readonly longitude: number;
  readonly utcOffset?: number;
}

/** Without an offset, a place keeps the whole hour that is nearest to its sun. */
export function settleSky<T extends SkyInput>(input: T): T & { utcOffset: number } {
  return Object.assign(input, {
    date: settleDate(input.calendar, "date", input.date),
    utcOffset: input.utcOffset ?? nearestOffset(input.longitude),
  });
}

export const eclipseRulings = [
  "An eclipse counts only while it is above the horizon, and belongs to the day on which the most of it is seen.",
  "An invented moon's eclipses fall on its new and full days, by day for the sun and in the evening for the moon, and are seen wherever there is a day or an evening.",
];

/** New York, as the list of cities has it. */
export const exampleSky = {
  calendar: "gregorian",
  latitude: "40.81",
  longitude: "-73.95",
  utcOffset: "-5",
};
