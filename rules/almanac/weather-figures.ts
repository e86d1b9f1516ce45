import type { Input } from "../core/field.ts";
import { choiceField, numberField } from "../core/scalars.ts";

export const skyNames = {
  clear: "Clear",
  fair: "Fair",
  cloudy: "Cloudy",
  overcast: "Overcast",
  fog: "Fog",
  drizzle: "Drizzle",
  rain: "Rain",
  thunderstorm: "Thunderstorm",
  sleet: "Sleet",
  snow: "Snow",
} as const;

export type WeatherSky = keyof typeof skyNames;

export const windNames = {
  N: "north",
  NE: "north-east",
  E: "east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  W: "west",
  NW: "north-west",
} as const;

function optionsOf<K extends string>(names: Record<K, string>): { value: K; label: string }[] {
  return (Object.keys(names) as K[]).map((value) => ({ value, label: names[value] }));
}

/** The figures of a day, which a GM may overrule. They hold all that any climate can give. */
export const weatherFields = {
  high: numberField({ label: "High", unit: "°C", min: -200, max: 200 }),
  low: numberField({ label: "Low", unit: "°C", min: -200, max: 200 }),
  precipitation: numberField({ label: "Precipitation", unit: "mm", min: 0, max: 20_000 }),
  wind: numberField({ label: "Wind", unit: "km/h", min: 0, max: 500 }),
  windFrom: choiceField({ label: "Wind from", options: /* @__PURE__ */ optionsOf(windNames) }),
  sky: choiceField({ label: "Sky", options: /* @__PURE__ */ optionsOf(skyNames) }),
};

export type WeatherFigures = Input<typeof weatherFields>;

/** The millimetres of a typical day under each sky from which something falls. */
export const usualFall: Readonly<Partial<Record<WeatherSky, number>>> = {
  drizzle: 1,
  rain: 8,
  thunderstorm: 20,
  sleet: 4,
  snow: 6,
};

/** What so many millimetres fall as, on a day with this high and low. */
export function fallingAs(high: number, low: number, precipitation: number): WeatherSky {
  if (high <= 4 && high + low <= 1) return "snow";
  if (high <= 7 && low <= 0.5) return "sleet";
  return precipitation < 2 ? "drizzle" : "rain";
}
