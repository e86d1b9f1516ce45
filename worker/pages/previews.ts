import { writeAddress } from "../../rules/links/address.ts";
import { escapeHtml } from "../../rules/links/frame.ts";
import type { Subject } from "./subjects.ts";

/** A static page cannot know its host or its query, so its link previews are filled in here. */
export function withPreview(page: Response, subject: Subject, url: URL): Response {
  if (page.status !== 200) return page;
  const address = subject.read(url.search);
  const title = address.options.title ?? subject.title;
  const link = url.origin + subject.path + writeAddress(address.given, address.options);
  const oembed = `${url.origin}/oembed?${new URLSearchParams({ url: link, format: "json" })}`;
  const tags = Object.entries({
    title,
    description: subject.describe(address),
    url: link,
    image: `${url.origin}/icon.png`,
  }).map(([name, text]) => `<meta property="og:${name}" content="${escapeHtml(text)}">`);
  const discovery = `<link rel="alternate" type="application/json+oembed" href="${oembed.replace("&", "&amp;")}">`;
  return new HTMLRewriter()
    .on('meta[property="og:description"]', { element: (tag) => void tag.remove() })
    .on('meta[property="og:title"]', {
      element: (tag) => void tag.replace(tags.join("") + discovery, { html: true }),
    })
    .on("[data-rule]", {
      element(calculator): void {
        // The page was built on the example, which must not pass for this link's answer.
        if (url.search) calculator.setAttribute("data-pending", "");
      },
    })
    .transform(page);
}
