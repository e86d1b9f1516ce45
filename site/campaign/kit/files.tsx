import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableName, Wanted } from "../../../rules/files/contents.ts";
import { useCampaign } from "./context.ts";
import { Dialog } from "./Dialog.tsx";
import { Lazy } from "./Lazy.tsx";
import { useRequest } from "./request.ts";

interface ImportProps {
  readonly wanted: readonly Wanted[];
  readonly confirm?: string;
  readonly children: ComponentChildren;
}

const loadImport = (): Promise<typeof import("./FileImport.tsx")> => import("./FileImport.tsx");

/** Adds what a file holds to the campaign, as one change. */
export function ImportButton({ wanted, confirm, children }: ImportProps): JSX.Element | null {
  const { may } = useCampaign();
  const [open, setOpen] = useState(false);
  if (!may("rows.add")) return null;
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog wide title="Bring a file" onClose={() => setOpen(false)}>
          <Lazy load={loadImport}>
            {({ FileImport }) => (
              <FileImport {...{ wanted, confirm }} onDone={() => setOpen(false)} />
            )}
          </Lazy>
        </Dialog>
      )}
    </>
  );
}

/** Saves one of the GM's lists as a table, and says what that leaves out. */
export function ExportButton({ table }: { table: TableName }): JSX.Element | null {
  const { view, isGm } = useCampaign();
  const [remark, setRemark] = useState("");
  const { run, error } = useRequest();
  const save = async (): Promise<void> => {
    const { exportTable } = await import("../../files/export.ts");
    setRemark(exportTable(view, table));
  };
  if (!isGm) return null;
  return (
    <>
      <button type="button" onClick={() => run(save)}>
        Export {table} as CSV
      </button>
      {(error || remark) && (
        <small role="status" class={error ? "error" : undefined}>
          {error?.message ?? remark}
        </small>
      )}
    </>
  );
}
