import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableName, Wanted } from "../../../rules/files/contents.ts";
import { ExportButton } from "../../files/ExportButton.tsx";
import { Dialog } from "./Dialog.tsx";
import { Lazy } from "./Lazy.tsx";
import { useSeat } from "./seat.ts";

interface BringProps {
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
export function Bring({ wanted, confirm, children }: BringProps): JSX.Element | null {
  const { campaign, view, calendar, may, tell } = useSeat();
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
                  tell(await campaign.send(commandsFor(found, view)));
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
export function Take({ table }: { table: TableName }): JSX.Element | null {
  const { view, isGm } = useSeat();
  return isGm ? <ExportButton view={view} table={table} /> : null;
}
