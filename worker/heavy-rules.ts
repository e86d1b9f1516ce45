import type { AnyRule } from "../rules/core/rule.ts";

type Load = () => Promise<{ default: AnyRule }>;

/** The rules that need a large library or many patterns. Each is loaded on first use. */
export const heavyRules: ReadonlyMap<string, Load> = new Map<string, Load>([
  ["tomes/printed", () => import("../rules/tomes/printed.ts")],
  ["calendar/sky", () => import("../rules/calendar/sky.ts")],
  ["calendar/eclipses", () => import("../rules/calendar/eclipses.ts")],
  ["calendar/weather", () => import("../rules/calendar/weather.ts")],
  ["calendar/import", () => import("../rules/calendar/import.ts")],
  ["ars5/plan", () => import("../rules/ars5/plan.ts")],
  ["dice/table", () => import("../rules/dice/table.ts")],
]);

/** Those of them that have dice, so that a mistyped address can be corrected without loading any. */
export const heavyRolls: readonly string[] = ["dice/table"];
