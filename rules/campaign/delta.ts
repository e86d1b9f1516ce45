import type { Head, ListName, Lists, View } from "./types.ts";
import { compareText } from "./values.ts";

export interface ListDelta<Row> {
  readonly put: readonly Row[];
  readonly drop: readonly string[];
}

/** How one viewer's view moved. */
export interface Delta {
  readonly head?: Partial<Head>;
  readonly lists?: { readonly [L in ListName]?: ListDelta<Lists[L]> };
  /** Earlier entries of the chronicle may now read differently. */
  readonly reread?: true;
}

interface Sortable {
  readonly id: string;
  readonly day?: number;
  readonly second?: number;
  readonly departedAt?: number;
  readonly number?: number;
  readonly title?: string;
  readonly name?: string;
  readonly text?: string;
}

const whenOf = (row: Sortable): number => row.day ?? row.departedAt ?? row.number ?? 0;
const nameOf = (row: Sortable): string => row.title ?? row.name ?? row.text ?? "";

/** The order of every list. It rests on nothing that the viewer cannot see. */
export function compareRows(a: Sortable, b: Sortable): number {
  return (
    whenOf(a) - whenOf(b) ||
    (a.second ?? -1) - (b.second ?? -1) ||
    compareText(nameOf(a), nameOf(b)) ||
    compareText(a.id, b.id)
  );
}

/** The view after a change. Whatever did not move keeps its identity. */
export function applyDelta<V extends View>(view: V, { head, lists = {} }: Delta): V {
  const moved: Record<string, unknown> = {};
  for (const [list, { put, drop }] of Object.entries<ListDelta<Sortable>>(lists)) {
    const stale = new Set([...drop, ...put.map(({ id }) => id)]);
    const rows: readonly Sortable[] = view[list as ListName];
    moved[list] = rows
      .filter(({ id }) => !stale.has(id))
      .concat(put)
      .sort(compareRows);
  }
  return { ...view, ...head, ...moved };
}
