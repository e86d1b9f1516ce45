import {
  actingFor,
  add,
  againstRules,
  type Character,
  characterField,
  defineCommand,
  defineEdit,
  defineRemove,
  type Entity,
  find,
  journeyOf,
  labelFields,
  log,
  sameName,
  say,
  sheetOf,
  type Transaction,
  thingField,
  titled,
  whileSeen,
  who,
} from "../../campaign/engine.ts";
import { quote } from "../../core/refusal.ts";
import { flagField, wholeField } from "../../core/scalars.ts";
import { adjustField } from "../scholar.ts";
import { adjustDraft, startDraft } from "../writing.ts";
import { logWork, puzzleId } from "./activities.ts";
import { bookFields, writingFields } from "./fields.ts";
import { bookOf, levelsAt, levelsText, scoreIn, writerOf } from "./magi.ts";

export const bookField = thingField("books", "Book");

/** A book as the sender knows it, which is what their commands are checked against. */
export function seenBook(tx: Transaction, typed: string, field: string): Entity<"books"> {
  return tx.sight.tables.get("books", find(tx, "books", typed, field).id) as Entity<"books">;
}

export const bookCommands = {
  "book.add": defineCommand({
    about: "Adds a book to the library.",
    bulk: true,
    fields: { ...bookFields, ...writingFields, ...labelFields },
    decide({ as: _, unwritten = 0, writer: typed, writerLevels, glossers = [], ...book }, tx) {
      const isAuthor = ({ name }: Character): boolean => sameName(name, book.author ?? "");
      const authors = tx.all("characters").filter((each) => each.magus && isAuthor(each));
      const author = authors.length === 1 ? authors[0] : undefined;
      const character = typed ? find(tx, "characters", typed, "writer") : author;
      const levels =
        writerLevels ?? (character?.magus ? levelsAt(character.magus, book.subject) : 0);
      // Levels with no writer are those of a secret one who was removed, and who stays hidden.
      const hasWriter = character || writerLevels !== undefined;
      return add(tx, "books", {
        id: tx.newId(),
        ...book,
        dice: book.title,
        unwritten,
        glossers: glossers.map((name) => find(tx, "characters", name, "glossers").id),
        writer: hasWriter ? { id: character?.id ?? tx.newId(), levels } : undefined,
        signed: (character && isAuthor(character)) || undefined,
      });
    },
  }),

  "book.edit": defineEdit(
    "books",
    { ...bookFields, unwritten: { ...writingFields.unwritten, default: 0 } },
    { about: "Changes or reveals a book." },
    (tx, { id }, changes) =>
      tx.update("books", id, {
        ...changes,
        ...(changes.levels && { lastRoll: undefined }),
        ...("author" in changes && { signed: undefined }),
      }),
  ),

  "book.remove": defineRemove("books", { about: "Removes a book." }),

  "scribing.begin": defineCommand({
    about: "Starts a book. Seasons of scribing then write it, and it waits between them.",
    role: "player",
    fields: {
      character: characterField,
      title: bookFields.title,
      subject: bookFields.subject,
      levels: { ...bookFields.levels, label: "Planned levels" },
      language: bookFields.language,
      ...labelFields,
    },
    decide({ title, subject, levels, language, ...input }, tx) {
      const character = actingFor(tx, input.character);
      const magus = sheetOf(character, "magus");
      const author = writerOf(magus, { subject, language });
      const blank = startDraft(bookOf({ levels }), author);
      const id = tx.newId();
      tx.put("books", {
        id,
        title,
        subject,
        kind: scoreIn(magus, subject)?.kind ?? "art",
        levels: levelsText(blank),
        language,
        author: character.name,
        signed: true,
        incomprehensible: magus.traits.includes("incomprehensible"),
        secret: character.secret,
        dice: title,
        unwritten: blank.unwritten,
        writer: { id: character.id, levels: author.levels },
        glossers: [],
      });
      const journey = journeyOf(tx, character.id);
      if (journey) tx.update("journeys", journey.id, { carried: [...journey.carried, id] });
      const [writer, book] = [who(character.id), titled("books", id)];
      log(
        tx,
        "scribing.begun",
        writer,
        say`${writer} begins ${book}${whileSeen([book], say`, to be ${subject} ${levels}`)}.`,
      );
      return id;
    },
  }),

  "scribing.adjust": defineCommand({
    about: "Chooses afresh which end of a book its last scribing roll moved.",
    role: "player",
    fields: { id: bookField, adjust: adjustField },
    decide({ id, adjust }, tx) {
      const book = seenBook(tx, id, "id");
      const { lastRoll, writer } = book;
      if (!lastRoll || !writer)
        againstRules(
          "id",
          `No scribing roll has just moved ${quote(book.title)}.`,
          "Choose after the next one.",
        );
      const character = actingFor(tx, writer.id, "id");
      const author = writerOf(sheetOf(character, "magus"), book);
      const levels = levelsText(
        adjustDraft({ ...lastRoll, unwritten: 0 }, lastRoll.change, adjust, author),
      );
      if (tx.get("books", book.id)?.lastRoll) tx.update("books", book.id, { levels });
      logWork(tx, "scribing.adjusted", character, "reworks", book, `: it stands at ${levels}`);
    },
  }),

  "puzzle.set": defineCommand({
    about: "Sets by hand how a reader stands with an Incomprehensible book.",
    fields: {
      character: characterField,
      book: bookField,
      progress: wholeField({ label: "Points so far", min: 0, max: 1000, default: 0 }),
      closed: flagField({ label: "Closed for good" }),
    },
    decide({ progress, closed, ...input }, tx) {
      const { id: character } = actingFor(tx, input.character);
      const { id: book } = find(tx, "books", input.book, "book");
      tx.put("puzzles", { id: puzzleId(character, book), character, book, progress, closed });
      log(
        tx,
        "puzzle.set",
        "gm",
        say`Set ${who(character)}'s standing with ${titled("books", book)} by hand.`,
      );
    },
  }),
};
