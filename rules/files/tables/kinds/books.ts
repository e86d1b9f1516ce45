import { optional } from "../../../core/field.ts";
import { Refusal } from "../../../core/refusal.ts";
import { wholeField } from "../../../core/scalars.ts";
import { formatBook, MAX_LEVEL, parseBook } from "../../../study/book.ts";
import { bookFields } from "../../../study/campaign/fields.ts";
import type { BookRow } from "../../contents.ts";
import { defineTable, NOTE_ALIASES, SECRET_ALIASES, secretColumn } from "../table.ts";

const { title, subject, kind, levels, ...rest } = bookFields;
const range = { min: 0, max: MAX_LEVEL };

export const books = defineTable<BookRow>()({
  columns: {
    title,
    subject,
    kind,
    comprehension: optional(wholeField({ label: "Comprehension Level", ...range })),
    study: optional(wholeField({ label: "Study Level", ...range })),
    levels: optional(levels),
    ...rest,
    secret: secretColumn,
  },
  aliases: {
    title: "name, book title, book",
    subject: "art, topic, knowledge",
    comprehension: "cl, comprehension level",
    study: "sl, study level",
    levels: "level, cl/sl, book",
    language: "lang, written in",
    author: "writer, by",
    note: `${NOTE_ALIASES}, description`,
    secret: SECRET_ALIASES,
  },
  needs: ["levels", "study"],
  coded: ["levels"],
  toRow({ comprehension, study, levels: written, ...book }) {
    const whole = comprehension !== undefined && study !== undefined;
    const apart = whole ? formatBook({ comprehension, study }) : undefined;
    if (written && apart && written !== apart) {
      const reason = `It says ${written}, but the other two columns say ${apart}.`;
      throw new Refusal("bad-input", "levels", reason, "Make them agree.");
    }
    const stated = written ?? apart;
    if (stated) return { ...book, levels: stated };
    const column =
      comprehension === undefined ? (study === undefined ? "levels" : "comprehension") : "study";
    const fix = "Give levels such as 6/12, or both comprehension and study.";
    throw new Refusal("bad-input", column, "The book's levels are missing.", fix);
  },
  // Two columns of numbers, since a spreadsheet would make a date of 6/12.
  toCells: ({ levels: written, ...book }) => ({ ...book, ...parseBook(written) }),
});
