import type { CalendarChoice } from "../../../rules/calendar/calendar.ts";
import { plural } from "../../../rules/core/words.ts";
import type { FileTables, PlaceRow } from "../../../rules/files/contents.ts";
import type { Options } from "../options.ts";
import type { Worked } from "../reference/worked.ts";
import type { SheetData } from "../sheet.ts";
import { type SheetName, sheets } from "../systems.ts";
import { type CampaignSource, campaignDataOf } from "./campaign.ts";
import type { FileView } from "./file.ts";

/** Rows as they are read from tables, and the calendar that dates their notes. */
export interface FileSource extends Partial<FileTables> {
  readonly kind: "rows" | "calendar";
  readonly calendar?: CalendarChoice;
  /** The year to print: this one, or else that of the date `today`, or else of the first note. */
  readonly year?: number;
  readonly today?: string;
  /** The party is at the first. */
  readonly places?: readonly PlaceRow[];
}

/** Where a sheet's contents come from. */
export type SheetSource =
  | { readonly kind: "blank" }
  | ({ readonly kind: "answer"; readonly title?: string } & Worked)
  | FileSource
  | CampaignSource;

function fileIn(sheet: SheetName, source: SheetSource): FileSource | undefined {
  if (sheet === "reference" || source.kind === "blank" || source.kind === "campaign")
    return undefined;
  if (source.kind !== "answer") return source;
  return source.rule.id === "calendar/import" ? source.rule.answer(source.input).result : undefined;
}

/** What a sheet's audience may see of a source that is a file. */
export async function fileViewOf(
  sheet: SheetName,
  source: SheetSource,
  { audience, showUnmarked }: Partial<Options>,
): Promise<FileView | undefined> {
  const file = fileIn(sheet, source);
  if (!file) return undefined;
  const { viewOfFile } = await import("./file.ts");
  // The GM's version marks as secret only what the file does.
  const isGm = audience === "gm";
  return viewOfFile(file, isGm, isGm || !!(showUnmarked || sheets[sheet].showsUnmarked));
}

/** One sentence for the person, or nothing if every row was printed. */
export function describeWithheld(seen: FileView | undefined): string | undefined {
  return seen?.withheld ? `Left out: ${plural(seen.withheld, "secret row")}.` : undefined;
}

export async function sheetDataOf(
  sheet: SheetName,
  source: SheetSource,
  options: Options,
): Promise<SheetData> {
  const seen = await fileViewOf(sheet, source, options);
  if (seen) return seen;
  if (source.kind === "answer") {
    return { answer: { ...source, result: source.rule.answer(source.input).result } };
  }
  return source.kind === "campaign" ? campaignDataOf(source, options.audience) : {};
}
