// Only the alarm writes KV, so its writes never cross.
import { writeCopy } from "./kv-copy.ts";
import { writePublic } from "./published.ts";
import { copyDueAt, publicDueAt, recordFailure, recordWritten } from "./schedule.ts";
import type { Store } from "./store.ts";

const VALUES = [
  { name: "public", dueAt: publicDueAt, write: writePublic },
  { name: "copy", dueAt: copyDueAt, write: writeCopy },
] as const;

/** Writes whatever is due. A failure is retried by our own alarm: the runtime would give up after six tries. */
export async function writeDue(store: Store, kv: KVNamespace): Promise<void> {
  for (const { name, dueAt, write } of VALUES) {
    const [now, { wanted }] = [Date.now(), store.head[name]];
    if (dueAt(store.head[name]) > now) continue;
    try {
      await write(store, kv);
      store.transact(() => recordWritten(store.head[name], wanted, now, Date.now()));
    } catch (error) {
      console.warn(`KV did not take a campaign's ${name} value, which will be retried: ${error}`);
      store.transact(() => recordFailure(store.head[name], Date.now()));
    }
  }
}
