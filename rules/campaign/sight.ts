import { type Calendar, calendarOf } from "../calendar/calendar.ts";
import { dayAt } from "../calendar/clock.ts";
import { hemisphere } from "../calendar/hemisphere.ts";
import { awayJourneys, isSplit, partyTime } from "./away.ts";
import type { Viewer } from "./change.ts";
import { journeysUnaware, timeAfter, unrevealedJourneysOf } from "./hidden-date.ts";
import { asLastSeen } from "./last-seen.ts";
import { type Tables, the } from "./overlay.ts";
import type { Journey } from "./types.ts";

/** What one viewer knows. Every view, reply and refusal for a player is made from this. */
export interface Sight {
  readonly gm: boolean;
  readonly viewer: Viewer;
  /** With those who stayed at home as this viewer's travellers last saw them. */
  readonly tables: Tables;
  /** As they truly are. A view reads these only for what cannot tell the date. */
  readonly actual: Tables;
  /** The characters that a player's link acts for. */
  readonly own: ReadonlySet<string>;
  /** The journeys that keep the date from them, the one that sets their own date first. */
  readonly unrevealed: readonly Journey[];
  readonly calendar: Calendar;
  /** The party that has openly split off with all of their characters. */
  readonly party?: Journey;
  /** Their own date: that party's, or else the main clock's. */
  readonly time: number;
  /** The time on the main clock, as they believe it. */
  readonly mainTime: number;
}

/** Stands for every player at once: it sees what any one of their links does. */
export const ANY_PLAYER: Viewer = { role: "player" };

const NOBODY: ReadonlySet<string> = new Set();

/** The sight of someone who knows the true date. */
export function informedSight(tables: Tables, viewer: Viewer): Sight {
  const { time } = the(tables, "clock");
  return {
    gm: viewer.role === "gm",
    viewer,
    tables,
    actual: tables,
    own: NOBODY,
    unrevealed: [],
    calendar: calendarOf(the(tables, "calendar").definition),
    time,
    mainTime: time,
  };
}

function withPortents(calendar: Calendar, seen: number): Calendar {
  const { signs } = calendar.definition;
  if (!signs?.portents || signs.portents.length <= seen) return calendar;
  const { portents, ...rest } = signs;
  const known = seen > 0 ? { ...rest, portents: portents.slice(0, seen) } : rest;
  return calendarOf({ ...calendar.definition, signs: known });
}

export function sightOf(tables: Tables, viewer: Viewer): Sight {
  const informed = informedSight(tables, viewer);
  if (informed.gm) return informed;
  const { role, characters = [], assigned = [] } = viewer;
  const open = tables.all("characters").flatMap(({ id, secret }) => (secret ? [] : [id]));
  const actsFor = (id: string): boolean =>
    characters.length > 0 ? characters.includes(id) : !assigned.includes(id);
  const own = role === "player" ? open.filter(actsFor) : [];
  // A link with nobody of its own knows no more than the least informed of everybody.
  const unrevealed = unrevealedJourneysOf(tables, own.length > 0 ? own : open);
  if (unrevealed.length === 0) {
    const party = awayJourneys(tables).find(
      ({ members }) => own.length > 0 && own.every((id) => members.includes(id)),
    );
    return {
      ...informed,
      own: new Set(own),
      party,
      time: party ? partyTime(party) : informed.time,
    };
  }
  const time = timeAfter(tables, unrevealed);
  const portents = Math.min(...unrevealed.map((journey) => journey.portents));
  return {
    ...informed,
    tables: asLastSeen(tables, unrevealed),
    own: new Set(own),
    unrevealed,
    calendar: withPortents(informed.calendar, portents),
    time,
    mainTime: time,
  };
}

export function isSouth(sight: Sight, journey?: Journey): boolean {
  return sight.tables.schema.systems.some((system) => system.isSouth?.(sight, journey));
}

/** The calendar with its seasons named as they are where the party is. */
export function localCalendar(sight: Sight, journey?: Journey): Calendar {
  return hemisphere(sight.calendar, isSouth(sight, journey));
}

/** The last day at home that a viewer has lived through. One who left the world knows of none since. */
export function lastDayKnown({ calendar, time, unrevealed }: Sight): number {
  const today = dayAt(calendar, time);
  const [first] = unrevealed.filter((each) => !isSplit(each)).sort((a, b) => a.order - b.order);
  return first ? Math.min(today, dayAt(calendar, first.departedAt) - 1) : today;
}

/** Whether the viewer was on one of these journeys, and has yet to learn the date. */
export function wasOn(sight: Sight, journeys: readonly string[] | undefined): boolean {
  return journeys !== undefined && sight.unrevealed.some(({ id }) => journeys.includes(id));
}

/** The ids of the journeys whose travellers do not know the date that this viewer does. */
export function journeysUnawareOf(sight: Sight): string[] {
  return journeysUnaware(sight.tables).filter((id) => !wasOn(sight, [id]));
}

/** Whether a character's doings would tell this viewer how long has passed at home. */
export function isApart(sight: Sight, character: string): boolean {
  return sight.unrevealed.length > 0 && wasOn(sight, journeysUnaware(sight.tables, character));
}

/** Makes something once for each sight, which is never kept across a write. */
export function perSight<T>(make: (sight: Sight) => T): (sight: Sight) => T {
  const made = new WeakMap<Sight, T>();
  return (sight) => {
    if (!made.has(sight)) made.set(sight, make(sight));
    return made.get(sight) as T;
  };
}
