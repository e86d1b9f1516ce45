import { formatNumber } from "../core/words.ts";

/** °C, mm and km/h, or °F, inches and mph. Figures are always stored in the first. */
export type WeatherUnits = "metric" | "imperial";

export const MM_IN_INCH = 25.4;
const KM_IN_MILE = 1.609344;

export function toFahrenheit(celsius: number): number {
  return celsius * 1.8 + 32;
}

/** The figures of a day that have a unit, and what that is beside °F. */
export const imperialUnits = { high: "°F", low: "°F", precipitation: "in", wind: "mph" } as const;

export type WeatherMeasure = keyof typeof imperialUnits;

const METRIC_IN = { "°F": 1 / 1.8, in: MM_IN_INCH, mph: KM_IN_MILE };
const zeroOf = (measure: WeatherMeasure): number => (imperialUnits[measure] === "°F" ? 32 : 0);
const hundredths = (figure: number): number => Math.round(figure * 100) / 100;

export function toImperial(measure: WeatherMeasure, figure: number): number {
  const imperial = figure / METRIC_IN[imperialUnits[measure]] + zeroOf(measure);
  return measure === "precipitation" ? hundredths(imperial) : Math.round(imperial);
}

export function fromImperial(measure: WeatherMeasure, figure: number): number {
  return hundredths((figure - zeroOf(measure)) * METRIC_IN[imperialUnits[measure]]);
}

/** `−3°` or `27°`, for where the scale is plain. */
export function formatDegrees(celsius: number, units: WeatherUnits): string {
  return `${formatNumber(Math.round(units === "metric" ? celsius : toFahrenheit(celsius)))}°`;
}

/** `−3 °C` or `27 °F` */
export function formatTemperature(celsius: number, units: WeatherUnits): string {
  return formatDegrees(celsius, units).replace("°", units === "metric" ? " °C" : " °F");
}

/** `4.2 mm` or `0.17 in` */
export function formatPrecipitation(mm: number, units: WeatherUnits): string {
  if (units === "imperial") return `${formatNumber(mm / MM_IN_INCH)} in`;
  return `${formatNumber(mm < 10 ? mm : Math.round(mm))} mm`;
}

/** `19 km/h` or `12 mph` */
export function formatWind(kmh: number, units: WeatherUnits): string {
  return units === "metric" ? `${Math.round(kmh)} km/h` : `${Math.round(kmh / KM_IN_MILE)} mph`;
}
