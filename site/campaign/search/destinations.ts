import type { Calendar } from "../../../rules/calendar/calendar.ts";
import type { ListName, View } from "../../../rules/campaign/engine.ts";
import type { Hit } from "../../../rules/sharing/protocol.ts";
import { listedOn } from "../calendar/agenda.ts";
import { rowOf } from "../kit/names.ts";
import { partsInUse, systemEntries } from "../kit/systems.ts";
import { tabsFor } from "../shell/tabs.ts";

const TABS: Partial<Record<ListName, string>> = {
  characters: "characters",
  factions: "calendar",
  journeys: "journeys",
  namedTables: "today",
};

/** The tab that shows a list: its system's own, or the shared one that its system adds to. */
function tabOf(view: View, list: ListName): string | undefined {
  if (TABS[list]) return TABS[list];
  for (const { rules, sections = {} } of partsInUse(view)) {
    const owner = rules.find(({ tables }) => tables?.some(({ name }) => name === list));
    if (!owner || list === "sessions") continue;
    const shared = ["calendar", "characters", "today"].find((tab) => tab in sections);
    return systemEntries.get(owner.id)?.tab?.id ?? shared;
  }
  return undefined;
}

const isShown = (view: View, tab?: string): boolean => tabsFor(view).some(({ id }) => id === tab);

export function pathToDay(view: View, day: number): string {
  return isShown(view, "calendar") ? `calendar/${day}:` : `journal/${day}:`;
}

export function pathToRow(view: View, list: ListName, id: string): string {
  const tab = tabOf(view, list);
  return `${isShown(view, tab) ? tab : "journal"}/${id}`;
}

/** Where a hit is shown, as what follows the link in an address. What has no screen has its history. */
export function pathTo(view: View, calendar: Calendar, { kind, id, day = 0 }: Hit): string {
  if (kind === "chronicle") return `journal/${day}:${id}`;
  const note = kind === "notes" && rowOf(view, kind, id);
  if (note) return `calendar/${listedOn(calendar, note, view.today.dayNumber).day}:${id}`;
  return pathToRow(view, kind, id);
}
