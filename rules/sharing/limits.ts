import { Refusal } from "../core/refusal.ts";
import { formatNumber } from "../core/words.ts";

export const LIMITS = {
  /** An export, history included. Even incompressible, it fits one KV value of 25 MiB. */
  campaignBytes: 25_000_000,
  /** Leaves room for an export that an editor has indented. */
  importBytes: 75_000_000,
  bodyBytes: 8_000_000,
  links: 50,
  linkName: 80,
  linkCharacters: 50,
  socketsForLink: 100,
  idempotencyKey: 255,
  historyPage: 200,
  /** For each link: commands, previews, exports and changes to sharing. */
  requestsAMinute: 1200,
} as const;

export function tooLarge(what: string, limit: number, fix: string): Refusal {
  const reason = `${what} is over the limit of ${formatNumber(limit / 1e6)} MB.`;
  return new Refusal("too-large", "", reason, fix);
}

export function fileTooLarge(): Refusal {
  return tooLarge("The file", LIMITS.importBytes, "Import an export just as Candlemark made it.");
}
