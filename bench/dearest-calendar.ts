import { type CalendarDefinition, calendarLimits as limit } from "../rules/calendar/definition.ts";
import { between, many, word } from "./fresh.ts";

/** A calendar at every limit that costs time, which still fits in a request. */
export function dearestCalendar(): CalendarDefinition {
  const name = (at: number): string => `${word()} ${at}`;
  const names = (count: number): string[] => many(count, name);
  // Thirty rules of two terms, over the longest cycle, making nearly the most kinds of year.
  const leapOf = (at: number): { every: number; offset: number; skip?: boolean }[] => [
    { every: at < 16 ? 16 : at < 17 ? 5 : limit.leapCycle, offset: at, skip: true },
    { every: 1, offset: 0 },
  ];
  return {
    name: word(),
    months: many(limit.months, (at) => ({
      name: name(at),
      days: at === 0 ? limit.daysInMonth - limit.extraDays : between(20, 90),
    })),
    weekdays: names(limit.weekdays),
    extraDays: many(limit.extraDays, (at) => ({
      name: name(at),
      month: 1,
      after: 3 * at,
      festival: true,
      leap: at < limit.leapRules ? leapOf(at) : undefined,
    })),
    seasons: many(limit.seasons, (at) => ({ name: name(at), days: 1 })),
    moons: many(limit.moons, (at) => ({ name: name(at), cycle: 2 + at / 7, real: at === 0 })),
    cycles: many(limit.cycles, (at) => ({
      name: name(at),
      names: names(limit.namesInAll / limit.cycles),
    })),
    eras: many(limit.eras, (at) => ({
      name: name(at),
      start: { year: 10 * at + 1, month: 100, day: 1 },
      yearFormat: "{eraYear} of {era}",
      endsYear: at < limit.cutYears,
    })),
    signs: {
      names: names(limit.names),
      years: 10,
      waitFrom: 1,
      portents: many(limit.portents, (at) => ({ year: at + 1, mood: word() })),
    },
  };
}
