// Behind every npm script: finds a Node that is new enough, installs what is missing,
// then runs the TypeScript file named by the first argument.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { endWithParent, ensureNode, npm, run } from "./runtime.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const modules = join(root, "node_modules");

/** @returns {Promise<void>} */
async function ensureDependencies() {
  // A linked folder belongs to another checkout, which keeps it up to date.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  // A stamp of our own, because npm under an older Node leaves out native packages.
  const stamp = join(modules, ".candlemark-installed");
  const lock = readFileSync(join(root, "package-lock.json"));
  const wanted = createHash("sha256").update(lock).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error("Installing dependencies…");
  const install = ["install", "--no-save", "--include=dev", "--ignore-scripts"];
  // `npm pack --dry-run` and `npm install --global` hand their flags down to scripts.
  const here = ["--dry-run=false", "--global=false", "--prefix", root];
  const status = await run(...npm([...install, ...here]), { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status);
  writeFileSync(stamp, wanted);
}

if (process.env.npm_lifecycle_event) endWithParent();
await ensureNode();
await ensureDependencies();

Object.assign(process.env, {
  PATH: join(modules, ".bin") + delimiter + process.env.PATH,
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
  // Wrangler checks for updates when it prints its banner.
  WRANGLER_HIDE_BANNER: "true",
});
process.argv.splice(1, 2, join(root, process.argv[2] ?? ""));
await import(pathToFileURL(process.argv[1] ?? "").href);
