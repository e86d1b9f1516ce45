import type { Calendar } from "./calendar.ts";
import { shapeOf } from "./dates.ts";
import { mod } from "./tally.ts";

const MONTH_DAYS = "31,28,31,30,31,30,31,31,30,31,30,31";

/** Which of the church's reckonings a calendar has, going by its months and leap years. */
export function reckoningOf(calendar: Calendar): "gregorian" | "julian" | undefined {
  const { definition, kinds, days } = calendar;
  const lengths = definition.months.map((month) => month.days).join();
  if (lengths !== MONTH_DAYS || definition.weekdays.length !== 7) return undefined;
  const year = days.total / kinds.length;
  return year === 365.2425 ? "gregorian" : year === 365.25 ? "julian" : undefined;
}

/** Easter Sunday's day number, by Lichtenberg's form of Gauss's rule. It uses no real moon. */
export function easterIn(calendar: Calendar, year: number, isGregorian: boolean): number {
  const century = Math.floor(year / 100);
  const dropped = Math.floor((3 * century + 3) / 4);
  const lunar = isGregorian ? 15 + dropped - Math.floor((8 * century + 13) / 25) : 15;
  const solar = isGregorian ? 2 - dropped : 0;
  const golden = mod(year, 19);
  const moon = mod(19 * golden + lunar, 30);
  // Both are days of March, running on into April.
  const fullMoon = 21 + moon - Math.floor((moon + Math.floor(golden / 11)) / 29);
  const firstSunday = 7 - mod(year + Math.floor(year / 4) + solar, 7);
  const march = calendar.days.before(year) + (shapeOf(calendar, year).byMonth[2]?.daysBefore ?? 0);
  return march + fullMoon + 6 - mod(fullMoon - firstSunday, 7);
}
