import type { View } from "../../../rules/campaign/engine.ts";
import { readySystems, systemEntries, systemIds, type Tab } from "../kit/systems.ts";

const shared = import.meta.glob<Tab>("../*/tab.ts", { eager: true, import: "default" });

/** The tabs of a view, or else all that there are. */
export function tabsFor(view?: View): Tab[] {
  const own = (view ? readySystems(view) : systemIds).flatMap(
    (id) => systemEntries.get(id)?.tab ?? [],
  );
  return [...Object.values(shared), ...own]
    .filter((tab) => !view || (tab.shown?.(view) ?? true))
    .sort((a, b) => a.order - b.order);
}

/** The tab that an address names, or else the first. */
export function tabNamed(id: string | undefined, among = tabsFor()): Tab | undefined {
  return among.find((tab) => tab.id === id) ?? among[0];
}
