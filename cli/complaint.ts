import { Refusal } from "../rules/core/refusal.ts";

/** An error that the user can fix: shown as one line, with no stack. */
export class Complaint extends Error {}

/** Runs a command, turning errors that the user can fix into a message and status 1. */
export async function reportErrors(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const badArguments = String((error as { code?: unknown }).code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Complaint || error instanceof Refusal || badArguments)) throw error;
    console.error(`candlemark: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
