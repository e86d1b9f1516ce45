// Astro serves the pages and passes /v1 to wrangler. Each reloads when its files change.
import { mkdirSync } from "node:fs";
import { run } from "../bin/runtime.js";

const shell = process.platform === "win32";
const worker = [
  "dev",
  "--ip",
  "127.0.0.1",
  "--port",
  "8788",
  "--show-interactive-dev-session=false",
];

// Wrangler wants the folder to exist, although Astro is serving the pages.
mkdirSync("dist/site", { recursive: true });
const status = await Promise.race([
  run("wrangler", worker, { shell }),
  run("astro", ["dev", "--host", "127.0.0.1", "--port", "8787"], { shell }),
]);
// Half a server is no use: the signal is passed on to the other half.
process.emit("SIGTERM");
process.exitCode = status;
