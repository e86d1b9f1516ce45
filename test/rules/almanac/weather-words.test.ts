import { describe, expect, it } from "vitest";
import { climateIds } from "../../../rules/almanac/climate.ts";
import { weatherOn } from "../../../rules/almanac/weather.ts";
import { skyNames, weatherFields } from "../../../rules/almanac/weather-figures.ts";
import { overruleWeather } from "../../../rules/almanac/weather-overrule.ts";
import {
  formatPrecipitation,
  formatTemperature,
  formatWind,
} from "../../../rules/almanac/weather-units.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { readInputs } from "../../../rules/core/inputs.ts";

const days = climateIds.flatMap((climate) =>
  weatherOn(calendarOf("gregorian"), 700_000, 1500, { climate, world: climate }),
);
const FALLING = /rain|drizzl|shower|snow|sleet|flakes|blizzard|downpour|deluge|thunder/i;

describe("a day's sentence", () => {
  it.each([
    ["has no figures", (day) => /^[A-Z][a-z ,;-]+\.$/.test(day.sentence)],
    [
      "has rain or snow when some falls",
      (day) => FALLING.test(day.sentence) === day.precipitation > 0,
    ],
    ["has snow only in the cold", (day) => !/snow|blizzard/i.test(day.sentence) || day.low <= 0.5],
    ["has no rain in a frost", (day) => !/rain|drizzl/i.test(day.sentence) || day.high > 0],
    ["has fog only in light air", (day) => !/fog|mist/i.test(day.sentence) || day.wind < 12],
    [
      "is hot only in the heat",
      (day) => !/\bhot\b|heat|swelter/.test(day.sentence) || day.high >= 30,
    ],
  ])("%s", (_, holds) => {
    expect(days.filter((day) => !holds(day)).slice(0, 3)).toEqual([]);
  });

  it("is varied, even in a desert, and every sky is seen", () => {
    const month = weatherOn(calendarOf("gregorian"), 180, 30, { climate: "desert", world: "a" });
    expect(new Set(month.map((day) => day.sentence)).size).toBeGreaterThan(25);
    expect(new Set(days.map((day) => day.sky))).toEqual(new Set(Object.keys(skyNames)));
  });
});

describe("overruling a day", () => {
  const rainy = {
    high: 15,
    low: 8,
    precipitation: 12,
    wind: 20,
    windFrom: "W",
    sky: "rain",
  } as const;

  it.each([
    [{ sky: "clear" }, { precipitation: 0, high: 15 }, /sky/],
    [{ precipitation: 0 }, { sky: "overcast" }, /cloud|grey/],
    [{ high: -5 }, { low: -12, sky: "snow" }, /snow/i],
    [{ low: 20 }, { high: 20, sky: "rain" }, /mild|neither/],
    [{ sky: "snow", wind: 70 }, { high: 2, low: -5, precipitation: 6 }, /blizzard/],
    [{ sky: "snow", high: 30 }, { sky: "snow", high: 30 }, /snow/i],
    [{ sky: "fog" }, { precipitation: 0, wind: 9 }, /fog|mist/i],
    [{ windFrom: "NE", high: undefined }, { high: 15, sky: "rain" }, /north-east/],
  ] as const)("with %o brings the rest into line", (given, figures, words) => {
    expect(overruleWeather(rainy, given)).toMatchObject({
      ...figures,
      sentence: expect.stringMatching(words),
    });
  });

  it("changes nothing when given nothing, or the day's own figures", () => {
    for (const day of days.filter((_, at) => at % 20 === 0)) {
      const { date: _date, dayNumber: _number, sentence: _sentence, ...figures } = day;
      expect(overruleWeather(day, {})).toEqual(day);
      expect(overruleWeather(day, readInputs(weatherFields, figures))).toEqual(day);
    }
  });
});

it.each([
  [formatTemperature, -40, "−40 °C", "−40 °F"],
  [formatTemperature, -0.3, "0 °C", "31 °F"],
  [formatPrecipitation, 25.4, "25 mm", "1 in"],
  [formatPrecipitation, 0.1, "0.1 mm", "0.004 in"],
  [formatWind, 100, "100 km/h", "62 mph"],
])("writes a figure in either units: %#", (format, figure, metric, imperial) => {
  expect([format(figure, "metric"), format(figure, "imperial")]).toEqual([metric, imperial]);
});
