import { type Calendar, calendarOf } from "../calendar/calendar.ts";
import type { Viewer } from "./change.ts";
import type { Journey } from "./entities.ts";
import { type Tables, the } from "./tables.ts";
import { behind, timeBehind, veilsHiding, veilsOver } from "./veils.ts";

/** What one viewer knows. Every view, reply and refusal for a player is made from this. */
export interface Sight {
  readonly gm: boolean;
  readonly viewer: Viewer;
  /** With those who stayed at home as this viewer's travellers last saw them. */
  readonly tables: Tables;
  /** The characters that a player's link acts for. */
  readonly own: ReadonlySet<string>;
  /** The journeys that keep the date from them, the one that sets their own date first. */
  readonly veils: readonly Journey[];
  readonly calendar: Calendar;
  /** The time at home, as they believe it. */
  readonly time: number;
}

/** The sight of someone who knows the true date. */
export function informedSight(tables: Tables, viewer: Viewer): Sight {
  return {
    gm: viewer.role === "gm",
    viewer,
    tables,
    own: new Set(),
    veils: [],
    calendar: calendarOf(the(tables, "calendar").definition),
    time: the(tables, "clock").time,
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
  const known = own.length > 0 ? own : open;
  const veils = veilsOver(tables, known);
  if (veils.length === 0) return { ...informed, own: new Set(own) };
  return {
    ...informed,
    tables: behind(tables, veils),
    own: new Set(own),
    veils,
    calendar: withPortents(informed.calendar, Math.min(...veils.map((veil) => veil.portents))),
    time: timeBehind(tables, veils),
  };
}

export function isUnseen(sight: Sight, unseenBy: readonly string[] | undefined): boolean {
  return unseenBy !== undefined && sight.veils.some(({ id }) => unseenBy.includes(id));
}

/** Whether a character's doings would tell this viewer how long has passed at home. */
export function isApart(sight: Sight, character: string): boolean {
  return sight.veils.length > 0 && isUnseen(sight, veilsHiding(sight.tables, character));
}

/** What a party took with it. That follows from their queues, so it is as hidden as those are. */
export function carriedBy(sight: Sight, journey: Journey): readonly string[] {
  return isUnseen(sight, journey.unseenBy) ? [] : journey.carried;
}
