import { dateOf } from "../../calendar/dates.ts";
import { writeDate } from "../../calendar/day.ts";
import { pointsNeeded } from "../../study/puzzling.ts";
import type { Entity, Note } from "../entities.ts";
import { seenId } from "../kinds.ts";
import { bookOf } from "../magi.ts";
import { isUnseen, type Sight } from "../sight.ts";
import { the } from "../tables.ts";
import { DAY, dayAt } from "../times.ts";
import { seemingly } from "../veils.ts";
import type {
  BookView,
  FactionView,
  NoteView,
  PuzzleView,
  RumourView,
  TownView,
  TruthView,
} from "../view.ts";

// Each row lists the fields that everyone may see, and then adds the GM's.

export function noteView(sight: Sight, note: Note): NoteView {
  const { id, title, text, days, repeat, secret, author } = note;
  const day = dayAt(seemingly(sight.veils, note.day * DAY, note.seems));
  const faction = note.faction && seenId(sight, "factions", note.faction);
  const status = isUnseen(sight, note.unseenBy) ? "planned" : note.status;
  return {
    id,
    title,
    text,
    day,
    date: writeDate(dateOf(sight.calendar, day)),
    days,
    repeat,
    faction,
    // A faction's notes are planned by default, so a status could tell of a secret one.
    status: sight.gm || faction || status === "averted" ? status : undefined,
    secret,
    author,
    mine: !sight.gm && note.link && note.link === sight.viewer.link ? true : undefined,
    stops: sight.gm ? note.stops : undefined,
  };
}

export function factionView(
  { gm }: Sight,
  { id, name, note, secret }: Entity<"factions">,
): FactionView {
  return { id, name, ...(gm && { note, secret }) };
}

export function rumourView({ gm }: Sight, { id, text, secret }: Entity<"rumours">): RumourView {
  return { id, text, ...(gm && { secret }) };
}

export function bookView(sight: Sight, book: Entity<"books">): BookView {
  const { id, title, subject, kind, levels, language, author, note, secret } = book;
  const writer = seenId(sight, "characters", book.writer?.id) ? book.writer : undefined;
  return {
    id,
    title,
    subject,
    kind,
    levels,
    ...bookOf(book),
    language,
    author,
    incomprehensible: book.incomprehensible,
    unwritten: book.unwritten,
    writer: writer?.id,
    writerLevels: writer?.levels,
    lastChange: book.lastRoll?.change,
    glossers: book.glossers.filter((each) => seenId(sight, "characters", each)),
    glossLimit: book.glossLimit,
    ...(sight.gm && { note, secret }),
  };
}

export function puzzleView(sight: Sight, puzzle: Entity<"puzzles">): PuzzleView | undefined {
  const { id, character, book, progress, closed } = puzzle;
  const volume = sight.gm && sight.tables.get("books", book);
  if (!volume) return undefined;
  return { id, character, book, progress, closed, needed: pointsNeeded(bookOf(volume)) };
}

export function townView({ gm }: Sight, town: Entity<"towns">): TownView {
  const { id, name, population, strikes, target, secret } = town;
  return { id, name, population, strikes, ...(gm && { target, secret }) };
}

export function truthView(sight: Sight, truth: Entity<"truths">): TruthView {
  const { id, text, owner, motes, upgrades, wordings, hiddenPowers, secret } = truth;
  return {
    id,
    text,
    owner,
    about: seenId(sight, "truths", truth.about),
    motes,
    upgrades,
    wordings,
    featured: truth.featuredIn === the(sight.tables, "scene").key,
    ...(sight.gm && { hiddenPowers, secret }),
  };
}
