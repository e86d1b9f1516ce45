// A birthday keeps to the calendar. An age counts only the time that was lived.
import * as v from "valibot";
import {
  type Anniversary,
  anniversaryIn,
  lastAnniversary,
  readAnniversary,
  yearsSince,
} from "../../calendar/anniversaries.ts";
import { type Field, optional } from "../../core/field.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { textField } from "../../core/scalars.ts";
import { formatNumber } from "../../core/words.ts";
import { isSplit, journeyOf, partyTime } from "../away.ts";
import { localTime, unrevealedJourneysOf } from "../hidden-date.ts";
import { log } from "../log.ts";
import type { Sight } from "../sight.ts";
import { schemas, storedField } from "../stored.ts";
import { dayAt, startOfDay } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { Character } from "../types.ts";
import { compareText } from "../values.ts";
import { say, who } from "../words.ts";

export const birthdayField: Field<string | undefined> = optional({
  ...textField({ label: "Birthday", help: "With a year, it gives their age.", max: 200 }),
  expects: "a date with or without its year, such as 20 Meaq or 20 Meaq 80",
});

export const bornField: Field<Anniversary | undefined> = optional(
  storedField(v.strictObject({ day: schemas.day, hasYear: v.boolean() })),
);

export function readBirthday(tx: Transaction, typed: string | undefined): Anniversary | undefined {
  if (typed === undefined) return undefined;
  const { calendar, time } = tx.sight;
  const born = under("birthday", () => readAnniversary(calendar, typed));
  if (!born.hasYear || born.day <= dayAt(calendar, time)) return born;
  const fix = "Give an earlier year, or leave the year out.";
  throw new Refusal("bad-input", "birthday", "That day has yet to come.", fix);
}

type Knowledge = Pick<Sight, "tables" | "calendar" | "unrevealed">;

/** The time at home that a character did not live through, as far as someone knows of it. */
function timeMissed({ tables, unrevealed }: Knowledge, character: string): number {
  const lostSightAt = Math.min(...unrevealed.map(({ departedAt }) => departedAt));
  let missed = 0;
  for (const { members, departedAt, arrivedAt, stay, revealed } of tables.all("journeys")) {
    if (arrivedAt === undefined || !members.includes(character)) continue;
    if (unrevealed.length === 0 || (revealed && arrivedAt <= lostSightAt))
      missed += arrivedAt - departedAt - stay;
  }
  return missed;
}

/** Their age in years, `ago` seconds before `date`: their present moment as someone takes it. */
export function ageOf(
  known: Knowledge,
  character: Character,
  date: number,
  ago = 0,
): number | undefined {
  const { tables, calendar } = known;
  const { id, age, born } = character;
  const lived = tables.get("schedules", id)?.lived ?? 0;
  if (!born) return age === undefined ? undefined : age + lived / calendar.lengths.year;
  const bodily = date - timeMissed(known, id);
  const years = yearsSince(calendar, born.day, bodily - ago);
  if (born.hasYear) return Math.max(0, years);
  if (age === undefined) return undefined;
  return Math.floor(age) + years - Math.floor(yearsSince(calendar, born.day, bodily - lived));
}

/** Tells a character's birthdays in the seconds that they have just lived: several as a count. */
function logBirthday(tx: Transaction, character: Character, seconds: number): void {
  const { calendar } = tx;
  const { id } = character;
  const { day: first, hasYear } = character.born as Anniversary;
  const now = localTime(tx, id);
  const lastBy = (time: number): number => lastAnniversary(calendar, first, dayAt(calendar, time));
  const birth = hasYear ? calendar.days.ordinalAt(first) : -Infinity;
  const last = lastBy(now);
  const count = last - Math.max(birth, lastBy(now - seconds));
  if (count <= 0) return;
  const known = { tables: tx, calendar, unrevealed: unrevealedJourneysOf(tx, [id]) };
  const since = now - startOfDay(calendar, anniversaryIn(calendar, first, last));
  const age = ageOf(known, character, now, since);
  const aged =
    age !== undefined && `, ${count > 1 ? "the last " : ""}aged ${formatNumber(Math.floor(age))}`;
  const birthdays = count === 1 ? "a birthday" : `${formatNumber(count)} birthdays`;
  const words = say`${who(id)} has ${birthdays}${aged}.`;
  const party = journeyOf(tx, id);
  const isDated = count === 1 && (!party || isSplit(party));
  const time = isDated ? (party ? partyTime(party) : tx.time) - since : undefined;
  log(tx, "birthday.reached", who(id), words, { time });
}

/** Call it before the clock moves, and what it returns afterwards. */
export function watchBirthdays(tx: Transaction): () => void {
  const livedBy = ({ id }: Character): number => tx.get("schedules", id)?.lived ?? 0;
  const before = tx
    .all("characters")
    .filter(({ born }) => born)
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id))
    .map((each) => [each, livedBy(each)] as const);
  return () => {
    for (const [each, lived] of before) logBirthday(tx, each, livedBy(each) - lived);
  };
}
