import { quote, Refusal } from "../core/refusal.ts";

/** The version of a campaign's tables, of its copy in KV and of export files. */
export const FORMAT = 1;

export function checkFormat(format: unknown): void {
  if (format === FORMAT) return;
  const reason = `This version of Candlemark reads format ${FORMAT}, not ${quote(format)}.`;
  throw new Refusal("bad-input", "format", reason, "Open it where it came from, or update.");
}
