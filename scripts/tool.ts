import { spawnSync } from "node:child_process";

/** Runs one of the project's tools, and stops the script if it fails. */
export function tool(command: string, ...args: string[]): void {
  const shell = process.platform === "win32";
  // Output goes to stderr, so that `npm pack` prints only the name of its file.
  const { status } = spawnSync(command, args, { stdio: ["inherit", 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}
