import { formatNumber } from "../core/words.ts";

/** °C, mm and km/h, or °F, inches and mph. Figures are always stored in the first. */
export type WeatherUnits = "metric" | "imperial";

export const MM_IN_INCH = 25.4;

export function toFahrenheit(celsius: number): number {
  return celsius * 1.8 + 32;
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
  return units === "metric" ? `${Math.round(kmh)} km/h` : `${Math.round(kmh / 1.609344)} mph`;
}
