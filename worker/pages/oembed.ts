import { Refusal } from "../../rules/core/refusal.ts";
import { writeAddress } from "../../rules/links/address.ts";
import { escapeHtml, FRAME_WIDTH, frameHtml } from "../../rules/links/frame.ts";
import { CORS, Problem } from "../replies.ts";
import { embeddableAt } from "./embeddable.ts";

/** WordPress allows a frame no more. */
const TALLEST = 1000;

function atMost(size: number, limit: string | null): number {
  return Number(limit) >= 1 ? Math.min(size, Math.floor(Number(limit))) : size;
}

/** https://oembed.com, for the address of a calculator or of its embed. */
export async function oembedReply(request: URL): Promise<Response> {
  const { origin, searchParams: asked } = request;
  if ((asked.get("format") || "json") !== "json") {
    throw new Problem(501, "Only JSON is offered. Ask for format=json.");
  }
  const pasted = asked.get("url");
  if (!pasted) throw new Refusal("bad-input", "url", "It is missing.", "Give a page's address.");
  const page = URL.parse(pasted);
  const subject = page && (await embeddableAt(page.pathname));
  if (!subject || page?.host !== request.host) {
    throw new Problem(404, `That is not the address of a calculator at ${origin}.`);
  }

  const address = subject.read(page.search);
  if (address.refusal) throw address.refusal;
  const { given, options } = address;
  const title = options.title ?? subject.title;
  const width = atMost(FRAME_WIDTH, asked.get("maxwidth"));
  const height = atMost(Math.min(subject.height(address), TALLEST), asked.get("maxheight"));
  const link = escapeHtml(origin + subject.path + writeAddress(given));
  const embed = `${origin}/embed${subject.path}${writeAddress(given, { ...options, height })}`;
  // WordPress resizes a frame only if a blockquote comes before it. Feeds keep just the quote.
  const quote = `<blockquote><a href="${link}">${escapeHtml(title)}</a>: ${escapeHtml(await subject.describe(address))}</blockquote>`;
  const html = quote + frameHtml({ address: embed, title, width, height });
  const provider = { provider_name: "Candlemark", provider_url: `${origin}/` };
  return Response.json(
    { version: "1.0", type: "rich", title, ...provider, html, width, height },
    {
      headers: {
        ...CORS,
        "cache-control": "public, max-age=86400",
        "x-content-type-options": "nosniff",
      },
    },
  );
}
