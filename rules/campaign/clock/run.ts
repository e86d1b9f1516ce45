import { capitalised } from "../../core/words.ts";
import type { Line, Stop } from "../change.ts";
import type { Draft } from "../draft.ts";
import type { Activity, Entity, Journey } from "../entities.ts";
import { campaignLimits } from "../inputs/common.ts";
import { againstRules } from "../refusals.ts";
import { ONLY } from "../tables.ts";
import { checkTime, DAY, dayAt, formatSeconds } from "../times.ts";
import { journeyOf, timeFor, veilsIn } from "../veils.ts";
import type { Dice } from "./dice.ts";
import { meetNotes, Schedule, tellRepeats } from "./events.ts";
import { arrive, tellOfJourney } from "./homecoming.ts";
import { hasNoHours, pursuits, Whereabouts } from "./jobs.ts";
import { dailyStudy, studyBetween, timeToStudy } from "./pace.ts";
import type { Job } from "./pursuit.ts";

export interface Run {
  /** The party that is away, whose clock is its stay. With none, the clock at home. */
  readonly journey?: string;
  /** On that party's clock. Infinity runs to the next thing that happens. */
  readonly goal: number;
  /** Home is catching up with a journey: no note stops it, and players are not told how long. */
  readonly catchingUp?: boolean;
  /** The character whose die has just been thrown. The clock had stopped in mid-moment for it. */
  readonly thrownBy?: string;
}

interface Running extends Job {
  /** Seconds on the clock until its next step. */
  readonly left: number;
}

export function timeOn(draft: Draft, journey: string | undefined): number {
  return draft.get("journeys", journey)?.stay ?? draft.time;
}

/** Refuses to move a party while one of them has a die to throw. */
export function checkNoThrow(draft: Draft, journey: string | undefined): void {
  for (const { id, sides } of draft.all("throws")) {
    if (journeyOf(draft, id)?.id !== journey) continue;
    const reason = `A d${sides} is waiting to be thrown for ${draft.get("characters", id)?.name}.`;
    againstRules("", reason, "Throw it, or have it rolled.");
  }
}

/** The jobs of a party that can go on, each with the length that it has if it begins now. */
export function runningJobs(draft: Draft, journey: string | undefined): Running[] {
  const sight = draft.gmSight;
  const whereabouts = new Whereabouts(sight);
  const now = timeOn(draft, journey);
  return whereabouts.characters.flatMap((character): Running[] => {
    const job = whereabouts.jobs.get(character.id);
    if (!job || job.waiting || whereabouts.journeyOf(character.id)?.id !== journey) return [];
    const pursuit = pursuits[job.activity.kind];
    if (!pursuit.stands(draft, job)) return [{ ...job, left: 0 }];
    if ("bank" in pursuit) {
      const left = timeToStudy(now, pursuit.left(draft, job).step, dailyStudy(character));
      return hasNoHours(job) ? [] : [{ ...job, left }];
    }
    const { spent = 0, seconds = pursuit.length(sight, job, timeFor(draft, [character.id])) } =
      job.activity;
    return [
      { character, activity: { ...job.activity, seconds }, left: Math.max(0, seconds - spent) },
    ];
  });
}

export function dropActivity(
  draft: Draft,
  character: string,
  goes: (each: Activity) => boolean,
): void {
  const life = draft.get("lives", character) as Entity<"lives">;
  if (!life.activities.some(goes)) return;
  draft.put("lives", { ...life, activities: life.activities.filter((each) => !goes(each)) });
}

/** Settles a job's step. False if it must wait for a die, which `log` then carries on from. */
export function settle(draft: Draft, job: Job, dice: Dice, log?: Activity): boolean {
  const { character, activity } = job;
  const pursuit = pursuits[activity.kind];
  const wanted = dice.step(() => {
    const stands = pursuit.stands(draft, job);
    if (stands && !pursuit.resolve(draft, job, dice)) return;
    dropActivity(draft, character.id, ({ id }) => id === activity.id);
    if (stands) return;
    draft.tellOf(
      character.id,
      (sight) => `${character.name} gives up ${pursuit.describe(sight, activity)}.`,
    );
  });
  if (!wanted) return true;
  draft.put("throws", { id: character.id, ...wanted, log });
  draft.stopped = "throw";
  const text = `Waiting for ${character.name}'s d${wanted.sides} (${wanted.purpose}).`;
  if (wanted.secret) draft.tell({ text });
  else draft.tellOf(character.id, () => text);
  return false;
}

function live(
  draft: Draft,
  journey: string | undefined,
  jobs: readonly Running[],
  to: number,
): void {
  const from = timeOn(draft, journey);
  const jobOf = new Map(jobs.map((job) => [job.character.id, job]));
  const away = veilsIn(draft).filter(({ arrivedAt }) => arrivedAt === undefined);
  for (const { id } of draft.all("characters")) {
    if (away.find(({ members }) => members.includes(id))?.id !== journey) continue;
    const life = draft.get("lives", id) as Entity<"lives">;
    const job = jobOf.get(id);
    let { activities } = life;
    if (job) {
      const { character, activity } = job;
      const pursuit = pursuits[activity.kind];
      if ("bank" in pursuit)
        pursuit.bank(draft, job, studyBetween(from, to, dailyStudy(character)));
      const spent = "bank" in pursuit ? 0 : (activity.spent ?? 0) + to - from;
      activities = activities.with(0, { ...activity, spent });
    }
    draft.put("lives", { ...life, lived: life.lived + to - from, activities });
  }
  setClock(draft, journey, to, undefined);
}

function setClock(
  draft: Draft,
  id: string | undefined,
  time: number,
  goal: number | undefined,
): void {
  const journey = draft.get("journeys", id);
  if (journey) draft.put("journeys", { ...journey, stay: time, goal });
  else draft.put("clock", { id: ONLY, time, goal });
}

function nextArrival(draft: Draft): Journey | undefined {
  return veilsIn(draft)
    .filter(({ dueAt, arrivedAt }) => dueAt !== undefined && arrivedAt === undefined)
    .sort((a, b) => (a.dueAt as number) - (b.dueAt as number))[0];
}

/** Moves one party's clock, settling everything that falls due in the order of time. */
function turn(
  draft: Draft,
  dice: Dice,
  run: Run,
  schedule: Schedule | undefined,
): Stop | undefined {
  const { journey, goal, catchingUp, thrownBy } = run;
  const toNext = goal === Infinity;
  const today = dayAt(draft.time);
  const days = schedule?.daysAfter(today);
  const mayRepeat = schedule && !catchingUp && dayAt(goal) > today;
  const repeatAt = mayRepeat ? schedule.nextRepeat(today, dayAt(goal), toNext) * DAY : Infinity;
  let notes = days?.next().value;
  let events = 0;
  let halted = thrownBy !== undefined && schedule?.stopsAt(draft.time);
  let isFull = false;
  for (;;) {
    const now = timeOn(draft, journey);
    draft.moment = schedule && now;
    const arrival = schedule && nextArrival(draft);
    const arrivalAt = arrival?.dueAt ?? Infinity;
    const jobs = runningJobs(draft, journey);
    const dues = jobs.filter(({ left }) => left === 0);
    const due =
      (events === 0 && dues.find(({ character }) => character.id === thrownBy)) || dues[0];
    isFull ||= events >= campaignLimits.events || (events > 0 && draft.isWeary);
    if (due || arrivalAt <= now) {
      if (isFull) return "limit";
      if (arrival && arrivalAt <= now) arrive(draft, arrival, dice);
      else if (due && !settle(draft, due, dice)) return "throw";
      events++;
      continue;
    }
    if (now >= goal || (toNext && (events > 0 || now === repeatAt))) return undefined;
    if (halted || now === repeatAt) return "note";
    if (isFull) return "limit";

    let next = Math.min(goal, repeatAt, arrivalAt, ...jobs.map(({ left }) => now + left));
    for (let reached = now; notes && notes[0].day * DAY <= next; notes = days?.next().value) {
      // A day's notes fall in one second, so the clock takes all of them or stops before them.
      isFull = events > 0 && events + notes.length > campaignLimits.events;
      if (isFull) {
        next = reached;
        break;
      }
      meetNotes(draft, notes);
      events += notes.length;
      reached = notes[0].day * DAY;
      halted = !catchingUp && notes.some((note) => note.stops);
      if (halted || toNext) next = reached;
    }
    if (next === Infinity) {
      againstRules("until", "Nothing is under way or scheduled.", "Advance by a duration.");
    }
    checkTime(draft.calendar, (draft.get("journeys", journey)?.believedAt ?? 0) + next);
    live(draft, journey, jobs, next);
  }
}

/** Lines go in the order of time, and those with none last. */
const placeOf = ({ time }: Line): number => time ?? Number.MAX_SAFE_INTEGER;

export function runClock(draft: Draft, dice: Dice, run: Run): void {
  const from = timeOn(draft, run.journey);
  const first = draft.lines.length;
  const stillAway = veilsIn(draft).flatMap(({ id, arrivedAt }) =>
    arrivedAt === undefined ? [id] : [],
  );
  const schedule = run.journey ? undefined : new Schedule(draft);
  const stopped = turn(draft, dice, run, schedule);
  draft.moment = undefined;
  draft.stopped = stopped;
  const to = timeOn(draft, run.journey);
  const goal = run.goal < Infinity ? run.goal : to;
  setClock(draft, run.journey, to, to < goal || stopped === "limit" ? goal : undefined);
  if (schedule) tellRepeats(draft, schedule, dayAt(from), dayAt(to));
  const told = draft.lines.splice(first);
  for (const line of told.sort((a, b) => placeOf(a) - placeOf(b))) draft.lines.push(line);
  if (stopped === "note") draft.tell({ text: "The clock stops here." });
  if (stopped === "limit")
    draft.tell({ text: "That is as much as one advance takes. Resume the clock to go on." });
  if (to === from || run.catchingUp) return;

  const span = formatSeconds(draft.calendar, to - from);
  const journey = draft.get("journeys", run.journey);
  if (journey) {
    tellOfJourney(
      draft,
      journey,
      (names) => `Time passes in ${capitalised(journey.world)} for ${names}: ${span}.`,
    );
  } else draft.tell({ text: `Time passes: ${span}.`, open: true, unseenBy: stillAway });
  draft.lines.splice(first, 0, draft.lines.pop() as Line);
}

/** Gives one reader some seconds of study without moving any clock. */
export function runLog(draft: Draft, dice: Dice, id: string, log: Activity): void {
  const pursuit = pursuits[log.kind];
  let seconds = log.seconds ?? 0;
  for (let events = 0; "bank" in pursuit; events++) {
    const job = { character: draft.get("characters", id) as Job["character"], activity: log };
    if (!pursuit.stands(draft, job)) {
      dropActivity(draft, id, ({ kind, work }) => kind === log.kind && work === log.work);
      return;
    }
    if (events > campaignLimits.events) {
      againstRules("hours", "That would take over 1,000 rolls.", "Log fewer hours at a time.");
    }
    const { step } = pursuit.left(draft, job);
    pursuit.bank(draft, job, Math.min(step, seconds));
    if (step > seconds) return;
    seconds -= step;
    if (!settle(draft, job, dice, { ...log, seconds })) return;
  }
}
