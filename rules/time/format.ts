import { formatNumber, plural } from "../core/words.ts";
import { secondsIn, type UnitLengths } from "./units.ts";

/**
 * Hours of work, which never turn into days, since nobody reads round the clock.
 * @example formatHours(145.6) // "145 h 36 min"
 */
export function formatHours(hours: number, { hour, minute }: UnitLengths = secondsIn): string {
  const seconds = Math.round(hours * hour);
  if (seconds === 0) return hours > 0 ? "under 1 s" : "0 min";
  if (seconds < minute) return `${seconds} s`;
  if (seconds < hour && seconds % minute > 0)
    return `${Math.floor(seconds / minute)} min ${seconds % minute} s`;
  const minutes = Math.round(seconds / minute);
  const inHour = hour / minute;
  if (minutes < inHour) return `${minutes} min`;
  const whole = `${formatNumber(Math.floor(minutes / inHour))} h`;
  return minutes % inHour === 0 ? whole : `${whole} ${minutes % inHour} min`;
}

/**
 * Time that passes, in its two largest units.
 * @example formatSpan(864) // "5 weeks 1 day"
 */
export function formatSpan(hours: number, lengths: UnitLengths = secondsIn): string {
  const inDay = lengths.day / lengths.hour;
  if (hours < 2 * inDay && hours !== inDay) return formatHours(hours, lengths);
  const wholeHours = Math.round(hours);
  const week = Math.round(lengths.week / lengths.day);
  if (wholeHours < 2 * inDay * week) {
    const rest = wholeHours % inDay;
    return plural(Math.floor(wholeHours / inDay), "day") + (rest > 0 ? ` ${rest} h` : "");
  }
  const days = Math.round(hours / inDay);
  const year = lengths.year / lengths.day;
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
