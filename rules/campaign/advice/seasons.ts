import { type Calendar, calendarOf } from "../../calendar/calendar.ts";
import { describeDay } from "../../calendar/day.ts";
import { Refusal } from "../../core/refusal.ts";
import { plural } from "../../core/words.ts";
import { maxGlossLevels } from "../../study/gloss.ts";
import { bestBooks } from "../../study/planner.ts";
import { seasonGain } from "../../study/reading.ts";
import { explainSeason } from "../../study/reasons.ts";
import { FLUENT } from "../../study/scholar.ts";
import { levelsPerSeason } from "../../study/writing.ts";
import { compareRows } from "../delta.ts";
import type { Magus } from "../entities.ts";
import { fluencyIn, isSeason, levelsAt, readerOf, withGain, writerOf } from "../magi.ts";
import { compareText, sameName } from "../same.ts";
import { checkGlosser, checkSet } from "../season-rules.ts";
import { dayAt, seasonSeconds } from "../times.ts";
import type { ActivityView, BookView, CharacterView, View } from "../view.ts";

// Seasons are counted from 1, the present one, along each magus's own queue.

/** What a season should bring. */
export interface Forecast {
  /** For study. With an Incomprehensible book it comes only once that is understood. */
  readonly gain?: number;
  readonly reasons: readonly string[];
  /** Why the rules forbid it. */
  readonly problem?: string;
}

/** A book that another magus has down for the same season. */
export interface Clash {
  readonly book: BookView;
  readonly rival: CharacterView;
}

export interface SeasonCell extends Forecast {
  readonly activity: ActivityView;
  readonly clashes: readonly Clash[];
}

export interface SeasonGrid {
  readonly columns: readonly string[];
  /** A magus has a cell for each season that they have planned. */
  readonly rows: readonly {
    readonly character: CharacterView;
    readonly cells: readonly SeasonCell[];
  }[];
}

export interface Advice {
  readonly subject: string;
  /** The magus's levels in it by then. */
  readonly levels: number;
  /** The best set that nobody else has down, with the fewest books. Empty if none helps. */
  readonly books: readonly BookView[];
  readonly gain: number;
  readonly reasons: readonly string[];
  /** A set that would bring more, were it free. */
  readonly better?: {
    readonly books: readonly BookView[];
    readonly gain: number;
    readonly clashes: readonly Clash[];
  };
}

function booksIn(view: View, ids: readonly string[] = []): BookView[] {
  return view.books.filter(({ id }) => ids.includes(id));
}

function foresee(
  character: CharacterView,
  magus: Magus,
  kind: ActivityView["kind"],
  books: readonly BookView[],
): Forecast {
  const [book] = books;
  if (!book) return { reasons: [] };
  const writer = writerOf(magus, book);
  try {
    if (kind === "scribe") {
      return { reasons: [`A season writes up to ${plural(levelsPerSeason(writer), "level")}.`] };
    }
    if (kind === "gloss") {
      const author = book.writer ? { id: book.writer, levels: book.writerLevels ?? 0 } : undefined;
      checkGlosser(character, magus, { ...book, writer: author });
      return {
        reasons: [`A gloss can add up to ${plural(maxGlossLevels(book, writer), "level")}.`],
      };
    }
    checkSet(magus, books);
    const reader = readerOf(magus, books);
    const reasons = explainSeason(reader, books);
    if (book.incomprehensible)
      reasons.push("It is Incomprehensible: that comes only once it is understood.");
    return { gain: seasonGain(reader, books), reasons };
  } catch (error) {
    if (error instanceof Refusal) return { reasons: [], problem: error.reason };
    throw error;
  }
}

/** Each planned season's forecast, and the sheet as it should stand before each and after all. */
function project(view: View, character: CharacterView): { forecasts: Forecast[]; sheets: Magus[] } {
  const sheets = [character.magus as Magus];
  const forecasts = character.activities.filter(isSeason).map(({ kind, books: ids }) => {
    const magus = sheets.at(-1) as Magus;
    const books = booksIn(view, ids);
    const forecast = foresee(character, magus, kind, books);
    const [book] = books;
    sheets.push(book && !book.incomprehensible ? withGain(magus, book, forecast.gain ?? 0) : magus);
    return forecast;
  });
  return { forecasts, sheets };
}

function sheetIn(view: View, character: CharacterView, season: number): Magus {
  const { sheets } = project(view, character);
  return sheets[Math.min(season, sheets.length) - 1] as Magus;
}

function clashesOver(
  view: View,
  character: CharacterView,
  season: number,
  books: readonly BookView[],
): Clash[] {
  return view.characters.flatMap((rival) => {
    if (rival.id === character.id || rival.journey !== character.journey) return [];
    const wanted = rival.activities.filter(isSeason)[season - 1]?.books ?? [];
    return books.filter(({ id }) => wanted.includes(id)).map((book) => ({ book, rival }));
  });
}

/** What a hand-picked season would bring a magus, after those planned before it. */
export function forecastOf(
  view: View,
  character: CharacterView,
  season: number,
  plan: Pick<ActivityView, "kind" | "books">,
): Omit<SeasonCell, "activity"> {
  const books = booksIn(view, plan.books);
  const forecast = foresee(character, sheetIn(view, character, season), plan.kind, books);
  return { ...forecast, clashes: clashesOver(view, character, season, books) };
}

/** `Spring 1221`, or the day on which it begins where the year does not have four. */
export function seasonName(calendar: Calendar, day: number): string {
  const { season, year, text } = describeDay(calendar, day);
  return calendar.definition.seasons?.length === 4 ? `${season} ${year}` : `From ${text}`;
}

export function seasonGrid(view: View, atLeast = 4): SeasonGrid {
  const rows = view.characters
    .filter(({ magus }) => magus)
    .map((character) => {
      const { forecasts } = project(view, character);
      const cells = character.activities.filter(isSeason).map((activity, at) => ({
        activity,
        ...(forecasts[at] as Forecast),
        clashes: clashesOver(view, character, at + 1, booksIn(view, activity.books)),
      }));
      return { character, cells };
    });
  const calendar = calendarOf(view.calendar);
  const length = Math.max(atLeast, ...rows.map(({ cells }) => cells.length + 1));
  let { time } = view.clock;
  const columns = Array.from({ length }, () => {
    const name = seasonName(calendar, dayAt(time));
    time += seasonSeconds(calendar, time);
    return name;
  });
  return { columns, rows };
}

/** A worse language costs levels, so the books are tried at each degree of fluency. */
function bestOf(
  magus: Magus,
  shelf: readonly BookView[],
): { books: readonly BookView[]; gain: number } {
  let best = { books: [] as readonly BookView[], gain: 0 };
  for (let fluency = FLUENT; fluency > 0; fluency--) {
    const readable = shelf.filter(({ language }) => fluencyIn(magus, language) >= fluency);
    const choice =
      readable.length > 0 && bestBooks({ ...readerOf(magus, readable), fluency }, readable);
    if (choice && choice.gain > best.gain) best = choice;
  }
  return best;
}

/** The best books on each subject for one magus in one season, the greatest gain first. */
export function adviseOn(view: View, character: CharacterView, season = 1): Advice[] {
  const magus = sheetIn(view, character, season);
  const worldOf = (id: string): string | undefined =>
    view.journeys.find(({ away, carried }) => away && carried.includes(id))?.id;
  const library = view.books
    .filter((book) => book.unwritten === 0 && worldOf(book.id) === character.journey)
    .filter((book) => !book.secret || character.secret)
    .sort(compareRows);
  const subjects = library
    .map(({ subject }) => subject)
    .filter((subject, at, all) => all.findIndex((each) => sameName(each, subject)) === at);
  const advice = subjects.map((subject): Advice => {
    const shelf = library.filter(
      (book) => sameName(book.subject, subject) && !book.incomprehensible,
    );
    const taken = clashesOver(view, character, season, shelf).map(({ book }) => book);
    const free = shelf.filter((book) => !taken.includes(book));
    const { books, gain } = bestOf(magus, free);
    const ideal = bestOf(magus, shelf);
    const why = (book: BookView): string =>
      `“${book.title}”: ${explainSeason(readerOf(magus, [book]), [book]).at(-1)}`;
    const none =
      shelf.length > 0 ? "Others have every book on it." : "Its only books are Incomprehensible.";
    const failing = free.length > 0 ? free.slice(0, 3).map(why) : [none];
    return {
      subject,
      levels: levelsAt(magus, subject),
      books,
      gain,
      reasons: gain > 0 ? explainSeason(readerOf(magus, books), books) : failing,
      better:
        ideal.gain > gain
          ? { ...ideal, clashes: clashesOver(view, character, season, ideal.books) }
          : undefined,
    };
  });
  return advice.sort((a, b) => b.gain - a.gain || compareText(a.subject, b.subject));
}
