import type { ClimateId } from "../../almanac/climate.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import { nextSeason, seasonSpan } from "../../calendar/seasons.ts";
import { quote } from "../../core/refusal.ts";
import type { PlaceRow } from "../contents.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped } from "../skipped.ts";
import { type Daylight, upToLimit } from "./definition-parts.ts";
import { nameOf } from "./names.ts";
import { monthlyNormals, placesOf, type SeasonWeather, type Whereabouts } from "./places.ts";

/** A file names a built-in location and gives none of its figures. These are our nearest. */
const BUILT_IN = new Map<string, ClimateId>([
  // Its days are 13 to 21 °C all year.
  ["equatorial", "highland"],
  ["monsoon", "monsoon"],
  ["warm desert", "desert"],
  ["cold desert", "cold-desert"],
  ["tropical savanna", "savanna"],
  ["steppes", "steppe"],
  ["warm and rainy", "temperate"],
  ["warm with dry summer", "mediterranean"],
  ["warm with dry winter", "subtropical"],
  ["cool and rainy", "continental"],
  ["cool with dry winter", "continental"],
  ["tundra", "subarctic"],
  ["polar: arctic", "tundra"],
  ["polar: antarctic", "polar"],
]);

function hoursIn(time: JsonValue, data: JsonValue): number {
  const minutes = data.at("clock").at("minutes").number(60) || 60;
  return time.at("hour").number(0) + time.at("minute").number(0) / minutes;
}

/** The light in each of a list of seasons: the calendar's own, or a location's. */
export function fantasyDaylight(seasons: JsonValue, data: JsonValue): Daylight[] {
  return data
    .at("seasons")
    .at("data")
    .list()
    .flatMap((season, index) => {
      const time = seasons.at(index).at("time");
      if (!time.given) return [];
      const hours = hoursIn(time.at("sunset"), data) - hoursIn(time.at("sunrise"), data);
      return { season: nameOf(season.at("name"), `Season ${index + 1}`), hours };
    });
}

/** A season's weather holds for its `duration`, and then turns evenly into the next one's. */
function weatherAt(
  location: JsonValue,
  data: JsonValue,
  calendar: Calendar,
): (dayNumber: number) => SeasonWeather {
  const settings = data.at("seasons").at("global_settings");
  const isFahrenheit = /^(imperial|both_i)$/.test(settings.at("temp_sys").keyword());
  const celsius = (part: JsonValue): number =>
    isFahrenheit ? (part.number(50) - 32) / 1.8 : part.number(10);
  const given = data.at("seasons").at("data").list();
  const names = given.map((season, index) => nameOf(season.at("name"), `Season ${index + 1}`));
  const seasons = (calendar.definition.seasons ?? []).map(({ name, days }) => {
    const index = names.indexOf(name);
    const weather = location.at("seasons").at(index).at("weather");
    return {
      holds: days ? (given[index]?.at("duration").number(0) ?? 0) : 0,
      coldest: celsius(weather.at("temp_low")),
      hottest: celsius(weather.at("temp_high")),
      wet: weather.at("precipitation").number(0),
      rain: 1 + 15 * weather.at("precipitation_intensity").number(0),
    };
  });
  return (dayNumber) => {
    const day = dayNumber - Math.round(settings.at("weather_offset").number(0));
    const { season, first, next } = seasonSpan(calendar, day);
    const [now, then] = [season, nextSeason(calendar, day)?.season ?? 0].map((at) => seasons[at]);
    if (!now || !then) return { coldest: 0, hottest: 20, wet: 0, rain: 0 };
    const turned = Math.max(0, day - first - now.holds) / Math.max(1, next - first - now.holds);
    const mixed = (of: keyof SeasonWeather): number => now[of] + turned * (then[of] - now[of]);
    return {
      coldest: mixed("coldest"),
      hottest: mixed("hottest"),
      wet: mixed("wet"),
      rain: mixed("rain"),
    };
  };
}

export function fantasyPlaces(
  file: JsonValue,
  calendar: Calendar,
  longest: string | undefined,
  skipped: Skipped[],
): PlaceRow[] {
  const [data, now] = [file.at("static_data"), file.at("dynamic_data")];
  const shareOf = (seasons: JsonValue): number | undefined => {
    const light = fantasyDaylight(seasons, data).find(({ season }) => season === longest);
    return light && (light.hours * calendar.lengths.hour) / calendar.lengths.day;
  };
  const daylight = shareOf(data.at("seasons").at("data"));
  const found = upToLimit(data.at("seasons").at("locations"), "places", skipped).map(
    (location, index): Whereabouts => ({
      name: nameOf(location.at("name"), `Location ${index + 1}`),
      climate: calendar.definition.seasons
        ? monthlyNormals(calendar, weatherAt(location, data, calendar))
        : "temperate",
      daylight: location.at("settings").at("season_based_time").flag()
        ? daylight
        : (shareOf(location.at("seasons")) ?? daylight),
      utcOffset: hoursIn(location.at("settings").at("timezone"), data),
    }),
  );
  const current = now.at("location");
  if (now.at("custom_location").flag())
    found.unshift(...found.splice(Number(current.text()) || 0, 1));
  else if (current.given && data.at("seasons").at("global_settings").at("enable_weather").flag()) {
    const [name, climate] = [nameOf(current, "Here"), BUILT_IN.get(current.keyword())];
    if (!climate)
      skipped.push(
        left(`The climate of ${quote(name)}`, "It is not in the file, so it is temperate."),
      );
    found.unshift({ name, climate: climate ?? "temperate", daylight });
  }
  return placesOf(found, skipped);
}
