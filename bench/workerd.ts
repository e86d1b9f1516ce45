import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { dist } from "../cli/server.ts";
import type { Bundle } from "./bundles.ts";

export interface Call {
  readonly path: string;
  /** Sent by POST. */
  readonly body?: string;
}

export interface Workerd {
  /**
   * A sampler of workerd's CPU time for each of `count` requests, in microseconds. They go one
   * at a time, unless `crowded`: then eight are in flight, and workerd never waits.
   */
  cpuFor(call: (index: number) => Call, count: number, crowded?: boolean): () => Promise<number>;
  /** The CPU time so far of the thread that answers, without V8's compilers and collectors. */
  ownThreadMicros(): number;
  stop(): void;
}

export const compatibilityDate: string = JSON.parse(
  readFileSync(join(dist, "worker", "miniflare.json"), "utf8"),
).compatibilityDate;

function threadMicros(pid: number, thread: number | string): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1000;
}

/** The CPU time that a process has used on all its threads, in microseconds. Linux only. */
export function cpuMicros(pid: number): number {
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + threadMicros(pid, task), 0);
}

/** The newest workerd that this process started, as Miniflare does. */
export function workerdPid(): number {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim();
  const isWorkerd = (pid: string): boolean =>
    readFileSync(`/proc/${pid}/comm`, "utf8").startsWith("workerd");
  return Number(children.split(" ").findLast(isWorkerd));
}

function send(agent: Agent, port: number, { path, body }: Call): Promise<void> {
  const method = body === undefined ? "GET" : "POST";
  const headers = body === undefined ? {} : { "content-type": "application/json" };
  return new Promise((resolve, reject) => {
    request({ agent, host: "127.0.0.1", port, path, method, headers }, (response) => {
      // A refusal is cheaper than an answer, and must never be timed in its place.
      if (response.statusCode === 200) response.resume().on("end", resolve);
      else response.once("data", (text) => reject(new Error(`${path.slice(0, 200)}: ${text}`)));
    })
      .on("error", reject)
      .end(body);
  });
}

/**
 * Runs one bundle on workerd itself. Miniflare's and wrangler's proxies cost more than a
 * request does, and would hide it. The bundle is given a `LOADER` for making new isolates.
 */
export async function startWorkerd(bundle: Bundle): Promise<Workerd> {
  const folder = mkdtempSync(join(tmpdir(), "candlemark-bench-"));
  const modules = Object.entries(bundle).map(([name, text], at) => {
    writeFileSync(join(folder, `${at}.js`), text);
    return `(name = "${name}", esModule = embed "${at}.js")`;
  });
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (
        modules = [${modules}],
        compatibilityDate = "${compatibilityDate}",
        bindings = [(name = "LOADER", workerLoader = ())]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
  );
  const binary: string = createRequire(import.meta.url)("workerd").default;
  const args = ["serve", "config.capnp", "--experimental", "--control-fd=3"];
  const child = spawn(binary, args, { cwd: folder, stdio: ["ignore", 1, 2, "pipe"] });
  const [listening] = await once(child.stdio[3] as Readable, "data");
  const { port } = JSON.parse(String(listening));
  const single = new Agent({ keepAlive: true, maxSockets: 1 });
  const crowd = new Agent({ keepAlive: true, maxSockets: 8 });
  return {
    cpuFor(call, count, crowded): () => Promise<number> {
      const agent = crowded ? crowd : single;
      let index = 0;
      return async () => {
        const calls = Array.from({ length: count }, () => call(index++));
        const before = cpuMicros(child.pid as number);
        await Promise.all(calls.map((each) => send(agent, port, each)));
        return (cpuMicros(child.pid as number) - before) / count;
      };
    },
    ownThreadMicros: () => threadMicros(child.pid as number, child.pid as number),
    stop(): void {
      single.destroy();
      crowd.destroy();
      child.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    },
  };
}
