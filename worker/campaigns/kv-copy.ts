// A campaign's backup in KV: its export, gzipped. A long one is cut into parts. The last part is
// written last, under the campaign's own key, and its metadata names the others, so a reader
// never finds parts of two saves.
import { readFile, writeFile } from "./export-file.ts";
import { toStream } from "./json-stream.ts";
import { copyKey, randomHex } from "./keys.ts";
import type { Store, StoredLink } from "./store.ts";

/** Before compression. A KV value holds 25 MiB. */
const PART_BYTES = 16_000_000;

interface Restore {
  readonly links: StoredLink[];
  readonly savedAt: number;
}

interface Parts {
  readonly save: string;
  readonly count: number;
}

function partKeys(id: string, { save, count }: Parts): string[] {
  return Array.from({ length: count }, (_, part) => `${copyKey(id)}:${save}:${part}`);
}

async function gzipPart(
  file: Iterator<Uint8Array>,
): Promise<{ value: ArrayBuffer; last: boolean }> {
  let size = 0;
  function* chunks(): Generator<Uint8Array> {
    while (size < PART_BYTES) {
      const { done, value } = file.next();
      if (done) return;
      size += value.length;
      yield value;
    }
  }
  const gzipped = toStream(chunks()).pipeThrough(new CompressionStream("gzip"));
  return { value: await new Response(gzipped).arrayBuffer(), last: size < PART_BYTES };
}

/** Returns the keys of the parts before the last. */
async function putCopy(store: Store, kv: KVNamespace): Promise<string[]> {
  const { id, links } = store.head;
  const gmLinks = links.filter(({ role }) => role === "gm").map((link) => ({ ...link }));
  const file = writeFile(store, { links: gmLinks, savedAt: Date.now() } satisfies Restore);
  const parts = { save: randomHex(4), count: 0 };
  for (;;) {
    const { value, last } = await gzipPart(file);
    if (store.head.deleted) return [];
    if (last) {
      await kv.put(copyKey(id), value, { metadata: parts });
      return partKeys(id, parts);
    }
    parts.count++;
    const key = partKeys(id, parts).at(-1) as string;
    // Listed first, so that it is cleared away even if this save is never finished.
    store.transact(() => store.head.copyParts.push(key));
    await kv.put(key, value);
  }
}

export async function writeCopy(store: Store, kv: KVNamespace): Promise<void> {
  const { id, deleted } = store.head;
  if (deleted) await kv.delete(copyKey(id));
  const current = deleted ? [] : await putCopy(store, kv);
  for (const key of store.head.copyParts.filter((each) => !current.includes(each))) {
    await kv.delete(key);
    store.transact(() => store.head.copyParts.splice(store.head.copyParts.indexOf(key), 1));
  }
}

/** Fills an empty object from KV, if KV has the campaign. */
export async function restore(store: Store, kv: KVNamespace, id: string): Promise<void> {
  const { value: last, metadata } = await kv.getWithMetadata<Parts>(copyKey(id), "stream");
  if (!last) return;
  const copyParts = metadata ? partKeys(id, metadata) : [];
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (const key of [...copyParts, undefined]) {
      const part = key ? await kv.get(key, "stream") : last;
      if (!part) throw new Error(`KV does not have ${key} yet.`);
      yield* part.pipeThrough(new DecompressionStream("gzip"));
    }
  }
  await store.create(id, async () => {
    const { state, restore } = await readFile(chunks(), store.log);
    const { links, savedAt } = restore as Restore;
    return { state, links, backup: { savedAt, copyParts } };
  });
}
