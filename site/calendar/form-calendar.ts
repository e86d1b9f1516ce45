import { useMemo } from "preact/hooks";
import { type Calendar, type CalendarChoice, calendarOf } from "../../rules/calendar/calendar.ts";
import { calendarField } from "../../rules/calendar/fields.ts";
import { draftValue } from "../components/drafts.ts";

/** The choice that a form's calendar draft stands for, if it can be read. */
export function useChoice(draft: unknown): CalendarChoice | undefined {
  return useMemo(() => draftValue(calendarField, draft, calendarField.default), [draft]);
}

/** The form's calendar, for the controls that depend on it. */
export function useCalendar(draft: unknown): Calendar {
  return calendarOf(useChoice(draft) ?? "sajavedra");
}
