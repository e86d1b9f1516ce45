import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import type { Host } from "./host.ts";

/** One for each campaign. It loads its code when it wakes, so that the worker starts fast. */
export class CampaignObject extends DurableObject<Env> {
  #host!: Host;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // Answered by the runtime, without waking the object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    void ctx.blockConcurrencyWhile(async () => {
      this.#host = new (await import("./host.ts")).Host(ctx, env.KV);
    });
  }

  override fetch(request: Request): Promise<Response> {
    return this.#host.answer(request);
  }

  override alarm(): Promise<void> {
    return this.#host.save();
  }

  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003, "Send only ping here; commands go by POST.");
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }
}
