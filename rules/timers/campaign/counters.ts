// A counter's value is a closed form of the time that it has run, so no advance walks its changes.
import * as v from "valibot";
import type { Calendar } from "../../calendar/calendar.ts";
import {
  between,
  COST,
  checkTime,
  clockOf,
  defineTable,
  formatSeconds,
  formatTime,
  journeysUnaware,
  nameField,
  type Settled,
  type Sight,
  say,
  secretField,
  stored,
  storedField,
  type Transaction,
  type ViewRow,
} from "../../campaign/engine.ts";
import { type Field, type Input, optional } from "../../core/field.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { flagField, numberField } from "../../core/scalars.ts";
import { formatNumber, formatSigned } from "../../core/words.ts";
import { called } from "./access.ts";
import { changesIn, secondsToChange } from "./period.ts";
import {
  elapsedOf,
  halted,
  isApart,
  isVisible,
  keepLastSeen,
  limitOf,
  monthsFrom,
  stopwatchFields,
  tell,
  write,
} from "./stopwatch.ts";

const LARGEST = 1e12;

export function amountField(label: string, help?: string): Field<number> {
  return numberField({ label, help, min: -LARGEST, max: LARGEST });
}

export const counterSettings = {
  min: optional(amountField("Least", "Where it runs out, such as 0.")),
  max: optional(amountField("Most", "Where it is full.")),
  stops: flagField({ label: "Stop the clock when it gets there" }),
  segments: flagField({
    label: "Draw it as a clock",
    help: "With a segment for each step up to its Most, which it needs.",
  }),
  locked: flagField({ label: "Only the GM changes it" }),
  secret: secretField(false),
};

const amount = storedField(v.pipe(v.number(), v.finite()));

const fields = {
  ...stopwatchFields,
  name: nameField("Name"),
  /** With `nudged`, its value once `counted` changes had fallen. */
  base: amount,
  /** All that nudges have added. It is kept apart, so that one of them can be undone. */
  nudged: amount,
  counted: stored.count,
  change: optional(amount),
  every: optional(stored.text),
  period: optional(storedField(between(1, Number.MAX_SAFE_INTEGER))),
  origin: optional(stored.time),
  ...counterSettings,
};

export type Counter = Input<typeof fields>;
export type CounterView = ViewRow<typeof counters>;

declare module "../../campaign/types.ts" {
  interface StoredRows {
    counters: Counter;
  }
  interface Lists {
    counters: CounterView;
  }
}

/** To six decimals, which hides the error of binary fractions. Nothing stored is rounded. */
function rounded(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toFixed(6))) + 0;
}

function clamped({ min = -Infinity, max = Infinity }: Counter, value: number): number {
  return Math.min(max, Math.max(min, value));
}

function valueAfter(counter: Counter, changes: number): number {
  const { base, nudged, counted, change = 0 } = counter;
  return clamped(counter, base + nudged + change * (changes - counted));
}

function boundOf({ change = 0, min, max }: Counter): number | undefined {
  return change < 0 ? min : change > 0 ? max : undefined;
}

/** The seconds from its start to when it reaches its bound. Infinity if it is there, or has none. */
function secondsToBound(calendar: Calendar, counter: Counter): number {
  const { base, nudged, counted, change = 0 } = counter;
  const bound = boundOf(counter);
  if (bound === undefined) return Infinity;
  const changes = Math.ceil(rounded((bound - base - nudged) / change));
  return changes > 0 ? secondsToChange(calendar, counter, counted + changes) : Infinity;
}

function changesSoFar(tx: Transaction, counter: Counter): number {
  return changesIn(tx.calendar, counter, elapsedOf(tx, counter));
}

/** The same counter, with the changes so far taken into its base. */
export function caughtUp(tx: Transaction, counter: Counter): Counter {
  const counted = changesSoFar(tx, counter);
  return { ...counter, base: valueAfter(counter, counted) - counter.nudged, counted };
}

/** Standing still, and counted from its last change, so that another calendar keeps its value. */
export function haltedCounter(tx: Transaction, counter: Counter): Counter {
  const { elapsed, origin, counted, ...rest } = caughtUp(tx, halted(tx, counter));
  const last = secondsToChange(tx.calendar, counter, counted);
  const from = origin === undefined ? undefined : origin + last;
  return { ...rest, elapsed: elapsed - last, origin: from, counted: 0 };
}

/** A halted counter, with its months or seasons counted from its owner's date, once that is no secret. */
export function realigned(tx: Transaction, counter: Counter): Counter {
  if (counter.origin === undefined || journeysUnaware(tx).length > 0) return counter;
  const { calendar } = tx;
  const date = monthsFrom(tx, counter.character);
  // The month or season may now end sooner, and no change is to fall without time passing.
  for (let { elapsed } = counter; ; elapsed = Math.max(0, elapsed - calendar.lengths.day)) {
    const moved = { ...counter, origin: date - elapsed, elapsed };
    if (elapsed === 0 || secondsToChange(calendar, moved, 1) > elapsed) return moved;
    tx.budget.charge(COST.step);
  }
}

/** A counter's value now. */
export function counterValue(tx: Transaction, counter: Counter): number {
  return rounded(valueAfter(counter, changesSoFar(tx, counter)));
}

/**
 * Adds to a counter as far as its bounds allow, and tells whoever can see it.
 * Returns what was added, so that a caller who spends from it can tell if it fell short.
 */
export function changeCounter(tx: Transaction, counter: Counter, by: number): number {
  keepLastSeen(tx, "counters", counter, haltedCounter);
  const now = caughtUp(tx, counter);
  const before = now.base + now.nudged;
  const after = clamped(counter, before + by);
  write(tx, "counters", { ...now, nudged: now.nudged + (after - before) });
  const added = rounded(after - before);
  const words = say`${called("counters", counter)}: ${formatSigned(added)}, now ${formatNumber(rounded(after))}.`;
  tell(tx, "counters", counter, "counter.nudged", words);
  return added;
}

export function counterLeft(tx: Transaction, calendar: Calendar, counter: Counter): number {
  const end = secondsToBound(calendar, counter);
  // An undone nudge can leave it past its bound, with nothing more to tell.
  const left = end === Infinity ? end : end - elapsedOf(tx, counter);
  return left < 0 ? Infinity : left;
}

export function reachBound(tx: Transaction, counter: Counter): Settled {
  const bound = boundOf(counter) as number;
  write(tx, "counters", { ...caughtUp(tx, counter), base: bound - counter.nudged });
  const what = bound === 0 && bound === counter.min ? "none left" : `now ${formatNumber(bound)}`;
  const limit = bound === counter.min ? "its least" : "its most";
  const words = say`${called("counters", counter)}: ${what}${what !== "none left" && `, ${limit}`}.`;
  tell(tx, "counters", counter, "counter.reached", words);
  return counter.stops ? "stop" : "told";
}

function canAct(counter: Counter, sight: Sight): boolean {
  if (sight.gm) return true;
  const { character, locked } = counter;
  const isOwn = character ? sight.own.has(character) : sight.viewer.role === "player";
  return isOwn && !locked && !isApart(counter, sight);
}

/** When it reaches its bound, by the date that the viewer gives its owner. */
function endOf(counter: Counter, sight: Sight, elapsed: number): number | undefined {
  // With no least it may go below 0, but it has run out there.
  const left = secondsToBound(sight.calendar, { ...counter, min: counter.min ?? 0 }) - elapsed;
  if (left <= 0 || left === Infinity || isApart(counter, sight)) return undefined;
  const now = counter.character ? clockOf(sight, counter.character).date : sight.mainTime;
  const end = attempt(() => checkTime(sight.calendar, now + left));
  return end instanceof Refusal ? undefined : end;
}

export const counters = defineTable("counters", {
  fields,
  noun: "counter",
  nameOf: (counter) => counter.name,
  needs: { character: "characters" },
  visible: isVisible,
  public: [
    "id",
    "name",
    "character",
    "value",
    "change",
    "every",
    "min",
    "max",
    "segments",
    "runsOutAt",
    "runsOut",
    "canAct",
    "apart",
  ],
  whileHidden: "shared",
  isApart,
  sum: "nudged",
  view(counter, sight) {
    const { id, name, character, change, every, period, min, max, segments } = counter;
    const { calendar } = sight;
    const elapsed = elapsedOf(sight.actual, counter);
    const runsOutAt = endOf(counter, sight, elapsed);
    return {
      id,
      name,
      character,
      value: rounded(valueAfter(counter, changesIn(calendar, counter, elapsed))),
      change,
      /** `1 day`, `3 months` */
      every: every ?? (period === undefined ? undefined : formatSeconds(calendar, period)),
      min,
      max,
      /** It is drawn as a clock of segments. */
      segments,
      /** When it will reach `min` or `max`, as a time like the clock's and in words. */
      runsOutAt,
      runsOut: runsOutAt === undefined ? undefined : formatTime(calendar, runsOutAt),
      /** This link may nudge it. */
      canAct: canAct(counter, sight),
      /** It is shown as this viewer's travellers left it. */
      apart: isApart(counter, sight) || undefined,
      stops: counter.stops,
      locked: counter.locked,
      secret: counter.secret,
    };
  },
  limit: limitOf("counters"),
  redate({ every, period, origin, elapsed }, dates) {
    if (origin !== undefined) {
      const from = dates.time(origin);
      return { origin: from, elapsed: Math.max(0, dates.time(origin + elapsed) - from) };
    }
    if (period === undefined) return {};
    const next = Math.max(1, dates.span(period));
    // A week or a turn may now be another length.
    const isAsWritten = /^\d+ (day|hour|minute)s?$/.test(every ?? "");
    return {
      period: next,
      every: isAsWritten ? every : undefined,
      elapsed: Math.min(dates.span(elapsed), next - 1),
    };
  },
});
