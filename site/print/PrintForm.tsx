import "./print.css";
import type { ComponentChildren, JSX } from "preact";
import type { Given } from "../../rules/core/inputs.ts";
import { FieldsControl } from "../components/FieldsControl.tsx";
import type { PrintRequest } from "../sheets/job.ts";
import { DownloadStatus } from "./DownloadStatus.tsx";
import { useForm } from "./form.ts";
import { PagePreview } from "./PagePreview.tsx";
import { usePrinting } from "./printing.ts";

export interface PrintFormProps extends Required<PrintRequest> {
  onChange(options: Given): void;
  /** Controls for what is printed, set above those for how. */
  readonly children?: ComponentChildren;
  /** Shown in place of the preview, which then loads nothing. */
  readonly placeholderView?: JSX.Element;
  /** The source cannot be read as it stands. */
  readonly held?: boolean;
}

/** A sheet's options beside its preview. */
export function PrintForm(props: PrintFormProps): JSX.Element {
  const { sheet, source, onChange, children, placeholderView, held } = props;
  const { busy, status, failed, print } = usePrinting();
  const { fields, options, refusal, withheld } = useForm(props);
  const order = { sheet, source, options };
  return (
    <div class="print-form">
      <div class="stack">
        {children}
        <FieldsControl {...{ fields, refusal, onChange }} value={props.options} path="" />
        <p class="notice" role="status" hidden={!withheld}>
          {withheld}
        </p>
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
          <DownloadStatus {...{ status, failed }} />
        </div>
      </div>
      {placeholderView ?? <PagePreview order={order} held={!!refusal || !!held} />}
    </div>
  );
}
