import { listField } from "../../core/collections.ts";
import { type Field, optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { choiceField, flagField, wholeField } from "../../core/scalars.ts";
import { adjustField } from "../../study/scholar.ts";
import { adjustDraft, startDraft } from "../../study/writing.ts";
import { pairId } from "../clock/pursuit.ts";
import { actingFor, defineCommand, sheetOf } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { Activity, Character, Entity } from "../entities.ts";
import { bookFields } from "../inputs/books.ts";
import { campaignLimits, nameField, thingField } from "../inputs/common.ts";
import { titleOf } from "../kinds.ts";
import { bookOf, isSeason, levelsAt, levelsText, scoreIn, writerOf } from "../magi.ts";
import { againstRules } from "../refusals.ts";
import { sameName } from "../same.ts";
import { checkMargins, checkSet } from "../season-rules.ts";
import { journeyOf } from "../veils.ts";
import { activitiesOf, characterField, setActivities, tellPlan } from "./characters.ts";
import {
  add,
  bringOut,
  checkFresh,
  defineEdit,
  defineRemove,
  labelFields,
  wasField,
} from "./keeping.ts";

const gm = { role: "gm", system: "study" } as const;
const player = { role: "player", system: "study" } as const;
const bookField = thingField("books", "Book");

/** A book as the sender knows it, which is what their plans are checked against. */
function seenBook(draft: Draft, typed: string, field: string): Entity<"books"> {
  return draft.sight.tables.get("books", draft.find("books", typed, field).id) as Entity<"books">;
}

function checkSeason(
  character: Character,
  kind: Activity["kind"],
  books: readonly Entity<"books">[],
): void {
  const magus = sheetOf(character, "magus");
  const [book, extra] = books;
  if (kind === "study") checkSet(magus, books);
  else if (kind === "season" ? book : !book || extra) {
    const fix = kind === "season" ? "Leave out the books." : "Choose one book.";
    throw new Refusal(
      "bad-input",
      "books",
      `That season takes ${kind === "season" ? "no" : "one"} book.`,
      fix,
    );
  }
  if (book && kind === "gloss") checkMargins(character, book);
  if (book && kind === "scribe" && (book.unwritten === 0 || book.writer?.id !== character.id)) {
    const reason = `${character.name} is not writing ${quote(book.title)}.`;
    againstRules("books", reason, "Begin the book first.");
  }
}

/** Puts a season in the nth place among a queue's seasons, with free ones before it if need be. */
function withSeason(
  draft: Draft,
  queue: readonly Activity[],
  nth: number,
  season: Activity,
): Activity[] {
  const seasons = queue.filter(isSeason);
  const old = seasons[nth - 1];
  if (old) return queue.map((each) => (each === old ? season : each));
  const free = (): Activity => ({ id: draft.newId(), kind: "season" });
  return [...queue, ...Array.from({ length: nth - 1 - seasons.length }, free), season];
}

const seasonsField = (label: string): Field<number> =>
  wholeField({ label, min: 1, max: campaignLimits.activities });

export const libraryCommands = {
  "book.add": defineCommand({
    ...gm,
    about: "Adds a book to the library.",
    fields: { ...bookFields, ...labelFields },
    decide({ as: _, ...book }, draft) {
      const author = draft.all("characters").find(({ name }) => sameName(name, book.author ?? ""));
      const writer = author?.magus && {
        id: author.id,
        levels: levelsAt(author.magus, book.subject),
      };
      return add(draft, "books", {
        id: draft.newId(),
        ...book,
        dice: book.title,
        unwritten: 0,
        glossers: [],
        writer,
      });
    },
  }),

  "book.edit": defineEdit(
    "books",
    bookFields,
    { ...gm, about: "Changes or reveals a book." },
    (draft, book, changes) => {
      draft.amend("books", book.id, changes.levels ? { ...changes, lastRoll: undefined } : changes);
    },
  ),

  "book.remove": defineRemove("books", { ...gm, about: "Removes a book." }),

  "season.plan": defineCommand({
    ...player,
    about: "Plans a magus's season: study, scribing, a gloss, or something else.",
    fields: {
      character: characterField,
      season: optional({
        ...seasonsField("Season"),
        help: "1 is the present one. The first unplanned, if left out.",
      }),
      kind: choiceField({
        label: "Spent on",
        options: [
          { value: "study", label: "Study" },
          { value: "scribe", label: "Scribing" },
          { value: "gloss", label: "Glossing" },
          { value: "season", label: "Something else" },
        ],
        default: "study",
      }),
      books: listField(bookField, { label: "Books", max: 20, default: [] }),
      adjust: adjustField,
      text: optional(nameField("Doing what")),
      count: { ...seasonsField("Seasons in a row"), default: 1 },
      was: {
        ...wasField,
        help: "The `id` of the activity that your view had in that season, or null for none.",
      },
    },
    decide({ kind, adjust, text, count, ...input }, draft) {
      const character = actingFor(draft, input.character);
      const set = [
        ...new Set(input.books.map((typed, at) => seenBook(draft, typed, `books.${at}`).id)),
      ];
      checkSeason(
        character,
        kind,
        set.map((id) => seenBook(draft, id, "books")),
      );
      for (const id of set) bringOut(draft, character, "books", id);
      const plan =
        kind === "season"
          ? { kind, text }
          : { kind, books: set, adjust: kind === "study" ? undefined : adjust };
      let queue = activitiesOf(draft, character);
      const first = input.season ?? queue.filter(isSeason).length + 1;
      checkFresh(input.was, { id: queue.filter(isSeason)[first - 1]?.id });
      for (let nth = first; nth < first + count; nth++) {
        queue = withSeason(draft, queue, nth, { id: draft.newId(), ...plan });
      }
      setActivities(draft, character, queue);
      tellPlan(
        draft,
        character,
        { id: "plan", ...plan },
        count > 1 ? `plans ${count} seasons` : "plans",
      );
    },
  }),

  "scribing.begin": defineCommand({
    ...player,
    about: "Starts a book. Seasons of scribing then write it, and it waits between them.",
    fields: {
      character: characterField,
      title: bookFields.title,
      subject: bookFields.subject,
      levels: { ...bookFields.levels, label: "Planned levels" },
      language: bookFields.language,
      ...labelFields,
    },
    decide({ title, subject, levels, language, ...input }, draft) {
      const character = actingFor(draft, input.character);
      const magus = sheetOf(character, "magus");
      const author = writerOf(magus, { subject, language });
      const blank = startDraft(bookOf({ levels }), author);
      const id = draft.newId();
      const book: Entity<"books"> = {
        id,
        title,
        subject,
        kind: scoreIn(magus, subject)?.kind ?? "art",
        levels: levelsText(blank),
        language,
        author: character.name,
        incomprehensible: magus.traits.includes("incomprehensible"),
        secret: character.secret,
        dice: title,
        unwritten: blank.unwritten,
        writer: { id: character.id, levels: author.levels },
        glossers: [],
      };
      draft.amend("books", id, book, character.id);
      const journey = journeyOf(draft, character.id);
      if (journey) draft.put("journeys", { ...journey, carried: [...journey.carried, id] });
      draft.tellOf(
        character.id,
        () => `${character.name} begins “${title}”, to be ${subject} ${levels}.`,
      );
      return id;
    },
  }),

  "scribing.adjust": defineCommand({
    ...player,
    about: "Chooses afresh which end of a book its last scribing roll moved.",
    fields: { id: bookField, adjust: adjustField },
    decide({ id, adjust }, draft) {
      const book = seenBook(draft, id, "id");
      const { lastRoll, writer } = book;
      if (!lastRoll || !writer) {
        againstRules(
          "id",
          `No scribing roll has just moved ${quote(book.title)}.`,
          "Choose after the next one.",
        );
      }
      const character = actingFor(draft, writer.id, "id");
      const author = writerOf(sheetOf(character, "magus"), book);
      const levels = levelsText(
        adjustDraft({ ...lastRoll, unwritten: 0 }, lastRoll.change, adjust, author),
      );
      if (draft.get("books", book.id)?.lastRoll)
        draft.amend("books", book.id, { levels }, character.id);
      draft.tellOf(character.id, (sight) => {
        const stands = sight.gm || !book.secret ? `: it stands at ${levels}` : "";
        return `${character.name} reworks ${titleOf(sight, "books", book.id)}${stands}.`;
      });
    },
  }),

  "puzzle.set": defineCommand({
    ...gm,
    about: "Sets by hand how a reader stands with an Incomprehensible book.",
    fields: {
      character: characterField,
      book: bookField,
      progress: wholeField({ label: "Points so far", min: 0, max: 1000, default: 0 }),
      closed: flagField({ label: "Closed for good" }),
    },
    decide({ progress, closed, ...input }, draft) {
      const character = actingFor(draft, input.character);
      const book = draft.find("books", input.book, "book");
      const id = pairId(character.id, book.id);
      draft.put("puzzles", { id, character: character.id, book: book.id, progress, closed });
      draft.tell({ text: `Set ${character.name}'s standing with “${book.title}” by hand.` });
    },
  }),
};
