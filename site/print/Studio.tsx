import "./print.css";
import type { ComponentChildren, JSX } from "preact";
import type { Given } from "../../rules/core/inputs.ts";
import { FieldsControl } from "../components/FieldsControl.tsx";
import type { Order } from "../sheets/job.ts";
import { formFor } from "./form.ts";
import { Proof } from "./Proof.tsx";
import { usePrinting } from "./printing.ts";

export interface StudioProps extends Required<Order> {
  onChange(options: Given): void;
  /** Controls for what is printed, set above those for how. */
  readonly children?: ComponentChildren;
  /** Shown in place of the preview, which then loads nothing. */
  readonly standIn?: JSX.Element;
  /** The source cannot be read as it stands. */
  readonly held?: boolean;
}

/** A sheet's options beside its preview. */
export function Studio(props: StudioProps): JSX.Element {
  const { sheet, source, onChange, children, standIn, held } = props;
  const { busy, status, failed, print } = usePrinting();
  const { fields, options, refusal } = formFor(props);
  const order = { sheet, source, options };
  return (
    <div class="studio">
      <div class="stack">
        {children}
        <FieldsControl {...{ fields, refusal, onChange }} value={props.options} path="" />
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!!refusal || held}
            aria-busy={busy}
            onClick={() => print(order)}
          >
            Download the PDF
          </button>
          <small role="status" class={failed ? "error" : undefined}>
            {status}
          </small>
        </div>
      </div>
      {standIn ?? <Proof order={order} held={!!refusal || !!held} />}
    </div>
  );
}
