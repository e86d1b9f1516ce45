import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { afterAll, expect, it, vi } from "vitest";
import { startServer } from "../../cli/server.ts";
import { campaignApi } from "../support/campaign-api.ts";
import { standInOrigin, toStandIn } from "../support/discord.ts";
import { newChannel } from "../support/discord-channel.ts";

const folder = mkdtempSync(join(tmpdir(), "candlemark-campaigns-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (data, ...args) =>
  spawnSync(process.execPath, ["cli/main.ts", "campaigns", ...args, "--data", data], {
    encoding: "utf8",
    timeout: 60_000,
  });

async function whileServing(data, work) {
  const server = spawn(process.execPath, ["cli/main.ts", "serve", "--port", "0", "--data", data]);
  try {
    const [url] = /http:\/\/[\d.:]+/.exec((await once(server.stdout, "data"))[0]);
    return await work((path, key, init) =>
      fetch(`${url}/v1/campaigns${path}`, { ...init, headers: { authorization: `Bearer ${key}` } }),
    );
  } finally {
    server.kill();
    await once(server, "close");
  }
}

it("lists campaigns and makes a GM link, once the server has stopped", async () => {
  const data = join(folder, "own");
  const [salt, twin] = await whileServing(data, async (call) => {
    const made = [];
    for (const name of ["The Salt Road", "Twin", "twin", "Gone", "Red\u202e\u009b31m"])
      made.push(
        await (await call("", "", { method: "POST", body: JSON.stringify({ name }) })).json(),
      );
    await call(`/${made[3].id}`, made[3].keys.gm, { method: "DELETE" });
    expect(run(data, "link", "Twin")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/Another server is using .* Stop it/),
    });
    return made;
  });
  const { stdout } = run(data);
  expect(stdout).toMatch(new RegExp(`^${salt.id}  \\d{4}-\\d\\d-\\d\\d  The Salt Road$`, "m"));
  expect(stdout).toContain("Red\ufffd");
  expect(stdout).not.toMatch(/Gone|\u202e|\u009b/);
  expect(run(data, "link", "twin").stderr).toMatch(new RegExp(`More than one.*${twin.id}`, "s"));

  const address = run(data, "link", "the salt road", "--origin", "https://example.org/").stdout;
  const [, id, key] = /^https:\/\/example\.org\/campaign\/#(\w+)\.(\w+)\n$/.exec(address);
  await whileServing(data, async (call) => {
    expect(await (await call(`/${id}`, key)).json()).toMatchObject({
      name: "The Salt Road",
      role: "gm",
    });
    expect((await call(`/${id}`, salt.keys.gm)).status).toBe(200);
  });
}, 180_000);

it("opens a folder of format 1", async () => {
  const data = join(folder, "old");
  const { id, object } = JSON.parse(readFileSync("test/fixtures/format-1/stored.json", "utf8"));
  const { miniflare, stop } = await startServer({ port: 0, data });
  const stub = (await miniflare.getDurableObjectNamespace("CAMPAIGNS")).getByName(id);
  const file = join(data, "do", "candlemark-CampaignObject", `${stub.id}.sqlite`);
  await stub.summary();
  await stop();
  const database = new DatabaseSync(file);
  database.exec(object.schema.join(";"));
  for (const [table, rows] of Object.entries(object.rows))
    for (const row of rows)
      database
        .prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`)
        .run(...row.map((cell) => (cell?.base64 ? Buffer.from(cell.base64, "base64") : cell)));
  database.close();
  const key = run(data, "link", id).stdout.trim().slice(-32);
  const view = await whileServing(data, async (call) => (await call(`/${id}`, key)).json());
  expect(view.notes.map(({ title }) => title)).toContain("The bell was heard 🔔");
}, 120_000);

/** A server whose requests all go to the stand-in, as any with a webhook in its folder must be. */
async function withStandIn(settings, work) {
  const { url, stop } = await startServer({ port: 0, outboundService: toStandIn, ...settings });
  return work(campaignApi((path, init) => fetch(url + path, init))).finally(stop);
}

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });

it("leaves what is due alone when it lists a folder", async () => {
  const data = join(folder, "due");
  await withStandIn({ data, alarmsPaused: true }, (api) => api.create());
  const objects = join(data, "do", "candlemark-CampaignObject");
  const file = readdirSync(objects).find((name) => /^\w{64}\.sqlite$/.test(name));
  const saves = () => {
    const database = new DatabaseSync(join(objects, file));
    const { copy } = JSON.parse(database.prepare("SELECT json FROM head").get().json);
    database.close();
    return copy.written;
  };
  await setTimeout(5000);
  expect(run(data).stdout).toContain("The Salt Road");
  expect(saves()).toBe(0);
});

it("keeps a post that falls due while alarms are paused, for the next server", async () => {
  const data = join(folder, "paused");
  const channel = await newChannel(await standInOrigin());
  await withStandIn({ data, alarmsPaused: true }, async (api) => {
    const { gm } = await api.create();
    await gm.post("/discord", { address: channel.address });
    await gm.post("/discord/test");
    await setTimeout(2000);
  });
  expect(await channel.requests()).toEqual([]);
  // No request wakes the campaign: its alarm has to.
  await withStandIn({ data }, () =>
    eventually(async () =>
      expect(await channel.posts()).toEqual(["Candlemark will post here for The Salt Road."]),
    ),
  );
});

it("makes no folder where there is none", () => {
  expect(run(join(folder, "none")).stderr).toMatch(/No server has kept campaigns in/);
  expect(existsSync(join(folder, "none"))).toBe(false);
});
