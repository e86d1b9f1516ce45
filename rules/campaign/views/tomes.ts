import { spellTimes } from "../../tomes/spell.ts";
import { secondsToTry } from "../clock/learning.ts";
import { sittingOf } from "../clock/reading.ts";
import type { Entity } from "../entities.ts";
import { seenId } from "../kinds.ts";
import type { Sight } from "../sight.ts";
import { HOUR } from "../times.ts";
import type {
  CopyView,
  EditionView,
  LearningView,
  ReadingView,
  SpellView,
  TomeView,
} from "../view.ts";

export function tomeView({ gm, tables }: Sight, tome: Entity<"tomes">): TomeView {
  const { id, title, apparentTitle, look, note, madness, difficulty, complexity } = tome;
  const copy = tables.get("copies", tome.copy);
  const edition = tables.get("editions", copy?.edition);
  if (!gm) {
    const language = copy?.secret ? undefined : edition?.language;
    return { id, title: apparentTitle ?? title, look, language };
  }
  return {
    id,
    title,
    apparentTitle,
    look,
    language: edition?.language,
    note,
    copy: tome.copy,
    length: edition?.length,
    legibility: edition?.legibility,
    condition: copy?.condition,
    madness,
    difficulty,
    complexity,
    mythos: tome.mythos,
    sanity: tome.sanity,
    spread: tome.spread,
    secret: tome.secret,
  };
}

export function editionView(_: Sight, edition: Entity<"editions">): EditionView {
  const { id, tome, name, language, length, legibility } = edition;
  return { id, tome, name, language, length, legibility };
}

export function copyView({ gm, tables }: Sight, copy: Entity<"copies">): CopyView {
  const { id, tome, name, edition, condition, secret } = copy;
  const language = tables.get("editions", edition)?.language;
  return { id, tome, name, language, ...(gm && { edition, condition, secret }) };
}

export function spellView(sight: Sight, spell: Entity<"spells">): SpellView {
  const { id, name, sanity, session, secret } = spell;
  const open = { id, name, tome: seenId(sight, "tomes", spell.tome) };
  if (!sight.gm) return open;
  return { ...open, sanity, session, studyHours: spellTimes(sanity).studyHours, secret };
}

export function readingView(sight: Sight, reading: Entity<"readings">): ReadingView | undefined {
  const { id, character, work: tome, spent, finished, passed, attempts } = reading;
  const reader = sight.tables.get("characters", seenId(sight, "characters", character));
  if (!reader || !seenId(sight, "tomes", tome)) return undefined;
  const open = {
    id,
    character,
    tome,
    hours: spent / HOUR,
    finished,
    mythosGained: reading.mythos,
    sanityLost: reading.lost,
  };
  if (!sight.gm) return spent > 0 || finished ? open : undefined;
  const activity = { id, kind: "read", work: tome } as const;
  const sitting = sittingOf(sight.tables, { character: reader, activity });
  const { madnessAid, difficultyAid, complexityAid } = reading;
  return {
    ...open,
    passed,
    attempts,
    sanityLoss: reading.loss,
    madnessAid,
    difficultyAid,
    complexityAid,
    ...(sitting && {
      sessions: sitting.sessions,
      personalHours: sitting.total / HOUR,
      hoursLeft: finished ? 0 : sitting.all / HOUR,
      hoursToSession: finished ? 0 : sitting.step / HOUR,
    }),
  };
}

export function learningView(
  sight: Sight,
  learning: Entity<"learnings">,
): LearningView | undefined {
  const { id, character, work: spell, spent, attempts, finished } = learning;
  if (!seenId(sight, "characters", character) || !seenId(sight, "spells", spell)) return undefined;
  const hoursToTry =
    sight.gm && !finished ? secondsToTry(sight.tables, learning) / HOUR : undefined;
  return { id, character, spell, hours: spent / HOUR, attempts, finished, hoursToTry };
}
