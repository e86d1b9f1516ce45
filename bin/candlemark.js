#!/usr/bin/env node
import { ensureNode } from "./runtime.js";

await ensureNode();
await import(new URL("../dist/lib/cli/main.js", import.meta.url).href);
