import * as v from "valibot";
import {
  type Calendar,
  type CalendarChoice,
  calendarOf,
  readDefinition,
} from "../../calendar/calendar.ts";
import { clockParts, formatTimeOfDay, hasSameClock } from "../../calendar/clock.ts";
import { type DateMap, dateMap } from "../../calendar/date-map.ts";
import { formatDay } from "../../calendar/day.ts";
import type { CalendarDefinition } from "../../calendar/definition.ts";
import { calendarField } from "../../calendar/fields.ts";
import { SEARCH_STEPS, searchNext } from "../../calendar/occurrences.ts";
import type { Repeat } from "../../calendar/repeat.ts";
import { optional } from "../../core/field.ts";
import { isGiven } from "../../core/inputs.ts";
import { under } from "../../core/refusal.ts";
import { formatNumber } from "../../core/words.ts";
import { awayJourneys, isSplit } from "../away.ts";
import { COST } from "../budget.ts";
import { type ChangeRecord, patchOf } from "../change.ts";
import { repeatCost } from "../clock/upcoming-notes.ts";
import { againstRules, defineCommand } from "../command.ts";
import { compareRows } from "../delta.ts";
import { checkFresh } from "../edits.ts";
import { dayField, wasField } from "../fields.ts";
import { believedTime, journeysUnaware, unrevealedJourneys } from "../hidden-date.ts";
import { log } from "../log.ts";
import { definitionOf, ONLY, type Tables, the } from "../overlay.ts";
import { stored, storedField } from "../stored.ts";
import { defineTable, GM_ONLY } from "../table.ts";
import { checkTime, dayAt, formatTime, readTime } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { InputsOf, Journey, Stored, TableName } from "../types.ts";
import { patched, same } from "../values.ts";
import { headOf } from "../view.ts";
import { say, titled, type Words } from "../words.ts";
import { type Note, repeatIn } from "./notes.ts";

const FIRST_VERSION = "first";
const LISTED = 100;

const definition = {
  ...storedField(v.custom<CalendarDefinition>(isGiven)),
  coerce: readDefinition,
};

const fields = {
  calendar: { id: stored.id, definition, version: optional(stored.id) },
  /** By version. The chronicle's older times are counted in these. */
  pastCalendars: { id: stored.id, definition },
  /** `goal` is where an advance that stopped short was going. */
  clock: { id: stored.id, time: stored.time, goal: optional(stored.time) },
};

type Own = typeof calendarCommands;

declare module "../types.ts" {
  interface StoredRows extends InputsOf<typeof fields> {}
  interface Commands extends Own {}
}

// Players have the date and the calendar only as `Sight` works them out.
export const calendarTables = [
  defineTable("calendar", { ...GM_ONLY, fields: fields.calendar }),
  defineTable("pastCalendars", { ...GM_ONLY, fields: fields.pastCalendars }),
  defineTable("clock", {
    ...GM_ONLY,
    fields: fields.clock,
    redate: ({ time, goal }, dates) => ({
      time: dates.time(time),
      goal: goal === undefined ? undefined : dates.time(goal),
    }),
  }),
];

/** A campaign keeps its own copy of a preset, and its own today in place of the start. */
export function ownCalendar(choice: CalendarChoice): CalendarDefinition {
  const { start: _, ...definition } = calendarOf(choice).definition;
  return readDefinition(definition);
}

/** The calendar as it is, or as it was when a change was made. */
export function calendarAt(tables: Tables, change?: Pick<ChangeRecord, "calendar">): Calendar {
  const past = change && tables.get("pastCalendars", change.calendar ?? FIRST_VERSION);
  return calendarOf((past ?? the(tables, "calendar")).definition);
}

function withNoTimePassing(tx: Transaction, setClock: () => void): void {
  const afterwards = tx.schema.systems.map((system) => system.onClockSet?.(tx));
  setClock();
  for (const finish of afterwards) finish?.();
}

function setDate(tx: Transaction, typed: string, field: string): void {
  const time = readTime(tx.calendar, tx.time, typed, field);
  if (journeysUnaware(tx).length > 0) {
    const reason = "Some travellers have yet to come home and learn the date.";
    againstRules(field, reason, "Bring them home and reveal it first.");
  }
  // Parties that have split off stay as far ahead or behind as they were.
  for (const party of awayJourneys(tx)) {
    const departedAt = party.departedAt + time - tx.time;
    under(field, () => checkTime(tx.calendar, checkTime(tx.calendar, departedAt) + party.stay));
    tx.update("journeys", party.id, { departedAt, believedAt: departedAt });
  }
  withNoTimePassing(tx, () => tx.put("clock", { id: ONLY, time }));
  log(tx, "clock.set", "everyone", say`Set the date to ${formatTime(tx.calendar, time)}.`);
}

/** Moves every stored date to where it is written in the new calendar. */
function redateAll(tx: Transaction, dates: DateMap, today: number | undefined): void {
  const redated = (table: TableName, row: Stored): Stored =>
    patched(row, definitionOf(tx, table).redate?.(row, dates, today) ?? {});
  for (const unseen of tx.all("unseen")) {
    const table = unseen.table as TableName;
    const row = tx.get(table, unseen.row);
    if (!row || !unseen.fields) continue;
    const seen = redated(table, patched<Stored>(row, unseen.fields));
    tx.put("unseen", { ...unseen, fields: patchOf(seen, Object.keys(unseen.fields)) });
  }
  const then = tx.time;
  const hidden = unrevealedJourneys(tx)
    .filter((each) => !isSplit(each))
    .map((each) => [each, believedTime(tx, each)] as const);
  for (const { name, redate } of tx.schema.tables.values()) {
    for (const row of redate ? tx.all(name) : []) {
      const next = redated(name, row);
      if (!same(row, next)) tx.set(name, row.id, next);
    }
  }
  for (const [{ id, arrivedAt, believedAt }, believed] of hidden) {
    // Were a new day to lengthen their time at home, travellers would learn where in the year it fell.
    const since = arrivedAt === undefined ? 0 : dates.onClock(then) - dates.onClock(arrivedAt);
    const lived = (tx.get("journeys", id)?.stay ?? 0) + since;
    tx.update("journeys", id, {
      arrivedAt: arrivedAt === undefined ? undefined : tx.time - since,
      drift: dates.onClock(believed) - dates.onClock(believedAt) - lived || undefined,
    });
  }
}

/** A link that is told one party's date would learn the other's hour from how its times moved. */
function checkReckoningsAgree(tx: Transaction): void {
  const hidden = unrevealedJourneys(tx);
  const differs = ({ believedAt, believedTimes }: Journey): boolean =>
    hidden.some(({ id }) => (believedTimes?.[id] ?? believedAt) !== believedAt);
  if (!hidden.some(differs)) return;
  const reason = "The clock cannot change while two parties believe in different dates.";
  againstRules("calendar", reason, "Reveal the date to one of them first.");
}

/** Says so if the new clock lacks the present time of day. */
function lostHour(from: Calendar, then: number, to: Calendar, now: number): Words[] {
  const [was, is] = [clockParts(from, then), clockParts(to, now)];
  if (was.hour === is.hour && was.minute === is.minute) return [];
  return [
    say`The day no longer has ${formatTimeOfDay(from, then)}, so the time moves to ${formatTimeOfDay(to, now)}.`,
  ];
}

/** Whether a repeat falls on no day, or on none that a whole search reaches. */
function hasStopped(tx: Transaction, note: Note, allowance: number): boolean {
  if (!note.repeat) return false;
  const sight = tx.gmSight;
  const span = {
    first: note.day,
    repeat: repeatIn(sight, note) as Repeat,
    from: note.day,
    to: Infinity,
  };
  const { found, steps, gaveUpAt } = searchNext(sight.calendar, span, allowance);
  tx.budget.charge(repeatCost(sight.calendar, note, 1) + steps * COST.step);
  return found === undefined && (gaveUpAt === Infinity || allowance === SEARCH_STEPS);
}

function hasSameDays(a: CalendarDefinition, b: CalendarDefinition): boolean {
  return (["months", "extraDays", "yearZero"] as const).every((key) => same(a[key], b[key]));
}

function changeCalendar(tx: Transaction, definition: CalendarDefinition): void {
  const [old, from, to] = [the(tx, "calendar"), tx.calendar, calendarOf(definition)];
  if (!hasSameClock(from, to)) checkReckoningsAgree(tx);
  const dates = dateMap(from, to);
  const moves = (what: Words, day: number): Words[] =>
    dates.exists(day)
      ? []
      : [
          say`There is no longer a ${formatDay(from, day)}, so ${what} moves to ${formatDay(to, dates.day(day))}.`,
        ];
  const notes = tx.all("notes").sort(compareRows);
  const today = [
    ...moves(say`today`, dayAt(from, tx.time)),
    ...lostHour(from, tx.time, to, dates.onClock(tx.time)),
  ];
  tx.put("pastCalendars", { id: old.version ?? FIRST_VERSION, definition: old.definition });
  tx.put("calendar", { id: ONLY, definition, version: tx.newId() });
  const isTelling = journeysUnaware(tx).length > 0 && !hasSameDays(old.definition, definition);
  redateAll(tx, dates, isTelling ? undefined : dayAt(from, tx.time));
  checkTime(to, tx.time);

  const conditional = notes.filter(({ repeat }) => repeat?.kind === "when");
  const steps = Math.min(SEARCH_STEPS, (5 * SEARCH_STEPS) / conditional.length);
  const lost = notes.flatMap(({ id, day }) => {
    const [title, note] = [titled("notes", id), tx.get("notes", id)];
    const isOver = note && hasStopped(tx, note, steps);
    return isOver ? [say`${title} no longer repeats on any day.`] : moves(say`${title}`, day);
  });
  log(tx, "calendar.changed", "everyone", say`Changed the calendar.`);
  for (const words of [...today, ...lost.slice(0, LISTED)]) log(tx, "date.moved", "gm", words);
  if (lost.length > LISTED)
    log(
      tx,
      "date.moved",
      "gm",
      say`So it is with ${formatNumber(lost.length - LISTED)} more notes.`,
    );
}

export const calendarCommands = {
  "calendar.set": defineCommand({
    about:
      "Replaces the calendar. Today, notes, repeats and ages keep their written dates, and work its hours.",
    fields: {
      calendar: { ...calendarField, default: undefined },
      today: dayField({ label: "Today", help: "Sets the date, with no time passing." }),
      was: wasField,
    },
    decide({ calendar, today, was }, tx) {
      checkFresh(was, headOf(tx.gmSight));
      withNoTimePassing(tx, () => changeCalendar(tx, ownCalendar(calendar)));
      if (today !== undefined) setDate(tx, today, "today");
    },
  }),

  "clock.set": defineCommand({
    about: "Sets the date by hand, forwards or back. No time passes for anyone.",
    fields: { to: { ...dayField({ label: "Date" }), optional: false } },
    decide: ({ to = "today" }, tx) => setDate(tx, to, "to"),
  }),
};
