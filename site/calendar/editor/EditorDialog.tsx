import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CalendarChoice } from "../../../rules/calendar/calendar.ts";
import { CalendarEditor } from "./CalendarEditor.tsx";

interface EditorDialogProps {
  readonly initial: CalendarChoice;
  onUse(choice: CalendarChoice): void;
  onClose(): void;
}

/** Enter in a box would submit any form that the dialog was opened from. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.target as HTMLInputElement).type === "text")
    event.preventDefault();
}

export function EditorDialog({ initial, onUse, onClose }: EditorDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [choice, setChoice] = useState<CalendarChoice | undefined>(initial);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const use = (): void => {
    if (choice) onUse(choice);
    dialog.current?.close();
  };
  // A stray Escape must not throw work away; Cancel does that.
  const guard = (event: Event): void => {
    if (choice !== initial) event.preventDefault();
  };
  return (
    <dialog
      ref={dialog}
      class="editor-dialog"
      aria-label="Your own calendar"
      onCancel={guard}
      onKeyDown={holdEnter}
      onClose={onClose}
    >
      <h2>Your own calendar</h2>
      <CalendarEditor initial={initial} onChange={setChoice} />
      <div class="row editor-verdict">
        <button type="button" class="primary" disabled={!choice} onClick={use}>
          Use this calendar
        </button>
        <button type="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
      </div>
    </dialog>
  );
}
