import { formatNumber } from "../../rules/core/words.ts";
import type { Tables } from "../../rules/files/contents.ts";

// What a file does not mark as secret or open is decided here, for imports and for paper alike.

const LISTS = ["notes", "tomes", "books", "truths"] as const;

type List = (typeof LISTS)[number];

/** Characters, and the truths that they own, are open by default. The rest wait to be revealed. */
function isUnmarked(list: List, row: { secret?: boolean; owner?: string }): boolean {
  return row.secret === undefined && !(list === "truths" && row.owner);
}

export function countUnmarked(tables: Partial<Tables>): number {
  return LISTS.flatMap((list) => tables[list]?.filter((row) => isUnmarked(list, row)) ?? []).length;
}

/** Settles the unmarked rows. What the file marks, either way, stays as it is. */
export function withSecrecy<T extends Partial<Tables>>(tables: T, secret: boolean): T {
  const settled = LISTS.map((list) => [
    list,
    tables[list]?.map((row) => (isUnmarked(list, row) ? { ...row, secret } : row)),
  ]);
  return { ...tables, ...Object.fromEntries(settled) };
}

/** Labels the box that opens the unmarked rows. */
export function unmarkedLabel(count: number): string {
  return `Let players see the ${formatNumber(count)} that the file does not mark as secret or open`;
}
