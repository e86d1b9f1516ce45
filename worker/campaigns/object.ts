import { DurableObject } from "cloudflare:workers";
import type { CampaignSummary, OperatorMethods } from "../../rules/sharing/protocol.ts";
import type { Env } from "../env.ts";
import type { Handlers } from "./routes.ts";

const PAUSED_RING = 5000;

/** One for each campaign. It loads its code when it wakes, so that the worker starts fast. */
export class CampaignObject extends DurableObject<Env> implements OperatorMethods {
  #handlers!: Handlers;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // Answered by the runtime, without waking the object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    void ctx.blockConcurrencyWhile(async () => {
      this.#handlers = (await import("./routes.ts")).createHandlers(ctx, env.KV);
    });
  }

  override fetch(request: Request): Response | Promise<Response> {
    return this.#handlers.fetch(request);
  }

  override alarm(): Promise<void> {
    // An alarm that has rung is spent, so a paused one is set again.
    if (this.env.ALARMS_PAUSED) return this.ctx.storage.setAlarm(Date.now() + PAUSED_RING);
    return this.#handlers.alarm();
  }

  summary(): CampaignSummary | undefined {
    return this.#handlers.summary();
  }

  addRecoveryLink(): string {
    return this.#handlers.addRecoveryLink();
  }

  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003, "Send only ping here; commands go by POST.");
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }
}
