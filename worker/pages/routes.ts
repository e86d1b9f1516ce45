import type { App } from "../env.ts";
import { oembedReply } from "./oembed.ts";
import { withPreview } from "./previews.ts";
import { subjects } from "./subjects.ts";

export function addPageRoutes(app: App): void {
  app.get("/oembed", ({ req }) => oembedReply(new URL(req.url)));
  for (const subject of subjects) {
    app.get(subject.path, async ({ req, env }) =>
      withPreview(await env.ASSETS.fetch(req.raw), subject, new URL(req.url)),
    );
  }
}
