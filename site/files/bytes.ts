import { checkFileSize, refuseFile } from "../../rules/files/limits.ts";

/** A chosen file's bytes. One past the limit is refused before any of it is loaded. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    refuseFile("This cannot be opened: it is a folder, or it has moved.", "Choose the file again.");
  }
}

export function messageOf(error: unknown): string {
  // A reader that fails to load is the only TypeError that a person can do anything about.
  if (error instanceof TypeError)
    return "That did not go through. Check the connection, and try again.";
  return error instanceof Error ? error.message : `${error}`;
}

export const ONE_AT_A_TIME = "That is several files. Give one at a time.";
