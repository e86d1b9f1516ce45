import { fallingAs, usualFall, type WeatherFigures, type WeatherSky } from "./weather-figures.ts";
import { describeWeather } from "./weather-words.ts";

function skyAfter(was: WeatherSky, high: number, low: number, precipitation: number): WeatherSky {
  if (precipitation === 0) return usualFall[was] ? "overcast" : was;
  const falling = fallingAs(high, low, precipitation);
  return was === "thunderstorm" && falling === "rain" ? was : falling;
}

/** The high nearest to this one at which such a sky is likely. */
function highUnder(sky: WeatherSky | undefined, high: number): number {
  if (sky === "snow") return Math.min(high, 2);
  if (sky === "sleet") return Math.min(Math.max(high, 1), 4);
  return sky && usualFall[sky] ? Math.max(high, 4) : high;
}

/**
 * A day with some figures overruled, and worded again. Those that are given stand, and the rest
 * give way to them: a clear sky stops the rain, snow brings cold, and warmth turns snow to rain.
 */
export function overruleWeather<Day extends WeatherFigures>(
  day: Day,
  given: Partial<WeatherFigures>,
): Day & { readonly sentence: string } {
  const high = given.high ?? Math.max(highUnder(given.sky, day.high), given.low ?? -Infinity);
  // A night keeps its distance from the day.
  const low = Math.min(high, given.low ?? Math.round((day.low + high - day.high) * 10) / 10);
  const fall = given.sky && usualFall[given.sky];
  const isKept = !given.sky || given.sky === day.sky;
  const precipitation = given.precipitation ?? (isKept ? day.precipitation : (fall ?? 0));
  const wind = given.wind ?? (given.sky === "fog" ? Math.min(day.wind, 9) : day.wind);
  const unfogged = day.sky === "fog" && wind >= 20 ? "overcast" : day.sky;
  const sky = given.sky ?? skyAfter(unfogged, high, low, precipitation);
  const figures = { high, low, precipitation, wind, windFrom: given.windFrom ?? day.windFrom, sky };
  return { ...day, ...figures, sentence: describeWeather(figures) };
}
