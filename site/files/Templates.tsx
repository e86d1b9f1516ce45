import type { JSX } from "preact";
import type { Calendar } from "../../rules/calendar/calendar.ts";
import type { FileTableName, Wanted } from "../../rules/files/contents.ts";
import { tablesIn } from "../../rules/files/wanted.ts";
import { saveFile } from "./save.ts";

interface TemplatesProps {
  readonly wanted: readonly Wanted[];
  readonly calendar?: Calendar;
  onError(error: unknown): void;
}

/** An empty table of each wanted kind, so that nobody has to guess its columns. */
export function Templates({ wanted, calendar, onError }: TemplatesProps): JSX.Element {
  const save = (name: FileTableName): Promise<void> =>
    import("../../rules/files/tables/write.ts").then(
      ({ writeTable }) => saveFile(`${name}.csv`, writeTable(name, [], calendar), "text/csv"),
      onError,
    );
  const tables = tablesIn(wanted);
  return (
    <span class="templates">
      {tables.length > 0 && "Start from a blank table:"}
      {tables.map((name) => (
        <button key={name} type="button" class="quiet" onClick={() => save(name)}>
          {name}.csv
        </button>
      ))}
    </span>
  );
}
