import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../rules/campaign/index.ts";
import type { TableName } from "../../rules/files/contents.ts";
import { messageOf } from "./bytes.ts";
import { saveFile } from "./save.ts";

interface ExportProps {
  readonly view: View;
  readonly table: TableName;
  readonly label?: string;
}

export function ExportButton({
  view,
  table,
  label = `Export ${table} as CSV`,
}: ExportProps): JSX.Element {
  const [error, setError] = useState("");

  async function save(): Promise<void> {
    try {
      const { campaignTable } = await import("./campaign-tables.ts");
      saveFile(`${view.name} ${table}.csv`, campaignTable(view, table), "text/csv");
      setError("");
    } catch (fault) {
      setError(messageOf(fault));
    }
  }

  return (
    <>
      <button type="button" onClick={save}>
        {label}
      </button>
      {error && (
        <small role="alert" class="error">
          {error}
        </small>
      )}
    </>
  );
}
