import type { View } from "../../rules/campaign/engine.ts";
import type { FileTableName } from "../../rules/files/contents.ts";
import { tables } from "../../rules/files/systems.ts";
import { campaignTable, leavesUnmarked } from "../../rules/files/tables/write.ts";
import { saveFile } from "./save.ts";

/** Saves a table as CSV, and gives back what the person should know about it. */
export function exportTable(view: View, table: FileTableName): string {
  saveFile(`${view.name} ${table}.csv`, campaignTable(view, table), "text/csv");
  const unmarked = leavesUnmarked(view, table)
    ? " No row is marked as open, since travellers do not know the date."
    : "";
  return `Saved.${unmarked} CSV leaves out ${tables[table].leavesOut}. To keep everything, export the whole campaign in Sharing.`;
}
