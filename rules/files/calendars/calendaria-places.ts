import type { Calendar } from "../../calendar/calendar.ts";
import { seasonOn } from "../../calendar/seasons.ts";
import type { PlaceRow } from "../contents.ts";
import type { JsonValue } from "../json.ts";
import type { Skipped } from "../skipped.ts";
import { upToLimit } from "./definition-parts.ts";
import { wordsOf } from "./names.ts";
import { monthlyNormals, placesOf, type SeasonWeather, type Whereabouts } from "./places.ts";

/** Millimetres in a day of each kind of wet weather, which Calendaria only names. */
const RAINFALL: readonly [RegExp, number][] = [
  [/^(drizzle|sunshower)$/, 1.5],
  [/^(rain|snow|sleet|hail|ice-storm)$/, 7],
  [/^(thunderstorm|blizzard|monsoon|hurricane|tornado)$/, 20],
];

/** A number, or a change to the season's own: `5+` or `3-`. */
function modified(part: JsonValue, base: number): number {
  const [, size, sign] = /^(\d{1,4}(?:\.\d{1,9})?)([+-])$/.exec(part.text()) ?? [];
  return size ? base + Number(sign + size) : part.number(base);
}

/** A zone's figures for a season come first, then the season's own, then the zone's for any season. */
function weatherIn(zone: JsonValue, season: JsonValue): SeasonWeather {
  const keys = [season.at("name").text(), wordsOf(season.at("name"), "")];
  const forSeason = (table: JsonValue): JsonValue =>
    keys.map((key) => table.at(key)).reduce((a, b) => a.or(b));
  const [override, own] = [forSeason(zone.at("seasonOverrides")), season.at("climate")];
  const usual = zone.at("temperatures").at("_default");
  const range =
    [override.at("temperatures"), forSeason(zone.at("temperatures")), own.at("temperatures")].find(
      (each) => each.at("min").given || each.at("max").given,
    ) ?? usual;

  const chances = new Map<string, number>();
  const listed = [...own.at("presets").members(), ...override.at("presets").members()];
  for (const preset of listed.length > 0 ? listed : zone.at("presets").members()) {
    const id = preset.at("id").keyword();
    const chance = modified(preset.at("chance"), chances.get(id) ?? Number(listed.length === 0));
    chances.set(id, preset.at("enabled").flag(true) ? Math.max(0, chance) : 0);
  }
  let [total, wet, rain] = [0, 0, 0];
  for (const [id, chance] of chances) {
    const [, falls = 0] = RAINFALL.find(([kinds]) => kinds.test(id)) ?? [];
    total += chance;
    if (falls) wet += chance;
    rain += chance * falls;
  }
  return {
    coldest: modified(range.at("min"), own.at("temperatures").at("min").number(10)),
    hottest: modified(range.at("max"), own.at("temperatures").at("max").number(22)),
    wet: wet / (total || 1),
    rain: wet ? rain / wet : 7,
  };
}

export function calendariaPlaces(
  source: JsonValue,
  calendar: Calendar,
  skipped: Skipped[],
): PlaceRow[] {
  const { seasons = [] } = calendar.definition;
  const [weather, daylight] = [source.at("weather"), source.at("daylight")];
  const isActive = (zone: JsonValue): number =>
    Number(zone.at("id").value === weather.at("activeZone").value);
  const zones = weather
    .at("zones")
    .members()
    .sort((a, b) => isActive(b) - isActive(a));
  const parts = source.at("seasons").at("values").members();
  const none = source.at("seasons").at("none");
  const given = seasons.map(
    ({ name }) => parts.find((part) => wordsOf(part.at("name"), "") === name) ?? none,
  );
  const found = upToLimit(zones, "places", skipped).map((zone, index): Whereabouts => {
    const bySeason = given.map((season) => weatherIn(zone, season));
    const yearRound = weatherIn(zone, none);
    const hours = daylight.at("enabled").flag()
      ? zone.at("longestDay").or(daylight.at("longestDay"))
      : zone.at("longestDay");
    return {
      name: wordsOf(zone.at("name"), `Zone ${index + 1}`),
      climate: monthlyNormals(calendar, (day) => bySeason[seasonOn(calendar, day)] ?? yearRound),
      latitude: zone.at("latitude").given ? zone.at("latitude").number() : undefined,
      daylight: hours.given ? (hours.number() * calendar.lengths.hour) / calendar.lengths.day : 0.5,
    };
  });
  return placesOf(found, skipped);
}
