import { choiceField, textField } from "../../core/scalars.ts";
import { addEntries, defineCsv, defineFormat } from "../../files/tables/table.ts";

/** An entry in one of the tables that are rolled on after an absence. */
interface EventRow {
  readonly event: string;
  readonly table: "world" | "personal";
}

declare module "../../files/contents.ts" {
  interface FileRows {
    events: EventRow;
  }
}

const options = [
  { value: "world", label: "World events" },
  { value: "personal", label: "Personal events" },
] as const;

const events = defineFormat<EventRow>()({
  columns: {
    event: textField({ label: "Event", max: 1000 }),
    table: choiceField({ label: "Table", options, default: "world" }),
  },
  aliases: { event: "events, text, entry, result", table: "kind, scope" },
  toRow: (row) => row,
  toCells: (row) => row,
  rowsIn: ({ tables }) =>
    options.flatMap(({ value: table }) =>
      (tables?.[table] ?? []).map((event) => ({ event, table })),
    ),
  leavesOut: "journeys and their digests",
  keyOf: ({ table, event }) => `${table} ${event}`,
  commands: ({ added }, view) =>
    options.flatMap(({ value }) =>
      addEntries(
        view,
        value,
        added.flatMap(({ table, event }) => (table === value ? event : [])),
      ),
    ),
});

export default defineCsv({ tables: { events } });
