import type { Change, ChangeRecord, Entry, EntryLine, Viewer } from "./change.ts";
import { seenId } from "./kinds.ts";
import { isUnseen, type Sight, sightOf } from "./sight.ts";
import type { State } from "./state.ts";
import { formatTime } from "./times.ts";
import { seemingly } from "./veils.ts";

export function recordOf({ writes: _, ...record }: Change): ChangeRecord {
  return record;
}

export function dateFor(sight: Sight, record: ChangeRecord): string {
  return formatTime(sight.calendar, seemingly(sight.veils, record.time, record.seems));
}

/** The lines of a change that a viewer may read. */
export function linesFor(sight: Sight, record: ChangeRecord): EntryLine[] {
  const isDated = !sight.veils.some(({ id }) => Object.hasOwn(record.seems ?? {}, id));
  const lines: EntryLine[] = [];
  for (const { text, open, about, unseenBy, time, rolls } of record.lines) {
    const date = isDated && time !== undefined ? formatTime(sight.calendar, time) : undefined;
    const instead = open === true ? undefined : open;
    if (sight.gm) lines.push({ text, date, secret: open ? undefined : true, open: instead, rolls });
    else if (open && !isUnseen(sight, unseenBy) && (!about || seenId(sight, ...about))) {
      lines.push({ text: open === true ? text : open, date });
    }
  }
  return lines;
}

/**
 * A change as it stands in one viewer's chronicle; undefined if none of it is for them.
 * What the GM takes back leaves everyone else's, since it may have been shown by mistake.
 */
export function entryFor(
  state: State,
  viewer: Viewer,
  record: ChangeRecord,
  { imported = false }: { readonly imported?: boolean } = {},
): Entry | undefined {
  const { id, at, by, link, rolled, undoes, undone } = record;
  const gm = viewer.role === "gm";
  const isOwn = viewer.role === "player" && link !== undefined && link === viewer.link;
  if (!gm && ((undone && !isOwn) || !record.lines.some(({ open }) => open))) return undefined;
  const sight = sightOf(state, viewer);
  const lines = linesFor(sight, record);
  if (!gm && lines.length === 0) return undefined;
  return {
    id,
    at,
    by,
    date: dateFor(sight, record),
    lines,
    canUndo: !imported && !undone && !undoes && (gm || (isOwn && !rolled)),
    undone: undone || undefined,
    undoes: gm || isOwn ? undoes : undefined,
  };
}
