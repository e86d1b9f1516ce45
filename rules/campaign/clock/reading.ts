import { skillIn } from "../../tomes/languages.ts";
import { readingTimes } from "../../tomes/reading-time.ts";
import { lossAfter, rollSanity } from "../../tomes/sanity.ts";
import { passesSession, sessionsIn } from "../../tomes/sessions.ts";
import type { Draft } from "../draft.ts";
import type { Entity, Investigator } from "../entities.ts";
import { cappedSanity } from "../inputs/characters.ts";
import { titleOf } from "../kinds.ts";
import { compareText } from "../same.ts";
import type { Tables } from "../tables.ts";
import { HOUR } from "../times.ts";
import { lastFace } from "./dice.ts";
import { banked, type Job, noProgress, pairId, type Studious, secondsInto } from "./pursuit.ts";

export function readingOf(tables: Tables, character: string, tome: string): Entity<"readings"> {
  const aids = { madnessAid: 0, difficultyAid: 0, complexityAid: 0 };
  return (
    tables.get("readings", pairId(character, tome)) ?? {
      ...noProgress(character, tome),
      ...aids,
      passed: 0,
      mythos: 0,
      lost: 0,
    }
  );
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

export function sittingOf(tables: Tables, { character, activity }: Job): Sitting | undefined {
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
  const total = Math.max(1, Math.round(personalHours * HOUR));
  const sessions = sessionsIn(tome.mythos);
  const endOf = (k: number): number => Math.ceil((Math.min(k, sessions) * total) / sessions);
  const session = endOf(reading.passed + 1) - endOf(reading.passed);
  const step = session - secondsInto(reading, session);
  const all = total - endOf(reading.passed + 1) + step;
  const language = skillIn(investigator.languages, edition.language);
  return { tome, reading, investigator, language, sessions, total, session, step, all };
}

function findSpells(draft: Draft, { character }: Job, tome: string, upTo: number): void {
  const found = draft
    .all("spells")
    .filter((spell) => spell.tome === tome && spell.secret && (spell.session ?? Infinity) <= upTo)
    .sort((a, b) => compareText(a.name, b.name));
  for (const spell of found) {
    if (!character.secret) draft.amend("spells", spell.id, { secret: false }, character.id);
    draft.tellOf(character.id, () => `${character.name} finds the spell “${spell.name}”.`);
  }
}

export const reading: Studious = {
  describe: (sight, { work }) => `reading ${titleOf(sight, "tomes", work)}`,

  stands: (tables, job) => sittingOf(tables, job)?.reading.finished === false,

  left: (tables, job) => sittingOf(tables, job) as Sitting,

  bank(draft, job, seconds): void {
    const { reading, session } = sittingOf(draft, job) as Sitting;
    draft.put("readings", { ...banked(reading, session, seconds), copy: job.activity.copy });
  },

  resolve(draft, job, dice): boolean {
    const { character } = job;
    const { tome, reading, investigator, language, sessions } = sittingOf(draft, job) as Sitting;
    const key = [character.dice, tome.dice];
    const loss =
      reading.loss ??
      rollSanity(tome.sanity, investigator.sanity, dice.roller([...key, "sanity"], true));
    // The GM may have cut the tome down to what they have already read.
    const isOver = reading.passed >= sessions;
    const passes = isOver || passesSession(language, dice.roller([...key, "language"]));
    const rolled = lastFace(draft, "language");
    const tried = { ...reading, loss, attempts: reading.attempts + 1, into: 0, of: 0 };
    if (!passes) {
      draft.put("readings", tried);
      draft.tellOf(character.id, (sight) => {
        const title = titleOf(sight, "tomes", tome.id);
        return `${character.name} is defeated by the language of ${title}${rolled}, and must go over that part again.`;
      });
      return false;
    }

    const passed = Math.min(sessions, reading.passed + 1);
    const finished = passed === sessions;
    const gained = reading.mythos < tome.mythos ? 1 : 0;
    const due = Math.max(0, lossAfter(loss, passed, sessions, tome.spread) - reading.lost);
    const mythos = Math.min(99, investigator.mythos + gained);
    const sanity = cappedSanity(investigator.sanity - due, mythos);
    const paid = { mythos: reading.mythos + gained, lost: reading.lost + due };
    draft.put("readings", { ...tried, ...paid, passed, finished });
    draft.put("characters", { ...character, investigator: { ...investigator, mythos, sanity } });
    draft.tellOf(character.id, (sight) => {
      const title = titleOf(sight, "tomes", tome.id);
      const count = sight.gm ? `session ${passed} of ${sessions}` : "a session";
      const did = finished ? `finishes ${title}` : `completes ${count} with ${title}`;
      const lost = investigator.sanity - sanity;
      const effects = [gained > 0 && "+1 Mythos", lost > 0 && `−${lost} Sanity`].filter(Boolean);
      return `${character.name} ${did}${rolled}${effects.length > 0 ? ": " : ""}${effects.join(", ")}.`;
    });
    findSpells(draft, job, tome.id, finished ? Infinity : passed);
    return finished;
  },
};
