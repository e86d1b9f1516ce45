import type { Env } from "../env.ts";
import { withPreview } from "./previews.ts";

async function notFoundReply(url: URL, env: Env): Promise<Response> {
  const page = await env.ASSETS.fetch(new URL("/404", url));
  const reply = new Response(page.body, { status: 404, headers: page.headers });
  reply.headers.set("cache-control", "no-store");
  return reply;
}

/** The static page at an address, with its link previews. */
export async function pageReply(request: Request, env: Env): Promise<Response> {
  const url = new URL(request.url);
  const page = await env.ASSETS.fetch(request);
  if (page.status === 404) return notFoundReply(url, env);
  return page.status === 200 ? withPreview(page, url) : page;
}
