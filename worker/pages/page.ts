import type { Env } from "../env.ts";
import { withPreview } from "./previews.ts";
import { subjects } from "./subjects.ts";

/** The static page at an address, with its link previews if it has any. */
export async function pageReply(request: Request, env: Env): Promise<Response> {
  const url = new URL(request.url);
  const page = await env.ASSETS.fetch(request);
  const subject = subjects.find(({ path }) => path === url.pathname);
  return subject ? withPreview(page, subject, url) : page;
}
