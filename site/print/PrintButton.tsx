import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Given } from "../../rules/core/inputs.ts";
import type { SheetSource } from "../sheets/sources/source.ts";
import type { SheetName } from "../sheets/systems.ts";
import { DownloadStatus } from "./DownloadStatus.tsx";
import { usePrinting, usualOptions } from "./printing.ts";

interface PrintButtonProps {
  readonly source: SheetSource;
  readonly sheet: SheetName;
  readonly label: string;
  /** The options that say what is on the screen. */
  readonly shown?: Given;
}

/** Forgotten when the preview closes, so that one press prints what is on screen, and no secret. */
const ONE_TIME = /^(audience|showUnmarked|layout|year|months?|from|to)$/;

/** One press saves the PDF; the second button opens its options and a preview. */
export function PrintButton({ source, sheet, label, shown }: PrintButtonProps): JSX.Element {
  const { busy, status, failed, print, fail } = usePrinting();
  const [chosen, setChosen] = useState<Given>({});
  const [dialog, setDialog] = useState<typeof import("./PrintDialog.tsx")>();
  const options = { ...usualOptions(), ...shown, ...chosen };
  return (
    <span class="row">
      <button type="button" aria-busy={busy} onClick={() => print({ sheet, source, options })}>
        {label}
      </button>
      <button
        type="button"
        class="quiet"
        aria-haspopup="dialog"
        onClick={() => import("./PrintDialog.tsx").then(setDialog, fail)}
      >
        Print preview
      </button>
      <DownloadStatus {...{ status, failed }} />
      {dialog && (
        <dialog.PrintDialog
          {...{ sheet, source, options }}
          onChange={setChosen}
          onClose={() => {
            setDialog(undefined);
            setChosen(
              Object.fromEntries(Object.entries(chosen).filter(([name]) => !ONE_TIME.test(name))),
            );
          }}
        />
      )}
    </span>
  );
}
