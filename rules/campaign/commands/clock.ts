import { nextSeason } from "../../calendar/seasons.ts";
import { optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { choiceField, wholeField } from "../../core/scalars.ts";
import { listed } from "../../core/words.ts";
import { createRoller } from "../../dice/roller.ts";
import { Dice, diceFields } from "../clock/dice.ts";
import { pursuits, Whereabouts } from "../clock/jobs.ts";
import { checkNoThrow, runClock, runLog, runningJobs, timeOn } from "../clock/run.ts";
import { actingFor, defineCommand } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { Entity, Journey } from "../entities.ts";
import { dayField, nameField, spanField, thingField } from "../inputs/common.ts";
import { isSeason } from "../magi.ts";
import { againstRules } from "../refusals.ts";
import { sameName } from "../same.ts";
import { the } from "../tables.ts";
import {
  DAY,
  dayAt,
  formatTime,
  readSpan,
  readSpanFrom,
  readTime,
  seasonSeconds,
} from "../times.ts";
import { believedTime, journeyOf } from "../veils.ts";
import { rowOf } from "../views/lists.ts";
import { characterField } from "./characters.ts";
import { awayParty } from "./journeys.ts";

const partyField = optional(thingField("journeys", "Party", "Those at home, if left out."));

const aimFields = {
  by: optional(spanField({ label: "By" })),
  to: dayField({ label: "To the date", help: "With an hour if you like: 112-3-20 18:30." }),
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

function seasonStart(draft: Draft, now: number, name: string | undefined): number {
  const { calendar } = draft;
  const names = calendar.definition.seasons?.map((season) => season.name) ?? [];
  const index = name === undefined ? undefined : names.findIndex((each) => sameName(each, name));
  const start = nextSeason(calendar, dayAt(now), index);
  if (start) return start.dayNumber * DAY;
  const reason = `The calendar has no season${name === undefined ? "s" : ` ${quote(name)}`}.`;
  const fix = names.length > 0 ? `Give ${listed(names, "or")}.` : "Advance by a duration.";
  throw new Refusal("bad-input", name === undefined ? "until" : "season", reason, fix);
}

function interrupted(draft: Draft, journey: Journey | undefined): number | undefined {
  return (journey ?? the(draft, "clock")).goal;
}

type Aim = { by?: string; to?: string; season?: string; until?: "next" | "season" | "resume" };

/** Where an advance is to end, on the party's own clock. */
function goalOf(
  draft: Draft,
  journey: Journey | undefined,
  { by, to, season, until }: Aim,
): number {
  if ([by, to, season, until].filter((each) => each !== undefined).length !== 1) {
    const fix = 'Give exactly one of by, to, season and until, such as "by": "3 days".';
    throw new Refusal("bad-input", "by", "The clock needs to know how far to go.", fix);
  }
  const { calendar } = draft;
  const clock = timeOn(draft, journey?.id);
  if (until === "next") return Infinity;
  if (until === "resume") {
    return (
      interrupted(draft, journey) ??
      againstRules("until", "The clock did not stop short.", "Advance by a duration.")
    );
  }
  if (by !== undefined) {
    return (
      clock + (journey ? readSpan(calendar, by, "by") : readSpanFrom(calendar, clock, by, "by"))
    );
  }
  const now = journey ? believedTime(draft, journey) : clock;
  const date =
    to === undefined ? seasonStart(draft, now, season) : readTime(calendar, now, to, "to");
  if (date >= now) return clock + date - now;
  return againstRules(
    "to",
    `It is already ${formatTime(calendar, now)}.`,
    "Give a later date, undo, or set the date by hand.",
  );
}

function partyToMove(draft: Draft, typed: string | undefined): Journey | undefined {
  const journey = typed === undefined ? undefined : awayParty(draft, typed, "journey");
  checkNoThrow(draft, journey?.id);
  return journey;
}

function checkFace(face: number, { sides, purpose }: Entity<"throws">): void {
  try {
    createRoller("", [face]).roll(sides, purpose);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, "face", `A d${sides} has no ${face}.`, error.fix);
  }
}

export const clockCommands = {
  "clock.advance": defineCommand({
    about: "Moves one party's clock, settling everything that falls due on the way.",
    role: "gm",
    fields: { ...aimFields, journey: partyField, ...diceFields },
    decide(input, draft) {
      const journey = partyToMove(draft, input.journey);
      const dice = new Dice(draft, input);
      runClock(draft, dice, { journey: journey?.id, goal: goalOf(draft, journey, input) });
      dice.finish();
    },
  }),

  "season.commit": defineCommand({
    about: "Plays everyone's planned season together. Refused while one of them lacks a book.",
    role: "gm",
    system: "study",
    fields: { journey: partyField, ...diceFields },
    decide(input, draft) {
      const journey = partyToMove(draft, input.journey);
      const whereabouts = new Whereabouts(draft.gmSight);
      for (const { character, activity, waiting } of whereabouts.jobs.values()) {
        if (
          !waiting ||
          !isSeason(activity) ||
          whereabouts.journeyOf(character.id)?.id !== journey?.id
        )
          continue;
        againstRules("", `${character.name} cannot begin: ${waiting}`, "Change one of the plans.");
      }
      const seasons = runningJobs(draft, journey?.id).filter(({ activity }) => isSeason(activity));
      const now = journey ? believedTime(draft, journey) : draft.time;
      const length =
        Math.max(0, ...seasons.map(({ left }) => left)) || seasonSeconds(draft.calendar, now);
      const dice = new Dice(draft, input);
      runClock(draft, dice, { journey: journey?.id, goal: timeOn(draft, journey?.id) + length });
      dice.finish();
    },
  }),

  "roll.throw": defineCommand({
    about: "Gives the face of the die that is waiting, and carries on from there.",
    role: "player",
    fields: {
      character: characterField,
      face: optional(
        wholeField({ label: "Face", help: "Candlemark rolls it, if left out.", min: 0, max: 1e12 }),
      ),
    },
    decide({ face, ...input }, draft) {
      const { id, name } = actingFor(draft, input.character);
      if (!rowOf(draft.sight, "throws", draft.get("throws", id))) {
        throw new Refusal(
          "missing",
          "character",
          `No die is waiting for ${name}.`,
          "It may have been thrown.",
        );
      }
      const wanted = draft.get("throws", id) as Entity<"throws">;
      const journey = journeyOf(draft, id);
      // If its activity has been put off meanwhile, the face must not go to someone else's roll.
      const isDue =
        wanted.log ||
        runningJobs(draft, journey?.id).some(
          (job) =>
            job.character.id === id &&
            job.left === 0 &&
            pursuits[job.activity.kind].stands(draft, job),
        );
      const list = wanted.secret ? "secretFaces" : "faces";
      if (face !== undefined) checkFace(face, wanted);
      const faces = face === undefined ? wanted[list] : [...wanted[list], face];
      const dice = new Dice(
        draft,
        isDue ? { ...wanted, [list]: faces } : { ...wanted, [list]: [] },
      );
      dice.excused = !!isDue && face === undefined;
      draft.rolled = true;
      draft.remove("throws", id);
      if (!isDue) draft.tellOf(id, () => `${name}'s die is no longer needed.`);
      if (wanted.log) return runLog(draft, dice, id, wanted.log);
      const goal = interrupted(draft, journey) ?? timeOn(draft, journey?.id);
      runClock(draft, dice, { journey: journey?.id, goal, thrownBy: id });
    },
  }),
};
