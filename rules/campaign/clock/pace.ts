import type { Calendar } from "../../calendar/calendar.ts";
import type { Character } from "../types.ts";

// Study is spread evenly through the day. The study done by a given time is a function of that
// time alone, in whole seconds, so any division of an advance comes to the same.

/** The seconds of study in a day, and the seconds in a day. */
export interface Pace {
  readonly daily: number;
  readonly day: number;
}

/** Their hours of study, as far as the day has room: it may have been shortened since. */
export function studyHoursOf({ lengths }: Calendar, character: Character): number {
  return Math.min(character.studyHours, lengths.day / lengths.hour);
}

export function paceOf(calendar: Calendar, character: Character): Pace {
  const { day, hour } = calendar.lengths;
  return { daily: Math.round(studyHoursOf(calendar, character) * hour), day };
}

function studyBy(time: number, { daily, day }: Pace): number {
  const days = Math.floor(time / day);
  return days * daily + Math.floor(((time - days * day) * daily) / day);
}

export function studyBetween(from: number, to: number, pace: Pace): number {
  return studyBy(to, pace) - studyBy(from, pace);
}

/** The seconds on the clock that some seconds of study take. */
export function timeToStudy(from: number, study: number, pace: Pace): number {
  const { daily, day } = pace;
  if (study === 0) return 0;
  if (daily === 0) return Infinity;
  const goal = studyBy(from, pace) + study;
  const days = Math.floor(goal / daily);
  return days * day + Math.ceil(((goal - days * daily) * day) / daily) - from;
}
