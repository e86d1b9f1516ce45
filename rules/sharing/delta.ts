import { isGiven } from "../core/inputs.ts";

/**
 * One step from a view to the next. The path names keys of objects and, in a list of things
 * that have ids, an id. Without a `value` the thing is removed; a new item goes last.
 */
export interface Edit {
  readonly path: readonly string[];
  readonly value?: unknown;
}

interface Item {
  readonly id: string;
}

function isItems(value: unknown): value is readonly Item[] {
  return Array.isArray(value) && value.every((item) => typeof item?.id === "string");
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function own(object: object, key: string): unknown {
  return Object.hasOwn(object, key) ? (object as Record<string, unknown>)[key] : undefined;
}

function itemEdits(before: readonly Item[], after: readonly Item[], path: string[]): Edit[] {
  const was = new Map(before.map((item) => [item.id, item]));
  const now = new Map(after.map((item) => [item.id, item]));
  const ids = [...new Set([...was.keys(), ...now.keys()])];
  const kept = ids.filter((id) => now.has(id));
  if (was.size < before.length || after.some(({ id }, index) => id !== kept[index])) {
    return same(before, after) ? [] : [{ path, value: after }];
  }
  return ids.flatMap((id) => editsBetween(was.get(id), now.get(id), [...path, id]));
}

/** The edits that turn one JSON value into another: none if they are equal. */
export function editsBetween(before: unknown, after: unknown, path: string[] = []): Edit[] {
  if (before === after) return [];
  if (after === undefined) return [{ path }];
  if (isItems(before) && isItems(after)) return itemEdits(before, after, path);
  if (!isGiven(before) || !isGiven(after))
    return same(before, after) ? [] : [{ path, value: after }];
  const edits: Edit[] = [];
  const compare = (key: string): void => {
    const was = own(before, key);
    const now = own(after, key);
    if (was !== now) edits.push(...editsBetween(was, now, [...path, key]));
  };
  // An undefined member is not in the JSON, so it must not affect the order of the edits.
  for (const key in after) if (after[key] !== undefined) compare(key);
  for (const key in before) if (own(after, key) === undefined) compare(key);
  return edits;
}

function applyAt(target: unknown, edits: readonly Edit[], depth: number): unknown {
  const whole = edits.findLast(({ path }) => path.length === depth);
  if (whole) return whole.value;
  const parts = new Map<string, unknown>(
    Array.isArray(target)
      ? target.map((item) => [item.id, item])
      : Object.entries(target as object),
  );
  for (const [key, inner] of Map.groupBy(edits, ({ path }) => path[depth] as string)) {
    const value = applyAt(parts.get(key), inner, depth + 1);
    if (value === undefined) parts.delete(key);
    else parts.set(key, value);
  }
  return Array.isArray(target) ? [...parts.values()] : Object.fromEntries(parts);
}

/** A copy with the edits made. Whatever they leave alone keeps its identity. */
export function applyEdits<T>(value: T, edits: readonly Edit[]): T {
  return edits.length === 0 ? value : (applyAt(value, edits, 0) as T);
}
