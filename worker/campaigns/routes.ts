import type { App } from "../env.ts";

// One wildcard, loaded on first use, so that the rule routes pay for none of this.
export function addCampaignRoutes(app: App): void {
  app.on(["GET", "POST", "PUT", "PATCH", "DELETE"], "/v1/campaigns/*", async ({ req, env }) =>
    (await import("./gateway.ts")).answer(req.raw, env),
  );
}
