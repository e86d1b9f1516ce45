import type { AnyRule } from "../core/rule.ts";

export const calendarRules: readonly AnyRule[] = [];
