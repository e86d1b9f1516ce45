import calendarImport from "../calendar/import.ts";
import type { AnyRule } from "../core/rule.ts";

export const filesRules: readonly AnyRule[] = [calendarImport];
