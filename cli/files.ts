import { readFileSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../rules/core/refusal.ts";
import { fileTooLarge, LIMITS } from "../rules/sharing/limits.ts";
import type { Audience } from "../site/sheets/options.ts";
import type { SheetInput } from "../site/sheets/sources/read.ts";
import { Complaint } from "./complaint.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

function onFile<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = "unknown" } = error as NodeJS.ErrnoException;
    throw new Complaint(`Cannot ${verb} ${path}: ${REASONS[code] ?? code}.`);
  }
}

export function inputFrom(path: string): SheetInput {
  return onFile("read", path, () => {
    if (path === "-") return { name: "standard input", content: readFileSync(0) };
    if (statSync(path).size > LIMITS.importBytes) throw fileTooLarge();
    return { name: path, content: readFileSync(path) };
  });
}

export function checkOutput(path: string, inputs: readonly string[]): void {
  if (path !== "-" && inputs.some((file) => resolve(file) === resolve(path))) {
    throw new Complaint(`${path} is being printed from, and would be lost. Give -o another name.`);
  }
}

/** `-` is standard output, which then gets nothing else. */
export function writeOutput(
  path: string,
  bytes: Uint8Array,
  size: string,
  audience: Audience,
): void {
  if (path === "-") return void process.stdout.write(bytes);
  onFile("write", path, () => writeFileSync(path, bytes));
  console.log(`Wrote ${path}: ${size}, for ${audience === "gm" ? "the GM" : "players"}.`);
}
