import { DAY, dayAt, HOUR } from "../times.ts";
import type { Character } from "../types.ts";

// Study is spread evenly through the day. The study done by a given time is a function of that
// time alone, in whole seconds, so any division of an advance comes to the same.

export function dailyStudy(character: Character): number {
  return Math.round(character.studyHours * HOUR);
}

function studyBy(time: number, daily: number): number {
  const day = dayAt(time);
  return day * daily + Math.floor(((time - day * DAY) * daily) / DAY);
}

export function studyBetween(from: number, to: number, daily: number): number {
  return studyBy(to, daily) - studyBy(from, daily);
}

/** The seconds on the clock that some seconds of study take. */
export function timeToStudy(from: number, study: number, daily: number): number {
  if (study === 0) return 0;
  if (daily === 0) return Infinity;
  const goal = studyBy(from, daily) + study;
  const days = Math.floor(goal / daily);
  return days * DAY + Math.ceil(((goal - days * daily) * DAY) / daily) - from;
}
