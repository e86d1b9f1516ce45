import type { JSX } from "preact";
import { forecastOf } from "../../../rules/campaign/advice/seasons.ts";
import { bookFields } from "../../../rules/campaign/inputs/books.ts";
import type { ActivityView, BookView, CharacterView, View } from "../../../rules/campaign/view.ts";
import type { Option } from "../../../rules/core/field.ts";
import { type Form, rowOf } from "../kit/index.ts";
import { Outlook } from "./Outlook.tsx";

/** One magus in one season, counted from 1. */
export interface Slot {
  readonly magus: CharacterView;
  readonly season: number;
  readonly name: string;
}

export function bySubject(books: readonly BookView[]): BookView[] {
  return books.toSorted(
    (a, b) => a.subject.localeCompare(b.subject) || a.comprehension - b.comprehension,
  );
}

function shelfOptions(view: View): Option<string>[] {
  return bySubject(view.books.filter(({ unwritten }) => unwritten === 0)).map(
    ({ id, title, subject, levels }) => ({ value: id, label: `${subject} ${levels}: ${title}` }),
  );
}

function outlook({ magus, season }: Slot, kind: ActivityView["kind"]): Form["aside"] {
  return ({ books }, view): JSX.Element | null => {
    const now = rowOf(view, "characters", magus.id);
    const ids = [books ?? []].flat().filter(Boolean) as string[];
    if (!now?.magus || ids.length === 0) return null;
    return (
      <div class="notice aside" aria-live="polite">
        <Outlook forecast={forecastOf(view, now, season, { kind, books: ids })} />
      </div>
    );
  };
}

function planning({ magus, season, name }: Slot, kind: ActivityView["kind"], does: string): Form {
  return {
    type: "season.plan",
    title: `${magus.name} ${does} in ${name}`,
    submit: "Plan it",
    given: { character: magus.id, season, kind },
    fold: [],
  };
}

export function studyForm(slot: Slot): Form {
  return {
    ...planning(slot, "study", "studies"),
    wide: true,
    show: ["books", "count"],
    choices: { books: shelfOptions },
    aside: outlook(slot, "study"),
  };
}

export function glossForm(slot: Slot): Form {
  const form = planning(slot, "gloss", "glosses");
  return {
    ...form,
    fields: { books: { ...bookFields.title, label: "Book" } },
    show: ["books", "adjust"],
    choices: { books: shelfOptions },
    aside: outlook(slot, "gloss"),
    build: (inputs) => ({ ...inputs, type: "season.plan", books: [inputs.books] }),
  };
}

export function elsewhereForm(slot: Slot): Form {
  return { ...planning(slot, "season", "does something else"), show: ["text", "count"] };
}

export const addBookForm: Form = {
  type: "book.add",
  title: "Add a book",
  submit: "Add",
  show: ["title", "subject", "levels", "kind", "secret"],
};

export function editBookForm({ id, title }: BookView): Form {
  return {
    type: "book.edit",
    title: `Edit “${title}”`,
    given: { id },
    current: (view) => rowOf(view, "books", id),
    remove: { type: "book.remove", id },
    fields: bookFields,
    show: ["title", "subject", "levels", "kind", "secret"],
  };
}

export function puzzleForm(view: View, book: BookView, magus: CharacterView): Form {
  const puzzle = view.puzzles.find((each) => each.book === book.id && each.character === magus.id);
  return {
    type: "puzzle.set",
    title: `${magus.name} and “${book.title}”`,
    submit: "Save",
    given: { book: book.id, character: magus.id },
    initial: { progress: puzzle?.progress, closed: puzzle?.closed },
  };
}

export function commitForm(season: string, journey: string | undefined): Form {
  return {
    type: "season.commit",
    title: `Play ${season}`,
    submit: "Play the season",
    given: { journey },
    show: [],
    preview: true,
  };
}

export const botchForm: Form = {
  type: "campaign.edit",
  title: "Botch dice",
  current: ({ botchDice }) => ({ botchDice }),
  show: ["botchDice"],
  fold: [],
};
