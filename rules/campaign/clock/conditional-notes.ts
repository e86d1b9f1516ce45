// Notes that repeat by condition are searched afresh by each advance, so that a preview is exact.
import { searchCount, searchNext } from "../../calendar/occurrences.ts";
import type { Repeat } from "../../calendar/repeat.ts";
import { groupBy } from "../../core/group-by.ts";
import { COST } from "../budget.ts";
import type { Recurrence } from "../core/note-index.ts";
import { type Note, repeatIn } from "../core/notes.ts";
import { compareRows } from "../delta.ts";
import { informedSight } from "../sight.ts";
import { lastDayAt, timeOf } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import { canSee } from "../visibility.ts";

/** The steps that one advance shares among the notes that may stop it, and again to count. */
const STEPS = 500_000;

/** How often a note fell in a span, first on `day`. */
export interface Repeated extends Recurrence {
  readonly count: number;
  /** The search gave up, so it may have fallen more often. */
  readonly atLeast?: true;
}

/** The first time with a repeat, and the last up to which it is known that there is no earlier one. */
export interface NextRepeat {
  readonly time: number;
  readonly knownTo: number;
}

export class ConditionalNotes {
  readonly #tx: Transaction;
  readonly #notes: readonly Note[];
  /** For each note that `next` has searched, the first day on which it may fall. */
  readonly #earliest = new Map<Note, number>();

  constructor(tx: Transaction, notes: readonly Note[]) {
    this.#tx = tx;
    this.#notes = notes.filter(({ status }) => status !== "averted").sort(compareRows);
  }

  next(after: number, upTo: number, counts: (note: Note) => boolean): NextRepeat {
    const sight = this.#tx.gmSight;
    const notes = this.#notes.filter(counts);
    const { calendar } = sight;
    let [time, knownTo] = [Infinity, Infinity];
    for (const note of notes) {
      const from = lastDayAt(calendar, note, after) + 1;
      const to = lastDayAt(calendar, note, Math.min(upTo, time, knownTo));
      if (to < from) continue;
      const span = { first: note.day, repeat: repeatIn(sight, note) as Repeat, from, to };
      const { found, steps, gaveUpAt } = searchNext(calendar, span, STEPS / notes.length);
      const on = (day: number): number => timeOf(calendar, { day, second: note.second });
      this.#tx.budget.charge(steps * COST.step);
      time = Math.min(time, on(found ?? Infinity));
      knownTo = Math.min(knownTo, on(gaveUpAt - 1));
      this.#earliest.set(note, found ?? Math.min(gaveUpAt, to + 1));
    }
    return { time, knownTo };
  }

  /** Open notes share an allowance of their own, or their counts would tell of the secret ones. */
  between(since: number, upTo: number): Repeated[] {
    const tx = this.#tx;
    const [sight, anyone] = [tx.gmSight, informedSight(tx, { role: "viewer" })];
    const count = (note: Note, allowance: number): Repeated | [] => {
      const after = lastDayAt(sight.calendar, note, since);
      const to = lastDayAt(sight.calendar, note, upTo);
      if (to <= after) return [];
      const from = Math.max(after + 1, this.#earliest.get(note) ?? after);
      const span = { first: note.day, repeat: repeatIn(sight, note) as Repeat, from, to };
      const next = searchNext(sight.calendar, span, allowance);
      tx.budget.charge(next.steps * COST.step);
      if (next.gaveUpAt <= to) return { note, day: next.gaveUpAt, count: 0, atLeast: true };
      if (next.found === undefined) return [];
      const rest = searchCount(
        sight.calendar,
        { ...span, from: next.found },
        allowance - next.steps,
      );
      tx.budget.charge(rest.steps * COST.step);
      return {
        note,
        day: next.found,
        count: rest.found,
        ...(rest.gaveUpAt <= to && { atLeast: true }),
      };
    };
    return [...groupBy(this.#notes, ({ id }) => canSee(anyone, "notes", id)).values()].flatMap(
      (notes) => notes.flatMap((note) => count(note, STEPS / notes.length)),
    );
  }
}
