import { eclipseName } from "../../../../rules/almanac/eclipses.ts";
import { accuracyNotes, accuracyOn, type Sky, skyOn } from "../../../../rules/almanac/sky.ts";
import { astronomySource } from "../../../../rules/almanac/sky-inputs.ts";
import type { Whereabouts } from "../../../../rules/almanac/sky-track.ts";
import type { WeatherDay } from "../../../../rules/almanac/weather.ts";
import { skyNames } from "../../../../rules/almanac/weather-figures.ts";
import {
  formatPrecipitation,
  formatTemperature,
  formatWind,
  type WeatherUnits,
} from "../../../../rules/almanac/weather-units.ts";
import type { Calendar } from "../../../../rules/calendar/calendar.ts";
import { describeDay } from "../../../../rules/calendar/day.ts";
import { monthGrid } from "../../../../rules/calendar/grid.ts";
import { isEarth } from "../../../../rules/calendar/sun.ts";
import { capitalised, formatSigned } from "../../../../rules/core/words.ts";
import { creditOf, type Span } from "../../../sheets/calendar/sheet.ts";
import { creditTo } from "../../../sheets/credit.ts";
import { type Options, pageSize } from "../../../sheets/options.ts";
import type { Layout, Page } from "../../../sheets/page.ts";
import { pageFrameOf } from "../../../sheets/page-frame.ts";
import { tableParts } from "../../../sheets/table.ts";

export interface Almanac {
  readonly calendar: Calendar;
  readonly months: readonly Span[];
  readonly title: string;
  /** Without one there is no sky. */
  readonly place?: Whereabouts;
  /** The days whose weather the audience may know. */
  readonly weather: readonly WeatherDay[];
}

const NONE = "—";

function skyCells(calendar: Calendar, sky: Sky): Record<string, string> {
  const { sunrise, sunset, moonrise, moonset, twilight, polar, eclipse, moons } = sky;
  const quarters = moons.filter(({ phase }) => !/waxing|waning/.test(phase));
  const events = [
    eclipse && `${capitalised(eclipseName(calendar, eclipse))}, ${eclipse.peak}`,
    ...quarters.map(({ name, phase }) => `${name} ${phase}`),
    polar && (polar === "day" ? "Midnight sun" : "No sun"),
  ];
  return {
    Dawn: twilight.civil.dawn ?? NONE,
    Sunrise: sunrise ?? NONE,
    Sunset: sunset ?? NONE,
    Dusk: twilight.civil.dusk ?? NONE,
    ...(moons.length > 0 && { Moonrise: moonrise ?? NONE, Moonset: moonset ?? NONE }),
    "In the sky": events.filter(Boolean).join(". "),
  };
}

function weatherCells(day: WeatherDay, units: WeatherUnits): Record<string, string> {
  const { low, high, precipitation, wind, windFrom, sky, sentence } = day;
  return {
    Low: formatTemperature(low, units),
    High: formatTemperature(high, units),
    Fall: precipitation > 0 ? formatPrecipitation(precipitation, units) : "",
    Wind: `${windFrom} ${formatWind(wind, units)}`,
    Weather: `${skyNames[sky]}. ${sentence}`,
  };
}

function smallPrint({ calendar, months, place, weather }: Almanac): string {
  const notes = months.map(({ first }) => place && accuracyNotes[accuracyOn(calendar, first)]);
  return [
    place && isEarth(calendar) ? creditTo(astronomySource) : creditOf(calendar),
    ...new Set(notes),
    weather.length > 0 && "The weather is invented, and is not the historical record.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** For each month, a page of its sky and a page of its weather. */
export function layOutAlmanac(almanac: Almanac, options: Options): Layout {
  const { calendar, months, title, place } = almanac;
  const credit = smallPrint(almanac);
  const frame = pageFrameOf(pageSize(options, "portrait"), credit, options.audience);
  const clock = place && isEarth(calendar) ? ` · UTC${formatSigned(place.utcOffset)}` : "";
  const weather = new Map(almanac.weather.map((day) => [day.dayNumber, day]));

  function tablePages(
    { year, month, first, last }: Span,
    size: number,
    cellsOn: (day: number) => Record<string, string> | undefined,
  ): Page[] {
    const lines: Record<string, string>[] = [];
    for (let day = first; day <= last; day++) {
      const cells = cellsOn(day);
      const { text, weekday } = describeDay(calendar, day);
      if (cells) lines.push({ Date: text, Day: weekday ?? "", ...cells });
    }
    if (!lines[0]) return [];
    const table = { columns: Object.keys(lines[0]), rows: lines.map(Object.values) };
    const { head, body } = tableParts(table, frame.width, size);
    const { monthName, yearText } = monthGrid(calendar, year, month);
    return frame.pages([...frame.head(`${monthName} ${yearText}`, title + clock), ...head], body);
  }

  function* pages(): Generator<Page> {
    for (const month of months) {
      yield* tablePages(
        month,
        10,
        (day) => place && skyCells(calendar, skyOn(calendar, day, place)),
      );
      yield* tablePages(month, 8.5, (number) => {
        const day = weather.get(number);
        return day && weatherCells(day, options.units);
      });
    }
  }

  const withWeather = months.filter(({ first }) => weather.has(first));
  return {
    title: `Almanac: ${title}`,
    credit,
    expectedPages: (place ? months.length : 0) + withWeather.length,
    pages: pages(),
  };
}
