import { mkdirSync, writeFileSync } from "node:fs";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { tool } from "./tool.ts";

if (process.argv.includes("--worker-only")) mkdirSync("dist/site", { recursive: true });
else tool("astro", "build");

// The dry run makes the very bundle that a deploy would upload.
tool("wrangler", "deploy", "--dry-run", "--outdir", "dist/worker");

// Resolved here so that the installed command needs neither wrangler nor a second configuration.
const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml");
const assets = { ...(workerOptions.assets as object), directory: "site" };
writeFileSync("dist/worker/miniflare.json", JSON.stringify({ ...workerOptions, assets }));
