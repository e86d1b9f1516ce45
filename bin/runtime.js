// Plain JavaScript, because this runs before we know that Node can read TypeScript.
import { spawn, spawnSync } from "node:child_process";
import { constants, tmpdir } from "node:os";
import { delimiter, dirname } from "node:path";

/** The oldest Node that Astro accepts, and the one that is fetched in place of an older. */
const [OLDEST_NODE, FETCHED_NODE] = ["22.23.4", "24.24.0"];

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
 * npm passes a signal only to the shell that it starts, which may die without passing it on.
 * So under npm this process ends when its parent does.
 * @returns {void}
 */
export function endWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}

/**
 * Fetches a community repack of the official binary. The `node` package would choose this one
 * in an install script, which npm's `ignore-scripts` skips.
 * @returns {string | undefined} its path
 */
function fetchNode() {
  const { platform, arch } = process;
  const system = platform === "win32" ? "win" : platform;
  const prefix = platform === "darwin" && arch === "arm64" ? "node-bin" : "node";
  const wanted = `--package=${prefix}-${system}-${arch}@${FETCHED_NODE}`;
  // Asking for the path, rather than running under npm, lets signals reach the program.
  const print = "process.versions.node+process.execPath";
  const { stdout } = spawnSync(...npm(["exec", "--yes", wanted, "--", "node", "-p", print]), {
    encoding: "utf8",
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  // npm falls back on this same Node, which would start itself again without end.
  return stdout?.startsWith(FETCHED_NODE) ? stdout.slice(FETCHED_NODE.length).trim() : undefined;
}

/**
 * Returns at once on a Node that the toolchain supports. On an older one, runs this program
 * again under a newer.
 * @returns {Promise<void>}
 */
export async function ensureNode() {
  const version = process.versions.node;
  if (version.localeCompare(OLDEST_NODE, "en", { numeric: true }) >= 0) return;
  console.error(`Node ${version} is older than ${OLDEST_NODE}: using ${FETCHED_NODE} from npm.`);
  const node = fetchNode();
  if (!node) {
    console.error(`Could not get Node ${FETCHED_NODE}. Install Node ${OLDEST_NODE} or later.`);
    process.exit(1);
  }
  const PATH = dirname(node) + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, CANDLEMARK_RESTARTED: "1" };
  process.exit(await run(node, process.argv.slice(1), { env }));
}
