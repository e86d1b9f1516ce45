// Who is away from the main clock. Whether they know what happens without them is hidden-date.ts.
import type { Tables } from "./overlay.ts";
import type { Journey } from "./types.ts";

/** A party that has split off stays in the world, so its clock tells the date as the main one does. */
export function isSplit({ world }: Pick<Journey, "world">): boolean {
  return world === undefined;
}

/** The parties that are on a clock of their own, earliest first. */
export function awayJourneys(tables: Tables): Journey[] {
  return tables
    .all("journeys")
    .filter(({ arrivedAt }) => arrivedAt === undefined)
    .sort((a, b) => a.order - b.order);
}

/** The journey that a character is still on. */
export function journeyOf(tables: Tables, character: string): Journey | undefined {
  return tables
    .all("journeys")
    .find((journey) => journey.arrivedAt === undefined && journey.members.includes(character));
}

/** What a party's clock showed as it left: the date if it split off, and zero in another world. */
export function clockStart(journey: Journey): number {
  return isSplit(journey) ? journey.departedAt : 0;
}

/** What a party's clock shows. */
export function partyTime(journey: Journey): number {
  return clockStart(journey) + journey.stay;
}

/** Where a thing is for someone, when the two are with different parties. */
export function elsewhere(...parties: (Pick<Journey, "world"> | undefined)[]): string {
  return parties.some((each) => each && !isSplit(each)) ? "in another world" : "with another party";
}
