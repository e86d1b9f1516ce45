// The GM's account of what a party missed.
import * as v from "valibot";
import { SEARCH_STEPS, searchNext } from "../../calendar/occurrences.ts";
import {
  COST,
  type CommandDice,
  compareRows,
  dayAt,
  drawRow,
  isSplit,
  type Journey,
  lastDayAt,
  repeatIn,
  schemas,
  systemTable,
  type Transaction,
  timeOf,
  UpcomingNotes,
} from "../../campaign/engine.ts";
import { pickRow } from "../../dice/table-roll.ts";
import { formatPeriod } from "../absence.ts";
import { type Chronicle, type Events, rollAbsence } from "../digest.ts";
import { SLACK } from "../trip.ts";

const ITEMISED = 200;

export const digestSchema = v.strictObject({
  /** The notes that fell while they were away, and how many more there were. */
  missed: v.array(v.strictObject({ day: schemas.day, title: schemas.text })),
  more: schemas.count,
  repeats: v.array(
    v.strictObject({
      title: schemas.text,
      count: schemas.count,
      atLeast: v.optional(v.literal(true)),
    }),
  ),
  /** The absence rolls. One with no traveller is the world's. */
  happenings: v.array(
    v.strictObject({
      traveller: v.optional(schemas.text),
      period: schemas.text,
      event: schemas.text,
    }),
  ),
});

export type Digest = Readonly<v.InferOutput<typeof digestSchema>>;

/** Names a party for its dice. */
export function partyKey(tx: Transaction, { members, world = "" }: Journey): string[] {
  const [first = ""] = members.flatMap((id) => tx.get("characters", id)?.dice ?? []).sort();
  return [first, world];
}

function rollHappenings(
  tx: Transaction,
  journey: Journey,
  dice: CommandDice,
): Digest["happenings"] {
  const { lengths } = tx.calendar;
  const away = (tx.time - journey.departedAt) * SLACK;
  const roller = dice.roller([...partyKey(tx, journey), "absence"], true);
  const tableOf = (name: string): Events | undefined => {
    const table = systemTable(tx, name);
    if (!table) return undefined;
    return (purpose) => {
      const [face, row] = pickRow(table, roller, purpose);
      return { face, event: drawRow(tx, table, table.rows[row]?.text ?? "", roller) };
    };
  };
  const { world, personal } = rollAbsence(
    {
      months: Math.floor(away / lengths.month),
      years: Math.floor(away / lengths.year),
      travellers: journey.members.flatMap((id) => tx.get("characters", id)?.name ?? []),
      worldTable: tableOf("world"),
      personalTable: tableOf("personal"),
    },
    roller,
  );
  const entries = (unit: "Month" | "Year", { earlier, recent }: Chronicle): Digest["happenings"] =>
    [...earlier, ...recent].map((each) => ({
      period: formatPeriod(unit, each),
      event: each.event,
    }));
  return [
    ...entries("Month", world),
    ...personal.flatMap(({ traveller, ...own }) =>
      entries("Year", own).map((entry) => ({ traveller, ...entry })),
    ),
  ];
}

function missedNotes(tx: Transaction, journey: Journey): Omit<Digest, "happenings"> {
  const [{ departedAt }, { calendar, time }] = [journey, tx];
  const upcoming = new UpcomingNotes(tx);
  // A siege that began before they left, and ran on, is missed too.
  const begun = tx.all("notes").filter((note) => {
    const { day, days, status } = note;
    const left = lastDayAt(calendar, note, departedAt);
    const isSameDay = dayAt(calendar, departedAt) === dayAt(calendar, time);
    if (isSameDay || day > left || days === 1 || status === "averted") return false;
    const repeat = repeatIn(tx.gmSight, note);
    if (!repeat) return day + days - 1 > left;
    const span = { first: day, repeat, from: left - days + 2, to: left };
    const { found, steps } = searchNext(tx.calendar, span, SEARCH_STEPS);
    tx.budget.charge(steps * COST.step);
    return found !== undefined;
  });
  const missed = begun.filter(({ repeat }) => !repeat).sort(compareRows);
  for (const notes of upcoming.after(departedAt)) {
    if (timeOf(calendar, notes[0]) > time) break;
    for (const note of notes) missed.push(note);
  }
  const repeats = upcoming.repeatsBetween(departedAt, time);
  const counts = new Map(repeats.map(({ note, count }) => [note, count]));
  const uncounted = new Set(repeats.flatMap(({ note, atLeast }) => (atLeast ? note : [])));
  for (const note of begun) if (note.repeat) counts.set(note, (counts.get(note) ?? 0) + 1);
  return {
    missed: missed.slice(0, ITEMISED).map(({ day, title }) => ({ day, title })),
    more: Math.max(0, missed.length - ITEMISED) + Math.max(0, counts.size - ITEMISED),
    repeats: [...counts].slice(0, ITEMISED).map(([note, count]) => ({
      title: note.title,
      count,
      ...(uncounted.has(note) && { atLeast: true as const }),
    })),
  };
}

export function writeDigest(tx: Transaction, journey: Journey, dice: CommandDice): void {
  if (isSplit(journey)) return;
  dice.atOnce(() => {
    const digest = { ...missedNotes(tx, journey), happenings: rollHappenings(tx, journey, dice) };
    tx.update("journeys", journey.id, { digest });
  });
}
