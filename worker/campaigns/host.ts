import { createCampaign } from "../../rules/campaign/index.ts";
import { readInputs } from "../../rules/core/inputs.ts";
import { LIMITS } from "../../rules/sharing/limits.ts";
import type { Created } from "../../rules/sharing/protocol.ts";
import { errorReply, Problem } from "../replies.ts";
import { parseBody, readQuery } from "../requests.ts";
import { command } from "./commands.ts";
import { readFile } from "./file.ts";
import type { Operation } from "./gateway.ts";
import { jsonReply, unavailable } from "./json.ts";
import { digest, keyIn, newKey, noSuchCampaign, randomHex } from "./keys.ts";
import { catchUp, restore } from "./kv.ts";
import { newLink } from "./links.ts";
import { exportFile, history, live, view } from "./reading.ts";
import { addLink, deleteCampaign, editLink, revokeLink, setPublished, sharing } from "./sharing.ts";
import { Sockets } from "./sockets.ts";
import { type Contents, Store } from "./store.ts";
import type { Visit } from "./visit.ts";

type Keyed = Exclude<Operation, "create" | "import" | "public">;

const HANDLERS: Readonly<Record<Keyed, (visit: Visit) => Response>> = {
  view,
  history,
  live,
  command,
  export: exportFile,
  sharing,
  addLink,
  editLink,
  revokeLink,
  publish: (visit) => setPublished(visit, true),
  unpublish: (visit) => setPublished(visit, false),
  delete: deleteCampaign,
};

const TAKES_QUERY = new Set<Keyed>(["view", "history", "live", "command"]);
/** A link that is being flooded can still read, and a GM can still put an end to it. */
const UNMETERED = new Set<Keyed>(["view", "history", "live", "sharing", "revokeLink", "delete"]);

/** What a campaign's object does while it is awake. */
export class Host {
  readonly #store: Store;
  readonly #sockets: Sockets;
  readonly #kv: KVNamespace;
  readonly #minutes = new Map<string, { readonly endsAt: number; requests: number }>();
  #restoring?: Promise<void>;

  constructor(ctx: DurableObjectState, kv: KVNamespace) {
    this.#store = new Store(ctx.storage);
    this.#sockets = new Sockets(ctx);
    this.#kv = kv;
  }

  /** Answers the gateway, whose paths are `/<operation>/<campaign>/<link>`. */
  async answer(request: Request): Promise<Response> {
    const [, operation, id = "", subject = ""] = new URL(request.url).pathname.split("/");
    try {
      if (operation === "import")
        return this.#found(id, await readFile(request.body ?? new Blob().stream()));
      const body = request.body ? await request.text() : "";
      if (operation === "create") {
        return this.#found(id, {
          state: createCampaign(parseBody(body), randomHex(16)),
          pages: [],
        });
      }
      if (!this.#store.exists) await this.#restore(id);
      return this.#visit(operation as Keyed, request, body, subject);
    } catch (error) {
      return errorReply(error);
    }
  }

  async save(): Promise<void> {
    if (!this.#store.exists) return;
    await catchUp(this.#store, this.#kv);
    this.#sockets.tellSharing(this.#store);
  }

  #found(id: string, contents: Contents): Response {
    const keys = { gm: newKey(), player: newKey(), viewer: newKey() };
    const links = (["gm", "player", "viewer"] as const).map((role) =>
      newLink(role, keys[role], { role }),
    );
    this.#store.found(id, links, contents);
    return jsonReply({ id, revision: 1, keys } satisfies Created, 201);
  }

  // Other requests run while KV is awaited, and must share the one restore.
  #restore(id: string): Promise<void> {
    this.#restoring ??= restore(this.#store, this.#kv, id)
      .catch((error) => Promise.reject(unavailable(error)))
      .finally(() => (this.#restoring = undefined));
    return this.#restoring;
  }

  #visit(operation: Keyed, { url, headers }: Request, body: string, subject: string): Response {
    const store = this.#store;
    const keyHash = digest(keyIn(headers) ?? "");
    const link = store.exists && store.head.links.find((each) => each.keyHash === keyHash);
    if (!link) throw noSuchCampaign();
    if (!UNMETERED.has(operation)) this.#meter(link.id);
    const query = readQuery(url);
    if (!TAKES_QUERY.has(operation)) readInputs({}, query);
    return HANDLERS[operation]({
      store,
      sockets: this.#sockets,
      link,
      headers,
      query,
      body,
      subject,
    });
  }

  #meter(link: string): void {
    const now = Date.now();
    const running = this.#minutes.get(link);
    const minute =
      running && running.endsAt > now ? running : { endsAt: now + 60_000, requests: 0 };
    this.#minutes.set(link, minute);
    if (++minute.requests <= LIMITS.requestsAMinute) return;
    const seconds = Math.ceil((minute.endsAt - now) / 1000);
    const detail =
      "This link has sent too many requests in one minute. Wait, or send them as a list.";
    throw new Problem(429, detail, { "retry-after": `${seconds}` });
  }
}
