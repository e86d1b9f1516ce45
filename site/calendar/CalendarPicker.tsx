import "./pickers.css";
import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CalendarChoice } from "../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../rules/calendar/definition.ts";
import type { NoteRow } from "../../rules/files/contents.ts";
import { CalendarSelect, type CalendarSelectProps } from "./CalendarSelect.tsx";
import type { EditorDialog } from "./editor/EditorDialog.tsx";
import type { CalendarWork } from "./editor/work.ts";
import { keptCalendar } from "./kept.ts";

export interface ChoicesProps extends CalendarSelectProps {
  onImport?(): void;
}

interface CalendarPickerProps extends Omit<ChoicesProps, "own"> {
  /** For a campaign: takes the notes that go with each choice, which are those of its file. */
  onNotes?(notes: readonly NoteRow[]): void;
  /** Draws the choices, in place of a drop-down list. */
  readonly Choices?: ComponentType<ChoicesProps>;
}

/** A preset, the calendar kept in this browser, or one made on the spot. The editor loads late. */
export function CalendarPicker({
  onNotes,
  Choices = CalendarSelect,
  ...props
}: CalendarPickerProps): JSX.Element {
  const [own, setOwn] = useState<CalendarDefinition>();
  const [editing, setEditing] = useState<{ Dialog: typeof EditorDialog }>();
  const [failed, setFailed] = useState(false);
  const [made, setMade] = useState<{ work: CalendarWork; notes: readonly NoteRow[] }>();
  const choose = (choice: CalendarChoice, last = made): void => {
    setMade(last);
    onNotes?.(choice === last?.work.calendar ? last.notes : []);
    props.onChange(choice);
  };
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
      <Choices {...props} own={own} onChange={choose} />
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
          initial={
            made && made.work.calendar === props.value
              ? made.work
              : { calendar: props.value ?? "sajavedra" }
          }
          forCampaign={!!onNotes}
          onUse={(work, notes) => choose(work.calendar, { work, notes })}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
