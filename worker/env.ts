import type { Hono } from "hono";

/** The bindings in wrangler.toml. */
export interface Env {
  readonly ASSETS: Fetcher;
}

export type App = Hono<{ Bindings: Env }>;
