import { addEntries, defineCsv, defineFormat } from "../../files/tables/table.ts";
import { rumourFields } from "./index.ts";

declare module "../../files/contents.ts" {
  interface FileRows {
    rumours: string;
  }
}

const rumours = defineFormat<string>()({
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
