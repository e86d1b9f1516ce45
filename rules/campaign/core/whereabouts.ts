// Where each character is and where they are going. Both are kept in their schedule, so they run
// on that character's clock, and travellers who do not know the date see them as they were left.
import * as v from "valibot";
import { optional } from "../../core/field.ts";
import { groupBy } from "../../core/group-by.ts";
import { journeyOf } from "../away.ts";
import { type Tables, the } from "../overlay.ts";
import type { Places } from "../schema.ts";
import { isApart, perSight, type Sight } from "../sight.ts";
import { schemas, storedField } from "../stored.ts";
import { formatTime } from "../times.ts";
import type { Character, Journey } from "../types.ts";
import { compareText, foldName } from "../values.ts";
import { nameIn, nameOf } from "../visibility.ts";
import { named, type Part, whileSeen } from "../words.ts";

/** One of the campaign's places, with its name at the time, or else only words. */
const destination = v.strictObject({ name: schemas.text, place: v.optional(schemas.id) });

const voyage = v.strictObject({
  to: destination,
  seconds: schemas.count,
  /** What the character will have lived on arriving. */
  due: schemas.count,
  studyHours: v.optional(v.pipe(v.number(), v.minValue(0))),
});

export type Destination = v.InferOutput<typeof destination>;
export type Voyage = v.InferOutput<typeof voyage>;

export const whereaboutsFields = {
  /** With none, they are where the campaign's places say that the party is. */
  at: optional(storedField<Destination>(destination)),
  voyage: optional(storedField<Voyage>(voyage)),
};

export interface VoyageView {
  /** The destination's name, or `somewhere` if it is secret. */
  readonly to: string;
  readonly place?: string;
  /** The hours of study that hold until they arrive, if not their own. */
  readonly studyHours?: number;
  readonly secondsLeft?: number;
  /** When they set out and will arrive, as their activities are dated. */
  readonly since?: number;
  readonly until?: number;
  readonly untilText?: string;
}

const UNKNOWN = "somewhere";

/** The system that keeps places, if the campaign uses one. */
export function placesOf(tables: Tables): Places | undefined {
  const { systems } = the(tables, "settings");
  return tables.schema.systems.find(({ id, places }) => places && systems.includes(id))?.places;
}

const placesByName = perSight((sight) => {
  const table = placesOf(sight.tables)?.table;
  const rows = table ? sight.tables.all(table) : [];
  return new Map(rows.map((row) => [foldName((table && nameIn(sight, table, row)) ?? ""), row.id]));
});

/** A destination as one viewer knows it. Words mean the place of that name, once there is one. */
function known(sight: Sight, { name, place }: Destination): Destination {
  if (place === undefined) return { name, place: placesByName(sight).get(foldName(name)) };
  const table = sight.tables.schema.systems.find(({ places }) => places)?.places?.table;
  const now = table && nameOf(sight, table, place);
  if (now === undefined) return { name: sight.gm ? name : UNKNOWN };
  return { name: now, place: placesOf(sight.tables) && place };
}

/** A destination in the chronicle. */
export function mention(tables: Tables, { name, place }: Destination): Part {
  const table = tables.schema.systems.find(({ places }) => places)?.places?.table;
  if (!table || place === undefined) return name;
  const row = { ...named(table, place), name };
  return whileSeen([row], [row], [UNKNOWN]);
}

/** Where a character is, or while they are under way, the place that they left. */
export function locationOf(sight: Sight, character?: string): Destination | undefined {
  const at = sight.tables.get("schedules", character)?.at;
  if (at) return known(sight, at);
  const place = placesOf(sight.tables)?.home(sight);
  return place === undefined ? undefined : known(sight, { name: "", place });
}

/** The first by name of the largest group in one place: of a journey, a link's own, or all. */
export function partyLeader(sight: Sight, journey?: Journey): Character | undefined {
  const { tables, own } = sight;
  const preferences = [
    ({ id }: Character): boolean => !!journey?.members.includes(id),
    ({ id }: Character): boolean => own.has(id),
    ({ id }: Character): boolean => !isApart(sight, id),
    ({ id }: Character): boolean => !journeyOf(tables, id),
  ];
  const party = preferences.reduce(
    (left, prefers) => (left.some(prefers) ? left.filter(prefers) : left),
    tables.all("characters").filter(({ secret }) => !secret),
  );
  party.sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
  const groups = groupBy(party, ({ id }) => locationOf(sight, id)?.name);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** `date` is the one that the viewer gives the character's present moment. */
export function voyageView(sight: Sight, character: string, date: number): VoyageView | undefined {
  const { lived = 0, voyage } = sight.tables.get("schedules", character) ?? {};
  if (!voyage) return undefined;
  const { name: to, place } = known(sight, voyage.to);
  const { studyHours, due, seconds } = voyage;
  const until = date + due - lived;
  if (isApart(sight, character) || !Number.isSafeInteger(until)) return { to, place, studyHours };
  const untilText = formatTime(sight.calendar, until);
  return {
    to,
    place,
    studyHours,
    secondsLeft: due - lived,
    since: until - seconds,
    until,
    untilText,
  };
}
