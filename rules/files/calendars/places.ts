import { type Climate, climateField, type Normals } from "../../almanac/climate.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import { shapeOf } from "../../calendar/dates.ts";
import { mod } from "../../calendar/tally.ts";
import { readField } from "../../core/field.ts";
import { quote } from "../../core/refusal.ts";
import type { PlaceRow } from "../contents.ts";
import { left, type Skipped } from "../skipped.ts";

/** What a tool says of a season's weather: its extremes in °C, and its rain. */
export interface SeasonWeather {
  readonly coldest: number;
  readonly hottest: number;
  /** The share of days that are wet. */
  readonly wet: number;
  /** Millimetres on a wet day. */
  readonly rain: number;
}

/** A place as a tool has it. Without a latitude, one is worked out from its daylight. */
export interface Whereabouts {
  readonly name: string;
  readonly climate: Climate;
  readonly latitude?: number;
  /** The share of the calendar's longest day that is light here. */
  readonly daylight?: number;
  readonly utcOffset?: number;
}

export const MOST_PLACES = 50;
const SAMPLES = 4;
const DAYS_IN_MONTH = 365.25 / 12;
const EARTH_TILT = (23.44 * Math.PI) / 180;
const USUAL_LATITUDE = 45;

function within(value: number, min: number, max: number): number {
  return Math.round(10 * Math.max(min, Math.min(value, max))) / 10 + 0;
}

/** Monthly normals from the weather of this year's days. A usual day keeps to the middle half of the range. */
export function monthlyNormals(
  calendar: Calendar,
  weatherOn: (dayNumber: number) => SeasonWeather,
): Climate {
  const ordinal = calendar.days.ordinalAt(calendar.start);
  const [opens, { days }] = [calendar.days.before(ordinal), shapeOf(calendar, ordinal)];
  const months = Array.from({ length: 12 }, (_, month) => {
    const samples = Array.from({ length: SAMPLES }, (_, index) =>
      weatherOn(opens + Math.floor((days * (month + (index + 0.5) / SAMPLES)) / 12)),
    );
    const mean = (of: keyof SeasonWeather): number =>
      samples.reduce((sum, sample) => sum + sample[of], 0) / SAMPLES;
    const middle = (mean("coldest") + mean("hottest")) / 2;
    const swing = Math.abs(mean("hottest") - mean("coldest")) / 4;
    const wetDays = within(mean("wet") * DAYS_IN_MONTH, 0, DAYS_IN_MONTH);
    return {
      high: within(middle + swing, -100, 70),
      low: within(middle - swing, -100, 70),
      wetDays,
      precipitation: within(wetDays * within(mean("rain"), 1, 100), 0, 5000),
    };
  });
  const row = (name: keyof Normals): [string, number[]] => [
    name,
    months.map((month) => month[name]),
  ];
  const names = ["high", "low", "wetDays", "precipitation"] as const;
  return readField(climateField, Object.fromEntries(names.map(row)));
}

/** The sunrise equation, solved for the latitude at a solstice. */
function latitudeOf(daylight: number): number {
  const angle = Math.PI * Math.max(0, Math.min(daylight, 1));
  return Math.round((Math.atan(-Math.cos(angle) / Math.tan(EARTH_TILT)) * 180) / Math.PI) + 0;
}

/** `found` has the current place first. */
export function placesOf(found: readonly Whereabouts[], skipped: Skipped[]): PlaceRow[] {
  const places = new Map<string, PlaceRow>();
  for (const { name, climate, latitude, daylight, utcOffset = 0 } of found) {
    if (places.has(name.toLowerCase())) {
      skipped.push(left(`The second place called ${quote(name)}`, "Places go by their names."));
      continue;
    }
    const offset = Math.round(Math.max(-14, Math.min(utcOffset, 14)) * 100) / 100 + 0;
    places.set(name.toLowerCase(), {
      name,
      latitude: within(
        latitude ?? (daylight === undefined ? USUAL_LATITUDE : latitudeOf(daylight)),
        -90,
        90,
      ),
      longitude: within(mod(15 * offset + 180, 360) - 180, -180, 180),
      utcOffset: offset,
      climate,
    });
  }
  if (found.some(({ latitude }) => latitude === undefined)) {
    const why = `Where the file has none, it is worked out from the hours of daylight, or else is ${USUAL_LATITUDE}° north.`;
    skipped.push(left("The places' latitudes", why));
  }
  if (found.length > 0) {
    const why = "The climates carry over, and Candlemark makes its own days from them.";
    skipped.push(left("The weather of each day", why));
  }
  return [...places.values()];
}
