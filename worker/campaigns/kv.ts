// Only the alarm writes KV, so its writes never cross.
import { viewOf } from "../../rules/campaign/index.ts";
import { readFile, writeFile } from "./export-file.ts";
import { copyKey, digest, publicKey } from "./keys.ts";
import { copyDueAt, publicDueAt, recordFailure, recordWritten } from "./schedule.ts";
import type { Store, StoredLink } from "./store.ts";

interface Restore {
  readonly links: StoredLink[];
  readonly savedAt: number;
}

async function writeCopy(store: Store, kv: KVNamespace): Promise<void> {
  const { id, deleted, links } = store.head;
  if (deleted) return kv.delete(copyKey(id));
  const restore: Restore = {
    links: links.filter(({ role }) => role === "gm"),
    savedAt: Date.now(),
  };
  const compressed = writeFile(store, restore).pipeThrough(new CompressionStream("gzip"));
  const value = await new Response(compressed).arrayBuffer();
  if (!store.head.deleted) await kv.put(copyKey(id), value);
}

async function writePublic(store: Store, kv: KVNamespace): Promise<void> {
  const { id, published, publicVersion } = store.head;
  // Built in the same breath as `published` is read, so nothing later can be in it.
  const view = published ? JSON.stringify(viewOf(store.state, { role: "viewer" })) : undefined;
  const version = view && digest(view);
  if (version && version === publicVersion) return;
  // A write that fails may still have landed.
  store.transact(() => delete store.head.publicVersion);
  await (view ? kv.put(publicKey(id), view, { metadata: { version } }) : kv.delete(publicKey(id)));
  store.head.publicVersion = version;
}

const VALUES = [
  { name: "public", dueAt: publicDueAt, write: writePublic },
  { name: "copy", dueAt: copyDueAt, write: writeCopy },
] as const;

/** Writes whatever is due, and sets the next alarm: the runtime would give up after six tries. */
export async function writeDue(store: Store, kv: KVNamespace): Promise<void> {
  for (const { name, dueAt, write } of VALUES) {
    const [now, { wanted }] = [Date.now(), store.head[name]];
    if (dueAt(store.head[name]) > now) continue;
    try {
      await write(store, kv);
      store.transact(() => recordWritten(store.head[name], wanted, now));
    } catch (error) {
      console.warn(`KV did not take a campaign's ${name} value, which will be retried: ${error}`);
      store.transact(() => recordFailure(store.head[name], Date.now()));
    }
  }
  store.transact(() => (store.head.alarmAt = 0));
}

/** Fills an empty object from KV, if KV has the campaign. */
export async function restore(store: Store, kv: KVNamespace, id: string): Promise<void> {
  const copy = await kv.get(copyKey(id), "stream");
  if (!copy) return;
  const file = await readFile(copy.pipeThrough(new DecompressionStream("gzip")));
  const { links, savedAt } = file.restore as Restore;
  store.create(id, links, file, savedAt);
}
