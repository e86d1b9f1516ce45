// From the moment a party leaves until the GM reveals the date, its travellers keep their own.
import { isSplit, journeyOf } from "./away.ts";
import { type Tables, the } from "./overlay.ts";
import type { Journey } from "./types.ts";

/** A time at home as the travellers of each journey believed it, by the journey's id. */
export type BelievedTimes = Readonly<Record<string, number>>;

/** The journeys whose travellers do not know the date, earliest first. */
export function unrevealedJourneys(tables: Tables): Journey[] {
  return tables
    .all("journeys")
    .filter((journey) => !journey.revealed)
    .sort((a, b) => a.order - b.order);
}

/** The ids of the journeys that must not learn what a character does, or what happens at home. */
export function journeysUnaware(tables: Tables, character?: string): string[] {
  const ids = unrevealedJourneys(tables)
    .filter(({ members }) => !character || !members.includes(character))
    .map(({ id }) => id);
  const journey = character && ids.length > 0 && journeyOf(tables, character);
  // One who is in another world lives on its clock, unless they set out unseen.
  return journey && !isSplit(journey) ? ids.filter((id) => journey.unseenBy?.includes(id)) : ids;
}

/** The time at home by the travellers' reckoning: when they left, plus what they have lived. */
export function believedTime(tables: Tables, journey: Journey): number {
  const sinceReturn = the(tables, "clock").time - (journey.arrivedAt ?? Infinity);
  return journey.believedAt + journey.stay + Math.max(0, sinceReturn) + (journey.drift ?? 0);
}

/** Now, or a time counted from now, for each unrevealed journey. Undefined if there is none. */
export function believedTimesOf(
  tables: Tables,
  from = (now: number): number => now,
): BelievedTimes | undefined {
  const journeys = unrevealedJourneys(tables);
  if (journeys.length === 0) return undefined;
  return Object.fromEntries(journeys.map((each) => [each.id, from(believedTime(tables, each))]));
}

export function mapTimes(
  times: BelievedTimes | undefined,
  move: (time: number) => number,
): BelievedTimes | undefined {
  return times && Object.fromEntries(Object.entries(times).map(([id, time]) => [id, move(time)]));
}

/**
 * The unrevealed journeys of some characters, the one that sets their date first. That is a party
 * that is still away, or else the last to come home: the others have lived through its secret time.
 * One that only split off comes after any from another world, since its clock has the true date.
 */
export function unrevealedJourneysOf(tables: Tables, characters: readonly string[]): Journey[] {
  const turnOf = ({ homeOrder }: Journey): number => homeOrder ?? Number.MAX_SAFE_INTEGER;
  return unrevealedJourneys(tables)
    .filter(({ members }) => members.some((member) => characters.includes(member)))
    .sort((a, b) => Number(isSplit(a)) - Number(isSplit(b)) || turnOf(b) - turnOf(a));
}

/** How far one party's own reckoning is from that of someone who was on all these journeys. */
function clockOffset(journeys: readonly Journey[], journey: Journey): number {
  const earlier = journeys.filter(({ order }) => order < journey.order);
  return asBelieved(earlier, journey.departedAt, journey.believedTimes) - journey.believedAt;
}

/** A time that was written down at home, as someone who was on these journeys takes it. */
export function asBelieved(
  journeys: readonly Journey[],
  truly: number,
  believed: BelievedTimes | undefined,
): number {
  const journey = believed && journeys.find(({ id }) => Object.hasOwn(believed, id));
  return journey ? (believed[journey.id] as number) + clockOffset(journeys, journey) : truly;
}

/** The time at home, as someone who was on these journeys takes it. */
export function timeAfter(tables: Tables, journeys: readonly Journey[]): number {
  const [first] = journeys;
  if (!first) return the(tables, "clock").time;
  return believedTime(tables, first) + clockOffset(journeys, first);
}

/** The time that the least informed of some characters takes it to be. */
export function timeFor(tables: Tables, characters: readonly string[]): number {
  return timeAfter(tables, unrevealedJourneysOf(tables, characters));
}

/** The date by which a character's seasons turn: their party's while away, and else their own. */
export function localTime(tables: Tables, character: string): number {
  const journey = journeyOf(tables, character);
  return journey ? believedTime(tables, journey) : timeFor(tables, [character]);
}
