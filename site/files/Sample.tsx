import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../rules/core/words.ts";
import { clip } from "../../rules/files/text.ts";
import { DataTable } from "../components/DataTable.tsx";

interface SampleProps<Row> {
  readonly title: string;
  readonly rows: readonly Row[];
  cellsOf(row: Row): Readonly<Record<string, string | undefined>>;
}

/** The first rows of a table as they were understood, without the columns that are empty. */
export function Sample<Row>({ title, rows, cellsOf }: SampleProps<Row>): JSX.Element | null {
  const [most, setMost] = useState(5);
  if (rows.length === 0) return null;
  const shown = rows.slice(0, most).map(cellsOf);
  const columns = Object.keys(shown[0] ?? {}).filter((name) => shown.some((cells) => cells[name]));
  return (
    <div class="sample">
      <strong>{title}</strong>
      <DataTable
        title={title}
        columns={columns}
        rows={shown.map((cells) => columns.map((name) => clip(cells[name] ?? "", 80)))}
      />
      {rows.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(most + 100)}>
          Show more ({formatNumber(rows.length - most)} left)
        </button>
      )}
    </div>
  );
}
