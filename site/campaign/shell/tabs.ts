import type { LinkView } from "../client/index.ts";
import type { Tab } from "../kit/tab.ts";

const found = import.meta.glob<Tab>(["../*/tab.ts", "!../kit/tab.ts"], {
  eager: true,
  import: "default",
});
const tabs = Object.values(found).sort((a, b) => a.order - b.order);

export function tabsFor(view: LinkView): Tab[] {
  return tabs.filter((tab) => tab.shown(view));
}

/** The tab that an address names, or else the first. */
export function tabNamed(id: string | undefined, among = tabs): Tab | undefined {
  return among.find((tab) => tab.id === id) ?? among[0];
}
