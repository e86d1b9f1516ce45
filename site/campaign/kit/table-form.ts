import type { Form } from "./form.ts";

/** Edits one of the GM's tables to roll on. */
export function tableForm(table: string, title: string): Form {
  return {
    type: "table.set",
    title,
    given: { table },
    current: (view) => ({ entries: view.tables?.[table] }),
  };
}
