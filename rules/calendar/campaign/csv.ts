import { addEntries, defineCsv, defineTable } from "../../files/tables/table.ts";
import { rumourFields } from "./index.ts";

declare module "../../files/contents.ts" {
  interface Rows {
    rumours: string;
  }
}

const rumours = defineTable<string>()({
  columns: { rumour: rumourFields.text },
  aliases: { rumour: "rumor, rumours, rumors, text, entry, result" },
  toRow: ({ rumour }) => rumour,
  toCells: (rumour) => ({ rumour }),
  rowsIn: (view) => view.tables?.rumours ?? [],
  leavesOut: "the rumours that have been heard",
  keyOf: (rumour) => rumour,
  commands: ({ added }, view) => addEntries(view, "rumours", added),
});

export default defineCsv({ tables: { rumours } });
