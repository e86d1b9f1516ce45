import type { Calendar } from "../../calendar/calendar.ts";
import type { Sight } from "../sight.ts";
import type { Character } from "../types.ts";

// Study is spread evenly through the day. The study done by a given time is a function of that
// time alone, in whole seconds, so any division of an advance comes to the same.

/** The seconds of study in a day, and the seconds in a day. */
export interface Pace {
  readonly daily: number;
  readonly day: number;
}

/** Their hours of study, as far as the day has room: it may have been shortened since. */
export function studyHoursOf(
  { lengths }: Calendar,
  { studyHours }: Pick<Character, "studyHours">,
): number {
  return Math.min(studyHours, lengths.day / lengths.hour);
}

/** The hours that count now: none in a pause, and a voyage's own while it lasts. */
export function studyHoursNow(sight: Sight, character: Character, hasArrived = false): number {
  const { voyage, studyPaused } = sight.tables.get("schedules", character.id) ?? {};
  const studyHours = (hasArrived ? undefined : voyage?.studyHours) ?? character.studyHours;
  return studyPaused ? 0 : studyHoursOf(sight.calendar, { studyHours });
}

export function paceOf(sight: Sight, character: Character, hasArrived = false): Pace {
  const { day, hour } = sight.calendar.lengths;
  return { daily: Math.round(studyHoursNow(sight, character, hasArrived) * hour), day };
}

/** Whether they have no hours of study now, and none to come. */
export function isIdle(sight: Sight, character: Character): boolean {
  return paceOf(sight, character).daily + paceOf(sight, character, true).daily === 0;
}

function studyBy(time: number, { daily, day }: Pace): number {
  const days = Math.floor(time / day);
  return days * daily + Math.floor(((time - days * day) * daily) / day);
}

export function studyBetween(from: number, to: number, pace: Pace): number {
  return studyBy(to, pace) - studyBy(from, pace);
}

/** The seconds on the clock that some seconds of study take. */
function timeAtPace(from: number, study: number, pace: Pace): number {
  const { daily, day } = pace;
  if (study === 0) return 0;
  if (daily === 0) return Infinity;
  const goal = studyBy(from, pace) + study;
  const days = Math.floor(goal / daily);
  return days * day + Math.ceil(((goal - days * daily) * day) / daily) - from;
}

/** The same for a character whose clock reads `now`, from `after` seconds on and across an arrival. */
export function timeToStudy(
  sight: Sight,
  character: Character,
  study: number,
  now: number,
  after = 0,
): number {
  const { voyage, lived = 0 } = sight.tables.get("schedules", character.id) ?? {};
  const [from, pace] = [now + after, paceOf(sight, character)];
  if (voyage?.studyHours === undefined) return timeAtPace(from, study, pace);
  const arrival = Math.max(from, now + voyage.due - lived);
  const onTheWay = studyBetween(from, arrival, pace);
  if (study <= onTheWay) return timeAtPace(from, study, pace);
  return arrival - from + timeAtPace(arrival, study - onTheWay, paceOf(sight, character, true));
}
