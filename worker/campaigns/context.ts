import type { Context } from "hono";
import type { RateLimiter } from "./rate-limiter.ts";
import type { Sockets } from "./sockets.ts";
import type { Store, StoredLink } from "./store.ts";

/** What a campaign's object holds while it is awake. */
export interface Services {
  readonly store: Store;
  readonly sockets: Sockets;
  readonly kv: KVNamespace;
  readonly limiter: RateLimiter;
  /** A restore from KV that is in progress. */
  restoring?: Promise<void>;
}

export interface CampaignEnv {
  Bindings: Services;
  /** Set by `authenticate`. */
  Variables: { link: StoredLink; body: string };
}

export type RouteContext = Context<CampaignEnv>;
