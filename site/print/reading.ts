import { useState } from "preact/hooks";
import type { PresetId } from "../../rules/calendar/presets.ts";
import { capitalised } from "../../rules/core/words.ts";
import { useDebounced } from "../components/debounce.ts";
import { bytesOf } from "../files/bytes.ts";
import type { Reading, SheetInput } from "../sheets/sources/read.ts";
import type { SheetName } from "../sheets/systems.ts";
import { explain } from "./printing.ts";

/** All that has been given for one sheet. */
export interface Entered {
  /** Files, and whatever was pasted in place of one. */
  readonly files: readonly (File | string)[];
  readonly typed: Readonly<Record<string, string>>;
  readonly preset?: PresetId;
}

export const NOTHING_ENTERED: Entered = { files: [], typed: {} };

export function nameOf(file: File | string): string {
  return typeof file === "string" ? "What was pasted" : file.name;
}

export interface Read extends Reading {
  /** Nothing can be printed yet: it is still being read, or it has a `fault`. */
  readonly held: boolean;
  readonly fault?: string;
}

const BLANK: Read = { source: { kind: "blank" }, skipped: [], held: false };

async function read(sheet: SheetName, { files, typed, preset }: Entered): Promise<Read> {
  const { readSource } = await import("../sheets/sources/read.ts");
  const inputs: SheetInput[] = [];
  for (const file of files) {
    inputs.push({
      name: nameOf(file),
      content: typeof file === "string" ? file : await bytesOf(file),
    });
  }
  for (const [table, content] of Object.entries(typed)) {
    if (content.trim()) inputs.push({ name: capitalised(table), content });
  }
  return { ...(await readSource(sheet, inputs, preset)), held: false };
}

/** Reads what has been entered, once typing has paused. */
export function useReading(sheet: SheetName, entered: Entered): Read {
  const [latest, setLatest] = useState({ entered, read: BLANK });
  const work = (): Promise<Read> =>
    read(sheet, entered).catch((error) => ({ ...BLANK, held: true, fault: explain(error) }));
  useDebounced([sheet, entered], 200, entered !== NOTHING_ENTERED && work, (result) =>
    setLatest({ entered, read: result }),
  );
  if (entered === NOTHING_ENTERED) return BLANK;
  return latest.entered === entered ? latest.read : { ...latest.read, held: true };
}
