import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Modal for as long as it is drawn. */
export function Dialog({ title, wide, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  // The event comes late, and must not shut a dialog that has taken this one's place.
  const dismissed = (): void => {
    if (dialog.current) onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? "leaf wide" : "leaf"}
      aria-labelledby={id}
      onClose={dismissed}
    >
      <h2 id={id}>{title}</h2>
      {children}
      <button type="button" class="quiet shut" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}
