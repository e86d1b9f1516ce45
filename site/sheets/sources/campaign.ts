import { calendarOf } from "../../../rules/calendar/calendar.ts";
import type { View } from "../../../rules/campaign/index.ts";
import { formatHours } from "../../../rules/time/format.ts";
import type { Attributes } from "../../../rules/tomes/attributes.ts";
import { type ReadingGrid, readingGrid } from "../../../rules/tomes/campaign/advice.ts";
import type { ReadingView, TomeView } from "../../../rules/tomes/campaign/tables.ts";
import type { Note } from "../calendar/day-notes.ts";
import type { ShelvedBook } from "../cards/book.ts";
import { describeSpell, type TomeInside } from "../cards/tome.ts";
import type { Truth } from "../cards/truth.ts";
import type { Entry } from "../grid.ts";
import { type Party, timeEntry, tomeEntry } from "../party-grid.ts";
import { campaignLedger } from "./campaign-ledger.ts";
import type { SheetData } from "./sheet-data.ts";

function attributesOf(tome: TomeView): Attributes | undefined {
  const {
    length,
    condition = 0,
    legibility = 0,
    madness = 0,
    difficulty = 0,
    complexity = 0,
  } = tome;
  return length ? { length, condition, legibility, madness, difficulty, complexity } : undefined;
}

function progressOf({ hours, finished, passed, sessions }: ReadingView): string {
  if (finished) return `finished in ${formatHours(hours)}`;
  return `${formatHours(hours)} read${sessions ? `, ${passed} of ${sessions} sessions` : ""}`;
}

/** Everything here is read from the view, which for a player has no secrets in it. */
export function campaignData(view: View, only?: readonly string[]): SheetData {
  const chosen = <T extends { id: string }>(rows: readonly T[]): readonly T[] =>
    only ? rows.filter(({ id }) => only.includes(id)) : rows;
  const names = new Map([...view.characters, ...view.factions].map(({ id, name }) => [id, name]));
  const spells = Map.groupBy(view.spells, ({ tome }) => tome);

  function inside({ tome, cells }: ReadingGrid["rows"][number]): TomeInside {
    return {
      ...tome,
      attributes: attributesOf(tome),
      spells: spells.get(tome.id)?.map(describeSpell),
      times: cells.flatMap(({ character, personalHours: hours, chance = 0 }) =>
        hours && chance > 0 ? { reader: character.name, hours } : [],
      ),
    };
  }

  function party(): Party {
    const { readers, rows } = readingGrid({ ...view, tomes: chosen(view.tomes) });
    return {
      readers: readers.map(({ name }) => ({ text: name })),
      tomes: rows.map(({ tome }) => tomeEntry(tome)),
      cell(row, column): Entry {
        const { personalHours, chance = 0, reading } = rows[row]?.cells[column] ?? {};
        const { text, remark } = personalHours ? timeEntry(personalHours, chance) : {};
        const remarks = [remark, reading && progressOf(reading)];
        return { text, remark: remarks.filter(Boolean).join("\n") };
      },
    };
  }

  return {
    name: view.name,
    tomes: () => readingGrid({ ...view, tomes: chosen(view.tomes) }).rows.map(inside),
    party,
    truths: () =>
      chosen(view.truths).map(
        (truth): Truth => ({
          ...truth,
          owner: names.get(truth.owner ?? ""),
          selfOwned: truth.owner === undefined,
          upgrades: truth.upgrades.map(({ text }) => text),
        }),
      ),
    books: () =>
      chosen(view.books).map(
        (book): ShelvedBook => ({
          ...book,
          levels: { comprehension: book.comprehension, study: book.study },
          glossers: book.glossers.flatMap((id) => names.get(id) ?? []),
        }),
      ),
    ledger: (year) => campaignLedger(view, year),
    calendar: () => ({
      calendar: calendarOf(view.calendar),
      year: view.today.year,
      notes: view.notes.map((note): Note => ({ ...note, faction: names.get(note.faction ?? "") })),
    }),
  };
}
