import "./print.css";
import type { ComponentChildren, JSX } from "preact";
import type { Fields } from "../../rules/core/field.ts";
import { type Given, readInputs } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { attempt } from "../components/drafts.ts";
import { FieldsControl } from "../components/FieldsControl.tsx";
import type { Order } from "../sheets/job.ts";
import { sheets } from "../sheets/options.ts";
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

/** The options that make a difference, given the others. */
function fieldsThatApply({ sheet, source, options }: Required<Order>): Fields {
  const applies = (name: string): boolean => {
    if (/^(flip|offset|testPage)/.test(name)) return options.backs === "duplex";
    if (/^months?$/.test(name)) return options.layout !== "year";
    if (name === "system") return source.kind !== "answer";
    const onePossible = source.kind === "campaign" && source.view.role !== "gm";
    return name !== "audience" || !(onePossible || sheet === "reference");
  };
  return Object.fromEntries(Object.entries(sheets[sheet].fields).filter(([name]) => applies(name)));
}

/** A sheet's options beside its preview. */
export function Studio(props: StudioProps): JSX.Element {
  const { sheet, source, onChange, children, standIn, held } = props;
  const { busy, status, failed, print } = usePrinting();
  const fields = fieldsThatApply(props);
  const options = Object.fromEntries(
    Object.entries(props.options).filter(([name]) => name in fields),
  );
  const read = attempt(() => readInputs(fields, options));
  const refusal = read instanceof Refusal ? read : undefined;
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
