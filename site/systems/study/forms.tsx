import type { ComponentChildren } from "preact";
import type { ActivityView, CharacterView, View } from "../../../rules/campaign/engine.ts";
import { sameName } from "../../../rules/campaign/engine.ts";
import { optional } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { forecastOf } from "../../../rules/study/campaign/advice.ts";
import { bookFields } from "../../../rules/study/campaign/fields.ts";
import type { BookView } from "../../../rules/study/campaign/tables.ts";
import { type Form, rowOf } from "../../campaign/kit/index.ts";
import { Outlook } from "./Outlook.tsx";
import { Overtaken, type Slot, seasonNow } from "./slot.tsx";

export function bySubject(books: readonly BookView[]): BookView[] {
  return books.toSorted(
    (a, b) => a.subject.localeCompare(b.subject) || a.comprehension - b.comprehension,
  );
}

function shelfOf(view: View, subject?: unknown): BookView[] {
  const isOn = (book: BookView): boolean => !subject || sameName(book.subject, `${subject}`);
  return bySubject(view.books.filter((book) => book.unwritten === 0 && isOn(book)));
}

const shelves: Form["choices"] = {
  subject: (view) =>
    [...new Set(shelfOf(view).map(({ subject }) => subject))].map((value) => ({
      value,
      label: value,
    })),
  books: (view, { subject }) =>
    shelfOf(view, subject).map((book) => ({
      value: book.id,
      label: `${book.subject} ${book.levels}: ${book.title}`,
    })),
};

/** The books that are chosen, and still in sight under the subject that is. */
function chosen(view: View, { subject, books }: Given): string[] {
  return shelfOf(view, subject).flatMap(({ id }) => ([books].flat().includes(id) ? id : []));
}

function planning(slot: Slot, kind: ActivityView["kind"], does: string): Form {
  const { magus, name, heading } = slot;
  return {
    type: "season.plan",
    title: `${magus.name} ${does} in ${name}`,
    submit: "Plan it",
    given: { character: magus.id, season: heading, kind },
    fold: [],
    choices: shelves,
    aside(drafts, view): ComponentChildren {
      const now = rowOf(view, "characters", magus.id);
      const books = chosen(view, drafts);
      return (
        <div class="aside" aria-live="polite">
          <Overtaken {...{ view, slot }} />
          {now?.magus && books.length > 0 && (
            <div class="notice">
              <Outlook forecast={forecastOf(view, now, seasonNow(view, slot), { kind, books })} />
            </div>
          )}
        </div>
      );
    },
    build: ({ subject, ...plan }, view) => ({
      ...plan,
      type: "season.plan",
      season: seasonNow(view, slot),
      books: chosen(view, { ...plan, subject }),
    }),
  };
}

export function studyForm(slot: Slot): Form {
  return {
    ...planning(slot, "study", "studies"),
    wide: true,
    fields: {
      subject: optional({ ...bookFields.subject, label: "Only books on", help: undefined }),
    },
    show: ["subject", "books", "count"],
  };
}

export function glossForm(slot: Slot): Form {
  return {
    ...planning(slot, "gloss", "glosses"),
    fields: { books: { ...bookFields.title, label: "Book" } },
    show: ["books", "adjust"],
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
