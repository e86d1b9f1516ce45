import { calendarOf } from "../../../rules/calendar/calendar.ts";
import type { ReadingView, TomeView, View } from "../../../rules/campaign/view.ts";
import { formatHours } from "../../../rules/time/format.ts";
import type { Attributes } from "../../../rules/tomes/attributes.ts";
import { readingTimes } from "../../../rules/tomes/reading-time.ts";
import type { Note } from "../calendar/diary.ts";
import type { ShelvedBook } from "../cards/book.ts";
import { describeSpell, type TomeInside } from "../cards/tome.ts";
import type { Truth } from "../cards/truth.ts";
import type { Entry } from "../grid.ts";
import { type NamedReader, type Party, readerOf, timeOn, tomeEntry } from "../party-grid.ts";
import { campaignLedger } from "./campaign-ledger.ts";
import type { Material } from "./material.ts";

interface Investigator extends NamedReader {
  readonly id: string;
}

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
export function campaignMaterial(view: View, only?: readonly string[]): Material {
  const chosen = <T extends { id: string }>(rows: readonly T[]): readonly T[] =>
    only ? rows.filter(({ id }) => only.includes(id)) : rows;
  const names = new Map([...view.characters, ...view.factions].map(({ id, name }) => [id, name]));
  const readers = view.characters.flatMap(({ id, name, investigator }): Investigator[] =>
    investigator ? [{ ...readerOf(name, investigator), id }] : [],
  );
  const readings = new Map(view.readings.map((each) => [`${each.tome} ${each.character}`, each]));
  const spells = Map.groupBy(view.spells, ({ tome }) => tome);

  /** A reader as they stand with one tome, with whatever reference works aid them on it. */
  function withAids(reader: Investigator, tome: TomeView): Investigator {
    const {
      madnessAid = 0,
      difficultyAid = 0,
      complexityAid = 0,
    } = readings.get(`${tome.id} ${reader.id}`) ?? {};
    return { ...reader, madnessAid, difficultyAid, complexityAid };
  }

  function inside(tome: TomeView): TomeInside {
    const attributes = attributesOf(tome);
    return {
      ...tome,
      attributes,
      spells: spells.get(tome.id)?.map(describeSpell),
      times:
        attributes &&
        readers.map((reader) => ({
          reader: reader.name,
          hours: readingTimes(attributes, withAids(reader, tome)).personalHours,
        })),
    };
  }

  function party(): Party {
    const tomes = chosen(view.tomes);
    const cell = (row: number, column: number): Entry => {
      const [tome, reader] = [tomes[row] as TomeView, readers[column] as Investigator];
      const reading = readings.get(`${tome.id} ${reader.id}`);
      const { text, remark } = timeOn(
        { ...tome, attributes: attributesOf(tome) },
        withAids(reader, tome),
      );
      return { text, remark: [remark, reading && progressOf(reading)].filter(Boolean).join("\n") };
    };
    return {
      readers: readers.map(({ name }) => ({ text: name })),
      tomes: tomes.map(tomeEntry),
      cell,
    };
  }

  return {
    name: view.name,
    tomes: () => chosen(view.tomes).map(inside),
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
    almanac: () => ({
      calendar: calendarOf(view.calendar),
      year: view.today.year,
      notes: view.notes.map((note): Note => ({ ...note, faction: names.get(note.faction ?? "") })),
    }),
  };
}
