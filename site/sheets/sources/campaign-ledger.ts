import { type Calendar, calendarOf } from "../../../rules/calendar/calendar.ts";
import { dayNumberOf, placeOf } from "../../../rules/calendar/dates.ts";
import { formatYear, nth } from "../../../rules/calendar/eras.ts";
import { monthsIn } from "../../../rules/calendar/grid.ts";
import type { CharacterView, View } from "../../../rules/campaign/index.ts";
import { dayAt, seasonAt } from "../../../rules/campaign/index.ts";
import type { Entry } from "../grid.ts";
import { LEAST_SEASONS, type Ledger } from "../season-ledger.ts";

interface Season {
  /** The first day of the one after. */
  readonly end: number;
  readonly head: Entry;
}

function seasonOf(calendar: Calendar, day: number): Season {
  const { start, end, name } = seasonAt(calendar, day);
  const text = typeof name === "string" ? name : `${nth(name)} quarter`;
  return { end, head: { text, remark: formatYear(calendar, placeOf(calendar, start)) } };
}

/** What a magus has done and means to do, each on the day that it begins. */
function doingsOf(calendar: Calendar, magus: CharacterView): { day: number; entry: Entry }[] {
  const planned = magus.activities.flatMap(({ label, season, until, started }) => {
    if (season === undefined || until === undefined) return [];
    const day = seasonAt(calendar, dayAt(until - 1)).start;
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
