// What `candlemark campaigns` asks of a campaign. These are methods of its object, and no route
// calls them, so they are open only to whoever runs the server and holds its binding.
import { viewOf } from "../../rules/campaign/index.ts";
import type { CampaignSummary } from "../../rules/sharing/protocol.ts";
import { newKey, randomHex } from "./keys.ts";
import { anyoneLink, newLink } from "./links.ts";
import { recordUrgentChange } from "./schedule.ts";
import type { Store } from "./store.ts";

/** Undefined if the campaign was deleted, or never made. */
export function summaryOf(store: Store): CampaignSummary | undefined {
  if (!store.exists || store.head.deleted) return undefined;
  const { id, copy } = store.head;
  const { name } = viewOf(store.state, { role: "viewer" });
  return { id, name, changedAt: copy.lastChangeAt || copy.writtenAt };
}

/** Returns its key. It may pass the limit on links, since only a GM could make room. */
export function addRecoveryLink(store: Store): string {
  const key = newKey();
  const link = newLink(randomHex(6), key, { role: "gm", name: "GM (recovered)" });
  store.transact(() => {
    store.head.links.push({ ...link, revision: anyoneLink(store.head).revision });
    recordUrgentChange(store.head.copy, Date.now());
  });
  return key;
}
