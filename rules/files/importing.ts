import { type Calendar, calendarOf } from "../calendar/calendar.ts";
import { formatTimeOfDay, startingTime } from "../calendar/clock.ts";
import { type Command, foldName, pick, type Stored, same, type View } from "../campaign/engine.ts";
import { groupBy } from "../core/group-by.ts";
import { type Given, isGiven } from "../core/inputs.ts";
import type { Contents } from "./contents.ts";
import { tableNames, tables } from "./systems.ts";
import { addRows, type Incoming, type TableFormat } from "./tables/table.ts";

export interface ImportChoices {
  /** Changes what the campaign already has to match the file. Otherwise it is left alone. */
  readonly update?: boolean;
  /** Lets players see the new rows that the file does not mark as secret or open. */
  readonly open?: boolean;
  /** Takes the file's today. By default, only for an empty campaign and another calendar. */
  readonly setDate?: boolean;
}

export interface ImportPlan {
  /** One batch, which is all or nothing and is undone in one step. It may be empty. */
  readonly commands: Command[];
  /** How many of the file's things the campaign already has, and whether `update` would matter. */
  readonly known: number;
  readonly differs: boolean;
  /** How many rows depend on `open`. */
  readonly unmarked: number;
  /** Whether the file's today is taken. Undefined if it has none, or the campaign's. */
  readonly setsDate?: boolean;
  /** How many places are left out, because the campaign does not use the almanac. */
  readonly placesLeft?: number;
}

/** What a file's row says otherwise. A blank cell says nothing. */
function changesOf(row: unknown, held: unknown): Given | undefined {
  if (!isGiven(row) || !isGiven(held)) return undefined;
  const changes = Object.entries(row).filter(([name, value]) =>
    isGiven(value) && held[name]
      ? changesOf(value, held[name])
      : value !== undefined && !same(value, held[name]),
  );
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** A row without the defaults of the columns that its file lacked. */
function statedIn(
  table: TableFormat,
  row: unknown,
  columns: readonly string[] | undefined,
): unknown {
  if (!columns || !isGiven(row)) return row;
  const isStated = (name: string): boolean =>
    table.columns[name]?.default === undefined || columns.includes(name);
  const stated = pick(row, Object.keys(row).filter(isStated));
  return table.stated?.(stated, columns) ?? stated;
}

/** For each of a file's rows, the campaign's own. Rows that share a key are paired one to one. */
function counterparts(table: TableFormat, rows: readonly unknown[], view: View): unknown[] {
  const keyOf = (row: unknown): string => foldName(table.keyOf(row));
  const free = groupBy(table.rowsIn(view), keyOf);
  const take = (row: unknown, fits: (held: unknown) => boolean): unknown => {
    const candidates = free.get(keyOf(row)) ?? [];
    const at = candidates.findIndex(fits);
    return at < 0 ? undefined : candidates.splice(at, 1)[0];
  };
  const exact = rows.map((row) => take(row, (held) => !changesOf(row, held)));
  return rows.map((row, at) => exact[at] ?? take(row, () => true));
}

function compare(
  table: TableFormat,
  rows: readonly unknown[],
  columns: readonly string[] | undefined,
  view: View,
  { update, open }: ImportChoices,
): Incoming<unknown> & Pick<ImportPlan, "known" | "differs" | "unmarked"> {
  const [added, changed]: [unknown[], Stored[]] = [[], []];
  let [known, differs, unmarked] = [0, false, 0];
  const stated = rows.map((row) => statedIn(table, row, columns));
  for (const [at, held] of counterparts(table, stated, view).entries()) {
    const row = (held === undefined ? rows : stated)[at] as Given;
    if (held === undefined) {
      const isUnmarked = row.secret === undefined && table.isSecretByDefault?.(row);
      added.push(isUnmarked ? { ...row, secret: !open } : row);
      if (isUnmarked) unmarked++;
      continue;
    }
    const fills = table.isPlaceholder?.(held);
    // Filling in a placeholder may hide it, but only an update reveals it.
    const changes = changesOf(update ? row : { ...row, secret: row.secret || undefined }, held);
    if (changes && (update || fills)) changed.push({ ...changes, id: (held as Stored).id });
    if (!changes || !fills) known++;
    differs ||= !!changesOf(fills ? { secret: row.secret } : row, held);
  }
  return { added, changed, known, differs, unmarked };
}

/** The characters that rows name, and that neither the campaign nor the file has. */
function missingCharacters(
  named: readonly { name?: string; secret?: boolean }[],
  present: readonly string[],
): object[] {
  const names = groupBy(named, ({ name = "" }) => foldName(name));
  for (const name of ["", ...present]) names.delete(foldName(name));
  return [...names.values()].map((mentions) => ({
    name: mentions[0]?.name,
    secret: mentions.some(({ secret }) => secret),
  }));
}

/** A file's today, with the time that its clock showed. */
export function withTime(calendar: Calendar, today: string): string {
  const seconds = startingTime(calendar);
  return seconds > 0 ? `${today} ${formatTimeOfDay(calendar, seconds)}` : today;
}

function planCalendar(
  { calendar, today }: Partial<Contents>,
  view: View,
  { update, setDate }: ImportChoices,
): ImportPlan {
  if (!calendar) return { commands: [], known: 0, differs: false, unmarked: 0 };
  const { start: _, ...definition } = calendarOf(calendar).definition;
  const months = new Set(view.calendar.months.map(({ name }) => name));
  const isOther = !definition.months.some(({ name }) => months.has(name));
  const isKnown = !isOther && definition.name === view.calendar.name;
  const differs = isKnown && !same(definition, view.calendar);
  const isEmpty = view.notes.length + view.characters.length === 0;
  const setsDate =
    today && today !== view.today.date ? (setDate ?? (isOther && isEmpty)) : undefined;
  const date = setsDate && today ? withTime(calendarOf(calendar), today) : undefined;
  const commands: Command[] = [];
  if (!isKnown || (differs && update))
    commands.push({ type: "calendar.set", calendar, today: date });
  else if (date) commands.push({ type: "clock.set", to: date });
  return { commands, known: Number(isKnown), differs, unmarked: 0, setsDate };
}

function planPlaces(
  { places = [] }: Partial<Contents>,
  view: View,
  { update }: ImportChoices,
): ImportPlan {
  const plan = { commands: [], known: 0, differs: false, unmarked: 0 };
  if (!view.systems.includes("almanac")) return { ...plan, placesLeft: places.length };
  const rows = places.flatMap(({ name, ...place }): object[] => {
    const held = view.places.find((each) => foldName(each.name) === foldName(name));
    if (!held) return [{ name, ...place }];
    const differs = !same(place, pick(held, Object.keys(place)));
    plan.known++;
    plan.differs ||= differs;
    return differs && update ? [{ id: held.id, ...place }] : [];
  });
  return { ...plan, commands: addRows("place.add", rows) };
}

/** How a file would enter the campaign that the GM's `view` shows. */
export function planImport(
  found: Partial<Contents>,
  view: View,
  choices: ImportChoices = {},
): ImportPlan {
  const calendar = planCalendar(found, view, choices);
  // Notes come last, since they may mention the rest.
  const order = [...tableNames.filter((name) => name !== "notes"), "notes" as const];
  const parts = order.flatMap((name) => {
    const [table, rows] = [tables[name], found[name]];
    return rows?.length
      ? { table, ...compare(table, rows, found.columns?.[name], view, choices) }
      : [];
  });
  const named = parts.flatMap(({ table, added }) =>
    added.flatMap((row) => table.charactersOf?.(row) ?? []),
  );
  const present = [...view.characters, ...(found.characters ?? [])].map(({ name }) => name);
  const places = planPlaces(found, view, choices);
  const all = [calendar, places, ...parts];
  return {
    commands: [
      ...calendar.commands,
      ...places.commands,
      ...addRows("character.add", missingCharacters(named, present)),
      ...parts.flatMap((part) => part.table.commands(part, view)),
    ],
    known: all.reduce((sum, { known }) => sum + known, 0),
    differs: all.some(({ differs }) => differs),
    unmarked: all.reduce((sum, { unmarked }) => sum + unmarked, 0),
    setsDate: calendar.setsDate,
    placesLeft: places.placesLeft,
  };
}
