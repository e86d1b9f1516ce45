import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SheetName } from "../sheets/options.ts";
import { sheetForRule } from "../sheets/sources/sheet-for-rule.ts";
import type { Source } from "../sheets/sources/source.ts";
import { usePrinting, usualOptions } from "./printing.ts";

interface PrintButtonProps {
  readonly source: Source;
  /** A calculator's answer and a calendar choose their own. */
  readonly sheet?: SheetName;
  readonly label?: string;
}

function fitting(source: Source): { sheet: SheetName; label: string } {
  if (source.kind === "answer") return sheetForRule(source.rule.id);
  return { sheet: "calendar", label: source.kind === "calendar" ? "Print this calendar" : "Print" };
}

/** One press saves the PDF; the second button opens its options and a preview. */
export function PrintButton({ source, ...given }: PrintButtonProps): JSX.Element {
  const usual = fitting(source);
  const { sheet = usual.sheet, label = usual.label } = given;
  const { busy, status, failed, print } = usePrinting();
  const [chosen, setChosen] = useState<ReturnType<typeof usualOptions>>();
  const [dialog, setDialog] = useState<typeof import("./PrintDialog.tsx")>();
  // The GM's version of a campaign is asked for each time, so that one press is always safe.
  const { audience } = usualOptions(source);
  const options = { ...usualOptions(source), ...chosen };
  return (
    <span class="row">
      <button type="button" aria-busy={busy} onClick={() => print({ sheet, source, options })}>
        {label}
      </button>
      <button
        type="button"
        class="quiet"
        aria-haspopup="dialog"
        onClick={() => import("./PrintDialog.tsx").then(setDialog)}
      >
        Print preview
      </button>
      <small role="status" class={failed ? "error" : undefined}>
        {status}
      </small>
      {dialog && (
        <dialog.PrintDialog
          {...{ sheet, source, options }}
          onChange={setChosen}
          onClose={() => {
            setDialog(undefined);
            setChosen({ ...chosen, audience });
          }}
        />
      )}
    </span>
  );
}
