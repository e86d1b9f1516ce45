import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog.tsx";
import { Failure } from "./layout.tsx";
import { useRequest } from "./request.ts";

interface ConfirmProps {
  readonly action: string;
  readonly label?: string;
  readonly class?: string;
  readonly title: string;
  /** What will follow. */
  readonly children: ComponentChildren;
  onConfirm(): Promise<unknown>;
}

/** Asks first. It is for the few things that cannot be undone. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { run, busy, error } = useRequest();
  const close = (): void => setAsking(false);
  return (
    <>
      <button
        type="button"
        class={props.class ?? "quiet"}
        aria-label={props.label}
        onClick={() => setAsking(true)}
      >
        {props.action}
      </button>
      {asking && (
        <Dialog title={props.title} onClose={close}>
          <p>{props.children}</p>
          <Failure error={error} />
          <div class="row">
            <button type="button" onClick={close}>
              Cancel
            </button>
            <button
              type="button"
              class="danger"
              disabled={busy}
              onClick={() => run(() => props.onConfirm().then(close))}
            >
              {props.action}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
