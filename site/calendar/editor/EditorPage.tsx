import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CalendarChoice } from "../../../rules/calendar/calendar.ts";
import { keepCalendar, keptCalendar } from "../kept.ts";
import { CalendarEditor } from "./CalendarEditor.tsx";

/** The editor on its own, keeping its calendar in the browser for the calculators to offer. */
export function EditorPage(): JSX.Element {
  const [initial] = useState<CalendarChoice>(() => keptCalendar() ?? "sajavedra");
  const [kept, setKept] = useState(true);
  return (
    <CalendarEditor
      initial={initial}
      onChange={(definition) => definition && setKept(keepCalendar(definition))}
    >
      {kept ? (
        <p class="faint">
          This browser keeps your changes, and offers the calendar in the{" "}
          <a href="/calendar/date/">calculators</a> and when you start a{" "}
          <a href="/campaign/">campaign</a>. Save a file to keep it for good.
        </p>
      ) : (
        <p class="notice error" role="alert">
          This browser will not store your calendar. Save it as a file before you leave.
        </p>
      )}
    </CalendarEditor>
  );
}
