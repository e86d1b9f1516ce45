import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "candlemark-runtime-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Launches the command as if on that Node, with an npm that finds only that same Node. */
function launchOn(version) {
  const npm = join(folder, "npm-cli.js");
  const answer = `console.log("${version}" + process.execPath)`;
  writeFileSync(npm, `console.error(process.argv.join(" ")); ${answer}`);
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const script = `${pretend}; await (await import("./bin/runtime.js")).ensureNode()`;
  const env = { ...process.env, npm_execpath: npm };
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    encoding: "utf8",
    env,
  });
}

it.each(["22.23.4", "22.100.0", "24.0.0"])("runs on Node %s", (version) => {
  expect(launchOn(version)).toMatchObject({ status: 0, stderr: "" });
});

it.each(["20.19.0", "22.23.3"])(
  "asks for one exact Node on %s, and stops without it",
  (version) => {
    const { status, stderr } = launchOn(version);
    expect(stderr).toMatch(/--package=node-[\w-]+@24\.\d+\.\d+ /);
    expect(stderr).toContain("Install Node 22.23.4 or later.");
    expect(status).toBe(1);
  },
);
