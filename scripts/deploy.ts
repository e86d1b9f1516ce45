import { run } from "../bin/runtime.js";
import { tool } from "./tool.ts";

tool("astro", "build");
// Wrangler signs you in, and makes the KV namespace on the first deploy.
const shell = process.platform === "win32";
process.exitCode = await run("wrangler", ["deploy", ...process.argv.slice(2)], { shell });
