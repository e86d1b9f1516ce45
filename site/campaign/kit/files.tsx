import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableName, Wanted } from "../../../rules/files/contents.ts";
import { ExportButton as TableExport } from "../../files/ExportButton.tsx";
import { useCampaign } from "./context.ts";
import { Dialog } from "./Dialog.tsx";
import { Lazy } from "./Lazy.tsx";

interface ImportProps {
  readonly wanted: readonly Wanted[];
  readonly confirm?: string;
  readonly children: ComponentChildren;
}

function loadDrop(): Promise<
  [typeof import("../../files/FileDrop.tsx"), typeof import("../../files/commands.ts")]
> {
  return Promise.all([import("../../files/FileDrop.tsx"), import("../../files/commands.ts")]);
}

/** Adds what a file holds to the campaign, as one change. */
export function ImportButton({ wanted, confirm, children }: ImportProps): JSX.Element | null {
  const { campaign, view, calendar, may, notify } = useCampaign();
  const [open, setOpen] = useState(false);
  if (!may("rows.add")) return null;
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog wide title="Bring a file" onClose={() => setOpen(false)}>
          <Lazy load={loadDrop}>
            {([{ FileDrop }, { commandsFor }]) => (
              <FileDrop
                shared
                wanted={wanted}
                calendar={calendar}
                confirm={confirm ?? "Add to the campaign"}
                onConfirm={async (found) => {
                  notify(await campaign.send(commandsFor(found, view)));
                  setOpen(false);
                }}
              />
            )}
          </Lazy>
        </Dialog>
      )}
    </>
  );
}

/** Saves one of the GM's lists as a table. */
export function ExportButton({ table }: { table: TableName }): JSX.Element | null {
  const { view, isGm } = useCampaign();
  return isGm ? <TableExport view={view} table={table} /> : null;
}
