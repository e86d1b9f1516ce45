// A stand-in for Discord on loopback. Every request that a worker under test makes is routed to it.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fetch } from "miniflare";

/** By webhook id: the requests that it got, and the replies that a test has lined up. */
const webhooks = new Map();

function webhook(id) {
  if (!webhooks.has(id)) webhooks.set(id, { requests: [], replies: [] });
  return webhooks.get(id);
}

async function answer(request, response) {
  const sent = await text(request);
  const body = sent ? JSON.parse(sent) : undefined;
  const reply = ({ status = 200, headers = {}, json = {} }) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(json));
  const [, route, id] = request.url.match(/\/(stand-in|webhooks)\/(\d+)/) ?? [];
  const own = webhook(id);
  if (route === "stand-in") {
    own.replies.push(...(body?.replies ?? []));
    if (body?.release) own.release();
    return reply({ json: { requests: own.requests } });
  }
  const isValid = body?.content?.trim() && body.content.length <= 2000;
  const next = own.replies.shift() ?? (isValid ? {} : { status: 400, json: { code: 50035 } });
  const url = request.headers["x-asked-for"] ?? request.url;
  own.requests.push({ url, body, status: next.status ?? 200 });
  if (next.hold) await new Promise((release) => Object.assign(own, { release }));
  return reply(next);
}

let listening: Promise<string> | undefined;

export function standInOrigin() {
  listening ??= (async () => {
    const server = createServer(answer).listen(0, "127.0.0.1").unref();
    await once(server, "listening");
    return `http://127.0.0.1:${server.address().port}`;
  })();
  return listening;
}

/** Miniflare's `outboundService`. */
export async function toStandIn(request) {
  const { pathname, search } = new URL(request.url);
  return fetch(`${await standInOrigin()}${pathname}${search}`, {
    method: request.method,
    headers: { "x-asked-for": request.url, connection: "close" },
    body: (await request.text()) || undefined,
    redirect: "manual",
  });
}
