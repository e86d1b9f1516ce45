// Plain JavaScript, because this runs before we know that Node can read TypeScript.
import { spawn } from "node:child_process";
import { constants } from "node:os";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const nodeIsNewEnough = major > 22 || (major === 22 && minor >= 23);

/**
 * Runs a program to its end, passing on the signals that would otherwise leave it behind.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<number>} its exit status
 */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: "inherit", ...options });
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
      process.on(signal, () => child.kill(signal));
    }
    child.on("error", reject);
    child.on("close", (status, signal) =>
      resolve(status ?? 128 + (signal ? constants.signals[signal] : 0)),
    );
  });
}

/**
 * The npm that started us, if one did: Windows cannot spawn `npm` by name.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npm(args) {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, [script, ...args]] : ["npm", args];
}

/**
 * Returns at once on a Node that the toolchain supports. On an older one, runs this
 * program again under the `node` package, a community repack of the official binaries.
 * @returns {Promise<void>}
 */
export async function ensureNode() {
  if (nodeIsNewEnough) return;
  console.error(`Node ${process.versions.node} is older than 22.23: using node@24 from npm.`);
  const { execFileSync } = await import("node:child_process");
  const { tmpdir } = await import("node:os");
  const { delimiter, dirname } = await import("node:path");
  // Asking for the path, rather than running under npm, lets signals reach the program.
  const find = ["exec", "--yes", "--package=node@24", "--", "node", "-p", "process.execPath"];
  const node = execFileSync(...npm(find), { encoding: "utf8", cwd: tmpdir() }).trim();
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  process.exit(await run(node, process.argv.slice(1), { env }));
}
