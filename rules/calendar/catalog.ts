import type { AnyRule } from "../core/rule.ts";
import between from "./between.ts";
import date from "./date.ts";
import month from "./month.ts";
import rumours from "./rumours.ts";

export const calendarRules: readonly AnyRule[] = [date, between, month, rumours];
