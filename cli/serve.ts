import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Complaint } from "./complaint.ts";
import { claimDataFolder } from "./data-folder.ts";
import { startServer } from "./server.ts";

/**
 * If this process is killed outright, workerd would go on holding the port and the data folder.
 * So a watchdog kills it when the pipe from this process closes.
 */
export function stopWorkerdOnCrash(): void {
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!/workerd(\.exe)?$/.test(child.spawnfile)) return;
      const script = `process.stdin.resume().on("close", () => process.kill(${child.pid}, "SIGKILL"))`;
      const watchdog = spawn(process.execPath, ["-e", script], {
        stdio: ["pipe", "ignore", "ignore"],
      });
      child.once("exit", () => watchdog.kill());
    });
  });
}

/** `candlemark serve [--port 8787] [--data DIR]` */
export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "8787" },
      data: { type: "string", default: ".candlemark" },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) {
    throw new Complaint(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  const data = resolve(values.data);
  claimDataFolder(data);
  stopWorkerdOnCrash();
  const server = await startServer({ port, data }).catch((error: Error & { code?: string }) => {
    if (error.code !== "ERR_ADDRESS_IN_USE") throw error;
    throw new Complaint(`Port ${port} is in use. Choose another with --port.`);
  });
  console.log(`Candlemark is at ${server.url}/ and keeps campaigns in ${data}`);
}
