import { Hono } from "hono";
import { addCampaignRoutes } from "./campaigns/routes.ts";
import type { App } from "./env.ts";
import { addPageRoutes } from "./pages/routes.ts";
import { errorReply, preflightReply } from "./replies.ts";
import { addRuleRoutes, unrouted } from "./rules.ts";

// No middleware: with one handler to a route, Hono answers without a single promise.
const app: App = new Hono();

addRuleRoutes(app);
addCampaignRoutes(app);
addPageRoutes(app);
app.options("/v1/*", preflightReply);
app.onError(errorReply);
app.notFound(({ req, env }) =>
  req.path.startsWith("/v1") ? errorReply(unrouted(req.path)) : env.ASSETS.fetch(req.raw),
);

export { CampaignObject } from "./campaigns/object.ts";
export default app;
