/** Whether two values are the same JSON, in any order of keys. Null is the same as no value. */
export function same(a: unknown, b: unknown): boolean {
  return equal(a ?? null, b ?? null);
}

/** Within a value a null counts, since a stored patch says by one that a field was absent. */
function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, at) => same(item, b[at]));
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!equal(left[key], right[key])) return false;
  for (const key in right) if (!(key in left) && right[key] !== undefined) return false;
  return true;
}

export { foldName, sameName } from "../core/words.ts";

/** An order for text that is the same in every runtime and locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  const left = a.toLowerCase();
  const right = b.toLowerCase();
  return (left === right ? a < b : left < right) ? -1 : 1;
}

/** Some of an object's fields. */
export function pick<T>(
  values: Readonly<Record<string, T>>,
  names: readonly string[],
): Record<string, T> {
  const picked: Record<string, T> = {};
  for (const name of names) if (name in values) picked[name] = values[name] as T;
  return picked;
}

/** A copy with some fields changed. Those that are null or undefined are left out. */
export function patched<E extends object>(entity: E | undefined, patch: object): E {
  const merged: Record<string, unknown> = { ...entity, ...patch };
  const result: Record<string, unknown> = {};
  for (const key in merged) if ((merged[key] ?? null) !== null) result[key] = merged[key];
  return result as E;
}

/** Undefined for an empty list, which is then not stored. */
export function unlessEmpty<T>(items: readonly T[] | undefined): T[] | undefined {
  return items?.length ? [...items] : undefined;
}
