import calendarImport from "./calendar/import.ts";
import rumours from "./calendar/rumours.ts";
import weather from "./calendar/weather.ts";
import type { AnyRule } from "./core/rule.ts";
import { lightRules } from "./light-rules.ts";

/**
 * Every rule. Browser code loads one rule, never this, and the worker loads it on demand,
 * because importing a calendar takes every tool's reader and an HTML parser.
 */
export const catalog: readonly AnyRule[] = lightRules.flatMap((rule) =>
  rule === rumours ? [rule, weather, calendarImport] : rule,
);
