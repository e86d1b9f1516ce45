import type { Calendar } from "../../calendar/calendar.ts";
import { countOccurrences } from "../../calendar/occurrences.ts";
import { groupBy } from "../../core/group-by.ts";
import { formatNumber, plural } from "../../core/words.ts";
import { NoteIndex, type TimedRecurrence } from "../core/note-index.ts";
import type { Note } from "../core/notes.ts";
import { compareRows } from "../delta.ts";
import { journeysUnaware } from "../hidden-date.ts";
import { log } from "../log.ts";
import { informedSight } from "../sight.ts";
import { dayAt, lastDayAt, timeOf } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import { canSee } from "../visibility.ts";
import { forGm, named, say, type Words } from "../words.ts";
import { ConditionalNotes, type NextRepeat, type Repeated } from "./conditional-notes.ts";

/** The repeats that one advance names, for each set of readers. */
const NAMED_REPEATS = 100;

/** Following a repeat by month or weekday walks a year, and over longer spans the leap cycle. */
export function repeatCost(calendar: Calendar, { repeat }: Note, days: number): number {
  if (!repeat || ["days", "moon", "when"].includes(repeat.kind)) return 0;
  const { kinds, definition, lengths } = calendar;
  const cycles = (days * lengths.day) / lengths.year / kinds.length;
  const walks =
    days * lengths.day < lengths.year ? 0 : Math.min(definition.weekdays.length, 2 + cycles);
  return 40 * definition.months.length + (kinds.length * walks) / 8;
}

/** The notes that the clock will meet, those of the current batch included. */
export class UpcomingNotes {
  readonly #tx: Transaction;
  readonly #changed: ReadonlySet<string>;
  readonly #own: NoteIndex;
  readonly #conditional: ConditionalNotes;

  constructor(tx: Transaction) {
    const rows = tx.rows.get("notes") ?? new Map();
    this.#tx = tx;
    this.#changed = new Set(rows.keys());
    this.#own = new NoteIndex([...rows.values()].filter(Boolean));
    const kept = tx.state.noteIndex.conditional().filter(({ id }) => !rows.has(id));
    this.#conditional = new ConditionalNotes(tx, [...kept, ...this.#own.conditional()]);
  }

  /** The notes that happen once after a time, in order, with those of one second together. */
  *after(time: number): Generator<[Note, ...Note[]], undefined> {
    const { calendar, state } = this.#tx;
    const sources = [state.noteIndex, this.#own].map((index) => index.from(dayAt(calendar, time)));
    const heads: (Note | undefined)[] = sources.map((source) => source.next().value);
    while (heads.some(Boolean)) {
      const next = Math.min(...heads.map((note) => note?.day ?? Infinity));
      const notes: Note[] = [];
      sources.forEach((source, at) => {
        for (let note = heads[at]; note?.day === next; note = heads[at]) {
          const isStale = at === 0 && this.#changed.has(note.id);
          if (!isStale && note.status !== "averted" && timeOf(calendar, note) > time)
            notes.push(note);
          heads[at] = source.next().value;
        }
      });
      const bySecond = groupBy(notes.sort(compareRows), ({ second = 0 }) => second);
      yield* bySecond.values() as Iterable<[Note, ...Note[]]>;
    }
  }

  /** The repeats after one time, up to and including another: the state's, then the batch's. */
  #repeats(after: number, upTo: number, isEnough = (_: Note): boolean => false): TimedRecurrence[] {
    const found: TimedRecurrence[] = [];
    for (const index of [this.#tx.state.noteIndex, this.#own]) {
      for (const each of index.repeatsAfter(this.#tx.calendar, after)) {
        const { note, time } = each;
        if (time > upTo) break;
        if (note.status === "averted" || (index !== this.#own && this.#changed.has(note.id)))
          continue;
        found.push(each);
        if (isEnough(note)) break;
      }
    }
    return found;
  }

  /** The first time in a span with a repeat that stops the clock, or with `any` repeat. */
  nextRepeat(after: number, upTo: number, any: boolean): NextRepeat {
    const counts = (note: Note): boolean => any || note.stops;
    const firsts = this.#repeats(after, upTo, counts).filter(({ note }) => counts(note));
    const regular = Math.min(...firsts.map(({ time }) => time));
    const { time, knownTo } = this.#conditional.next(after, Math.min(upTo, regular), counts);
    return { time: Math.min(regular, time), knownTo };
  }

  /** How often each repeating note falls after one time, up to and including another. */
  repeatsBetween(after: number, upTo: number): Repeated[] {
    if (upTo <= after) return [];
    const { calendar } = this.#tx;
    const repeats = this.#repeats(after, upTo);
    const days = dayAt(calendar, upTo) - dayAt(calendar, after);
    for (const { note } of repeats) this.#tx.budget.charge(repeatCost(calendar, note, days));
    return repeats
      .map(({ note, day }): Repeated => {
        const last = lastDayAt(calendar, note, upTo);
        const count = note.repeat
          ? countOccurrences(calendar, note.day, note.repeat, day, last)
          : 0;
        return { note, day, count };
      })
      .concat(this.#conditional.between(after, upTo))
      .sort((a, b) => compareRows(a.note, b.note));
  }

  /** Whether a note stops the clock at this very moment. */
  stopsAt(time: number): boolean {
    const notes = this.after(time - 1).next().value ?? [];
    return (
      notes.some((note) => note.stops && timeOf(this.#tx.calendar, note) === time) ||
      this.nextRepeat(time - 1, time, false).time === time
    );
  }
}

/** `3 times`, or `at least 80,000 times` if the count gave up. */
export function formatTimes({ count, atLeast }: Pick<Repeated, "count" | "atLeast">): string {
  if (count === 0) return "perhaps: too seldom to count over so long";
  return `${atLeast ? "at least " : ""}${count === 1 ? "once" : `${formatNumber(count)} times`}`;
}

/** Writes a note into the chronicle: dated if it fell once, and otherwise with its count. */
export function logNote(tx: Transaction, repeated: Repeated): void {
  const { note, day, count, atLeast } = repeated;
  const title = named("notes", note.id);
  const isOnce = count === 1 && !atLeast;
  const words = say`${title}${!isOnce && ` (${formatTimes(repeated)})`}`;
  const time = isOnce ? timeOf(tx.calendar, { day, second: note.second }) : undefined;
  log(tx, "note.reached", title, words, { time, unseenBy: journeysUnaware(tx) });
}

/** Sums up the repeats of an advance. Each set of readers has its own allowance, so that none counts another's. */
export function logRepeats(tx: Transaction, repeats: readonly Repeated[]): void {
  const anyone = informedSight(tx, { role: "viewer" });
  const isOpen = ({ note }: Repeated): boolean => canSee(anyone, "notes", note.id);
  const byReaders = groupBy(
    repeats,
    (each) => !isOpen(each) && (each.note.withheld || (each.note.link ?? true)),
  );
  const unnamed = new Set([...byReaders.values()].flatMap((group) => group.slice(NAMED_REPEATS)));
  for (const repeat of repeats) if (!unnamed.has(repeat)) logNote(tx, repeat);
  if (unnamed.size === 0) return;
  const open = [...unnamed].filter(isOpen).length;
  const more = (count: number): Words => [plural(count, "more repeating note")];
  log(
    tx,
    "note.reached",
    open > 0 ? "home" : "gm",
    say`And ${forGm(more(unnamed.size), more(open))}.`,
  );
}
