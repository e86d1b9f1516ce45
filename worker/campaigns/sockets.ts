import { LIMITS } from "../../rules/sharing/limits.ts";
import { CLOSE_CODES, type LiveMessage, SOCKET_PROTOCOL } from "../../rules/sharing/protocol.ts";
import { Problem } from "../replies.ts";
import { socketProtocols } from "./keys.ts";
import { sharingOf } from "./links.ts";
import type { Store, StoredLink } from "./store.ts";

/** Past this a client is told to fetch the view instead. */
const LONGEST_MESSAGE = 300_000;

/**
 * The live sockets, which stay open while the object sleeps. Each is tagged with the link that
 * opened it and the link whose view it follows; the two differ when a GM looks through another.
 */
export class Sockets {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  accept(store: Store, holder: StoredLink, followed: StoredLink, request: Headers): Response {
    if (request.get("upgrade")?.toLowerCase() !== "websocket") {
      throw new Problem(400, "This address is a WebSocket. Open it with the key as a protocol.");
    }
    if (this.#open(`holds:${holder.id}`).length >= LIMITS.socketsForLink) {
      const detail = `This link has ${LIMITS.socketsForLink} sockets open. Close some.`;
      throw new Problem(429, detail, { "retry-after": "60" });
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.#ctx.acceptWebSocket(server, [`holds:${holder.id}`, `follows:${followed.id}`]);
    const greetings: LiveMessage[] = [{ type: "revision", revision: followed.revision }];
    if (followed.role === "gm") greetings.push({ type: "sharing", sharing: sharingOf(store) });
    for (const message of greetings) server.send(JSON.stringify(message));
    // A browser hangs up unless one of the protocols that it offered is chosen.
    const offered = socketProtocols(request);
    const chosen = offered.includes(SOCKET_PROTOCOL) ? SOCKET_PROTOCOL : offered[0];
    const headers = new Headers(chosen ? { "sec-websocket-protocol": chosen } : {});
    return new Response(null, { status: 101, webSocket: client, headers });
  }

  isFollowed(link: StoredLink): boolean {
    return this.#open(`follows:${link.id}`).length > 0;
  }

  send(link: StoredLink, message: LiveMessage): void {
    const sockets = this.#open(`follows:${link.id}`);
    if (sockets.length === 0) return;
    const text = JSON.stringify(message);
    if (text.length > LONGEST_MESSAGE && message.type === "change") {
      this.send(link, { type: "revision", revision: message.revision });
      return;
    }
    for (const socket of sockets) {
      try {
        socket.send(text);
      } catch {
        // The change is committed whatever became of one socket; its client will catch up.
      }
    }
  }

  sendSharing(store: Store): void {
    for (const link of store.head.links) {
      if (link.role === "gm") this.send(link, { type: "sharing", sharing: sharingOf(store) });
    }
  }

  closeLink(id: string): void {
    const sockets = new Set([...this.#open(`holds:${id}`), ...this.#open(`follows:${id}`)]);
    for (const socket of sockets) socket.close(CLOSE_CODES.revoked, "revoked");
  }

  closeAll(): void {
    for (const socket of this.#open()) socket.close(CLOSE_CODES.deleted, "deleted");
  }

  #open(tag?: string): WebSocket[] {
    return this.#ctx.getWebSockets(tag).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }
}
