// Made on first use, since loading its locale would slow every new isolate.
let grouping: Intl.NumberFormat | undefined;

/** At most two decimals, thousands grouped, with a true minus: `−1,234.5`. */
export function formatNumber(value: number): string {
  if (value < 0) return `−${formatNumber(-value)}`;
  const rounded = value < 0.01 ? Number(value.toPrecision(1)) : Math.round(value * 100) / 100;
  if (rounded < 1000 || rounded >= 1e21) return `${rounded}`;
  grouping ??= new Intl.NumberFormat("en-US");
  return grouping.format(rounded);
}

/** `+3`, `−2` or `+0`. */
export function formatSigned(value: number): string {
  return value < 0 ? formatNumber(value) : `+${formatNumber(value)}`;
}

/** A chance from 0 to 1 as a percentage, which is never 0% or 100% unless it is certain. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance < 1 && chance > 0.999) return "over 99.9%";
  return `${Math.round(chance * 1000) / 10}%`;
}

/** `1 session`, `3 sessions`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** `a tome`, `an oath`. */
export function withArticle(noun = ""): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], last = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/** Whether two typed names mean the same thing. */
export function sameName(a: string, b: string): boolean {
  return a === b || foldName(a) === foldName(b);
}
