import { creditFor } from "./credit.ts";
import { type Entry, type Grid, padded } from "./grid.ts";

/** Readers by tomes. `cells[tome][reader]` may be missing, and is then left to the pencil. */
export interface Party {
  readonly readers: readonly Entry[];
  readonly tomes: readonly Entry[];
  readonly cells?: readonly (readonly Entry[])[];
  /** What the cells hold. */
  readonly subtitle?: string;
}

export function partyGrid(
  { readers, tomes, cells, subtitle }: Party = { readers: [], tomes: [] },
): Grid {
  return {
    title: "Who Reads What",
    subtitle: subtitle ?? "Each investigator’s hours with each tome",
    credit: creditFor("tomes"),
    corner: "Tome",
    columns: padded(readers, readers.length > 0 ? 0 : 5),
    rows: padded(tomes, 8).map((head, row) => ({ head, cells: cells?.[row] })),
  };
}
