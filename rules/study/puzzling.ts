import type { Roller } from "../dice/roller.ts";
import { type Book, levelsIn } from "./book.ts";
import { chanceOfBotch, rollStress, type StressRoll, stressChances } from "./stress-die.ts";

/** One season with an Incomprehensible book. */
export interface Puzzling extends StressRoll {
  /** The running total, this season included. Start again from 0 once it is `understood`. */
  readonly progress: number;
  /** True if the reader now has one ordinary season's gain. */
  readonly understood: boolean;
}

export function pointsNeeded(book: Book): number {
  return 2 * levelsIn(book);
}

/** Adds a season to `before`. A botch closes the book to this reader for good. */
export function puzzleSeason(
  book: Book,
  before: number,
  int: number,
  botchDice: number,
  roller: Roller,
): Puzzling {
  const { value, botched } = rollStress(botchDice, roller);
  const progress = botched ? before : before + Math.max(0, value + int);
  return { value, botched, progress, understood: !botched && progress >= pointsNeeded(book) };
}

interface Advance {
  readonly points: number;
  readonly chance: number;
  /** The chance of these points or more. */
  readonly orMore: number;
}

/** What a season without a botch can add, least first. The last is enough from any start. */
function advances(needed: number, int: number, botchDice: number): Advance[] {
  const found: Advance[] = [];
  const chances = stressChances(Math.max(0, needed - int), botchDice);
  for (let die = chances.length - 1, orMore = 0; die >= 0; die--) {
    const chance = chances[die] as number;
    orMore += chance;
    if (chance > 0) found.push({ points: Math.max(0, die + int), chance, orMore });
  }
  return found.reverse();
}

/** Moves the chance of each total on by a season, into `next`. Returns what reaches the end. */
function passSeason(standing: Float64Array, next: Float64Array, steps: readonly Advance[]): number {
  let done = 0;
  next.fill(0);
  for (let total = 0; total < standing.length; total++) {
    const here = standing[total] as number;
    // Far below the precision of the answer, and slow to multiply once it is denormal.
    if (here < 1e-18) continue;
    let step = steps[0] as Advance;
    for (let at = 1; total + step.points < standing.length; step = steps[at++] as Advance) {
      (next[total + step.points] as number) += here * step.chance;
    }
    done += here * step.orMore;
  }
  return done;
}

/** The chance of understanding in each of the first `seasons`. */
export function chancesBySeason(
  needed: number,
  int: number,
  botchDice: number,
  seasons: number,
): number[] {
  const steps = advances(needed, int, botchDice);
  const chances: number[] = [];
  let standing = new Float64Array(needed);
  let next = new Float64Array(needed);
  standing[0] = 1;
  while (chances.length < seasons) {
    chances.push(passSeason(standing, next, steps));
    [standing, next] = [next, standing];
  }
  return chances;
}

/** The chance that a botch comes first, however many seasons it takes. */
export function chanceOfNever(needed: number, int: number, botchDice: number): number {
  const steps = advances(needed, int, botchDice);
  const botch = chanceOfBotch(botchDice);
  const never = [0];
  for (let left = 1; left <= needed; left++) {
    let lost = botch;
    let moving = botch;
    for (const { points, chance } of steps) {
      // A season that adds nothing is simply tried again.
      if (points === 0) continue;
      moving += chance;
      if (points < left) lost += chance * (never[left - points] as number);
    }
    never.push(lost / moving);
  }
  return never[needed] as number;
}
