import { Hono } from "hono/tiny";
import type { Env } from "./env.ts";
import { errorReply, preflightReply } from "./replies.ts";
import { indexReply, ruleReply } from "./rules.ts";

// No middleware, and no two routes overlap, so Hono answers a rule without a single promise.
// Whatever a rule does not need is loaded on first use.
const app = new Hono<{ Bindings: Env }>({ strict: false });

app.all("/v1/*", ({ req: { raw, path }, env }) => {
  if (raw.method === "OPTIONS") return preflightReply();
  if (path === "/v1") return indexReply(raw.url);
  if (!path.startsWith("/v1/campaigns")) return ruleReply(raw, path);
  return import("./campaigns/gateway.ts").then<Response>(({ gateway }) => gateway.fetch(raw, env));
});
app.get("/oembed", async ({ req }) =>
  (await import("./pages/oembed.ts")).oembedReply(new URL(req.url)),
);
app.notFound(async ({ req, env }) => (await import("./pages/page.ts")).pageReply(req.raw, env));
app.onError(errorReply);

export { CampaignObject } from "./campaigns/object.ts";
export default app;
