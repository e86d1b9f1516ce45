import { type CalendarChoice, calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import type { BookRow, Tables, TomeRow, TruthRow } from "../../../rules/files/contents.ts";
import { parseBook } from "../../../rules/study/book.ts";
import { lengthOf } from "../../../rules/tomes/attributes.ts";
import type { CalendarData } from "../calendar/sheet.ts";
import type { ShelvedBook } from "../cards/book.ts";
import { describeSpell, type TomeInside } from "../cards/tome.ts";
import type { Truth } from "../cards/truth.ts";
import type { Audience } from "../options.ts";
import { partyOf, readerOf } from "../party-grid.ts";
import type { FullSheetData } from "./sheet-data.ts";

/** Rows as they are read from tables, and the calendar that dates their notes. */
export interface Rows extends Partial<Tables> {
  readonly calendar?: CalendarChoice;
  /** The year to print: this one, or else that of the date `today`, or else of the first note. */
  readonly year?: number;
  readonly today?: string;
}

// The players' version of each thing names what it may hold, so a new field is secret by default.

function tomeFor(audience: Audience, row: TomeRow): TomeInside {
  const { title, apparentTitle = title, look, language } = row;
  if (audience === "player") return { title: apparentTitle, look, language };
  const attributes = { ...row, length: lengthOf(row) };
  return { ...row, attributes, spells: row.spells.map(describeSpell) };
}

function bookFor(audience: Audience, row: BookRow): ShelvedBook {
  const { title, subject, kind, language, author, incomprehensible } = row;
  const levels = parseBook(row.levels);
  const open = { title, subject, kind, levels, language, author, incomprehensible };
  return audience === "player" ? open : { ...open, note: row.note };
}

/** In a table with no owners at all, the truths are waiting for one, and are not self-owned. */
function truthFor(audience: Audience, row: TruthRow, someOwned: boolean): Truth {
  const { text, owner, motes } = row;
  const upgrades = row.upgrades.map((upgrade) => upgrade.text);
  const open = { text, owner, motes, upgrades, selfOwned: someOwned && !owner };
  return audience === "player" ? open : { ...open, hiddenPowers: row.hiddenPowers };
}

/** Takes the rows that `audience` may see, and keeps their secret columns from players. */
export function rowsData(rows: Rows, audience: Audience): FullSheetData {
  const { books = [], truths = [], characters = [] } = rows;
  const tomes = (): TomeInside[] => (rows.tomes ?? []).map((row) => tomeFor(audience, row));
  return {
    tomes,
    books: () => books.map((row) => bookFor(audience, row)),
    truths(): Truth[] {
      const someOwned = truths.some(({ owner }) => owner);
      return truths.map((row) => truthFor(audience, row, someOwned));
    },
    party: () =>
      partyOf(
        characters.map(({ name, investigator }) =>
          investigator ? readerOf(name, investigator) : { name },
        ),
        tomes(),
      ),
    ledger: () => ({ magi: characters.map(({ name }) => ({ text: name })) }),
    calendar(): CalendarData {
      const calendar = calendarOf(rows.calendar ?? "sajavedra");
      // A file does not say which factions the players know of.
      const notes = (rows.notes ?? []).map(({ date, faction, ...note }) => ({
        ...note,
        day: readDate(calendar, date),
        faction: audience === "gm" ? faction : undefined,
      }));
      const first = notes.reduce(
        (least, { day }) => Math.min(least, day),
        notes[0]?.day ?? calendar.start,
      );
      const today = rows.today ? readDate(calendar, rows.today) : first;
      return { calendar, year: rows.year ?? dateOf(calendar, today).year, notes };
    },
  };
}
