import { formatChance } from "../../rules/core/words.ts";
import { formatHours } from "../../rules/time/format.ts";
import type { Investigator } from "../../rules/tomes/campaign/fields.ts";
import { type Language, skillIn } from "../../rules/tomes/languages.ts";
import { type Reader, settleReader } from "../../rules/tomes/reader.ts";
import { readingTimes } from "../../rules/tomes/reading-time.ts";
import { languageChance } from "../../rules/tomes/sessions.ts";
import type { TomeInside } from "./cards/tome.ts";
import { creditFor } from "./credit.ts";
import { type Entry, type Grid, padded } from "./grid.ts";

/** Readers by tomes. A cell that is missing is left to the pencil. */
export interface Party {
  readonly readers: readonly Entry[];
  readonly tomes: readonly Entry[];
  cell?(tome: number, reader: number): Entry;
}

interface NamedReader extends Reader {
  readonly name: string;
  readonly languages: readonly Language[];
}

export function readerOf(name: string, investigator: Investigator): NamedReader {
  return settleReader({ ...investigator, name, madnessAid: 0, difficultyAid: 0, complexityAid: 0 });
}

/** A reader's own time on a tome, and what their language rolls make of it. */
export function timeEntry(hours: number, chance: number): Entry {
  if (chance === 0) return { remark: "cannot read it" };
  const retried = `${formatChance(chance)} a session, so about ${formatHours(hours / chance)}`;
  return { text: formatHours(hours), remark: chance < 1 ? retried : undefined };
}

export function tomeEntry({ title, language, mythos }: TomeInside): Entry {
  const remarks = [language, mythos === undefined ? undefined : `Mythos +${mythos}`];
  return { text: title, remark: remarks.filter(Boolean).join(", ") };
}

/** A reader who is only a name gets a column to pencil in. */
export function partyOf(
  readers: readonly (NamedReader | { name: string })[],
  tomes: readonly TomeInside[],
): Party {
  return {
    readers: readers.map(({ name }) => ({ text: name })),
    tomes: tomes.map(tomeEntry),
    cell(row, column): Entry {
      const [tome, reader] = [tomes[row], readers[column]];
      if (!tome?.attributes || !reader || !("languages" in reader)) return {};
      const chance = languageChance(skillIn(reader.languages, tome.language));
      return timeEntry(readingTimes(tome.attributes, reader).personalHours, chance);
    },
  };
}

export function partyGrid({ readers, tomes, cell }: Party = { readers: [], tomes: [] }): Grid {
  return {
    title: "Who Reads What",
    subtitle: "Each investigator’s hours with each tome",
    credit: creditFor("tomes"),
    corner: "Tome",
    columns: padded(readers, readers.length > 0 ? 0 : 5),
    rows: padded(tomes, 8).map((head) => ({ head })),
    cell: (row, column) => (tomes[row] && readers[column] ? cell?.(row, column) : undefined),
  };
}
