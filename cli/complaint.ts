import { Refusal } from "../rules/core/refusal.ts";

/** A fault that the person can put right: shown as one line, with no stack. */
export class Complaint extends Error {}

/** Runs a command, turning the faults that a person can mend into a message and status 1. */
export async function plainly(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const badArguments = String((error as { code?: unknown }).code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Complaint || error instanceof Refusal || badArguments)) throw error;
    console.error(`candlemark: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
