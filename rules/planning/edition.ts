// What `ars5` and `study` each supply to the covenant planner.
import type { ActivityView, CharacterView, CommandType, Titled, View } from "../campaign/engine.ts";
import type { Given } from "../core/inputs.ts";
import type { Lesson, Track } from "./problem.ts";

export const MAX_SEASONS = 40;
/** Of all the magi together, in one command. */
export const MAX_STEPS = 1000;

export interface Choice extends Lesson {
  /** What the edition's command takes to plan it. */
  readonly inputs: Given;
  /** `Reads “The Banked Fire” (L15 Q11)` */
  readonly text: string;
}

/** One magus's ways of learning one subject. */
export interface Course extends Track<Choice> {
  pointsFor(score: number): number;
  /** The points past which no plan could go in time, where lessons never run out. */
  readonly furthest?: number;
  /** Points as the sheet shows them. */
  format(points: number): string;
  /** Why it can go no further than these points. */
  whyStuck(points: number): string;
  /** Why more seasons would not help, though a lesson could take them further. */
  readonly whyShort?: string;
}

/** Those who are planned together, and what they may draw on. */
export interface Covenant {
  /** Without the seasons that the planner is replacing. */
  readonly view: View;
  readonly magi: readonly CharacterView[];
  /** Whether they have a book with them, and may know of it. */
  has(book: Titled & { readonly secret?: boolean }): boolean;
}

/** What a planned season brings in its subject, by the ledger's own forecast. */
export interface Outcome {
  readonly gain: number;
  /** The points that they have after it. */
  readonly points: number;
  readonly reasons: readonly string[];
  /** It rests on dice that are still to be rolled. */
  readonly uncertain?: boolean;
  /** Why the season comes to nothing, whatever its subject. */
  readonly problem?: string;
}

export interface Edition {
  readonly command: CommandType;
  readonly sheet: keyof CharacterView;
  books(view: View): readonly Titled[];
  /** The books and the teacher that a season keeps from others. */
  uses(activity: ActivityView): readonly string[];
  /** Whether a teacher's season is spent on a student's lesson. */
  teaches?(teacher: ActivityView, student: ActivityView): boolean;
  /** What nobody can have in a season, though nobody holds it. Seasons are counted from 1. */
  closedIn?(view: View, season: number): readonly string[];
  courseOf(covenant: Covenant, magus: CharacterView, subject: string): Course;
  /** A lesson as the ledger will have it: the student's season, and then the teacher's if any. */
  activitiesOf(choice: Choice): readonly Partial<ActivityView>[];
  /** Seasons are counted from 1 here, as in the ledger. */
  outcomeOf(view: View, magus: CharacterView, season: number, subject: string): Outcome;
}
