import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { startServer } from "../../cli/server.ts";
import { campaignApi, note } from "../support/campaign-api.ts";

// 57 MiB of old space and 3 of young make 63 MB. Past that, workerd crashes.
const HEAP_CAP = "--max-old-space-size=57 --max-semi-space-size=1";

it("wakes, views, searches, exports, saves, publishes and imports a full campaign in 64 MB of heap", async () => {
  const data = mkdtempSync(join(tmpdir(), "candlemark-"));
  let server = await startServer({ port: 0, data });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await server.stop();
    rmSync(data, { recursive: true });
  });
  async function restart() {
    await server.stop();
    server = await startServer({ port: 0, data });
  }
  const api = campaignApi((path, init) => fetch(server.url + path, init));
  const { id, gm } = await api.create();
  // One curly quote makes V8 keep the whole text at two bytes a character.
  const long = (at) => note(`${at}`, { secret: false, text: `“${at}`.padEnd(1950, " fog") });
  for (let batch = 0; batch < 59; batch++) {
    await gm.send(Array.from({ length: 200 }, (_, at) => long(200 * batch + at)));
  }

  vi.stubEnv("MINIFLARE_WORKERD_V8_FLAGS", HEAP_CAP);
  await restart();
  expect((await gm.read()).notes).toHaveLength(11_800);
  expect((await gm.read("/search?q=fog")).hits).toHaveLength(30);
  expect((await gm.read("/journal?kind=notes")).items).toHaveLength(50);
  const { text } = await gm.get("/export");
  expect(text.length).toBeGreaterThan(24_000_000);
  await gm.post("/public");
  await gm.delete("/links/viewer");
  await expect
    .poll(async () => (await gm.read("/sharing")).save, { timeout: 60_000 })
    .toBe("saved");
  expect((await api.call("GET", `/${id}/public`)).json.notes).toHaveLength(11_800);
  await restart();
  expect((await (await api.import(text)).gm.read()).notes).toHaveLength(11_800);
});
