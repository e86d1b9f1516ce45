// node scripts/soak.ts [--seconds 300] [--campaigns 50], after `npm run build`.
// Six live clients in each campaign write for that long; then nothing may be lost or doubled.
import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startServer } from "../cli/server.ts";
import { Campaign, createCampaign } from "../site/campaign/client/index.ts";

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "300" },
    campaigns: { type: "string", default: "50" },
  },
});
const MEAN_PAUSE = 5000;

const data = mkdtempSync(join(tmpdir(), "candlemark-soak-"));
const server = await startServer({ port: 0, data });
const origin = server.url;
const waits: number[] = [];
let reads = 0;

const counting: typeof fetch = (url, init) => {
  if (init?.method === "GET") reads++;
  return fetch(url, init);
};

async function openTable(number: number): Promise<Campaign[]> {
  const { id, keys } = await createCampaign({ name: `Table ${number}` }, { origin });
  const seats = [keys.gm, ...Array<string>(5).fill(keys.player)];
  const clients = seats.map((key) => new Campaign({ id, key }, { origin, fetch: counting }));
  await Promise.all(clients.map((client) => client.refresh()));
  return clients;
}

/** Writes notes until `end`, and returns their titles. Seat 0 is the GM, whose are secret. */
async function play(client: Campaign, seat: number, end: number): Promise<string[]> {
  const titles: string[] = [];
  for (;;) {
    await sleep(Math.min(Math.random() * 2 * MEAN_PAUSE, Math.max(end - Date.now(), 0)));
    if (Date.now() >= end) return titles;
    const [title, start] = [`${seat}.${titles.length}`, performance.now()];
    await client.send({ type: "note.add", title });
    waits.push(performance.now() - start);
    titles.push(title);
  }
}

/** Each client's view, built from socket messages, must be the one that the server would send. */
async function check(client: Campaign, titles: string[]): Promise<void> {
  const { id, key } = client.access;
  const headers = { authorization: `Bearer ${key}` };
  const stored = await (await fetch(`${origin}/v1/campaigns/${id}`, { headers })).json();
  deepStrictEqual(client.snapshot.view, stored);
  deepStrictEqual(client.snapshot.view?.notes.map(({ title }) => title).sort(), titles.toSorted());
}

const tables: Campaign[][] = [];
try {
  while (tables.length < Number(values.campaigns)) tables.push(await openTable(tables.length));
  const [end, readsAtStart] = [Date.now() + Number(values.seconds) * 1000, reads];
  const written = await Promise.all(
    tables.map((clients) => Promise.all(clients.map((client, seat) => play(client, seat, end)))),
  );
  // Time for the last messages to arrive.
  await sleep(2000);
  for (const [table, clients] of tables.entries()) {
    for (const [seat, client] of clients.entries()) {
      await check(client, written[table]?.slice(seat === 0 ? 0 : 1).flat() ?? []);
    }
  }
  waits.sort((a, b) => a - b);
  const wait = (share: number): string =>
    `${waits[Math.floor(waits.length * share)]?.toFixed(1)} ms`;
  console.log(
    `${tables.length} campaigns, ${tables.flat().length} clients, ${waits.length} commands: none lost, doubled or leaked.`,
    `\nMedian ${wait(0.5)}, 99th percentile ${wait(0.99)}; ${reads - readsAtStart} views fetched again.`,
  );
} finally {
  for (const client of tables.flat()) client.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
