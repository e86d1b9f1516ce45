import { createServer } from "node:http";
import { afterAll, beforeAll } from "vitest";

// What WordPress does in the reader's browser: the frame stays hidden until it gives its height.
const WORDPRESS_SCRIPT = `
  const frame = document.querySelector("iframe");
  addEventListener("message", ({ data, source }) => {
    if (data.secret !== frame.dataset.secret || source !== frame.contentWindow) return;
    frame.removeAttribute("style");
    document.querySelector("blockquote").hidden = true;
    if (data.message === "height") frame.height = Math.max(200, Math.min(1000, parseInt(data.value)));
    if (data.message === "link" && new URL(data.value).host === new URL(frame.src).host) location = data.value;
  });
  frame.onload = () => frame.contentWindow.postMessage({ message: "ready", secret: frame.dataset.secret }, "*");`;

/** An oEmbed reply's HTML, as WordPress rewrites it into a post. */
export function asWordPress(html) {
  const hidden = "position:absolute;clip:rect(1px,1px,1px,1px)";
  const frame = html
    .replace(/ style="[^"]*"/, "")
    .replace(
      /<iframe src="([^"]*)"/,
      `<iframe sandbox="allow-scripts" style="${hidden}" data-secret="Ab3dEf9hIj" frameborder="0" src="$1#?secret=Ab3dEf9hIj"`,
    );
  return `<style>iframe{max-width:100%}</style>${frame}<script>${WORDPRESS_SCRIPT}</script>`;
}

/** A blog on a second local origin. `post(html)` publishes a page and gives its address. */
export function useBlog() {
  const posts: string[] = [];
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(posts[Number(request.url?.slice(1))] ?? "");
  });
  beforeAll(() => new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening)));
  afterAll(() => void server.close());
  return function post(html) {
    posts.push(`<!doctype html><title>A blog</title><body style="margin:16px">${html}`);
    return `http://localhost:${server.address().port}/${posts.length - 1}`;
  };
}

/** How far an embed's content overflows its frame, across and down. */
export function overflowOf(frame) {
  return frame.evaluate(async () => {
    await document.fonts.ready;
    const page = document.documentElement;
    return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
  });
}
