/** The bindings in wrangler.toml. */
export interface Env {
  readonly ASSETS: Fetcher;
  readonly KV: KVNamespace;
  readonly CAMPAIGNS: DurableObjectNamespace;
  readonly CREATIONS: RateLimit;
}
