import type { Calendar } from "../calendar/calendar.ts";
import { placeOf } from "../calendar/dates.ts";
import { writeDate } from "../calendar/day.ts";
import { type Climate, LEAST_RAIN } from "./climate.ts";
import { type DayNormals, dailyNormals } from "./climate-year.ts";
import { BYTES_A_DAY, drawDays } from "./weather-draws.ts";
import { fallingAs, type WeatherFigures, type WeatherSky } from "./weather-figures.ts";
import { describeWeather } from "./weather-words.ts";

/** In °C, mm (snow as melted) and km/h. */
export interface WeatherDay extends WeatherFigures {
  readonly date: string;
  readonly dayNumber: number;
  /** To read aloud. */
  readonly sentence: string;
}

export interface WeatherSetting {
  readonly climate: Climate;
  /** South of the equator, a preset's seasons turn over. */
  readonly latitude?: number;
  /** Whoever knows this text can work out every day's weather. */
  readonly world: string;
  /** Each day has the luck of the one so many days later. */
  readonly shift?: number;
}

/** The days that have a say in one day's weather, itself included. */
const MEMORY = 12;
/** How much of a warm or a windy spell is left after a day. */
const WARMTH_FADE = 0.62;
const WIND_FADE = 0.4;
/** The chance that a day shares yesterday's draw for rain, and so how much rain follows rain. */
const SPELL_CHANCE = 0.23;

/** Where each draw lies in a day's bytes. */
const BYTE = { warmth: 0, wet: 2, fall: 4, wind: 6, cloud: 7, spell: 9, quarter: 10, rare: 11 };

// Westerlies prevail.
const QUARTERS = ["W", "W", "W", "SW", "SW", "S", "SE", "E", "NE", "N", "NW", "NW"] as const;

/** What chance brings to a day, whatever its climate. */
interface Luck {
  /** With a mean of 0 and a standard deviation of 1. */
  readonly warmth: number;
  readonly wind: number;
  /** From −1 to 1, and mostly near 0. */
  readonly cloud: number;
  /** Evenly from 0 to 1. */
  readonly wet: number;
  readonly fall: number;
  readonly quarter: number;
  readonly rare: number;
}

/** `today` is where the day's bytes start. Those of the days before it come first. */
function luckAt(draws: DataView, today: number): Luck {
  const even = (at: number): number => (draws.getUint8(at) + 0.5) / 256;
  const fine = (at: number): number => (draws.getUint16(at) + 0.5) / 65_536;
  let warmth = 0;
  let wind = 0;
  let spell = today - (MEMORY - 1) * BYTES_A_DAY;
  for (let day = spell; day <= today; day += BYTES_A_DAY) {
    warmth = warmth * WARMTH_FADE + even(day + BYTE.warmth) - even(day + BYTE.warmth + 1);
    wind = wind * WIND_FADE + even(day + BYTE.wind) - 0.5;
    if (even(day + BYTE.spell) > SPELL_CHANCE) spell = day;
  }
  return {
    warmth: warmth * Math.sqrt(6 * (1 - WARMTH_FADE ** 2)),
    wind: wind * Math.sqrt(12 * (1 - WIND_FADE ** 2)),
    cloud: even(today + BYTE.cloud) - even(today + BYTE.cloud + 1),
    wet: fine(spell + BYTE.wet),
    fall: fine(today + BYTE.fall),
    quarter: even(spell + BYTE.quarter),
    rare: even(today + BYTE.rare),
  };
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** Mostly light and now and then heavy, and a full millimetre where the mean leaves room. */
function fallOf(mean: number, luck: Luck): number {
  const least = Math.max(LEAST_RAIN, Math.min(1, mean / 2));
  return tenths(least - (mean - least) * Math.log(luck.fall));
}

function drySky(
  { wetChance, range }: DayNormals,
  luck: Luck,
  high: number,
  wind: number,
): WeatherSky {
  // Damp air is cloudy, and keeps the night near the day.
  const damp = 0.7 * wetChance + 0.03 * Math.max(-5, 10 - range);
  if (wind < 11 && high < 22 && high > -10 && luck.rare < 0.8 * damp) return "fog";
  const cloud = 0.25 + damp + 0.6 * luck.cloud;
  if (cloud < 0.5) return cloud < 0.25 ? "clear" : "fair";
  return cloud < 0.72 ? "cloudy" : "overcast";
}

function figuresOf(normal: DayNormals, luck: Luck): WeatherFigures {
  const isWet = luck.wet < normal.wetChance;
  const precipitation = isWet ? fallOf(normal.fall, luck) : 0;
  // Cloud and rain cool the day and warm the night, by less than would bring the two together.
  const cover = 0.3 * (Number(isWet) - normal.wetChance) + (isWet ? 0.2 : 0.5) * luck.cloud;
  const narrowing = (cover * Math.min(normal.range, 10) * normal.spread) / 10;
  const shifted = normal.high + normal.spread * luck.warmth;
  const high = tenths(shifted - narrowing);
  const low = Math.min(high, tenths(shifted - normal.range + narrowing));
  // The heaviest falls come with the strongest winds.
  const gusts = isWet ? 1.1 + 1.3 * (1 - luck.fall) ** 10 : 1;
  const wind = Math.round(Math.max(0, 17 * Math.exp(0.42 * luck.wind) - 5) * gusts);
  const windFrom = QUARTERS[Math.floor(luck.quarter * QUARTERS.length)] as "W";
  let sky = isWet ? fallingAs(high, low, precipitation) : drySky(normal, luck, high, wind);
  if (sky === "rain" && precipitation >= 5 && luck.rare < Math.min(0.5, (high - 14) / 30)) {
    sky = "thunderstorm";
  }
  return { high, low, precipitation, wind, windFrom, sky };
}

/**
 * Invented weather for a run of days. A day depends on nothing but its number and the setting.
 * @example weatherOn(calendarOf("gregorian"), 702_000, 7, { climate: "oceanic", world: "Dunwich" })
 */
export function weatherOn(
  calendar: Calendar,
  firstDay: number,
  days: number,
  { climate, latitude, world, shift = 0 }: WeatherSetting,
): WeatherDay[] {
  const normalsOn = dailyNormals(calendar, climate, latitude);
  const draws = drawDays(world, firstDay + shift - MEMORY + 1, days + MEMORY - 1);
  return Array.from({ length: days }, (_, index) => {
    const dayNumber = firstDay + index;
    const day = placeOf(calendar, dayNumber);
    const figures = figuresOf(normalsOn(day), luckAt(draws, (index + MEMORY - 1) * BYTES_A_DAY));
    return { date: writeDate(day), dayNumber, ...figures, sentence: describeWeather(figures) };
  });
}
