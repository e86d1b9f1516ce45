import type { View } from "../../../rules/campaign/index.ts";
import type { Form } from "../kit/index.ts";

/** Edits one of the GM's tables to roll on. */
export function tableForm(table: keyof NonNullable<View["tables"]>, title: string): Form {
  return {
    type: "table.set",
    title,
    given: { table },
    current: (view) => ({ entries: view.tables?.[table] }),
  };
}
