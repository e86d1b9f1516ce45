import { capitalised } from "../../core/words.ts";
import { hasNoHours, pursuits, Whereabouts } from "../clock/jobs.ts";
import { dailyStudy, timeToStudy } from "../clock/pace.ts";
import type { Job } from "../clock/pursuit.ts";
import type { Character, Entity, Journey } from "../entities.ts";
import { seenId } from "../kinds.ts";
import { carriedBy, isApart, type Sight } from "../sight.ts";
import { the } from "../tables.ts";
import { formatTime } from "../times.ts";
import { believedTime, seemingly, timeBehind, veilsOver } from "../veils.ts";
import type { ActivityView, CharacterView, JourneyView, ThrowView } from "../view.ts";

const WORKS = { read: "tomes", spell: "spells", search: "towns" } as const;

const known = new WeakMap<Sight, Whereabouts>();

function whereaboutsIn(sight: Sight): Whereabouts {
  if (!known.has(sight)) known.set(sight, new Whereabouts(sight));
  return known.get(sight) as Whereabouts;
}

function departure(sight: Sight, journey: Journey): number {
  return seemingly(sight.veils, journey.departedAt, journey.seems);
}

function workOf(sight: Sight, { activity: { kind, work } }: Job): string | undefined {
  return kind in WORKS ? seenId(sight, WORKS[kind as keyof typeof WORKS], work) : undefined;
}

/** The seconds that a job has to run. NaN where the viewer may not know. */
function secondsLeft(sight: Sight, job: Job, clock: number, date: number): number {
  const { kind, work, seconds, spent = 0 } = job.activity;
  const pursuit = pursuits[kind];
  if (!sight.gm && ("bank" in pursuit || (work && !workOf(sight, job)))) return Number.NaN;
  if (!pursuit.stands(sight.tables, job)) return 0;
  if (!("bank" in pursuit))
    return Math.max(0, (seconds ?? pursuit.length(sight, job, date)) - spent);
  return timeToStudy(clock, pursuit.left(sight.tables, job).all, dailyStudy(job.character));
}

function activityViews(sight: Sight, character: Character, life: Entity<"lives">): ActivityView[] {
  const whereabouts = whereaboutsIn(sight);
  const journey = whereabouts.journeyOf(character.id);
  const first = whereabouts.jobs.get(character.id);
  const apart = isApart(sight, character.id);
  const idle = first && hasNoHours(first) ? "They have no hours of study." : undefined;
  const waiting = apart ? undefined : (first?.waiting ?? idle);
  const date = journey ? departure(sight, journey) + journey.stay : sight.time;
  const clock = journey?.stay ?? sight.time;
  let ahead = waiting || apart ? Number.NaN : 0;
  return life.activities.map((activity, at) => {
    const job = (at === 0 && first) || { character, activity };
    const { id, kind, books, text, adjust, spent } = activity;
    if (Number.isSafeInteger(date + ahead))
      ahead += secondsLeft(sight, job, clock + ahead, date + ahead);
    const until = Number.isSafeInteger(date + ahead) ? date + ahead : undefined;
    return {
      id,
      kind,
      label:
        kind === "other" && text ? text : capitalised(pursuits[kind].describe(sight, activity)),
      work: workOf(sight, job),
      books: books?.filter((book) => seenId(sight, "books", book)),
      text,
      adjust,
      started: spent !== undefined,
      waiting: at === 0 ? waiting : undefined,
      until,
      untilText: until === undefined ? undefined : formatTime(sight.calendar, until),
      copy: sight.gm ? job.activity.copy : undefined,
    };
  });
}

export function characterView(sight: Sight, character: Character): CharacterView {
  const { id, name, age, studyHours, investigator, magus, adventurer, note, secret } = character;
  const { tables, calendar } = sight;
  const life = tables.get("lives", id) as Entity<"lives">;
  const purse = tables.get("purses", id);
  const veils = sight.gm ? veilsOver(tables, [id]) : [];
  const believes = veils.length > 0 ? formatTime(calendar, timeBehind(tables, veils)) : undefined;
  return {
    id,
    name,
    age,
    lived: life.lived,
    ageNow: age === undefined ? undefined : age + life.lived / calendar.lengths.year,
    studyHours,
    investigator,
    magus,
    adventurer,
    journey: whereaboutsIn(sight).journeyOf(id)?.id,
    activities: activityViews(sight, character, life),
    seasons: life.seasons,
    grant: purse?.grant ?? 0,
    wroteTruth: purse?.wroteIn === the(tables, "scene").key,
    mine: sight.own.has(id) || undefined,
    apart: isApart(sight, id) || undefined,
    ...(sight.gm && { believes, note, secret }),
  };
}

export function journeyView(sight: Sight, journey: Journey): JourneyView {
  const { id, world, stay, revealed, dueAt, arrivedAt, digest } = journey;
  const departedAt = departure(sight, journey);
  const mayKnow = sight.gm || (revealed && sight.veils.length === 0);
  const isSeen = (thing: string): boolean =>
    !!(seenId(sight, "copies", thing) ?? seenId(sight, "books", thing));
  const back = arrivedAt ?? dueAt;
  return {
    id,
    world,
    members: journey.members.filter((member) => seenId(sight, "characters", member)),
    carried: carriedBy(sight, journey).filter(isSeen),
    departed: formatTime(sight.calendar, departedAt),
    departedAt,
    stay,
    away: arrivedAt === undefined,
    revealed,
    homeSeconds: mayKnow && back !== undefined ? back - journey.departedAt : undefined,
    ...(sight.gm && {
      returning: (dueAt !== undefined && arrivedAt === undefined) || undefined,
      resumable: journey.goal !== undefined || undefined,
      believes: revealed
        ? undefined
        : formatTime(sight.calendar, believedTime(sight.tables, journey)),
      digest,
    }),
  };
}

export function throwView(sight: Sight, wanted: Entity<"throws">): ThrowView | undefined {
  const { id, sides, purpose, secret } = wanted;
  const open = { id, character: id, sides, purpose };
  if (sight.gm) return { ...open, secret };
  return secret || !seenId(sight, "characters", id) || isApart(sight, id) ? undefined : open;
}
