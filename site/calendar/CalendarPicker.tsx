import "./pickers.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CalendarDefinition } from "../../rules/calendar/definition.ts";
import { CalendarSelect, type CalendarSelectProps } from "./CalendarSelect.tsx";
import type { EditorDialog } from "./editor/EditorDialog.tsx";
import { keptCalendar } from "./kept.ts";

/** A preset, the calendar kept in this browser, or one made on the spot. The editor loads late. */
export function CalendarPicker(props: Omit<CalendarSelectProps, "own">): JSX.Element {
  const [own, setOwn] = useState<CalendarDefinition>();
  const [editing, setEditing] = useState<{ Dialog: typeof EditorDialog }>();
  const [failed, setFailed] = useState(false);
  useEffect(() => setOwn(keptCalendar()), []);
  const edit = (): void => {
    setFailed(false);
    // An embed's bundle would take in the whole editor.
    if (!import.meta.env.EMBED) {
      import("./editor/EditorDialog.tsx").then(
        (loaded) => setEditing({ Dialog: loaded.EditorDialog }),
        () => setFailed(true),
      );
    }
  };
  return (
    <div class="picker">
      <CalendarSelect {...props} own={own} />
      <button type="button" onClick={edit}>
        {typeof props.value === "object" ? "Edit" : "Make your own"}
      </button>
      {failed && (
        <small class="error" role="alert">
          The editor did not load. Check your connection, and reload the page.
        </small>
      )}
      {editing && (
        <editing.Dialog
          initial={props.value ?? "sajavedra"}
          onUse={props.onChange}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
