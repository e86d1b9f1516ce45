import { plural } from "../../../../rules/core/words.ts";
import { byId } from "../../../../rules/files/tables/table.ts";
import {
  type Book,
  BULKY_LEVELS,
  isUseless,
  levelsIn,
  parseBook,
} from "../../../../rules/study/book.ts";
import { formatScore, type Kind } from "../../../../rules/study/score.ts";
import { deckJob } from "../../../sheets/cards/deck.ts";
import type { Card } from "../../../sheets/cards/faces.ts";
import {
  type CardCell,
  caption,
  centred,
  fact,
  figures,
  passage,
  titled,
} from "../../../sheets/cards/parts.ts";
import { space } from "../../../sheets/flow.ts";
import type { LayoutJob } from "../../../sheets/font-coverage.ts";
import type { Options } from "../../../sheets/options.ts";
import { rule, ruled } from "../../../sheets/ornament.ts";
import { chosen, type SheetData } from "../../../sheets/sheet.ts";

interface ShelvedBook {
  readonly title?: string;
  readonly subject?: string;
  readonly kind?: Kind;
  readonly levels?: Book;
  readonly language?: string;
  readonly author?: string;
  readonly incomprehensible?: boolean;
  /** The levels that its author has yet to write. */
  readonly unwritten?: number;
  readonly glossers?: readonly string[];
  readonly note?: string;
}

function extent({ levels, incomprehensible, unwritten }: ShelvedBook): string | undefined {
  if (!levels) return undefined;
  if (unwritten) return `Unfinished, with ${plural(unwritten, "level")} to write`;
  if (isUseless(levels)) return "It teaches nothing";
  const bulky = levelsIn(levels) >= BULKY_LEVELS;
  const remarks = [bulky && "bulky", incomprehensible && "Incomprehensible"];
  return [plural(levelsIn(levels), "level"), ...remarks].filter(Boolean).join(", ");
}

function bookCard(book: ShelvedBook): Card {
  const level = (name: keyof Book): CardCell => {
    const value = book.levels?.[name];
    const asScore = book.kind === "knowledge" && value !== undefined;
    const remark = asScore ? `score ${formatScore("knowledge", value).split(" (")[0]}` : undefined;
    return { name, value: value?.toString(), remark };
  };
  return {
    name: book.title ?? "",
    cover: book.title ?? "Liber",
    body: (setting) => [
      ...caption("from the library", setting, true),
      space(setting.em * 0.3),
      ...titled(book.title, setting),
      ...fact("subject", book.subject, setting),
      ...fact("author", book.author, setting),
      ...fact("language", book.language, setting),
      space(setting.em * 0.6),
      ...figures([level("comprehension"), level("study")], setting, 2.2),
      space(book.kind === "knowledge" ? setting.em * 0.35 : 0),
      ...centred(extent(book), setting),
      ...passage("note", book.note, setting),
      ...passage("glossed by", book.glossers?.join(", "), setting),
      rule(setting.width, setting.em * 0.9),
      ...caption("glosses", setting),
      ruled(setting.width, 2, [setting.width * 0.76]),
    ],
  };
}

function booksIn(data: SheetData): ShelvedBook[] | undefined {
  const { view, answer } = data;
  if (answer) {
    const input = answer.input as { book: string; books?: string[]; kind?: Kind };
    const { books = [input.book], kind } = input;
    return books.map((levels) => ({ title: answer.title, kind, levels: parseBook(levels) }));
  }
  if (!view) return undefined;
  const characters = byId(view.characters);
  return chosen(data, view.books).map((book) => ({
    ...book,
    levels: parseBook(book.levels),
    glossers: book.glossers.flatMap((id) => characters.get(id)?.name ?? []),
  }));
}

export default function bookCards(data: SheetData, options: Options): LayoutJob {
  return deckJob("Book cards", "study", booksIn(data), bookCard, options);
}
