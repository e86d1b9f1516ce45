import { existsSync, mkdirSync, mkdtempSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Complaint } from "./complaint.ts";

const SQLITE_BUSY = 5;

/** SQLite's lock is the operating system's, which frees it however the process ends. */
function lock(path: string): DatabaseSync {
  const database = new DatabaseSync(path);
  // The wait lets a server that has just been stopped finish closing.
  database.exec("PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  return database;
}

/**
 * Takes a data folder for the life of this process. Two servers on one folder would each trust
 * their own memory, and overwrite each other's links.
 */
export function claimDataFolder(
  data: string,
  ifBusy = "Stop it, or name another folder with --data.",
): void {
  try {
    mkdirSync(data, { recursive: true });
    rmdirSync(mkdtempSync(join(data, "probe-")));
    const held = lock(join(data, "lock"));
    process.on("exit", () => held.close());
    // workerd keeps this open, which shows a server that takes no lock, such as version 0.1.0.
    const inUse = join(data, "do", "candlemark-CampaignObject", "metadata.sqlite");
    if (existsSync(inUse)) lock(inUse).close();
  } catch (error) {
    const { code, errcode } = error as { code?: string; errcode?: number };
    if (errcode === SQLITE_BUSY) throw new Complaint(`Another server is using ${data}. ${ifBusy}`);
    throw new Complaint(`Cannot write to ${data} (${code}). Name another folder with --data.`);
  }
}
