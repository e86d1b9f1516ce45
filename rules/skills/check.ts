import type { Field } from "../core/field.ts";
import { wholeField } from "../core/scalars.ts";
import type { Roller } from "../dice/roller.ts";

export const checkRuling =
  "A check or save is a d20 at or under the number, less any penalty, with no automatic 1 or 20.";

export function checkChance(target: number): number {
  return Math.min(20, Math.max(0, target)) / 20;
}

export function passesCheck(target: number, roller: Roller, purpose: string): boolean {
  return roller.roll(20, purpose) <= target;
}

/** An ability score or a save. */
export function scoreField(label: string, usual?: number, help?: string): Field<number> {
  return wholeField({ label, help, min: 1, max: 50, default: usual });
}

export const levelField = wholeField({ label: "Skill level", min: 1, max: 100 });

export const populationField = wholeField({ label: "Population", min: 1, max: 100_000_000 });
