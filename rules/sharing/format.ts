import { quote, Refusal } from "../core/refusal.ts";

/** The version of a campaign's tables, of its copy in KV and of export files. */
export const FORMAT = 2;

export function checkFormat(format: unknown): void {
  if (Number.isInteger(format) && Number(format) >= 1 && Number(format) <= FORMAT) return;
  const reason = `This version of Candlemark reads formats 1 to ${FORMAT}, not ${quote(format)}.`;
  throw new Refusal("bad-input", "format", reason, "Open it where it came from, or update.");
}
