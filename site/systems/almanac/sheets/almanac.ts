import { MOST_DAYS_ASKED } from "../../../../rules/almanac/campaign/forecast.ts";
import { cities } from "../../../../rules/almanac/cities.ts";
import { formatCoordinates } from "../../../../rules/almanac/place.ts";
import type { WeatherDay } from "../../../../rules/almanac/weather.ts";
import { type Calendar, calendarOf } from "../../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../../rules/calendar/dates.ts";
import { writeDate } from "../../../../rules/calendar/day.ts";
import { readDate } from "../../../../rules/calendar/reading.ts";
import type sky from "../../../../rules/calendar/sky.ts";
import type weather from "../../../../rules/calendar/weather.ts";
import type { Ask, View } from "../../../../rules/campaign/engine.ts";
import { Refusal } from "../../../../rules/core/refusal.ts";
import { monthsWanted, type Span } from "../../../sheets/calendar/sheet.ts";
import type { LayoutJob } from "../../../sheets/font-coverage.ts";
import type { Options } from "../../../sheets/options.ts";
import type { SheetAnswer, SheetAnswerOf, SheetData } from "../../../sheets/sheet.ts";
import { type Almanac, layOutAlmanac } from "./pages.ts";

async function askWeather(
  ask: Ask,
  calendar: Calendar,
  place: string,
  months: readonly Span[],
): Promise<WeatherDay[]> {
  const found: WeatherDay[] = [];
  const last = (months.at(-1) as Span).last;
  for (let day = (months[0] as Span).first; day <= last; day += MOST_DAYS_ASKED) {
    const days = Math.min(MOST_DAYS_ASKED, last - day + 1);
    const date = writeDate(dateOf(calendar, day));
    found.push(...(await ask("weather", { place, date, days })).days);
  }
  return found;
}

async function ofCampaign(
  view: View,
  { ask, file }: SheetData,
  options: Options,
): Promise<Almanac> {
  const place = view.places.find(({ id }) => id === view.place);
  if (!place) {
    const fix = file
      ? "Start a campaign from this file, and say there where the party is."
      : "Turn the almanac on, and put the party at a place that is not secret.";
    throw new Refusal("missing", "", "An almanac needs a place.", fix);
  }
  const calendar = calendarOf(view.calendar);
  const months = monthsWanted({ calendar, year: view.today.year }, options);
  const days = ask ? await askWeather(ask, calendar, place.id, months) : [];
  return { calendar, months, title: place.name, place, weather: days };
}

function ofSky(answer: SheetAnswer, options: Options): Almanac {
  const { input } = answer as SheetAnswerOf<typeof sky>;
  const calendar = calendarOf(input.calendar);
  const { year, month } = dateOf(calendar, readDate(calendar, input.date));
  const months = monthsWanted({ calendar, year, month }, options);
  return { calendar, months, title: formatCoordinates(input), place: input, weather: [] };
}

/** Just the days that were asked for. */
function ofWeather(answer: SheetAnswer): Almanac {
  const { input, result } = answer as SheetAnswerOf<typeof weather>;
  const calendar = calendarOf(input.calendar);
  const months: Span[] = [];
  for (const { dayNumber } of result.days) {
    const { year, month } = dateOf(calendar, dayNumber);
    const open = months.at(-1);
    const first = open?.month === month && open.year === year ? months.pop()?.first : undefined;
    months.push({ year, month, first: first ?? dayNumber, last: dayNumber });
  }
  return { calendar, months, title: "The weather", weather: result.days };
}

function ofExample(options: Options): Almanac {
  const calendar = calendarOf("gregorian");
  const place = cities.find(({ name }) => name === "New York");
  const months = monthsWanted({ calendar }, options);
  return { calendar, months, title: "New York", place, weather: [] };
}

async function almanacIn(data: SheetData, options: Options): Promise<Almanac> {
  const { view, answer } = data;
  if (view) return ofCampaign(view, data, options);
  if (!answer) return ofExample(options);
  return answer.rule.id === "calendar/weather" ? ofWeather(answer) : ofSky(answer, options);
}

export default async function almanacPages(data: SheetData, options: Options): Promise<LayoutJob> {
  const almanac = await almanacIn(data, options);
  return () => layOutAlmanac(almanac, options);
}
