import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { startServer } from "../../cli/server.ts";
import { toStandIn } from "./discord.ts";

/** The built site and worker on a free port, for one test file. Read `url` inside tests. */
export function useServer() {
  const server = { url: "" };
  let running: Awaited<ReturnType<typeof startServer>>;
  let data: string;
  beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), "candlemark-"));
    running = await startServer({ port: 0, data, outboundService: toStandIn });
    server.url = running.url;
  });
  afterAll(async () => {
    await running.stop();
    rmSync(data, { recursive: true });
  });
  return server;
}
