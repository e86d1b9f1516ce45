import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "candlemark-serve-"));
afterAll(() => rmSync(folder, { recursive: true }));

function complaintOf(...args) {
  const options = { encoding: "utf8", timeout: 60_000 };
  const { status, stderr } = spawnSync(
    process.execPath,
    ["cli/main.ts", "serve", ...args],
    options,
  );
  expect(status).toBe(1);
  return stderr.trim();
}

it("says that a port is busy", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  const complaint = complaintOf("--port", `${port}`, "--data", folder);
  other.close();
  expect(complaint).toBe(`candlemark: Port ${port} is in use. Choose another with --port.`);
});

it("says that a data folder cannot be written", () => {
  // Beneath a file, which stops even root.
  writeFileSync(join(folder, "file"), "");
  expect(complaintOf("--port", "0", "--data", join(folder, "file", "data"))).toMatch(
    /^candlemark: Cannot write to .+ Name another folder with --data\.$/,
  );
});

it("says that a port is not a number", () => {
  expect(complaintOf("--port", "eighty")).toContain('from 0 to 65535, not "eighty"');
});
