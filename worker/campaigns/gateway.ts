// Runs at the edge: it finds the route, turns away what it can, and passes on the rest.
import { readInputs } from "../../rules/core/inputs.ts";
import { fileTooLarge, LIMITS } from "../../rules/sharing/limits.ts";
import type { Env } from "../env.ts";
import { Problem } from "../replies.ts";
import { readQuery, readText } from "../requests.ts";
import { taggedReply, unavailable } from "./json.ts";
import { isCampaignId, keyIn, newCampaignId, noSuchCampaign, publicKey } from "./keys.ts";

const ROUTES = {
  "": { POST: "create" },
  "/import": { POST: "import" },
  "/:id": { GET: "view", DELETE: "delete" },
  "/:id/commands": { POST: "command" },
  "/:id/history": { GET: "history" },
  "/:id/live": { GET: "live" },
  "/:id/export": { GET: "export" },
  "/:id/sharing": { GET: "sharing" },
  "/:id/links": { POST: "addLink" },
  "/:id/links/:link": { POST: "editLink", DELETE: "revokeLink" },
  "/:id/public": { GET: "public", POST: "publish", DELETE: "unpublish" },
} as const;

type ValueOf<T> = T extends unknown ? T[keyof T] : never;
export type Operation = ValueOf<ValueOf<typeof ROUTES>>;

function route({ url, method }: Request): { operation: Operation; id: string; link: string } {
  const [, , root, ...parts] = new URL(url).pathname.replace(/\/$/, "").split("/");
  const [id = "", , link = ""] = parts;
  const pattern = parts.map(
    (part, index) => [id === "import" ? part : ":id", part, ":link"][index],
  );
  const routes: Partial<Record<string, Partial<Record<string, Operation>>>> = ROUTES;
  const methods = root === "campaigns" && routes[["", ...pattern].join("/")];
  if (!methods) throw new Problem(404, "Nothing answers at this address. Try /openapi.json.");
  const operation = methods[method === "HEAD" ? "GET" : method];
  if (operation) return { operation, id, link };
  const allowed = Object.keys(methods);
  throw new Problem(405, `Use ${allowed.join(" or ")}.`, { allow: allowed.join(", ") });
}

/** One IPv6 customer has a whole /64 to choose addresses from. */
function networkOf(address: string): string {
  const [head = "", tail] = address.split("::");
  const groups = head.split(":");
  const zeros = tail === undefined ? 0 : Math.max(8 - groups.length - tail.split(":").length, 0);
  return [...groups, ...Array(zeros).fill("0"), ...(tail?.split(":") ?? [])].slice(0, 4).join(":");
}

async function admitCreation(request: Request, env: Env): Promise<void> {
  const key = networkOf(request.headers.get("cf-connecting-ip") ?? "");
  if ((await env.CREATIONS.limit({ key })).success) return;
  const detail = "This address has made too many campaigns in one minute. Wait, then try again.";
  throw new Problem(429, detail, { "retry-after": "60" });
}

async function published(request: Request, env: Env, id: string): Promise<Response> {
  const read = env.KV.getWithMetadata<{ version: string }>(publicKey(id), "arrayBuffer");
  const { value, metadata } = await read.catch((error) => {
    throw unavailable(error);
  });
  if (!value || !metadata) throw notPublished();
  return taggedReply(request.headers, metadata.version, () => value);
}

function notPublished(): Problem {
  return new Problem(404, "Nothing is published here. A GM can publish a campaign under Sharing.");
}

export async function answer(request: Request, env: Env): Promise<Response> {
  const { operation, id: named, link } = route(request);
  const { headers } = request;
  if (operation === "public") {
    if (!isCampaignId(named)) throw notPublished();
    return published(request, env, named);
  }
  const isNew = operation === "create" || operation === "import";
  const method = request.method === "POST" ? "POST" : "GET";
  // An import goes through unread: parsing it here would overrun the edge's 10 ms of CPU.
  const isText = method === "POST" && operation !== "import";
  const text = isText ? await readText(request, LIMITS.bodyBytes) : undefined;
  if (Number(headers.get("content-length")) > LIMITS.importBytes) throw fileTooLarge();
  if (isNew) {
    readInputs({}, readQuery(request.url));
    await admitCreation(request, env);
  } else if (!isCampaignId(named) || !keyIn(headers)) {
    throw noSuchCampaign();
  }
  const id = isNew ? newCampaignId() : named;
  const address = `https://campaign/${operation}/${id}/${link}${new URL(request.url).search}`;
  const init = {
    method,
    headers: new Headers(headers),
    body: method === "POST" ? (text ?? request.body) : null,
  };
  init.headers.delete("content-length");
  if (operation !== "live") init.headers.delete("upgrade");
  const send = (): Promise<Response> => env.CAMPAIGNS.getByName(id).fetch(address, init);
  const repeatable =
    request.method === "GET" || (operation === "command" && headers.has("idempotency-key"));
  return send()
    .catch((error) => {
      if (repeatable && error.retryable && !error.overloaded) return send();
      throw error;
    })
    .catch((error) => {
      throw unavailable(error);
    });
}
