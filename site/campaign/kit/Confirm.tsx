import type { ComponentChildren, JSX } from "preact";
import { Failure } from "../../components/Failure.tsx";
import { DialogButton } from "./Dialog.tsx";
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
  const { run, busy, error } = useRequest();
  return (
    <DialogButton class="quiet" {...props}>
      {(close) => (
        <>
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
        </>
      )}
    </DialogButton>
  );
}
