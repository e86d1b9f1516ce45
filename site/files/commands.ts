import type { View } from "../../rules/campaign/index.ts";
import type { Contents } from "../../rules/files/contents.ts";
import type { Command } from "../../rules/sharing/protocol.ts";

/** In this order, since a truth names its owner. */
const ADDED = ["characters", "tomes", "books", "truths", "notes"] as const;

/**
 * One batch that brings a file into a campaign, all or nothing, and is undone in one step.
 * Rumours and events join the entries that the GM's `view` already has.
 */
export function commandsFor(
  found: Omit<Contents, "source" | "skipped">,
  view?: Pick<View, "tables">,
): Command[] {
  const { calendar, today, rumours, events } = found;
  const commands: object[] = calendar ? [{ type: "calendar.set", calendar, today }] : [];
  // A truth that is about another comes after it.
  const truths = found.truths
    .map(({ ownerSecret: _, ...truth }) => truth)
    .toSorted((a, b) => Number(!!a.about) - Number(!!b.about));
  for (const name of ADDED) {
    const rows = name === "truths" ? truths : found[name];
    if (rows.length > 0)
      commands.push({ type: "rows.add", command: `${name.slice(0, -1)}.add`, rows });
  }
  for (const table of ["rumours", "world", "personal"] as const) {
    const given =
      table === "rumours"
        ? rumours
        : events.filter((row) => row.table === table).map((row) => row.event);
    if (given.length === 0) continue;
    const held = view?.tables?.[table] ?? [];
    const known = new Set(held);
    commands.push({
      type: "table.set",
      table,
      entries: [...held, ...given.filter((entry) => !known.has(entry))],
    });
  }
  return commands as Command[];
}
