import type { CalendarData } from "../calendar/sheet.ts";
import type { ShelvedBook } from "../cards/book.ts";
import type { TomeInside } from "../cards/tome.ts";
import type { Truth } from "../cards/truth.ts";
import type { Party } from "../party-grid.ts";
import type { Worked } from "../reference/worked.ts";
import type { Ledger } from "../season-ledger.ts";

/**
 * What each sheet is laid out from, worked out only for the sheet that is asked for. A source
 * makes it for one audience, so the players' holds no secret for a layout to let slip.
 */
export interface SheetData {
  /** Of the campaign, for the PDF's title. */
  readonly name?: string;
  tomes?(): readonly TomeInside[];
  truths?(): readonly Truth[];
  books?(): readonly ShelvedBook[];
  calendar?(): CalendarData;
  party?(): Party;
  /** From the start of `year`, if it is given. */
  ledger?(year?: number): Ledger;
  readonly worked?: Worked;
}

type Part = Exclude<keyof SheetData, "name" | "worked">;

export type Made<P extends Part> = ReturnType<Required<SheetData>[P]>;

/** Data for every sheet that has contents. */
export type FullSheetData = SheetData & Required<Pick<SheetData, Part>>;
