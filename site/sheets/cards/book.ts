import { plural } from "../../../rules/core/words.ts";
import { type Book, BULKY_LEVELS, isUseless, levelsIn } from "../../../rules/study/book.ts";
import { formatScore, type Kind } from "../../../rules/study/score.ts";
import { space } from "../flow.ts";
import { rule, ruled } from "../ornament.ts";
import type { Card } from "./faces.ts";
import { type Cell, caption, centred, fact, figures, passage, titled } from "./parts.ts";

export interface ShelvedBook {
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

export function bookCard(book: ShelvedBook): Card {
  const level = (name: keyof Book): Cell => {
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
