import { formatNumber, plural } from "../core/words.ts";
import { secondsIn, type UnitLengths } from "./units.ts";

/**
 * Hours of work, which never turn into days, since nobody reads round the clock.
 * @example formatHours(145.6) // "145 h 36 min"
 */
export function formatHours(hours: number): string {
  const seconds = Math.round(hours * 3600);
  if (seconds === 0) return hours > 0 ? "under 1 s" : "0 min";
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600 && seconds % 60 > 0)
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  const whole = `${formatNumber(Math.floor(minutes / 60))} h`;
  return minutes % 60 === 0 ? whole : `${whole} ${minutes % 60} min`;
}

/**
 * Time that passes, in its two largest units.
 * @example formatSpan(864) // "5 weeks 1 day"
 */
export function formatSpan(hours: number, lengths: UnitLengths = secondsIn): string {
  if (hours < 48 && hours !== 24) return formatHours(hours);
  const wholeHours = Math.round(hours);
  const week = Math.round(lengths.week / secondsIn.day);
  if (wholeHours < 2 * 24 * week) {
    const rest = wholeHours % 24;
    return plural(Math.floor(wholeHours / 24), "day") + (rest > 0 ? ` ${rest} h` : "");
  }
  const days = Math.round(hours / 24);
  const year = lengths.year / secondsIn.day;
  if (days < Math.floor(year)) {
    const rest = days % week;
    return plural(Math.floor(days / week), "week") + (rest > 0 ? ` ${plural(rest, "day")}` : "");
  }
  const monthsInYear = Math.max(1, Math.round(lengths.year / lengths.month));
  const months = Math.round((days / year) * monthsInYear);
  const rest = months % monthsInYear;
  const years = plural(Math.floor(months / monthsInYear), "year");
  return rest > 0 ? `${years} ${plural(rest, "month")}` : years;
}
