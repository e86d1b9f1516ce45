import {
  type Activity,
  actingFor,
  againstRules,
  believedTime,
  type Character,
  CommandDice,
  campaignLimits,
  characterField,
  checkDateIsKnown,
  checkFresh,
  clockOf,
  dayAt,
  defineCommand,
  diceFields,
  logPlan,
  nameField,
  type Plan,
  partyField,
  partyToMove,
  removeRow,
  restOfSeason,
  revealTo,
  rowOf,
  runClock,
  runningJobs,
  scheduleOf,
  seasonAt,
  seasonPlans,
  setQueue,
  sheetOf,
  type Transaction,
  timeOn,
  wasField,
  without,
} from "../../campaign/engine.ts";
import { listField } from "../../core/collections.ts";
import { optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { choiceField, wholeField } from "../../core/scalars.ts";
import { adjustField } from "../scholar.ts";
import { MAX_BOOKS } from "./activities.ts";
import { bookField, seenBook } from "./book-commands.ts";
import { checkMargins, checkSet, checkWriter, type Work } from "./checks.ts";
import type { BookView } from "./tables.ts";

const seasonsField = wholeField({ label: "Season", min: 1, max: campaignLimits.activities });

const isOn = (each: Activity, kind: Work, book: string | undefined): boolean =>
  each.kind === kind && each.books[0] === book;

/** Refuses what no season in between could put right. */
function checkPlan(character: Character, kind: Work | "season", books: readonly BookView[]): void {
  const magus = sheetOf(character, "magus");
  const [book, extra] = books;
  if (kind === "study") checkSet(magus, books);
  else if (kind === "season" ? book : !book || extra) {
    const [count, fix] =
      kind === "season" ? ["no", "Leave out the books."] : ["one", "Choose one book."];
    throw new Refusal("bad-input", "books", `That season takes ${count} book.`, fix);
  }
  if (book && kind === "gloss") checkMargins(character.id, book);
  if (book && kind === "scribe") checkWriter(character.id, book);
}

/** The first day of each of a character's coming seasons, as the sender counts them. */
function* seasonStarts(
  tx: Transaction,
  character: string,
): Generator<[nth: number, start: number, end: number]> {
  const { sight } = tx;
  let day = dayAt(sight.calendar, clockOf(sight, character).believed);
  for (let nth = 1; nth <= campaignLimits.activities; nth++) {
    const { start, end } = seasonAt(sight.calendar, day);
    yield [nth, start, end];
    day = end;
  }
}

/** Which season from now is meant. It is pinned by its day, so that it stays that season. */
function seasonMeant(
  tx: Transaction,
  character: string,
  nth: number,
  day: number | undefined,
): number {
  for (const [each, start, end] of seasonStarts(tx, character)) {
    if (day !== undefined && day < start)
      throw new Refusal("conflict", "day", "That season is over.", "Plan a later one.");
    if (day === undefined ? each < nth : day >= end) continue;
    tx.pinned = { day: start };
    return each;
  }
  return againstRules("season", "That season is too far ahead.", "Let some time pass first.");
}

/** A new book in place of one of which nothing is written yet takes that one away, with its seasons. */
function withoutBlankBook(
  tx: Transaction,
  queue: readonly Activity[],
  replaced: Activity | undefined,
  plan: Plan,
): readonly Activity[] {
  if (
    replaced?.kind !== "scribe" ||
    plan.kind !== "scribe" ||
    isOn(replaced, "scribe", plan.books[0])
  )
    return queue;
  const [id = ""] = replaced.books;
  const book = rowOf(tx.sight, "books", tx.sight.tables.get("books", id));
  const isBlank = book && book.comprehension === book.study && book.lastChange === undefined;
  if (!isBlank || queue.find((each) => isOn(each, "scribe", id)) !== replaced) return queue;
  // The Storyguide's note on it is not lost.
  if (tx.get("books", id)?.note) tx.update("books", id, { secret: true });
  else removeRow(tx, "books", id);
  return without(tx, queue, (each) => isOn(each, "scribe", id));
}

export const seasonCommands = {
  "season.plan": defineCommand({
    about: "Plans a magus's season: study, scribing, a gloss, or something else.",
    role: "player",
    fields: {
      character: characterField,
      season: optional({
        ...seasonsField,
        help: "1 is the present one. The first unplanned, if left out.",
      }),
      day: optional(
        wholeField({
          label: "Day",
          help: "In place of `season`, any day number in it, counted as the character's `today` is.",
          min: -1e11,
          max: 1e11,
          advanced: true,
        }),
      ),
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
      books: listField(bookField, { label: "Books", max: MAX_BOOKS, default: [] }),
      adjust: adjustField,
      text: optional(nameField("Doing what")),
      count: { ...seasonsField, label: "Seasons in a row", default: 1 },
      was: {
        ...wasField,
        help: "The `id` of the activity that your view had in that season, or null for none.",
      },
    },
    decide({ kind, adjust, text, count, ...input }, tx) {
      const character = actingFor(tx, input.character);
      const seen = input.books.map((typed, at) => seenBook(tx, typed, `books.${at}`));
      const unique = new Map(seen.map((book) => [book.id, book]));
      const books = [...unique.keys()];
      const views = [...unique.values()].flatMap((book) => rowOf(tx.sight, "books", book) ?? []);
      checkPlan(character, kind, views);
      for (const id of books) revealTo(tx, character, "books", id);
      const plan: Plan =
        kind === "season"
          ? { kind, text }
          : { kind, books, adjust: kind === "study" ? undefined : adjust };

      const old = scheduleOf(tx, character.id).activities;
      const first = seasonMeant(
        tx,
        character.id,
        input.season ?? seasonPlans(tx, old).length + 1,
        input.day,
      );
      const replaced = seasonPlans(tx, old)[first - 1];
      checkFresh(input.was, { id: replaced?.id });
      let queue = withoutBlankBook(tx, old, replaced, plan);
      const missing = first + count - 1 - seasonPlans(tx, queue).length;
      queue = [
        ...queue,
        ...Array.from({ length: missing }, (): Activity => ({ id: tx.newId(), kind: "season" })),
      ];
      const planned = seasonPlans(tx, queue).slice(first - 1, first - 1 + count);
      queue = queue.map((each) => (planned.includes(each) ? { id: tx.newId(), ...plan } : each));
      if (kind === "gloss" && queue.filter((each) => isOn(each, kind, books[0])).length > 1)
        againstRules(
          "books",
          "They already plan to gloss this book.",
          "Nobody glosses a book twice.",
        );
      setQueue(tx, character, queue);
      logPlan(
        tx,
        character,
        { id: "plan", ...plan },
        count > 1 ? `plans ${count} seasons` : "plans",
      );
    },
  }),

  "season.commit": defineCommand({
    about:
      "Plays the present season to its end for everyone. Refused while one of them lacks a book.",
    fields: { journey: partyField, ...diceFields },
    decide(input, tx) {
      const journey = partyToMove(tx, input.journey);
      checkDateIsKnown(tx, journey);
      for (const { character, waiting, left } of runningJobs(tx, journey?.id))
        if (waiting && left > 0)
          againstRules(
            "",
            `${character.name} cannot begin: ${waiting}`,
            "Change one of the plans.",
          );
      const length = restOfSeason(tx.calendar, journey ? believedTime(tx, journey) : tx.time);
      const dice = new CommandDice(tx, input);
      runClock(tx, dice, { journey: journey?.id, goal: timeOn(tx, journey?.id) + length });
      dice.finish();
    },
  }),
};
