import { type Calendar, calendarOf } from "../../../rules/calendar/calendar.ts";
import { dayNumberOf, placeOf } from "../../../rules/calendar/dates.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import { formatYear, nth } from "../../../rules/calendar/eras.ts";
import { monthsIn } from "../../../rules/calendar/grid.ts";
import { nextSeason } from "../../../rules/calendar/seasons.ts";
import { isSeason } from "../../../rules/campaign/magi.ts";
import { dayAt, seasonSeconds } from "../../../rules/campaign/times.ts";
import type { CharacterView, View } from "../../../rules/campaign/view.ts";
import type { Entry } from "../grid.ts";
import { LEAST_SEASONS, type Ledger } from "../season-ledger.ts";

interface Season {
  /** The first day of the one after. */
  readonly end: number;
  readonly head: Entry;
}

/** A season of study: the calendar's own if it has four, and otherwise a quarter of the year. */
function seasonOf(calendar: Calendar, day: number): Season {
  const { season, dayOfYear, daysInYear } = describeDay(calendar, day);
  const remark = formatYear(calendar, placeOf(calendar, day));
  const next = calendar.definition.seasons?.length === 4 && nextSeason(calendar, day);
  if (next && season) return { end: next.dayNumber, head: { text: season, remark } };
  const quarter = Math.ceil((4 * dayOfYear) / daysInYear);
  const end = day - dayOfYear + 1 + Math.floor((quarter * daysInYear) / 4);
  return { end, head: { text: `${nth(quarter)} quarter`, remark } };
}

/** What a magus has done and means to do, each on the day that it begins. */
function doingsOf(calendar: Calendar, magus: CharacterView): { day: number; entry: Entry }[] {
  const planned = magus.activities.filter(isSeason).flatMap(({ label, until, started }) => {
    if (until === undefined) return [];
    const day = dayAt(until - seasonSeconds(calendar, until - 1));
    return { day, entry: { remark: `${label} (${started ? "under way" : "planned"})` } };
  });
  return [...magus.seasons.map(({ day, text }) => ({ day, entry: { text } })), ...planned];
}

/** Every season with something in it, then the present and empty ones to come. */
export function campaignLedger(view: View, fromYear?: number): Ledger {
  const calendar = calendarOf(view.calendar);
  const magi = view.characters.filter(({ magus }) => magus);
  const month = fromYear === undefined ? 1 : (monthsIn(calendar, fromYear)[0] as number);
  const from =
    fromYear === undefined ? undefined : dayNumberOf(calendar, { year: fromYear, month, day: 1 });
  const seasons = new Map<number, Season>();
  const add = (day: number): number => {
    const season = seasonOf(calendar, day);
    if (!seasons.has(season.end)) seasons.set(season.end, season);
    return season.end;
  };
  const columns = magi.map((magus) => {
    const doings = doingsOf(calendar, magus).filter(({ day }) => day >= (from ?? day));
    return Map.groupBy(doings, ({ day }) => add(day));
  });
  let day = from ?? view.today.dayNumber;
  for (let ahead = 0; ahead < 4 || seasons.size < LEAST_SEASONS; ahead++) day = add(day);
  const rows = [...seasons.values()].sort((a, b) => a.end - b.end);
  return {
    magi: magi.map(({ name }) => ({ text: name })),
    seasons: rows.map(({ head }, at) => ({
      head,
      closes: head.remark !== rows[at + 1]?.head.remark,
    })),
    cell(row, column): Entry {
      const entries = columns[column]?.get(rows[row]?.end ?? 0)?.map(({ entry }) => entry) ?? [];
      const all = (part: keyof Entry): string =>
        entries.flatMap((each) => each[part] ?? []).join("\n");
      return { text: all("text"), remark: all("remark") };
    },
  };
}
