import { describeDay } from "../../calendar/day.ts";
import type { Change, Viewer, Write } from "../change.ts";
import { compareRows, type Delta, type ListDelta } from "../delta.ts";
import type { Table } from "../entities.ts";
import { same } from "../same.ts";
import { type Sight, sightOf } from "../sight.ts";
import type { State } from "../state.ts";
import { Overlay, the } from "../tables.ts";
import { dayAt, formatTime } from "../times.ts";
import type { Head, List, Rows, View } from "../view.ts";
import { isNamed, listings, lists, rowOf } from "./lists.ts";

const HEAD_TABLES: readonly Table[] = [
  "settings",
  "calendar",
  "clock",
  "scene",
  "lists",
  "journeys",
];

export function headOf({ gm, viewer, tables, calendar, time, veils }: Sight): Head {
  const { name, systems, themes, botchDice, ripVanWinkle } = the(tables, "settings");
  const scene = the(tables, "scene");
  const { goal } = the(tables, "clock");
  const entries = (list: string): readonly string[] => tables.get("lists", list)?.entries ?? [];
  return {
    role: viewer.role,
    name,
    systems,
    themes,
    botchDice,
    ripVanWinkle: gm ? ripVanWinkle : null,
    calendar: calendar.definition,
    today: describeDay(calendar, dayAt(time)),
    clock: {
      time,
      text: formatTime(calendar, time),
      believed: veils.length > 0,
      goal: gm && goal !== undefined ? formatTime(calendar, goal) : undefined,
    },
    scene: {
      number: scene.number,
      name: scene.name,
      place: scene.place,
      properties: scene.properties,
    },
    tables: gm
      ? { rumours: entries("rumours"), world: entries("world"), personal: entries("personal") }
      : null,
  };
}

/** The whole campaign as one viewer may see it. */
export function viewOf(state: State, viewer: Viewer): View {
  const sight = sightOf(state, viewer);
  const rowsOf = (list: List): Rows[List][] => {
    const rows: Rows[List][] = [];
    // Notes come nearly in order, so that sorting thousands costs no more than listing them.
    for (const entity of list === "notes" ? state.noteIndex.all() : sight.tables.all(list)) {
      const row = rowOf(sight, list, entity);
      if (row) rows.push(row);
    }
    return rows.sort(compareRows);
  };
  return {
    ...headOf(sight),
    ...Object.fromEntries(lists.map((list) => [list, rowsOf(list)])),
  } as View;
}

/** Every table that the writes touch, and as `table.field` every field, `table.*` being all. */
function sourcesOf(writes: readonly Write[], isUndo: boolean): Set<string> {
  const sources = new Set<string>();
  for (const { table, before, after } of writes) {
    sources.add(table);
    if (before && after) for (const key in after) sources.add(`${table}.${key}`);
    // Nothing points at a new thing yet, unless an undo is bringing it back.
    else if (before || isUndo) sources.add(`${table}.*`);
  }
  return sources;
}

function listDelta(
  before: Sight,
  after: Sight,
  list: List,
  ids: Iterable<string>,
): ListDelta<Rows[List]> {
  const put: Rows[List][] = [];
  const drop: string[] = [];
  for (const id of ids) {
    const was = rowOf(before, list, before.tables.get(list, id));
    const row = rowOf(after, list, after.tables.get(list, id));
    if (row && !same(was, row)) put.push(row);
    else if (was && !row) drop.push(id);
  }
  // The order in which things were touched could tell of hidden ones.
  return { put: put.sort(compareRows), drop: drop.sort() };
}

/**
 * How a change will move one viewer's view; undefined if it will not. Call it before `evolve`.
 * It looks only at the rows that the change can have reached.
 */
export function deltaOf(state: State, viewer: Viewer, change: Change): Delta | undefined {
  const next = new Overlay(state);
  for (const write of change.writes) next.write(write);
  const before = sightOf(state, viewer);
  const after = sightOf(next, viewer);
  const veilsOf = ({ veils }: Sight): string[] => veils.map(({ id }) => id);
  const unveiled = !same(veilsOf(before), veilsOf(after));
  const sources = sourcesOf(change.writes, change.undoes !== undefined);
  const isTouched = (source: string): boolean =>
    sources.has(source) || sources.has(source.replace(/\..*/, ".*"));

  const moved: [List, ListDelta<Rows[List]>][] = [];
  for (const list of lists) {
    const everyRow = unveiled || listings[list].from.some(isTouched);
    const written = next.rows.get(list);
    if (!everyRow && !written) continue;
    const ids = new Set(written?.keys());
    if (everyRow) for (const { id } of state.all(list)) ids.add(id);
    const delta = listDelta(before, after, list, ids);
    if (delta.put.length + delta.drop.length > 0) moved.push([list, delta]);
  }
  let head: [string, unknown][] = [];
  if (unveiled || HEAD_TABLES.some(isTouched)) {
    const was = headOf(before);
    head = Object.entries(headOf(after)).filter(
      ([key, value]) => !same(was[key as keyof Head], value),
    );
  }
  if (moved.length + head.length === 0) return undefined;

  const dropped = moved.some(([, { drop }]) => drop.length > 0);
  // Lines of the chronicle follow named things. That any other row was already there is a secret.
  const shown = moved.some(
    ([list, { put }]) =>
      isNamed(list) &&
      put.some(
        ({ id }) => state.get(list, id) && !rowOf(before, list, before.tables.get(list, id)),
      ),
  );
  const redated = head.some(([key]) => key === "calendar");
  const reread = change.undoes || redated || (!after.gm && (unveiled || dropped || shown));
  return {
    head: head.length > 0 ? Object.fromEntries(head) : undefined,
    lists: moved.length > 0 ? Object.fromEntries(moved) : undefined,
    reread: reread ? true : undefined,
  };
}
