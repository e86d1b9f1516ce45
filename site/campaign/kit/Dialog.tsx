import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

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
    // Back then closes the dialog, and leaves the tab as it is.
    if (history.state !== "dialog") {
      history.replaceState("under a dialog", "");
      history.pushState("dialog", "");
    }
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

interface DialogButtonProps extends Pick<DialogProps, "title" | "wide"> {
  /** The words on the button. The title, unless they are given. */
  readonly action?: string;
  readonly label?: string;
  readonly class?: string;
  children(close: () => void): ComponentChildren;
}

export function DialogButton(props: DialogButtonProps): JSX.Element {
  const { title, wide, action = title, label } = props;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        class={props.class}
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {action}
      </button>
      {open && (
        <Dialog {...{ title, wide }} onClose={close}>
          {props.children(close)}
        </Dialog>
      )}
    </>
  );
}
