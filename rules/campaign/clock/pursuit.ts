import type { Draft } from "../draft.ts";
import type { Activity, Character, Entity } from "../entities.ts";
import type { Sight } from "../sight.ts";
import type { Tables } from "../tables.ts";
import type { Dice } from "./dice.ts";

/** A character at an activity. */
export interface Job {
  readonly character: Character;
  readonly activity: Activity;
}

interface Common {
  /** `reading “The Tide Ledger”` */
  describe(sight: Sight, activity: Activity): string;
  /** False once it cannot be done at all: its work, or the sheet that it needs, has gone. */
  stands(tables: Tables, job: Job): boolean;
  /** Settles the step that has come due, rolling before it writes. True if that ends it. */
  resolve(draft: Draft, job: Job, dice: Dice): boolean;
}

/** An activity that takes the character's hours of study, and banks them with the work. */
export interface Studious extends Common {
  /** Seconds of study to the next roll, and to the end if every roll passes. */
  left(tables: Tables, job: Job): { readonly step: number; readonly all: number };
  bank(draft: Draft, job: Job, seconds: number): void;
}

/** An activity that takes a stretch of the clock. */
export interface Timed extends Common {
  /** Its seconds, if it began at a time that the character takes to be `now`. */
  length(sight: Sight, job: Job, now: number): number;
}

export type Pursuit = Studious | Timed;

export function pairId(character: string, work: string | undefined): string {
  return `${character}:${work}`;
}

export function noProgress(character: string, work: string): Entity<"learnings"> {
  const id = pairId(character, work);
  return { id, character, work, spent: 0, attempts: 0, into: 0, of: 0, finished: false };
}

/** The same fraction of a session whose length may have changed. */
export function secondsInto({ into, of }: Entity<"learnings">, length: number): number {
  return of === length || of === 0
    ? Math.min(into, length)
    : Math.floor(Math.min(1, into / of) * length);
}

export function banked<P extends Entity<"learnings">>(
  progress: P,
  length: number,
  seconds: number,
): P {
  const into = secondsInto(progress, length) + seconds;
  return { ...progress, spent: progress.spent + seconds, into, of: length };
}
