import {
  type Activity,
  type Character,
  canSee,
  compareRows,
  defineActivity,
  type Entity,
  forGm,
  type Job,
  lastFace,
  lengthsOf,
  log,
  perSight,
  render,
  type Sight,
  type Supply,
  say,
  scheduleOf,
  schedulerOf,
  stored,
  type Tables,
  type Transaction,
  titled,
  who,
} from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import { groupBy } from "../../core/group-by.ts";
import { skillIn } from "../languages.ts";
import { readingTimes } from "../reading-time.ts";
import { lossAfter, rollSanity } from "../sanity.ts";
import { languageChance, passesSession, sessionsIn } from "../sessions.ts";
import { cappedSanity, type Investigator, NO_AIDS } from "./fields.ts";
import { banked, noProgress, secondsInto } from "./progress.ts";

type Reading = Activity<"read">;

declare module "../../campaign/types.ts" {
  interface Activities {
    read: { work: string; copy?: string };
  }
}

export function readingOf(tables: Tables, character: string, tome: string): Entity<"readings"> {
  const unread = { ...noProgress(character, tome), ...NO_AIDS, passed: 0, mythos: 0, lost: 0 };
  return tables.get("readings", unread.id) ?? unread;
}

/** One reader with one copy, as they stand now. */
export interface Sitting {
  readonly tome: Entity<"tomes">;
  readonly reading: Entity<"readings">;
  readonly investigator: Investigator;
  /** Undefined for no roll, and 0 if they cannot read it. */
  readonly language: number | undefined;
  readonly sessions: number;
  /** In seconds of study. */
  readonly total: number;
  readonly session: number;
  readonly step: number;
  readonly all: number;
}

export function sittingOf(
  tables: Tables,
  { character, activity }: Job<Reading>,
): Sitting | undefined {
  const tome = tables.get("tomes", activity.work);
  const { investigator } = character;
  if (!tome || !investigator) return undefined;
  const reading = readingOf(tables, character.id, tome.id);
  const copy =
    tables.get("copies", activity.copy) ??
    tables.get("copies", reading.copy) ??
    tables.get("copies", tome.copy);
  const edition = tables.get("editions", copy?.edition);
  if (!copy || !edition) return undefined;
  const { length, legibility } = edition;
  const { madnessAid, difficultyAid, complexityAid } = reading;
  const { personalHours } = readingTimes(
    { ...tome, length, legibility, condition: copy.condition },
    { ...investigator, madnessAid, difficultyAid, complexityAid },
  );
  const total = Math.max(1, Math.round(personalHours * lengthsOf(tables).hour));
  const sessions = sessionsIn(tome.mythos);
  const endOf = (k: number): number => Math.ceil((Math.min(k, sessions) * total) / sessions);
  const session = endOf(reading.passed + 1) - endOf(reading.passed);
  const step = session - secondsInto(reading, session);
  const all = total - endOf(reading.passed + 1) + step;
  const language = skillIn(investigator.languages, edition.language);
  return { tome, reading, investigator, language, sessions, total, session, step, all };
}

/** The copies that a viewer may know of, by tome. */
export const copiesIn: (sight: Sight) => ReadonlyMap<string, readonly Entity<"copies">[]> =
  perSight((sight) =>
    groupBy(
      sight.tables.all("copies").filter(({ id }) => canSee(sight, "copies", id)),
      (copy) => copy.tome,
    ),
  );

/** The copy that they named or began with, or else any that is not secret, by how long it would take. */
function copiesFor(sight: Sight, { character, activity }: Job<Reading>): Supply<Reading>[] {
  const { tables } = sight;
  if (!canSee(sight, "tomes", activity.work)) return [];
  const title = titled("tomes", activity.work);
  const named = tables.get("copies", activity.copy);
  const open = named
    ? [named]
    : (copiesIn(sight).get(activity.work) ?? []).filter(({ secret }) => !secret);
  if (open.length === 0) return [{ obstacle: render(sight, say`No copy of ${title} is to hand.`) }];
  return open.toSorted(compareRows).map(({ id: copy }) => {
    const { language = undefined, total = 0 } =
      sittingOf(tables, { character, activity: { ...activity, copy } }) ?? {};
    const obstacle =
      language === 0
        ? render(sight, say`${who(character.id)} cannot read the language of ${title}.`)
        : undefined;
    return {
      uses: [[copy, title]],
      take: { copy },
      cost: total / languageChance(language),
      obstacle,
    };
  });
}

export function queuedReading(
  tables: Tables,
  character: string,
  tome: string,
): Reading | undefined {
  return scheduleOf(tables, character).activities.find(
    (each): each is Reading => each.kind === "read" && each.work === tome,
  );
}

/** A reader at a tome, with the copy that the clock has given them, or would if they began now. */
export function allottedReading(sight: Sight, character: Character, work: string): Job<Reading> {
  const scheduler = schedulerOf(sight);
  const activity = queuedReading(sight.tables, character.id, work) ?? {
    id: "",
    kind: "read",
    work,
  };
  const inHand = scheduler.jobs.get(activity.id) as Job<Reading> | undefined;
  return (
    inHand ??
    scheduler.allot({ character, activity }, readingOf(sight.tables, character.id, work).spent > 0)
  );
}

/** Whether a reading has passed the session in which a spell is found. */
export function hasReached(
  { finished, passed }: Entity<"readings">,
  { session = Infinity }: Entity<"spells">,
): boolean {
  return finished || passed >= session;
}

function findSpells(tx: Transaction, { id, secret }: Character, before: Entity<"readings">): void {
  const after = readingOf(tx, id, before.work);
  const spells = tx
    .all("spells")
    .filter((spell) => spell.tome === before.work && hasReached(after, spell));
  for (const spell of spells.sort(compareRows)) {
    if (!spell.secret && hasReached(before, spell)) continue;
    if (spell.secret && !secret) tx.update("spells", spell.id, { secret: false });
    log(tx, "spell.found", who(id), say`${who(id)} finds the spell ${titled("spells", spell.id)}.`);
  }
}

export const read = defineActivity<"read">({
  timing: "hours",
  fields: { work: stored.id, copy: optional(stored.id) },
  links: { work: "tomes", copy: "copies" },
  public: ["work", "copy"],
  describe: ({ work }) => say`reading ${titled("tomes", work)}`,
  isValid: (tables, job) => sittingOf(tables, job)?.reading.finished === false,
  needs: copiesFor,

  progress(tables, job) {
    const { reading, step, all } = sittingOf(tables, job) as Sitting;
    return { banked: reading.spent, step, all };
  },

  bank(tx, job, seconds) {
    const { reading, session } = sittingOf(tx, job) as Sitting;
    tx.put("readings", { ...banked(reading, session, seconds), copy: job.activity.copy });
  },

  resolve(tx, job, dice) {
    const { character } = job;
    const { tome, reading, investigator, language, sessions } = sittingOf(tx, job) as Sitting;
    const [reader, title] = [who(character.id), titled("tomes", tome.id)];
    const key = [character.dice, tome.dice];
    const loss =
      reading.loss ??
      rollSanity(tome.sanity, investigator.sanity, dice.roller([...key, "sanity"], true));
    // The GM may have cut the tome down to what they have already read.
    const isOver = reading.passed >= sessions;
    const passes = isOver || passesSession(language, dice.roller([...key, "language"]));
    const rolled = lastFace(tx, "language");
    const tried = { ...reading, loss, attempts: reading.attempts + 1, into: 0, of: 0 };
    if (!passes) {
      tx.put("readings", tried);
      log(
        tx,
        "reading.failed",
        reader,
        say`${reader} is defeated by the language of ${title}${rolled}, and must go over that part again.`,
      );
      return false;
    }

    const passed = Math.min(sessions, reading.passed + 1);
    const finished = passed === sessions;
    const share = (count: number): number => lossAfter(loss, count, sessions, tome.spread);
    // Sessions that the GM passed by hand cost nothing.
    const { settled = Math.max(reading.lost, share(passed - 1)) } = reading;
    const due = Math.max(0, share(passed) - settled);
    const gained = reading.mythos < tome.mythos ? 1 : 0;
    const mythos = Math.min(99, investigator.mythos + gained);
    const sanity = cappedSanity(investigator.sanity - due, mythos);
    const lost = investigator.sanity - sanity;
    const paid = {
      mythos: reading.mythos + gained,
      lost: reading.lost + lost,
      settled: settled + due,
    };
    tx.put("readings", { ...tried, ...paid, passed, finished });
    tx.update("characters", character.id, { investigator: { ...investigator, mythos, sanity } });

    const session = forGm(say`session ${passed} of ${sessions}`, say`a session`);
    const did = finished ? say`finishes ${title}` : say`completes ${session} with ${title}`;
    const effects = [gained > 0 && "+1 Mythos", lost > 0 && `−${lost} Sanity`]
      .filter(Boolean)
      .join(", ");
    log(
      tx,
      finished ? "reading.finished" : "reading.passed",
      reader,
      say`${reader} ${did}${rolled}${effects && `: ${effects}`}.`,
    );
    findSpells(tx, character, reading);
    return finished;
  },
});
