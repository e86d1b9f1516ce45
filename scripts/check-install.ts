// Installs the package as a stranger would, from its tarball and from a git address, and uses it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

// The stranger has the machine's own Node, not one that the launcher found, nor our tools.
const folders = (process.env.PATH ?? "").split(delimiter);
const borrowed = (folder: string): boolean =>
  folder.includes("node_modules") &&
  (folder.endsWith(".bin") || folder === dirname(process.execPath));
const env = { ...process.env, PATH: folders.filter((folder) => !borrowed(folder)).join(delimiter) };

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
}

const PROGRAM = `import { answer, readingTime } from "candlemark";
const { result } = answer(readingTime, { length: 16, condition: 50 });
const hours: number = result.personalHours;
// @ts-expect-error The result is typed, so it has no such field.
result.nothing;
console.log(hours);
`;

async function checkServe(folder: string, command: string): Promise<void> {
  const server = spawn(command, ["serve", "--port", "0"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", 2],
  });
  try {
    const [greeting] = await once(server.stdout as NodeJS.ReadableStream, "data", {
      signal: AbortSignal.timeout(120_000),
    });
    const origin = /http:\/\/[\d.:]+/.exec(String(greeting))?.[0];
    assert.match(await (await fetch(`${origin}/tomes/`)).text(), /Shimmin Beg/);
    const created = await fetch(`${origin}/v1/campaigns`, {
      method: "POST",
      body: '{"name":"Test"}',
    });
    assert.equal(created.status, 201);
  } finally {
    if (server.kill()) await once(server, "close");
  }
}

async function check(folder: string, address: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--loglevel=error", address);
  const command = join(folder, "node_modules", ".bin", "candlemark");

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  const tsc = join(process.cwd(), "node_modules", "typescript", "bin", "tsc");
  run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "program.ts");
  assert.equal(run(folder, "node", "program.js").trim(), "24");

  writeFileSync(join(folder, "tomes.csv"), "title,length\nThe Tide Ledger,4 h\n");
  run(folder, command, "print", "tome-cards", "tomes.csv", "-o", "cards.pdf");
  assert.match(readFileSync(join(folder, "cards.pdf"), "latin1"), /^%PDF-/);

  await checkServe(folder, command);
  assert.match(run(folder, command, "campaigns", "link", "Test"), /\/campaign\/#\w{24}\.\w{32}$/m);
  console.log(`Installed from ${address}: import, print, serve and campaigns all work.`);
}

const scratch = mkdtempSync(join(tmpdir(), "candlemark-install-"));
try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim();
  await check(join(scratch, "packed"), join(scratch, tarball));
  await check(join(scratch, "cloned"), `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true });
}
