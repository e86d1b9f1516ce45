// npm runs this before it packs the project or installs it from a git address.
import "./build.ts";
import { rmSync } from "node:fs";
import { tool } from "./tool.ts";

rmSync("dist/lib", { recursive: true, force: true });
// Node will not run TypeScript from node_modules.
tool("tsc", "-p", "cli/tsconfig.json");
