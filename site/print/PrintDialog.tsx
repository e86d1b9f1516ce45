import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sheets } from "../sheets/systems.ts";
import { PrintForm, type PrintFormProps } from "./PrintForm.tsx";

export function PrintDialog({
  onClose,
  ...props
}: PrintFormProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [title, setTitle] = useState("");
  // Held as it was on opening, so that a live campaign does not redraw the preview at each tap.
  const [opened] = useState(props.source);
  const named = opened.kind === "answer" && sheets[props.sheet].titleLabel;
  const source = useMemo(
    () => (named ? { ...opened, title: title.trim() || undefined } : opened),
    [named, opened, title],
  );
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="print-dialog" aria-labelledby="print-title" onClose={onClose}>
      <header class="row">
        <h2 id="print-title">{sheets[props.sheet].title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <PrintForm {...props} source={source}>
        {named && (
          <div class="field">
            <label for="print-name">{named}</label>
            <input
              id="print-name"
              type="text"
              maxLength={300}
              placeholder="A line to write on"
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </div>
        )}
      </PrintForm>
    </dialog>
  );
}
