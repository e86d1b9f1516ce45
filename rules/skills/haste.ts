import { formatNumber, plural } from "../core/words.ts";
import type { Roller } from "../dice/roller.ts";
import { formatHours } from "../time/format.ts";
import { secondsIn, type UnitLengths } from "../time/units.ts";
import { checkChance, passesCheck } from "./check.ts";

export const taskSkills = {
  tinkering: { ability: "INT", failure: "jams the lock or springs the trap" },
  tracking: { ability: "WIS", failure: "finds nothing" },
  procurement: { ability: "CHA", failure: "earns a strike in this town" },
};

export type TaskSkill = keyof typeof taskSkills;

/** Procurement is done by day. */
export const WORKING_HOURS = 8;
/** Above this many people, one search covers one neighbourhood. */
export const NEIGHBOURHOOD = 3000;
/** This many failed searches in one town mean trouble. */
export const STRIKES = 3;

export interface Task {
  readonly skill: TaskSkill;
  readonly level: number;
  readonly ability: number;
  readonly halvings: number;
  /** Counts only for Procurement. */
  readonly population: number;
}

/** The time for sure success, in the unit that the post counts it in. */
export function fullTime(
  skill: TaskSkill,
  level: number,
): { count: number; unit: "hour" | "turn" | "minute" | "round" } {
  if (skill === "procurement") return { count: Math.max(4, 60 - 4 * level), unit: "hour" };
  if (level <= 6) return { count: 7 - level, unit: "turn" };
  if (level <= 15) return { count: 16 - level, unit: "minute" };
  return { count: Math.max(1, 25 - level), unit: "round" };
}

/** `4 turns`, `56 hours` */
export function formatFullTime(skill: TaskSkill, level: number): string {
  const { count, unit } = fullTime(skill, level);
  return plural(count, unit);
}

/** The seconds of work, which may have a fraction. */
export function taskSeconds(
  { skill, level, population, halvings }: Task,
  haste = halvings,
  lengths: UnitLengths = secondsIn,
): number {
  const { count, unit } = fullTime(skill, level);
  const people = skill === "procurement" ? Math.min(1000, population) : 1000;
  return (count * lengths[unit] * people) / 1000 / 2 ** haste;
}

/** What a hurried check must be at or under: the first halving is free, each later one is −5. */
export function hasteTarget(ability: number, halvings: number): number {
  return ability - 5 * (halvings - 1);
}

export function taskChance(ability: number, halvings: number): number {
  return halvings === 0 ? 1 : checkChance(hasteTarget(ability, halvings));
}

/** Unhurried work succeeds with no die. */
export function passesTask({ skill, ability, halvings }: Task, roller: Roller): boolean {
  return (
    halvings === 0 || passesCheck(hasteTarget(ability, halvings), roller, taskSkills[skill].ability)
  );
}

/** `7 min 30 s`, and for a long search `56 h (7 working days)`. */
export function formatWork(seconds: number): string {
  const hours = seconds / 3600;
  if (seconds >= 1 && seconds < 10) return `${formatNumber(seconds)} s`;
  if (hours < WORKING_HOURS) return formatHours(hours);
  return `${formatHours(hours)} (${plural(hours / WORKING_HOURS, "working day")})`;
}

/** `Unhurried`, `Half the time`, `1/4 of the time` */
export function formatHaste(halvings: number): string {
  return ["Unhurried", "Half the time"][halvings] ?? `1/${2 ** halvings} of the time`;
}
