// Campaigns through the built worker, its objects and their SQLite, as workerd's CPU time.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Response as WorkerResponse } from "miniflare";
import { startServer } from "../../cli/server.ts";
import {
  type Access,
  Campaign,
  createCampaign,
  importCampaign,
} from "../../site/campaign/client/index.ts";
import { between, many, word } from "../fresh.ts";
import { against, interleave, type Suite } from "../measure.ts";
import { cpuMicros, workerdPid } from "../workerd.ts";

interface Table {
  readonly gm: Campaign;
  readonly player: Campaign;
  readonly file: string;
}

function noteInputs(): { title: string; text: string; secret: boolean } {
  return {
    title: many(3, word).join(" "),
    text: many(30, word).join(" "),
    secret: between(0, 1) > 0,
  };
}

async function ask(
  origin: string,
  { id, key }: Access,
  path: string,
  body?: object,
): Promise<Blob> {
  const response = await fetch(`${origin}/v1/campaigns/${id}${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.blob();
}

/** A campaign that has grown by commands, five notes to each, with a GM and a player connected. */
async function tableOf(origin: string, notes: number): Promise<Table> {
  const { id, keys } = await createCampaign({ name: word() }, { origin });
  // The writer has a link of its own, since each may send only so many commands a minute.
  const link = await ask(origin, { id, key: keys.gm }, "/links", { role: "gm" });
  const writer = { id, key: JSON.parse(await link.text()).key };
  for (let left = notes; left > 0; left -= 5) {
    await ask(
      origin,
      writer,
      "/commands",
      many(5, () => ({ type: "note.add", ...noteInputs() })),
    );
  }
  const gm = new Campaign({ id, key: keys.gm }, { origin });
  const player = new Campaign({ id, key: keys.player }, { origin });
  await Promise.all([gm.refresh(), player.refresh()]);
  return { gm, player, file: await (await gm.exportFile()).text() };
}

const suite: Suite = async (report) => {
  const data = mkdtempSync(join(tmpdir(), "candlemark-bench-"));
  const outboundService = async (): Promise<WorkerResponse> => new WorkerResponse("{}");
  const { url: origin, stop } = await startServer({ port: 0, data, outboundService });
  const pid = workerdPid();
  const [small, large] = [await tableOf(origin, 500), await tableOf(origin, 5000)];

  async function compare(
    name: string,
    atMost: number,
    calls: number,
    act: (table: Table) => Promise<unknown>,
  ): Promise<void> {
    const sampler = (table: Table) => async () => {
      const before = cpuMicros(pid);
      for (let call = 0; call < calls; call++) await act(table);
      return (cpuMicros(pid) - before) / calls;
    };
    const micros = await interleave({ large: sampler(large), small: sampler(small) });
    report({ name: `${name}, 5,000 notes / 500`, atMost, ...against(micros.large, micros.small) });
  }

  const read = ({ gm }: Table, path: string): Promise<Blob> => ask(origin, gm.access, path);

  try {
    await compare("Reading the view", 11, 5, (table) => read(table, ""));
    await compare("A page of history", 1.5, 20, (table) => read(table, "/history"));
    await compare("Export", 11, 3, (table) => read(table, "/export"));
    await compare("A command: adding a note", 1.5, 25, ({ player }) =>
      player.send({ type: "note.add", ...noteInputs(), secret: false }),
    );
    await compare("A command: advancing the clock", 1.5, 25, ({ gm }) =>
      gm.send({ type: "clock.advance", by: `${between(1, 30)} hours` }),
    );
    const address = `https://discord.com/api/webhooks/${"1".repeat(18)}/${"x".repeat(68)}`;
    for (const { gm } of [small, large]) await gm.setDiscord({ address });
    await compare("A command: adding a note, with a Discord webhook", 1.5, 25, ({ player }) =>
      player.send({ type: "note.add", ...noteInputs(), secret: false }),
    );
    for (const { gm } of [small, large]) await gm.removeDiscord();
    await compare("Import, with its first save to KV", 11, 1, async ({ file }) => {
      const { id, keys } = await importCampaign(file, { origin });
      const copy = new Campaign({ id, key: keys.gm }, { origin });
      while (copy.snapshot.sharing?.save !== "saved") await sleep(5);
      copy.close();
    });
  } finally {
    for (const { gm, player } of [small, large]) for (const client of [gm, player]) client.close();
    await stop();
    rmSync(data, { recursive: true });
  }
};

export default suite;
