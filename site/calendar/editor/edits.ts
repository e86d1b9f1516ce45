import type { Draft } from "./settings.ts";

/** A copy with one setting changed. One that is blank is left out. */
export function withSetting(part: Draft, key: string, value: unknown): Draft {
  const blank =
    value === undefined ||
    value === false ||
    value === "" ||
    (Array.isArray(value) && value.length === 0);
  const { [key]: _, ...others } = part;
  return blank ? others : { ...part, [key]: value };
}

function listOf(draft: Draft, key: string): readonly Draft[] {
  return (draft[key] ?? []) as readonly Draft[];
}

/**
 * Keeps festivals, seasons, eras and the start in their months when months are moved. What was in
 * a month that has been removed goes to the month that takes its place.
 */
export function followMonths(before: Draft, after: Draft): Draft {
  const old = listOf(before, "months");
  const now = listOf(after, "months");
  if (old === now || !now.every((month) => old.includes(month))) return after;
  const follow = (part: unknown): unknown => {
    const { month } = (part ?? {}) as Draft;
    if (typeof month !== "number") return part;
    const place = now.indexOf(old[month - 1] as Draft) + 1 || Math.min(month, now.length || 1);
    return { ...(part as Draft), month: place };
  };
  const followDates = (part: Draft): Draft =>
    withSetting(withSetting(part, "start", follow(part.start)), "end", follow(part.end));
  let draft = followDates(after);
  for (const key of ["extraDays", "seasons"])
    draft = withSetting(draft, key, listOf(draft, key).map(follow));
  return withSetting(draft, "eras", listOf(draft, "eras").map(followDates));
}

/** The seasons, changed from dated to periodic or back, and spread evenly over the year. */
export function withSeasonKind(draft: Draft, periodic: boolean, daysInYear: number): Draft {
  const seasons = listOf(draft, "seasons");
  const months = listOf(draft, "months").length;
  const changed = seasons.map(({ month, day, days, ...season }, at) =>
    periodic
      ? { ...season, days: daysInYear / seasons.length }
      : { ...season, month: 1 + Math.floor((at * months) / seasons.length), day: 1 },
  );
  return withSetting(withSetting(draft, "seasonOffset", undefined), "seasons", changed);
}
