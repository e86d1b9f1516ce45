import type { Calendar } from "../../calendar/calendar.ts";
import { nextSeason } from "../../calendar/seasons.ts";
import { type Input, optional } from "../../core/field.ts";
import { quote, Refusal, under } from "../../core/refusal.ts";
import { choiceField } from "../../core/scalars.ts";
import { listed } from "../../core/words.ts";
import { readFace, typedFaceField } from "../../dice/roller.ts";
import { awayJourneys, clockStart, isSplit, journeyOf } from "../away.ts";
import { actingFor, againstRules, defineCommand } from "../command.ts";
import { awayParty } from "../core/journeys.ts";
import { checkFresh } from "../edits.ts";
import { characterField, dayField, nameField, spanField, thingField, wasField } from "../fields.ts";
import { believedTime, unrevealedJourneys } from "../hidden-date.ts";
import { log } from "../log.ts";
import { ONLY, the } from "../overlay.ts";
import { informedSight, isApart, localCalendar, sightOf } from "../sight.ts";
import { dayAt, formatTime, readSpan, readSpanFrom, readTime, startOfDay } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { Journey } from "../types.ts";
import { sameName } from "../values.ts";
import { canSee, rowOf } from "../visibility.ts";
import { say, who } from "../words.ts";
import { typeOf } from "./activity.ts";
import { CommandDice, diceFields } from "./dice.ts";
import { isHour, secondsToHour } from "./next-hour.ts";
import { type Running, runClock, runningJobs, timeOn } from "./run.ts";
import { bankHours } from "./step.ts";

type Own = typeof clockCommands;

declare module "../types.ts" {
  interface Commands extends Own {}
}

export const partyField = optional(thingField("journeys", "Party", "Those at home, if left out."));

const aimFields = {
  by: optional(spanField({ label: "By" })),
  to: dayField({
    label: "To the date",
    help: "With an hour if you like: 112-3-20 18:30. Or the next 20:00, noon, midnight, dawn or dusk.",
  }),
  season: optional(nameField("To the start of the season")),
  until: optional(
    choiceField({
      label: "Until",
      options: [
        { value: "next", label: "The next thing that happens" },
        { value: "season", label: "The next season" },
        { value: "resume", label: "Where it was going when it stopped" },
      ],
    }),
  ),
};

/** Refuses to move a party while one of them has a die to throw. */
export function checkNoThrow(tx: Transaction, journey: string | undefined): void {
  for (const { id, sides } of tx.all("throws")) {
    if (journeyOf(tx, id)?.id !== journey) continue;
    const reason = `A d${sides} is waiting to be thrown for ${tx.get("characters", id)?.name}.`;
    againstRules("", reason, "Throw it, or have it rolled.");
  }
}

export function partyToMove(tx: Transaction, typed: string | undefined): Journey | undefined {
  const journey = typed === undefined ? undefined : awayParty(tx, typed, "journey");
  checkNoThrow(tx, journey?.id);
  return journey;
}

/** The ids of the parties that are home, see a clock move, and do not know what date it shows. */
function unawareOf(tx: Transaction, party?: Journey): string[] {
  // They see nothing of a party that has split off.
  if (party && isSplit(party)) return [];
  const anyone = informedSight(tx, { role: "viewer" });
  const differs = (id: string): boolean =>
    !party ||
    (canSee(anyone, "journeys", party.id) &&
      (party.believedTimes?.[id] ?? party.believedAt) !== party.believedAt);
  return unrevealedJourneys(tx).flatMap(({ id, dueAt }) =>
    dueAt !== undefined && canSee(anyone, "journeys", id) && differs(id) ? id : [],
  );
}

/** Refuses an advance whose length would give the date away to travellers. */
export function checkDateIsKnown(tx: Transaction, party: Journey | undefined, field = ""): void {
  if (unawareOf(tx, party).length === 0) return;
  const reason = "The length of this advance would tell the travellers the date.";
  againstRules(
    field,
    reason,
    "Reveal the date first, or advance by a duration that stops at nothing they know of.",
  );
}

function seasonStart(calendar: Calendar, now: number, name: string | undefined): number {
  const names = calendar.definition.seasons?.map((season) => season.name) ?? [];
  const index = name === undefined ? undefined : names.findIndex((each) => sameName(each, name));
  const start = nextSeason(calendar, dayAt(calendar, now), index);
  if (start) return startOfDay(calendar, start.dayNumber);
  const reason = `The calendar has no season${name === undefined ? "s" : ` ${quote(name)}`}.`;
  const fix = names.length > 0 ? `Give ${listed(names, "or")}.` : "Advance by a duration.";
  throw new Refusal("bad-input", name === undefined ? "until" : "season", reason, fix);
}

function interrupted(tx: Transaction, journey: Journey | undefined): number | undefined {
  if (!journey) return the(tx, "clock").goal;
  return journey.goal === undefined ? undefined : clockStart(journey) + journey.goal;
}

/** The seconds to the next such hour. They tell travellers nothing if their own clocks agree. */
function untilHour(tx: Transaction, party: Journey | undefined, hour: string): number {
  const seconds = secondsToHour(tx, hour, party ? believedTime(tx, party) : tx.time, party);
  const unaware = unawareOf(tx, party);
  const agrees = (each: Journey): boolean =>
    !unaware.includes(each.id) || secondsToHour(tx, hour, believedTime(tx, each)) === seconds;
  if (party || !unrevealedJourneys(tx).every(agrees)) checkDateIsKnown(tx, party, "to");
  return seconds;
}

/** Where an advance is to end, on the party's own clock. */
function goalOf(
  tx: Transaction,
  journey: Journey | undefined,
  aim: Input<typeof aimFields>,
): number {
  const { by, to, season, until } = aim;
  if ([by, to, season, until].filter((each) => each !== undefined).length !== 1) {
    const fix = 'Give exactly one of by, to, season and until, such as "by": "3 days".';
    throw new Refusal("bad-input", "by", "The clock needs to know how far to go.", fix);
  }
  const { calendar } = tx;
  const clock = timeOn(tx, journey?.id);
  if (until === "next") return Infinity;
  if (until === "resume") {
    const fix = "Advance by a duration.";
    return interrupted(tx, journey) ?? againstRules("until", "The clock did not stop short.", fix);
  }
  if (by !== undefined && journey && !isSplit(journey)) return clock + readSpan(calendar, by, "by");
  if (by !== undefined) {
    // How long the true month is would tell travellers which one it is.
    const from = unawareOf(tx, journey).length > 0 ? sightOf(tx, { role: "viewer" }).time : clock;
    return clock + readSpanFrom(calendar, from, by, "by");
  }
  if (to !== undefined && isHour(to)) return clock + untilHour(tx, journey, to);
  checkDateIsKnown(tx, journey, to ? "to" : season ? "season" : "until");
  const now = journey ? believedTime(tx, journey) : clock;
  const date =
    to === undefined
      ? seasonStart(localCalendar(tx.gmSight, journey), now, season)
      : readTime(calendar, now, to, "to");
  if (date >= now) return clock + date - now;
  const fix = "Give a later date, undo, or set the date by hand.";
  return againstRules("to", `It is already ${formatTime(calendar, now)}.`, fix);
}

/** Whether what ended an advance is something that travellers know the day of, and are not told. */
function endsOnKnownEvent(tx: Transaction, first: number, isToNext: boolean): boolean {
  const unaware = unawareOf(tx);
  const everyone = sightOf(tx, { role: "viewer" });
  const isForeseen = ({ character: { id }, activity, left }: Running): boolean =>
    left === 0 &&
    typeOf(tx, activity).timing !== "hours" &&
    canSee(everyone, "characters", id) &&
    isApart(everyone, id);
  if (tx.stopped === "throw" && runningJobs(tx, undefined).some(isForeseen)) return true;
  return tx.lines.slice(first).some(({ kind, about, time, unseenBy }) => {
    if (time !== tx.time || !about || !unseenBy?.some((id) => unaware.includes(id))) return false;
    const note = kind === "note.reached" ? tx.get("notes", about[1]) : undefined;
    // A moon, a weekday or a condition names the same days, whatever day the note is counted from.
    const isFixed =
      !note?.believedTimes || ["moon", "weekday", "when"].includes(note.repeat?.kind ?? "");
    return (
      (isToNext || note?.stops || tx.stopped === "event") && isFixed && canSee(everyone, ...about)
    );
  });
}

export const clockCommands = {
  "clock.advance": defineCommand({
    about: "Moves one party's clock, settling everything that falls due on the way.",
    fields: { ...aimFields, journey: partyField, ...diceFields },
    decide(input, tx) {
      const journey = partyToMove(tx, input.journey);
      const dice = new CommandDice(tx, input);
      const first = tx.lines.length;
      const goal = goalOf(tx, journey, input);
      // A homecoming that paused at a limit goes on as it began.
      const catchingUp =
        !journey &&
        input.until === "resume" &&
        awayJourneys(tx).some(({ dueAt }) => dueAt === goal);
      runClock(tx, dice, { journey: journey?.id, goal, catchingUp });
      dice.finish();
      const isToNext = input.until === "next";
      const isCutShort = !catchingUp && (isToNext || tx.stopped);
      if (
        isCutShort &&
        (journey ? isToNext || tx.stopped === "event" : endsOnKnownEvent(tx, first, isToNext))
      )
        checkDateIsKnown(tx, journey);
    },
  }),

  "roll.throw": defineCommand({
    about: "Gives the face of the die that is waiting, and carries on from there.",
    role: "player",
    fields: {
      character: characterField,
      face: optional({ ...typedFaceField, help: "Candlemark rolls it, if left out." }),
      was: { ...wasField, help: "The `key` of the die that your view had waiting." },
    },
    decide({ face, was, ...input }, tx) {
      const { id, name } = actingFor(tx, input.character);
      const pending = tx.get("throws", id);
      const seen = rowOf(tx.sight, "throws", pending);
      if (!pending || !seen)
        throw new Refusal(
          "missing",
          "character",
          `No die is waiting for ${name}.`,
          "It may have been thrown.",
        );
      if (was?.key !== undefined && was.key !== seen.key)
        throw new Refusal(
          "conflict",
          "key",
          "That die has already been thrown.",
          "Another is waiting.",
        );
      checkFresh(was, seen);
      const journey = journeyOf(tx, id);
      // If its activity has been put off meanwhile, the face must not go to someone else's roll.
      const isDue =
        pending.log ||
        runningJobs(tx, journey?.id).some((job) => {
          const type = typeOf(tx, job.activity);
          return (
            job.character.id === id &&
            job.left === 0 &&
            (type.timing === "season" || type.isValid(tx, job))
          );
        });
      const list = pending.secret ? "secretFaces" : "faces";
      const thrown = face === undefined ? [] : [under("face", () => readFace(face, pending.sides))];
      const faces = [...pending[list], ...thrown];
      const dice = new CommandDice(tx, { ...pending, [list]: isDue ? faces : [] });
      dice.isAutomatic = !!isDue && face === undefined;
      dice.isResumed = tx.rolled = true;
      tx.set("throws", id, undefined);
      if (!isDue) log(tx, "die.dropped", who(id), say`${who(id)}'s die is no longer needed.`);
      if (pending.log) return bankHours(tx, dice, id, pending.log);
      const now = timeOn(tx, journey?.id);
      const goal = interrupted(tx, journey) ?? now;
      // Where it next stopped could tell travellers the date, which only the GM's advance checks.
      const waits = !journey && goal > now && unawareOf(tx).length > 0;
      runClock(tx, dice, { journey: journey?.id, goal: waits ? now : goal, thrownBy: id });
      if (waits) tx.update("clock", ONLY, { goal });
    },
  }),
};
