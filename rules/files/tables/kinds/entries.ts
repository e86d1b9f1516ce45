import { rumourFields } from "../../../calendar/campaign/index.ts";
import { choiceField } from "../../../core/scalars.ts";
import type { EventRow } from "../../contents.ts";
import { defineTable } from "../table.ts";

// The tables that a GM rolls on.

export const rumours = defineTable<string>()({
  columns: { rumour: rumourFields.text },
  aliases: { rumour: "rumor, rumours, rumors, text, entry, result" },
  toRow: ({ rumour }) => rumour,
  toCells: (rumour) => ({ rumour }),
});

export const events = defineTable<EventRow>()({
  columns: {
    event: { ...rumourFields.text, label: "Event" },
    table: choiceField({
      label: "Table",
      options: [
        { value: "world", label: "World events" },
        { value: "personal", label: "Personal events" },
      ],
      default: "world",
    }),
  },
  aliases: { event: "events, text, entry, result", table: "kind, scope" },
  toRow: (row) => row,
  toCells: (row) => row,
});
