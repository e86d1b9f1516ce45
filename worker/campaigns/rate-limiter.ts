import { LIMITS } from "../../rules/sharing/limits.ts";
import { Problem } from "../replies.ts";

/** Counts each link's requests in windows of a minute, in memory. */
export class RateLimiter {
  readonly #windows = new Map<string, { readonly endsAt: number; requests: number }>();

  count(link: string): void {
    const now = Date.now();
    const last = this.#windows.get(link);
    const window = last && last.endsAt > now ? last : { endsAt: now + 60_000, requests: 0 };
    this.#windows.set(link, window);
    if (++window.requests <= LIMITS.requestsAMinute) return;
    const detail =
      "This link has sent too many requests in one minute. Wait, or send them as a list.";
    throw new Problem(429, detail, { "retry-after": `${Math.ceil((window.endsAt - now) / 1000)}` });
  }
}
