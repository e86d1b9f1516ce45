import { presets } from "../../rules/calendar/presets.ts";
import { creditFor } from "./credit.ts";
import { type Entry, type Grid, padded } from "./grid.ts";

/** Magi by seasons. */
export interface Ledger {
  readonly magi: readonly Entry[];
  readonly seasons?: Grid["rows"];
  readonly cell?: Grid["cell"];
}

export const LEAST_SEASONS = 8;

/** Spring to winter, over whole years. The years are numbered if the first is given. */
export function plainSeasons(least: number, firstYear?: number): Grid["rows"] {
  const names = presets.gregorian.seasons?.map(({ name }) => name) ?? [];
  const years = Math.ceil(Math.max(least, LEAST_SEASONS) / names.length);
  return Array.from({ length: years }, (_, year) =>
    names.map((text, season) => ({
      head: { text, remark: firstYear === undefined ? undefined : `${firstYear + year}` },
      closes: season === names.length - 1,
    })),
  ).flat();
}

export function seasonLedger({ magi, seasons, cell }: Ledger = { magi: [] }, year?: number): Grid {
  return {
    title: "The Ledger of Seasons",
    subtitle: "What each magus studied, wrote or glossed",
    credit: creditFor("study"),
    corner: "Season",
    columns: padded(magi, magi.length > 0 ? 0 : 5),
    rows: seasons ?? plainSeasons(0, year),
    cell,
  };
}
